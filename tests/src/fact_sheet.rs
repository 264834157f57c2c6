//! Reads files of expected facts. Each line has a keyword, and then words.

use std::fs;

use crate::toy::repository;

/// Returns each line of a file under `tests/data` as its keyword and its other words.
pub fn lines(file: &str) -> Vec<(String, Vec<String>)> {
    let text = fs::read_to_string(repository().join("tests/data").join(file)).unwrap();
    let facts = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let split = |line: &str| {
        let mut words = line.split(' ').map(String::from);
        (words.next().unwrap(), words.collect())
    };
    facts.map(split).collect()
}

/// Splits words of the form `NAME=VALUE`.
pub fn pairs(words: &[String]) -> impl Iterator<Item = (&str, &str)> {
    words.iter().map(|word| word.split_once('=').unwrap())
}
