//! One error, warning or note, and how it is put together.

use std::fmt::Display;

use gpu_counters_text::suggest::closest;

use super::code::{Code, Severity};
use super::file::Span;
use super::spanned::Text;

#[derive(Clone, Debug)]
pub(crate) struct Diagnostic {
    pub(super) code: Code,
    pub(super) severity: Severity,
    pub(super) message: String,
    /// The first label marks the fault, and the others mark related places.
    pub(super) labels: Vec<(Span, String)>,
    pub(super) help: Option<String>,
    /// What to do where the help does not apply.
    alternative: Option<String>,
    /// Text that would mend the fault if it stood in its place.
    pub(super) suggestion: Option<String>,
}

impl Diagnostic {
    pub fn new(code: Code, span: Span, message: impl Display) -> Self {
        Self {
            code,
            severity: code.severity(),
            message: printable(message),
            labels: vec![(span, String::new())],
            help: None,
            alternative: None,
            suggestion: None,
        }
    }

    /// Says that `name` is unknown, and suggests the closest of the known names.
    pub fn unknown<S: AsRef<str>>(
        code: Code,
        noun: &str,
        name: &Text,
        known: impl IntoIterator<Item = S>,
    ) -> Self {
        let unknown = Self::new(code, name.span, format!("unknown {noun} `{name}`"));
        // Pasted text can hold characters that only look like those of a known name.
        match name.chars().find(|character| !character.is_ascii()) {
            Some(foreign) => unknown.label(format!("U+{:04X} is not ASCII", u32::from(foreign))),
            None => unknown,
        }
        .suggest(name, known)
    }

    /// Says that something is defined twice, and shows both places.
    pub fn twice(code: Code, subject: impl Display, again: Span, first: Span) -> Self {
        Self::new(code, again, format!("{subject} is defined twice"))
            .label("defined again here")
            .also(first, "first defined here")
    }

    /// Makes an error a warning where `is_harmless` holds, so that the definitions still load.
    pub fn warning_if(mut self, is_harmless: bool) -> Self {
        if is_harmless && self.severity == Severity::Error {
            self.severity = Severity::Warning;
        }
        self
    }

    /// Puts a text beside the place of the fault.
    pub fn label(mut self, label: impl Display) -> Self {
        self.labels[0].1 = printable(label);
        self
    }

    /// Shows a related place.
    pub fn also(mut self, span: Span, label: impl Display) -> Self {
        self.labels.push((span, printable(label)));
        self
    }

    pub fn help(mut self, help: impl Display) -> Self {
        self.help = Some(printable(help));
        self
    }

    /// Says what to do where the help does not apply.
    pub fn alternative(mut self, advice: impl Display) -> Self {
        self.alternative = Some(printable(advice));
        self
    }

    /// Suggests the known name that is closest to `name`, if one is close.
    pub fn suggest<S: AsRef<str>>(
        mut self,
        name: &str,
        known: impl IntoIterator<Item = S>,
    ) -> Self {
        self.suggestion = closest(name, known).map(|close| printable(close.as_ref()));
        self
    }

    /// Lists the advice that follows the message: the suggestion, the help and its alternative.
    pub(super) fn advice(&self) -> impl Iterator<Item = String> {
        let suggestion = self.suggestion.iter().map(|name| format!("did you mean `{name}`?"));
        suggestion.chain(self.help.clone()).chain(self.alternative.clone())
    }

    pub(super) fn span(&self) -> Span {
        self.labels[0].0
    }
}

/// Shortens a text and escapes its control characters. Messages quote the definitions, which must
/// not be able to send commands to a terminal.
fn printable(text: impl Display) -> String {
    const MAX_CHARACTERS: usize = 600;
    let mut shown = String::new();
    for (count, character) in text.to_string().chars().enumerate() {
        if count == MAX_CHARACTERS {
            shown.push('…');
            break;
        } else if character.is_control() {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}
