//! What the definition format demands of names and descriptions.

/// The greatest length of a name, in bytes.
pub const MAX_NAME: usize = 128;
/// The greatest length of a description, in bytes.
pub const MAX_DESCRIPTION: usize = 255;
/// The group of a counter whose file names none.
pub const DEFAULT_GROUP: &str = "Imported";
/// What ends a description that was cut.
pub const ELLIPSIS: &str = "...";

/// Puts the words of a text on one line, with one space between them.
pub fn on_one_line(text: &str) -> String {
    let is_gap = |c: char| c.is_whitespace() || c.is_control() || c == '\u{feff}';
    let words: Vec<_> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
    words.join(" ")
}

/// Returns as much of a description as fits before an [`ELLIPSIS`], or `None` if all of it fits.
pub fn shortened(description: &str) -> Option<&str> {
    if description.len() <= MAX_DESCRIPTION {
        return None;
    }
    let longest = MAX_DESCRIPTION - ELLIPSIS.len();
    (0..=longest).rev().find_map(|end| description.get(..end))
}
