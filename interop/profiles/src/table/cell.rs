//! The text of a cell, and the names of columns.

use gpu_counters_text::decode;

/// Removes the spaces around a cell. Also removes quotes that follow a space, since the CSV parser
/// sees a quote only at the very start of a cell.
#[inline]
pub fn trimmed(cell: &[u8]) -> &[u8] {
    let is_solid = |byte: Option<&u8>| byte.is_some_and(|&byte| byte > b' ');
    if is_solid(cell.first()) && is_solid(cell.last()) { cell } else { without_spaces(cell) }
}

#[inline(never)]
fn without_spaces(cell: &[u8]) -> &[u8] {
    match cell.trim_ascii() {
        [b'"', quoted @ .., b'"'] if cell[0] != b'"' => quoted.trim_ascii(),
        unquoted => unquoted,
    }
}

/// Reads a cell of the header. Files that were put end to end have byte-order marks inside them.
pub fn column_name(cell: &[u8]) -> String {
    let is_blank = |c: char| c.is_whitespace() || c == '\u{feff}';
    decode::lossy(trimmed(cell)).trim_matches(is_blank).to_owned()
}

/// Returns the name in lower case and without punctuation, since tools differ in both.
pub fn folded(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// Finds the first column that has this [`folded`] name.
pub fn column_named(names: &[String], folded_name: &str) -> Option<usize> {
    names.iter().position(|name| folded(name) == folded_name)
}
