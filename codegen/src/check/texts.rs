//! What a name, a title and a description may look like. Outputs rely on it.

use crate::diagnostic::{Code, Diagnostic, Report};
use crate::load::schema::Text;

const MAX_NAME_BYTES: usize = 128;
/// Vulkan's limit, less its closing NUL.
const MAX_TEXT_BYTES: usize = 255;

fn spelt(name: &Text, letters: &str, is_letter: fn(&u8) -> bool, report: &mut Report) {
    let allowed = |byte: &u8| is_letter(byte) || byte.is_ascii_digit() || *byte == b'_';
    let bytes = name.as_bytes();
    if bytes.len() > MAX_NAME_BYTES {
        report.error(Code::Limit, name.span, format!("a name has at most {MAX_NAME_BYTES} bytes"));
    } else if !bytes.iter().all(allowed) || bytes.first().is_none_or(u8::is_ascii_digit) {
        let diagnostic =
            Diagnostic::new(Code::InvalidName, name.span, format!("`{name}` is no valid name"));
        report.add(
            diagnostic.help(format!("use {letters}, digits and `_`, and begin with no digit")),
        );
    }
}

fn not_reserved(name: &Text, reserved: &[&str], report: &mut Report) {
    if reserved.contains(&name.as_str()) {
        report.error(Code::InvalidName, name.span, format!("the name `{name}` is reserved"));
    }
}

pub(crate) fn name(name: &Text, report: &mut Report) {
    spelt(name, "letters", u8::is_ascii_alphabetic, report);
}

pub(crate) fn lower_name(name: &Text, report: &mut Report) {
    spelt(name, "lower-case letters", u8::is_ascii_lowercase, report);
}

/// It becomes a Rust constant, and these have no raw form.
pub(super) fn counter_name(counter: &Text, report: &mut Report) {
    name(counter, report);
    not_reserved(counter, &["_", "self", "Self", "super", "crate"], report);
}

/// It becomes a constant, and a file beside `mod.rs`.
pub(super) fn generation_name(generation: &Text, report: &mut Report) {
    lower_name(generation, report);
    not_reserved(generation, &["_", "mod"], report);
}

pub(super) fn api_name(api: &Text, report: &mut Report) {
    lower_name(api, report);
    not_reserved(api, &["_", "default"], report);
}

pub(super) fn stage_name(stage: &Text, report: &mut Report) {
    lower_name(stage, report);
    not_reserved(stage, &["all"], report);
}

fn one_line(text: &Text, noun: &str, [empty, long]: [Code; 2], report: &mut Report) -> String {
    let value = text.trim();
    if value.is_empty() {
        report.error(empty, text.span, format!("the {noun} is empty"));
    } else if value.len() > MAX_TEXT_BYTES {
        let message = format!("the {noun} has {} bytes, and {MAX_TEXT_BYTES} fit", value.len());
        report.error(long, text.span, message);
    } else if value.contains(|c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}')) {
        let message = format!("the {noun} has a line break or a control character");
        let diagnostic = Diagnostic::new(Code::InvalidValue, text.span, message);
        report.add(diagnostic.help("`>-` folds long text into one line"));
    }
    value.to_owned()
}

pub(super) fn line(text: &Text, report: &mut Report) -> String {
    one_line(text, "text", [Code::InvalidValue, Code::Limit], report)
}

pub(super) fn description(text: &Text, report: &mut Report) -> String {
    one_line(text, "description", [Code::MissingDescription, Code::LongDescription], report)
}
