//! What a report shows beside the values.

use gpu_counters_profiles::Notice;

/// Choices for [`html`](super::html).
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Options {
    pub(super) title: Option<String>,
    pub(super) notices: Vec<Notice>,
    pub(super) warnings: Vec<String>,
}

impl Options {
    /// Returns the defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the page's title, such as the name of the input.
    pub fn title(mut self, title: impl Into<String>) -> Self {
        self.title = Some(title.into());
        self
    }

    /// Also shows these notices, which were given while the input was opened and its columns chosen.
    pub fn notices(mut self, notices: impl IntoIterator<Item = Notice>) -> Self {
        self.notices.extend(notices);
        self
    }

    /// Also shows a warning of the caller's own. Its lines and spaces are kept.
    #[doc(hidden)]
    pub fn warning(mut self, text: impl Into<String>) -> Self {
        self.warnings.push(text.into());
        self
    }
}
