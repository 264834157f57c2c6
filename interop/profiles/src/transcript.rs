//! Keeps a copy of the notices that a listener gets.

use crate::listener::{Listener, Notice, Progress};

/// A listener that passes everything on to another.
pub struct Transcript<'a> {
    listener: &'a mut dyn Listener,
    notices: Vec<Notice>,
}

impl<'a> Transcript<'a> {
    /// Starts with no notice.
    pub fn new(listener: &'a mut dyn Listener) -> Self {
        Self { listener, notices: Vec::new() }
    }

    /// Returns the notices, in the order in which they came.
    pub fn into_notices(self) -> Vec<Notice> {
        self.notices
    }
}

impl Listener for Transcript<'_> {
    fn notice(&mut self, notice: Notice) {
        self.notices.push(notice.clone());
        self.listener.notice(notice);
    }

    fn progress(&mut self, progress: Progress<'_>) {
        self.listener.progress(progress);
    }
}
