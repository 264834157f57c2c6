//! The pool of all texts, and their escaping.

use std::fmt::Write;

use indexmap::IndexSet;

/// The longest string literal that C99 requires a compiler to take.
const LONGEST_LITERAL: usize = 4095;

/// Texts, each of them once. They become the fields of one struct, so a row needs only an offset.
pub(super) struct Texts(IndexSet<&'static str>);

impl Texts {
    /// Starts with the empty text, since C has no empty struct.
    pub fn new() -> Self {
        Self(IndexSet::from([""]))
    }

    /// Adds a text, and returns the expression for its offset.
    pub fn offset(&mut self, text: &'static str) -> String {
        format!("TEXT({})", self.0.insert_full(text).0)
    }

    /// Prints the definition of `texts`.
    pub fn definition(&self) -> String {
        let (mut fields, mut values) = (String::new(), String::new());
        for (number, text) in self.0.iter().enumerate() {
            fields += &format!("    char text_{number}[{}];\n", text.len() + 1);
            values += &format!("    .text_{number} = {},\n", initializer(text));
        }
        format!("static const struct texts {{\n{fields}}} texts = {{\n{values}}};\n")
    }
}

/// Prints a string literal, or a list of character literals if the text is too long for one.
fn initializer(text: &str) -> String {
    if text.len() < LONGEST_LITERAL {
        return format!("\"{}\"", escaped(text.as_bytes()));
    }
    let characters: Vec<_> = text.bytes().map(|byte| format!("'{}'", escaped(&[byte]))).collect();
    let lines: Vec<_> = characters.chunks(16).map(|line| line.join(", ")).collect();
    format!("{{\n        {}\n    }}", lines.join(",\n        "))
}

/// Escapes bytes for a literal. The result is ASCII, whatever the compiler's character set is.
fn escaped(bytes: &[u8]) -> String {
    let mut text = String::new();
    for &byte in bytes {
        match byte {
            // Two question marks could begin a trigraph.
            b'"' | b'\'' | b'\\' | b'?' => text.extend(['\\', byte.into()]),
            b' '..=b'~' => text.push(byte.into()),
            // An octal escape ends after three digits. A hexadecimal one would swallow what follows.
            _ => _ = write!(text, "\\{byte:03o}"),
        }
    }
    text
}
