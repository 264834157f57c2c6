//! What there is to say about the file, by line.

use std::collections::BTreeSet;
use std::path::Path;

use crate::output::{message, terminal_safe};

/// A line, and what is wrong there.
pub type Failure = (usize, String);

/// A file of garbage must not flood the terminal with its own text.
const LONGEST_MESSAGE: usize = 400;

#[derive(Default)]
pub struct Report {
    problems: BTreeSet<Failure>,
}

impl Report {
    pub fn problem(&mut self, line: usize, text: impl Into<String>) {
        self.problems.insert((line, text.into()));
    }

    pub fn left_out(&mut self, name: &str, (line, cause): Failure) {
        self.problem(line, format!("`{name}` is left out: {cause}"));
    }

    pub fn print(&self, file: &Path) {
        for (line, text) in &self.problems {
            let shown: String = text.chars().take(LONGEST_MESSAGE).collect();
            let cut = if shown.len() < text.len() { "…" } else { "" };
            let shown = terminal_safe(&shown);
            message(format_args!("warning: {}:{line}: {shown}{cut}", file.display()));
        }
    }
}
