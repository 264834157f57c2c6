//! Errors and warnings about definitions: collected as the stages run, and rendered at the end.

mod code;
mod file;
mod render;

use std::collections::HashSet;
use std::fmt::Display;
use std::ops::Range;

pub(crate) use code::Code;
pub(crate) use file::{SourceFile, Span};
pub use render::Diagnostics;

use crate::load::schema::Text;
use gpu_counters_text::suggest::closest;

#[derive(Clone, Debug)]
pub(crate) struct Diagnostic {
    code: Code,
    message: String,
    /// The first is the place of the fault.
    labels: Vec<(Span, String)>,
    help: Option<String>,
    /// Text to put at the place of the fault.
    suggestion: Option<String>,
}

impl Diagnostic {
    pub fn new(code: Code, span: Span, message: impl Display) -> Self {
        let (message, labels) = (printable(message), vec![(span, String::new())]);
        Self { code, message, labels, help: None, suggestion: None }
    }

    /// "unknown `what` `name`", with the closest of the known names.
    pub fn unknown<S: AsRef<str>>(
        code: Code,
        what: &str,
        name: &Text,
        known: impl IntoIterator<Item = S>,
    ) -> Self {
        Self::new(code, name.span, format!("unknown {what} `{name}`")).suggest(name, known)
    }

    /// "`what` is defined twice", with both places.
    pub fn twice(code: Code, what: impl Display, again: Span, first: Span) -> Self {
        Self::new(code, again, format!("{what} is defined twice"))
            .label("defined again here")
            .also(first, "first defined here")
    }

    pub fn label(mut self, label: impl Display) -> Self {
        self.labels[0].1 = printable(label);
        self
    }

    pub fn also(mut self, span: Span, label: impl Display) -> Self {
        self.labels.push((span, printable(label)));
        self
    }

    pub fn help(mut self, help: impl Display) -> Self {
        self.help = Some(printable(help));
        self
    }

    pub fn suggest<S: AsRef<str>>(
        mut self,
        name: &str,
        known: impl IntoIterator<Item = S>,
    ) -> Self {
        self.suggestion = closest(name, known).map(|close| printable(close.as_ref()));
        self
    }
}

/// Messages quote the definitions, whose escapes must not reach a terminal.
fn printable(text: impl Display) -> String {
    const LONGEST: usize = 600;
    let escape =
        |c: char| if c.is_control() { c.escape_default().collect() } else { c.to_string() };
    let text = text.to_string();
    let cut = if text.chars().nth(LONGEST).is_some() { "…" } else { "" };
    text.chars().take(LONGEST).map(escape).collect::<String>() + cut
}

/// The files that have been read, and what has been found in them.
#[derive(Default)]
pub(crate) struct Report {
    files: Vec<SourceFile>,
    diagnostics: Vec<Diagnostic>,
    seen: HashSet<(Code, Span, String)>,
    faults: usize,
}

impl Report {
    /// Returns the span of the file's start.
    pub fn add_file(&mut self, file: SourceFile) -> Span {
        self.files.push(file);
        Span { file: self.files.len() as u32 - 1, start: 0, end: 0 }
    }

    pub fn file(&self, span: Span) -> &SourceFile {
        &self.files[span.file as usize]
    }

    /// The place of a part of a scalar's value.
    pub fn span_within(&self, scalar: &Text, part: Range<usize>) -> Span {
        self.file(scalar.span).span_within(scalar.span, scalar, part)
    }

    /// Heirs and APIs meet a fault again; it is reported once.
    pub fn add(&mut self, diagnostic: Diagnostic) {
        self.faults += usize::from(!diagnostic.code.is_warning());
        let key = (diagnostic.code, diagnostic.labels[0].0, diagnostic.message.clone());
        if self.seen.insert(key) {
            self.diagnostics.push(diagnostic);
        }
    }

    pub fn error(&mut self, code: Code, span: Span, message: impl Display) {
        self.add(Diagnostic::new(code, span, message));
    }

    /// Reports an [unknown](Diagnostic::unknown) name.
    pub fn unknown<S: AsRef<str>>(
        &mut self,
        code: Code,
        what: &str,
        name: &Text,
        known: impl IntoIterator<Item = S>,
    ) {
        self.add(Diagnostic::unknown(code, what, name, self.candidates(known)));
    }

    /// The names to suggest from: none once there are many faults, since each costs a search.
    pub fn candidates<I: IntoIterator>(&self, known: I) -> std::iter::Take<I::IntoIter> {
        const MOST_SEARCHES: usize = 200;
        known.into_iter().take(if self.diagnostics.len() < MOST_SEARCHES { usize::MAX } else { 0 })
    }

    /// Counts an error that has been reported before.
    pub fn count_fault_if(&mut self, faulty: bool) {
        self.faults += usize::from(faulty);
    }

    /// How many errors have been met, repeats included.
    pub fn faults(&self) -> usize {
        self.faults
    }

    pub fn finish(mut self) -> Diagnostics {
        self.diagnostics.sort_by_key(|diagnostic| diagnostic.labels[0].0);
        Diagnostics::new(self.files, self.diagnostics)
    }
}
