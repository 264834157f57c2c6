//! A diagnostic as a workflow command of GitHub Actions, which annotates the place in a review.

use super::code::Severity;
use super::file::SourceFile;
use super::message::Diagnostic;

/// Renders the command, on one line.
pub(super) fn annotation(diagnostic: &Diagnostic, files: &[SourceFile]) -> String {
    let command = match diagnostic.severity {
        Severity::Error => "error",
        Severity::Warning => "warning",
        Severity::Note => "notice",
    };
    let span = diagnostic.span();
    let file = &files[span.file as usize];
    let (start, end) = (file.place_of(span.start as usize), file.place_of(span.end as usize));
    // GitHub takes columns only for a place within one line.
    let range = if start.line == end.line {
        format!("line={0},col={1},endLine={0},endColumn={2}", start.line, start.column, end.column)
    } else {
        format!("line={},endLine={}", start.line, end.line)
    };
    let (path, title) = (escape_property(&file.path), diagnostic.code.name());
    let text = escape_text(&full_text(diagnostic, files));
    format!("::{command} file={path},{range},title={title}::{text}")
}

/// Puts the message, its labels and its advice on a line each, since an annotation has one place.
fn full_text(diagnostic: &Diagnostic, files: &[SourceFile]) -> String {
    let mut lines = vec![diagnostic.message.clone()];
    let (_, own_label) = &diagnostic.labels[0];
    if !own_label.is_empty() {
        lines.push(own_label.clone());
    }
    for (span, label) in &diagnostic.labels[1..] {
        let place = files[span.file as usize].place_of(span.start as usize);
        lines.push(format!("{place}: {label}"));
    }
    lines.extend(diagnostic.advice().map(|advice| format!("help: {advice}")));
    lines.join("\n")
}

/// Escapes the line ends, after which the text could start a command of its own.
fn escape_text(text: &str) -> String {
    text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A")
}

/// Also escapes the characters that end a property.
fn escape_property(value: &str) -> String {
    escape_text(value).replace(':', "%3A").replace(',', "%2C")
}
