//! Diagnostics as rustc shows them, and as JSON.

use std::fmt;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use serde_json::{Value, json};

use super::code::Code;
use super::file::{Place, SourceFile, Span};
use super::message::Diagnostic;

/// Nobody reads more diagnostics than this, so further ones are only counted.
const MAX_RENDERED: usize = 1000;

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

    /// Counts the errors.
    pub fn error_count(&self) -> usize {
        self.diagnostics.len() - self.warning_count()
    }

    /// Counts the warnings.
    pub fn warning_count(&self) -> usize {
        self.diagnostics.iter().filter(|diagnostic| diagnostic.is_warning).count()
    }

    /// Renders the same text as `Display`, with a terminal's colours.
    pub fn to_colored(&self) -> String {
        self.render(&Renderer::styled())
    }

    /// Renders a JSON object for editors, with the keys `errors`, `warnings` and `diagnostics`.
    pub fn to_json(&self) -> String {
        let diagnostics: Vec<_> =
            self.diagnostics.iter().map(|diagnostic| self.json_of(diagnostic)).collect();
        let (errors, warnings) = (self.error_count(), self.warning_count());
        json!({ "errors": errors, "warnings": warnings, "diagnostics": diagnostics }).to_string()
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
        value["severity"] = json!(if diagnostic.is_warning { "warning" } else { "error" });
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
        let level = if diagnostic.is_warning { Level::WARNING } else { Level::ERROR };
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
        let suggestion = diagnostic.suggestion.iter().map(|name| format!("did you mean `{name}`?"));
        let helps = suggestion.chain(diagnostic.help.clone());
        group.elements(helps.map(|help| Level::HELP.message(help)))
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
