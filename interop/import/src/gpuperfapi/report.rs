//! Collects what there is to say about the file.

use std::collections::BTreeSet;

use crate::outcome::Warning;

/// Something that is wrong on a line of the file.
#[derive(PartialEq, Eq, Hash)]
pub struct Fault {
    pub line: usize,
    pub cause: String,
}

impl Fault {
    pub fn new(line: usize, cause: impl Into<String>) -> Self {
        Self { line, cause: cause.into() }
    }
}

/// The warnings, in the order of their lines and without repeats.
#[derive(Default)]
pub struct Report {
    pub warnings: BTreeSet<Warning>,
}

impl Report {
    pub fn warn(&mut self, line: usize, text: impl Into<String>) {
        self.warnings.insert(Warning::on_line(line, text.into()));
    }

    pub fn left_out(&mut self, counter: &str, line: usize, cause: &str) {
        self.warn(line, format!("`{counter}` is left out: {cause}"));
    }
}
