//! What an importer returns.

use std::fmt;

/// The result of importing one file.
#[derive(Clone, Debug, Default)]
pub struct Import {
    pub(crate) documents: Vec<Document>,
    pub(crate) warnings: Vec<Warning>,
    pub(crate) notes: Vec<String>,
    pub(crate) tallies: Vec<Tally>,
}

impl Import {
    /// Returns the definition files, which together form one layer over the catalog.
    ///
    /// There is none where no definition could be translated. Where the catalog has all of them
    /// already, there is one file that defines nothing.
    pub fn documents(&self) -> &[Document] {
        &self.documents
    }

    /// Returns what was left out or changed, each with its reason.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// Returns remarks on the import as a whole, such as how many labels it skipped on purpose.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// Returns how much was imported, for each generation.
    pub fn tallies(&self) -> &[Tally] {
        &self.tallies
    }
}

/// One definition file.
#[derive(Clone, Debug)]
pub struct Document {
    pub(crate) generations: Vec<&'static str>,
    pub(crate) yaml: String,
}

impl Document {
    /// Names the generations that the file applies to.
    pub fn generations(&self) -> &[&str] {
        &self.generations
    }

    /// Returns the file's text.
    pub fn yaml(&self) -> &str {
        &self.yaml
    }
}

/// Something in the file that was left out or changed. It displays as one sentence, without its
/// line. The sentence may quote the file, control characters included.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Warning {
    line: Option<usize>,
    text: String,
}

impl Warning {
    pub(crate) fn new(text: String) -> Self {
        Self { line: None, text }
    }

    /// Creates a warning about a line. Its text is cut short, so that a file of garbage cannot
    /// flood a terminal with quotations.
    pub(crate) fn on_line(line: usize, mut text: String) -> Self {
        const MAX_CHARACTERS: usize = 400;
        if let Some((end, _)) = text.char_indices().nth(MAX_CHARACTERS) {
            text.replace_range(end.., "…");
        }
        Self { line: Some(line), text }
    }

    /// Returns the line of the file that the warning is about, counted from 1, where it is known.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// How much of the file was imported for one generation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// The generation's name.
    pub generation: &'static str,
    /// The number of events in the documents.
    pub events: usize,
    /// The number of counters in the documents.
    pub counters: usize,
    /// The number of definitions that were left out because the catalog already has them.
    pub known: usize,
}
