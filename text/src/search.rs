//! Searching for words.

use std::fmt;

/// The words of a search. It displays as they were typed.
#[derive(Default)]
pub struct Query {
    typed: String,
    lower_case_words: Vec<String>,
}

impl Query {
    /// Splits a text into words, at its spaces.
    pub fn new(text: &str) -> Self {
        let lower_case_words = text.split_whitespace().map(str::to_lowercase).collect();
        Self { typed: text.trim().to_owned(), lower_case_words }
    }

    /// Tells whether it has no word, and so matches everything.
    pub fn is_empty(&self) -> bool {
        self.lower_case_words.is_empty()
    }

    /// Lists the words as they were typed.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.typed.split_whitespace()
    }

    /// Tells whether each word is part of one of the texts, in any letter case.
    pub fn matches(&self, texts: impl IntoIterator<Item = impl AsRef<str>>) -> bool {
        if self.is_empty() {
            return true;
        }
        let texts = Vec::from_iter(texts.into_iter().map(|text| text.as_ref().to_lowercase()));
        self.lower_case_words.iter().all(|word| texts.iter().any(|text| text.contains(word)))
    }
}

impl fmt::Display for Query {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&crate::wording::terminal_safe(&self.typed))
    }
}
