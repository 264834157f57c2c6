//! Searching for words. The reference site has the same rules, in its `view.js`.

use std::fmt;

/// The words of a search. It displays as they were typed.
#[derive(Default)]
pub struct Query {
    typed: String,
    /// For each word, the [`searchable`] spellings of which a match needs one.
    spellings: Vec<Vec<String>>,
}

impl Query {
    /// Splits a text into words, at its spaces.
    pub fn new(text: &str) -> Self {
        let all = text.split_whitespace().map(spellings_of);
        let spellings = all.filter(|spellings| !spellings.is_empty()).collect();
        Self { typed: text.trim().to_owned(), spellings }
    }

    /// Tells whether it has no word, and so matches everything.
    pub fn is_empty(&self) -> bool {
        self.typed.is_empty()
    }

    /// Lists the words as they were typed.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.typed.split_whitespace()
    }

    /// Tells whether each word is part of one of the texts, whatever the letter case and the
    /// punctuation. A search of nothing but punctuation matches nothing.
    pub fn matches(&self, texts: impl IntoIterator<Item = impl AsRef<str>>) -> bool {
        if self.spellings.is_empty() {
            return self.is_empty();
        }
        let texts = Vec::from_iter(texts.into_iter().map(|text| searchable(text.as_ref())));
        let occurs = |spelling: &String| texts.iter().any(|text| text.contains(spelling));
        self.spellings.iter().all(|spellings| spellings.iter().any(occurs))
    }
}

/// Returns the event's name within the name of a column that reduces it, such as `TA_BUSY_sum`.
/// Any other word comes back as it is.
pub fn without_reduction(word: &str) -> &str {
    let is_reduction =
        |suffix: &str| ["sum", "max", "min"].iter().any(|name| suffix.eq_ignore_ascii_case(name));
    match word.rsplit_once('_') {
        Some((event, suffix)) if is_reduction(suffix) => event,
        _ => word,
    }
}

fn spellings_of(word: &str) -> Vec<String> {
    let spellings = [word, without_reduction(word)].map(searchable);
    spellings.into_iter().filter(|spelling| !spelling.is_empty()).collect()
}

/// Drops letter case, instances and punctuation, so that `TA[2].BUSY` equals `ta_busy`.
fn searchable(text: &str) -> String {
    let plain = text.to_lowercase().replace("(tm)", "").replace("(r)", "");
    let mut kept = String::new();
    let mut is_in_instances = false;
    for character in plain.chars() {
        let continues_instances = is_in_instances && matches!(character, '0'..='9' | '.');
        is_in_instances = character == '[' || continues_instances;
        if !is_in_instances && (character.is_alphanumeric() || character.is_whitespace()) {
            kept.push(character);
        }
    }
    kept
}

impl fmt::Display for Query {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&crate::wording::terminal_safe(&self.typed))
    }
}
