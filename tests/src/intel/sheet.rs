//! Reads the files of expected facts. Each line has a keyword, and then words.

use std::fs;

use gpu_counters::report::Deltas;
use gpu_counters::{Catalog, Counters, MetricSet, api};

use crate::toy::repository;

/// Returns each line of a file as its keyword and its other words.
pub fn lines(file: &str) -> Vec<(String, Vec<String>)> {
    let text = fs::read_to_string(repository().join("tests/data/intel").join(file)).unwrap();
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

/// Opens the platform of a line `chip`, with its constants.
pub fn chip(words: &[String]) -> Counters {
    let mut counters = Catalog::builtin().by_generation(&words[0], api::OA).unwrap();
    for (name, value) in pairs(&words[1..]) {
        counters.set_constant(name, value.parse().unwrap()).unwrap();
    }
    counters
}

/// Returns the counts of a line `deltas`.
pub fn deltas(counters: &Counters, set: MetricSet, words: &[String]) -> Deltas {
    let mut deltas = Deltas::new(set);
    for (name, count) in pairs(words) {
        deltas.set(counters.find_event(name).unwrap(), count.parse().unwrap()).unwrap();
    }
    deltas
}
