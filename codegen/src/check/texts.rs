//! Checks what a name, a title and a description look like. The outputs rely on these rules.

use crate::diagnostic::{Code, Diagnostic, Report, Text};

const MAX_NAME_BYTES: usize = 128;
/// Vulkan has room for 256 bytes, one of which is the closing NUL.
const MAX_TEXT_BYTES: usize = 255;

/// Checks that a name has only these letters, digits and `_`, and begins with no digit.
fn require_spelling(name: &Text, letters: &str, is_letter: fn(&u8) -> bool, report: &mut Report) {
    let is_allowed = |byte: &u8| is_letter(byte) || byte.is_ascii_digit() || *byte == b'_';
    let bytes = name.as_bytes();
    if bytes.len() > MAX_NAME_BYTES {
        report.error(Code::Limit, name.span, format!("a name has at most {MAX_NAME_BYTES} bytes"));
    } else if !bytes.iter().all(is_allowed) || bytes.first().is_none_or(u8::is_ascii_digit) {
        let message = format!("`{name}` is not a valid name");
        let help = format!("use {letters}, digits and `_`, and do not begin with a digit");
        report.add(Diagnostic::new(Code::InvalidName, name.span, message).help(help));
    }
}

fn require_unreserved(name: &Text, reserved: &[&str], report: &mut Report) {
    if reserved.contains(&name.as_str()) {
        report.error(Code::InvalidName, name.span, format!("the name `{name}` is reserved"));
    }
}

pub(super) fn name(name: &Text, report: &mut Report) {
    require_spelling(name, "letters", u8::is_ascii_alphabetic, report);
}

pub(super) fn lower_name(name: &Text, report: &mut Report) {
    require_spelling(name, "lower-case letters", u8::is_ascii_lowercase, report);
}

/// Checks a counter's name. It becomes a Rust constant, and a few keywords cannot be one, even
/// as a raw identifier.
pub(super) fn counter_name(counter: &Text, report: &mut Report) {
    name(counter, report);
    require_unreserved(counter, &["_", "self", "Self", "super", "crate"], report);
}

/// Checks a generation's name. It becomes a Rust constant, and a file beside `mod.rs`.
pub(super) fn generation_name(generation: &Text, report: &mut Report) {
    lower_name(generation, report);
    require_unreserved(generation, &["_", "mod"], report);
}

pub(super) fn api_name(api: &Text, report: &mut Report) {
    lower_name(api, report);
    require_unreserved(api, &["_", "default"], report);
}

/// Checks the name of a metric set, which can be a key beside `default`.
pub(super) fn set_name(set: &Text, report: &mut Report) {
    name(set, report);
    require_unreserved(set, &["default"], report);
}

pub(super) fn stage_name(stage: &Text, report: &mut Report) {
    lower_name(stage, report);
    require_unreserved(stage, &["all"], report);
}

/// Checks an alias's name. It has no `:`, which marks an id, and `auto` means the machine's device.
pub(super) fn alias_name(alias: &Text, report: &mut Report) {
    let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || b" -_.+".contains(&byte);
    let starts_well = alias.starts_with(|first: char| first.is_ascii_alphanumeric());
    if alias.len() > MAX_NAME_BYTES {
        report.error(Code::Limit, alias.span, format!("a name has at most {MAX_NAME_BYTES} bytes"));
    } else if !starts_well || !alias.bytes().all(is_allowed) {
        let message = format!("`{alias}` is not a valid alias");
        let help = "use letters, digits, spaces and `-_.+`, and begin with a letter or a digit";
        report.add(Diagnostic::new(Code::InvalidName, alias.span, message).help(help));
    }
    require_unreserved(alias, &["auto"], report);
}

/// Checks a title or a product's name, and returns it trimmed.
pub(super) fn line(text: &Text, report: &mut Report) -> String {
    one_line(text, "text", Code::InvalidValue, Code::Limit, report)
}

/// Checks a description, and returns it trimmed.
pub(super) fn description(text: &Text, report: &mut Report) -> String {
    one_line(text, "description", Code::MissingDescription, Code::LongDescription, report)
}

fn one_line(text: &Text, noun: &str, if_empty: Code, if_long: Code, report: &mut Report) -> String {
    let is_break =
        |character: char| character.is_control() || "\u{2028}\u{2029}".contains(character);
    let value = text.trim();
    if value.is_empty() {
        report.error(if_empty, text.span, format!("the {noun} is empty"));
    } else if value.len() > MAX_TEXT_BYTES {
        let message =
            format!("the {noun} has {} bytes, and only {MAX_TEXT_BYTES} fit", value.len());
        report.error(if_long, text.span, message);
    } else if value.contains(is_break) {
        let message = format!("the {noun} has a line break or a control character");
        let diagnostic = Diagnostic::new(Code::InvalidValue, text.span, message);
        report.add(diagnostic.help("`>-` folds long text into one line"));
    }
    value.to_owned()
}
