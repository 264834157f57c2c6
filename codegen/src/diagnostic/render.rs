//! The diagnostics of a run: as rustc shows them, as JSON, and as GitHub's annotations.

use std::fmt;
use std::sync::Arc;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use serde_json::{Value, json};

use super::code::{Code, Severity};
use super::file::{Place, SourceFile, Span};
use super::github;
use super::message::Diagnostic;

/// Nobody reads more diagnostics than this, so further ones are only counted.
const MAX_RENDERED: usize = 1000;

/// The errors, warnings and notes of one run, in the order of the files. They display as rustc's do.
#[derive(Clone)]
pub struct Diagnostics {
    files: Arc<[SourceFile]>,
    diagnostics: Vec<Diagnostic>,
}

impl Diagnostics {
    /// Every code that a diagnostic can have.
    #[doc(hidden)]
    pub const CODES: &[&str] = Code::NAMES;

    pub(super) fn new(files: Vec<SourceFile>, diagnostics: Vec<Diagnostic>) -> Self {
        Self { files: files.into(), diagnostics }
    }

    /// Counts the errors.
    pub fn error_count(&self) -> usize {
        self.count(Severity::Error)
    }

    /// Counts the warnings.
    pub fn warning_count(&self) -> usize {
        self.count(Severity::Warning)
    }

    /// Counts the notes. They are not among the warnings, and never fail a run.
    pub fn note_count(&self) -> usize {
        self.count(Severity::Note)
    }

    /// Says whether there is no error, no warning and no note.
    pub fn is_empty(&self) -> bool {
        self.diagnostics.is_empty()
    }

    /// Returns the code of the first among the most severe diagnostics, for
    /// [`explain_code`](crate::explain_code).
    #[doc(hidden)]
    pub fn most_severe_code(&self) -> Option<&'static str> {
        let most_severe = self.diagnostics.iter().min_by_key(|diagnostic| diagnostic.severity)?;
        Some(most_severe.code.name())
    }

    /// Lists the path of the file that each error is in.
    #[doc(hidden)]
    pub fn faulty_files(&self) -> Vec<String> {
        let errors = self.diagnostics.iter().filter(|found| found.severity == Severity::Error);
        errors.map(|error| self.place(error.labels[0].0).file).collect()
    }

    fn count(&self, severity: Severity) -> usize {
        self.diagnostics.iter().filter(|diagnostic| diagnostic.severity == severity).count()
    }

    pub(crate) fn without_notes(&self) -> Self {
        let mut copy = self.clone();
        copy.diagnostics.retain(|diagnostic| diagnostic.severity != Severity::Note);
        copy
    }

    /// Renders the same text as `Display`, with a terminal's colours.
    pub fn to_colored(&self) -> String {
        self.render(&Renderer::styled())
    }

    /// Renders a JSON object for editors, with the counts `errors`, `warnings` and `notes`, and
    /// the list `diagnostics`.
    pub fn to_json(&self) -> String {
        let diagnostics: Vec<_> =
            self.diagnostics.iter().map(|diagnostic| self.json_of(diagnostic)).collect();
        let report = json!({
            "errors": self.error_count(),
            "warnings": self.warning_count(),
            "notes": self.note_count(),
            "diagnostics": diagnostics,
        });
        report.to_string()
    }

    /// Renders a line for each diagnostic, which GitHub Actions shows beside the file's text.
    pub fn to_github_annotations(&self) -> String {
        let annotation = |diagnostic| github::annotation(diagnostic, &self.files) + "\n";
        self.diagnostics.iter().map(annotation).collect()
    }

    pub(crate) fn place(&self, span: Span) -> Place {
        self.files[span.file as usize].place_of(span.start as usize)
    }

    fn json_of_label(&self, (span, label): &(Span, String)) -> Value {
        let start = self.place(*span);
        let end = self.place(Span { start: span.end, ..*span });
        json!({
            "file": start.file, "line": start.line, "column": start.column,
            "end_line": end.line, "end_column": end.column, "label": label,
        })
    }

    fn json_of(&self, diagnostic: &Diagnostic) -> Value {
        let related = diagnostic.labels[1..].iter().map(|label| self.json_of_label(label));
        let mut value = self.json_of_label(&diagnostic.labels[0]);
        value["severity"] = json!(diagnostic.severity.name());
        value["code"] = json!(diagnostic.code.name());
        value["message"] = json!(diagnostic.message);
        value["related"] = related.collect();
        value["suggestion"] = json!(diagnostic.suggestion);
        value["help"] = json!(diagnostic.help);
        value
    }

    fn render(&self, renderer: &Renderer) -> String {
        let mut parts = Vec::new();
        for diagnostic in self.diagnostics.iter().take(MAX_RENDERED) {
            parts.push(renderer.render(&[self.group_of(diagnostic)]));
        }
        if self.diagnostics.len() > MAX_RENDERED {
            parts.push(format!("... and {} more", self.diagnostics.len() - MAX_RENDERED));
        }
        parts.join("\n\n")
    }

    fn group_of<'a>(&'a self, diagnostic: &'a Diagnostic) -> Group<'a> {
        let level = match diagnostic.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
            Severity::Note => Level::NOTE,
        };
        let title = level.primary_title(&diagnostic.message).id(diagnostic.code.name());
        let mut group = Group::with_title(title);
        for labels in
            diagnostic.labels.chunk_by(|(first, _), (second, _)| first.file == second.file)
        {
            let file = &self.files[labels[0].0.file as usize];
            group = match file.text.is_empty() {
                true => group.element(Origin::path(&file.path)),
                false => group.element(snippet(file, labels, &diagnostic.labels[0])),
            };
        }
        group.elements(diagnostic.advice().map(|help| Level::HELP.message(help)))
    }
}

/// Quotes only the lines from the first label to the last, so that a long file costs nothing.
fn snippet<'a>(
    file: &'a SourceFile,
    labels: &'a [(Span, String)],
    primary: &(Span, String),
) -> Snippet<'a, annotate_snippets::Annotation<'a>> {
    let line = |byte: u32| file.line_of((byte as usize).min(file.text.len() - 1));
    let first = labels.iter().map(|(span, _)| line(span.start)).min().unwrap_or(0);
    let last = labels.iter().map(|(span, _)| line(span.end)).max().unwrap_or(first);
    let bytes = file.lines(first, last);
    let annotations = labels.iter().map(|entry @ (span, label)| {
        let kind = if entry == primary { AnnotationKind::Primary } else { AnnotationKind::Context };
        let range = span.start as usize - bytes.start..span.end as usize - bytes.start;
        kind.span(range).label((!label.is_empty()).then_some(label.as_str()))
    });
    let source = Snippet::source(&file.text[bytes.clone()]);
    source.path(&file.path).line_start(first + 1).annotations(annotations)
}

impl fmt::Display for Diagnostics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(&Renderer::plain()))
    }
}

/// `main` and `unwrap` show an error through `Debug`. A derived one would print every file's text.
impl fmt::Debug for Diagnostics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}

impl std::error::Error for Diagnostics {}
