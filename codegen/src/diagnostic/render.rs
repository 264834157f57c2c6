//! Diagnostics as rustc shows them, and as JSON.

use std::fmt;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use serde_json::{Value, json};

use super::{Code, Diagnostic, SourceFile, Span};
use crate::model::Place;

/// More than anyone reads; the rest are counted.
const MOST_RENDERED: usize = 1000;

/// The errors and warnings of one run, in the order of the files. They display as rustc's do.
#[derive(Clone)]
pub struct Diagnostics {
    files: Vec<SourceFile>,
    diagnostics: Vec<Diagnostic>,
}

impl Diagnostics {
    /// Every code that a diagnostic can have.
    #[doc(hidden)]
    pub const CODES: &[&str] = Code::NAMES;

    pub(super) fn new(files: Vec<SourceFile>, diagnostics: Vec<Diagnostic>) -> Self {
        Self { files, diagnostics }
    }

    /// How many are errors.
    pub fn error_count(&self) -> usize {
        self.diagnostics.len() - self.warning_count()
    }

    /// How many are warnings.
    pub fn warning_count(&self) -> usize {
        self.diagnostics.iter().filter(|diagnostic| diagnostic.code.is_warning()).count()
    }

    /// The text that they display as, with a terminal's colours.
    pub fn to_colored(&self) -> String {
        self.render(&Renderer::styled())
    }

    /// A JSON object for editors, with the keys `errors`, `warnings` and `diagnostics`.
    pub fn to_json(&self) -> String {
        let diagnostics: Vec<_> = self.diagnostics.iter().map(|it| self.json_of(it)).collect();
        let (errors, warnings) = (self.error_count(), self.warning_count());
        json!({ "errors": errors, "warnings": warnings, "diagnostics": diagnostics }).to_string()
    }

    pub(crate) fn place(&self, span: Span) -> Place {
        let file = &self.files[span.file as usize];
        let (line, column) = file.position(span.start as usize);
        Place { file: file.path.clone(), line, column }
    }

    fn json_of(&self, diagnostic: &Diagnostic) -> Value {
        let label = |(span, label): &(Span, String)| {
            let Place { file, line, column } = self.place(*span);
            let end = self.place(span.at(span.end as usize..span.end as usize));
            json!({
                "file": file, "line": line, "column": column,
                "end_line": end.line, "end_column": end.column, "label": label,
            })
        };
        let mut value = label(&diagnostic.labels[0]);
        value["severity"] = json!(if diagnostic.code.is_warning() { "warning" } else { "error" });
        value["code"] = json!(diagnostic.code.name());
        value["message"] = json!(diagnostic.message);
        value["related"] = diagnostic.labels[1..].iter().map(label).collect();
        value["suggestion"] = json!(diagnostic.suggestion);
        value["help"] = json!(diagnostic.help);
        value
    }

    fn render(&self, renderer: &Renderer) -> String {
        let shown = self.diagnostics.iter().take(MOST_RENDERED);
        let mut parts: Vec<_> = shown.map(|it| renderer.render(&[self.group_of(it)])).collect();
        if let Some(rest @ 1..) = self.diagnostics.len().checked_sub(MOST_RENDERED) {
            parts.push(format!("... and {rest} more"));
        }
        parts.join("\n\n")
    }

    fn group_of<'a>(&'a self, diagnostic: &'a Diagnostic) -> Group<'a> {
        let level = if diagnostic.code.is_warning() { Level::WARNING } else { Level::ERROR };
        let title = level.primary_title(&diagnostic.message).id(diagnostic.code.name());
        let mut group = Group::with_title(title);
        for labels in diagnostic.labels.chunk_by(|a, b| a.0.file == b.0.file) {
            let file = &self.files[labels[0].0.file as usize];
            group = match file.text.is_empty() {
                true => group.element(Origin::path(&file.path)),
                false => group.element(snippet(file, labels, &diagnostic.labels[0])),
            };
        }
        let suggestion = diagnostic.suggestion.iter().map(|name| format!("did you mean `{name}`?"));
        let helps = suggestion.chain(diagnostic.help.clone());
        group.elements(helps.map(|help| Level::HELP.message(help)))
    }
}

/// Only the lines from the first label to the last, so that a long file costs nothing.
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

/// `main` and `unwrap` show an error by `Debug`, and the files' text would bury it.
impl fmt::Debug for Diagnostics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}

impl std::error::Error for Diagnostics {}
