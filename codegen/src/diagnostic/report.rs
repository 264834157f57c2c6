//! Collects the diagnostics of one run.

use std::collections::HashSet;
use std::fmt::Display;
use std::ops::Range;

use super::code::{Code, Severity};
use super::file::{SourceFile, Span};
use super::message::Diagnostic;
use super::render::Diagnostics;
use super::spanned::{Spanned, Text};

/// The files that have been read, and what has been found in them.
#[derive(Default)]
pub(crate) struct Report {
    files: Vec<SourceFile>,
    diagnostics: Vec<Diagnostic>,
    seen: HashSet<(Code, Span, String)>,
    warned_places: HashSet<(Code, Span)>,
    faults: usize,
}

pub(crate) struct Checkpoint {
    diagnostics: usize,
    faults: usize,
}

impl Report {
    /// Keeps a file for messages to quote. Returns the span of its start.
    pub fn add_file(&mut self, file: SourceFile) -> Span {
        self.files.push(file);
        Span { file: self.files.len() as u32 - 1, start: 0, end: 0 }
    }

    pub fn file(&self, span: Span) -> &SourceFile {
        &self.files[span.file as usize]
    }

    /// Returns the layer in which something is written.
    pub fn layer(&self, span: Span) -> usize {
        self.file(span).layer
    }

    /// Finds where a part of a scalar's value stands in its file.
    pub fn span_within(&self, scalar: &Text, part: Range<usize>) -> Span {
        self.file(scalar.span).span_within(scalar.span, scalar, part)
    }

    /// Splits a scalar's value at white space, and finds each word in the file. A word that is
    /// written with an escape gets the place of the whole scalar.
    pub fn words<'t>(&self, scalar: &'t Text) -> Vec<Spanned<&'t str>> {
        let mut unread = scalar.span.range();
        let mut words = Vec::new();
        for word in scalar.split_whitespace() {
            let span = match self.file(scalar.span).text[unread.clone()].find(word) {
                Some(offset) => {
                    unread.start += offset + word.len();
                    scalar.span.at(unread.start - word.len()..unread.start)
                }
                None => {
                    unread.start = unread.end;
                    scalar.span
                }
            };
            words.push(Spanned { value: word, span });
        }
        words
    }

    /// Returns the present state, for [`Self::withdraw_since`].
    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint { diagnostics: self.diagnostics.len(), faults: self.faults }
    }

    /// Forgets what was reported since the checkpoint. Returns whether an error was among it.
    pub fn withdraw_since(&mut self, checkpoint: Checkpoint) -> bool {
        for diagnostic in self.diagnostics.drain(checkpoint.diagnostics..) {
            self.warned_places.remove(&(diagnostic.code, diagnostic.span()));
            self.seen.remove(&(diagnostic.code, diagnostic.span(), diagnostic.message));
        }
        std::mem::replace(&mut self.faults, checkpoint.faults) > checkpoint.faults
    }

    /// Keeps every error, and the warnings and notes that `keep` accepts. It gets the code of each,
    /// and its places with their layers.
    pub fn retain_warnings(&mut self, keep: impl Fn(Code, &[(Span, usize)]) -> bool) {
        let with_layer = |(span, _): &(Span, String)| (*span, self.files[span.file as usize].layer);
        self.diagnostics.retain(|diagnostic| {
            let places = Vec::from_iter(diagnostic.labels.iter().map(with_layer));
            diagnostic.severity == Severity::Error || keep(diagnostic.code, &places)
        });
    }

    /// Adds a diagnostic, unless it is there already: each heir and API meets a fault again.
    pub fn add(&mut self, diagnostic: Diagnostic) {
        self.count_fault_if(diagnostic.severity == Severity::Error);
        let identity = (diagnostic.code, diagnostic.span(), diagnostic.message.clone());
        if self.seen.insert(identity) {
            self.diagnostics.push(diagnostic);
        }
    }

    /// Adds a warning, unless its place has one of that code already. This keeps a fault from being
    /// told again for each heir or chip, where the message names the heir or the chip.
    pub fn add_once_per_place(&mut self, diagnostic: Diagnostic) {
        if self.warned_places.insert((diagnostic.code, diagnostic.span())) {
            self.add(diagnostic);
        }
    }

    /// Adds a diagnostic that has only a message.
    pub fn error(&mut self, code: Code, span: Span, message: impl Display) {
        self.add(Diagnostic::new(code, span, message));
    }

    /// Reports an [unknown](Diagnostic::unknown) name.
    pub fn unknown<S: AsRef<str>>(
        &mut self,
        code: Code,
        noun: &str,
        name: &Text,
        known: impl IntoIterator<Item = S>,
    ) {
        self.add(Diagnostic::unknown(code, noun, name, self.candidates(known)));
    }

    /// Says whether `count` is within a limit, and reports it if not.
    pub fn within_limit(&mut self, count: usize, limit: usize, plural: &str, span: Span) -> bool {
        if count > limit {
            let message = format!("{count} {plural} are more than the limit of {limit}");
            self.error(Code::Limit, span, message);
        }
        count <= limit
    }

    /// Returns the names to suggest from. Each suggestion costs a search, so a run with very many
    /// faults gets none.
    pub fn candidates<I: IntoIterator>(&self, known: I) -> std::iter::Take<I::IntoIter> {
        const MAX_SEARCHES: usize = 200;
        let count = if self.diagnostics.len() < MAX_SEARCHES { usize::MAX } else { 0 };
        known.into_iter().take(count)
    }

    /// Counts an error without reporting it, for one that has been reported before.
    pub fn count_fault_if(&mut self, is_faulty: bool) {
        self.faults += usize::from(is_faulty);
    }

    /// Returns how many errors have been met, repeats included.
    pub fn faults(&self) -> usize {
        self.faults
    }

    pub fn finish(mut self) -> Diagnostics {
        // Notes would only bury the errors, which have to be mended first.
        if self.faults > 0 {
            self.diagnostics.retain(|diagnostic| diagnostic.severity != Severity::Note);
        }
        self.diagnostics.sort_by_key(Diagnostic::span);
        Diagnostics::new(self.files, self.diagnostics)
    }
}
