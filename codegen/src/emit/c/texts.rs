//! The pool of all texts, and their escaping.

use indexmap::IndexSet;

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

    /// Returns the bytes of all texts, with their closing zeros.
    pub fn size(&self) -> usize {
        self.0.iter().map(|text| text.len() + 1).sum()
    }

    /// Prints the definition of `texts`.
    pub fn definition(&self) -> String {
        let (mut fields, mut values) = (String::new(), String::new());
        for (number, text) in self.0.iter().enumerate() {
            fields += &format!("    char text_{number}[{}];\n", text.len() + 1);
            values += &format!("    .text_{number} = {},\n", literal(text));
        }
        format!("static const struct texts {{\n{fields}}} texts = {{\n{values}}};\n")
    }
}

/// Prints a string literal. It is ASCII, so the compiler's character set does not matter. The checks
/// keep every text far below the 4,095 bytes that C99 allows a literal.
fn literal(text: &str) -> String {
    let mut escaped = String::new();
    for byte in text.bytes() {
        match byte {
            // Two question marks could begin a trigraph.
            b'"' | b'\\' | b'?' => escaped.extend(['\\', byte.into()]),
            b' '..=b'~' => escaped.push(byte.into()),
            // An octal escape ends after three digits. A hexadecimal one would swallow what follows.
            _ => escaped += &format!("\\{byte:03o}"),
        }
    }
    format!("\"{escaped}\"")
}
