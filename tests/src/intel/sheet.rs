//! Reads Intel's files of expected facts.

use gpu_counters::report::Deltas;
use gpu_counters::{Catalog, Counters, MetricSet, api};

use crate::fact_sheet;
pub use crate::fact_sheet::pairs;

/// Returns each line of a file as its keyword and its other words.
pub fn lines(file: &str) -> Vec<(String, Vec<String>)> {
    fact_sheet::lines(&format!("intel/{file}"))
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
