//! The invented GPU that counts in sets.

use gpu_counters::{Counter, Counters, MetricSet};
use gpu_counters_codegen::Sources;

use crate::toy::file;

pub const OMEGA: &str = include_str!("../../data/sets.yaml");

/// Lays an overlay, given by its keys, over the GPU.
pub fn omega_under(keys: &str) -> Sources {
    Sources::new().text("sets.yaml", OMEGA).text("overlay.yaml", file(keys))
}

#[track_caller]
pub fn open(sources: &Sources, generation: &str) -> Counters {
    let definitions = sources.check().unwrap_or_else(|errors| panic!("{errors}"));
    definitions.leak_catalog().by_generation(generation, "observe").unwrap()
}

/// Returns the GPU's counters, with these constants.
pub fn omega(constants: &[(&str, u64)]) -> Counters {
    let mut counters = open(&Sources::new().text("sets.yaml", OMEGA), "omega1");
    for &(name, value) in constants {
        counters.set_constant(name, value).unwrap();
    }
    counters
}

pub fn set(counters: &Counters, name: &str) -> MetricSet {
    counters.generation().find_metric_set(name).unwrap()
}

pub fn narrowed(counters: &Counters, name: &str) -> Counters {
    counters.in_metric_set(set(counters, name)).unwrap()
}

pub fn names(counters: impl Iterator<Item = Counter>) -> Vec<&'static str> {
    counters.map(|counter| counter.name()).collect()
}
