//! Other tools' descriptions, in the form that `check` takes.

/// In bytes.
pub const MAX_DESCRIPTION: usize = 255;

/// The words of the text, on one line.
pub fn folded(text: &str) -> String {
    let is_gap = |c: char| c.is_whitespace() || c.is_control() || c == '\u{feff}';
    text.split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
