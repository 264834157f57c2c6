//! The checks of meaning, on an invented GPU whose events are annotated.

mod annotations;
mod derived;
mod doubts;
mod verdicts;

use gpu_counters_codegen::Sources;

use crate::toy::{codes, file};

const ANNOTATED: &str = include_str!("../../data/annotated.yaml");

/// Lays overlays over the annotated GPU, each given by its keys.
fn annotated_under(overlays: &[&str]) -> Sources {
    let base = Sources::new().text("annotated.yaml", ANNOTATED);
    overlays.iter().fold(base, |sources, keys| sources.text("overlay.yaml", file(keys)))
}

/// Returns the key `counters` with the one counter `Mine`.
fn counter(formula: &str, unit: &str) -> String {
    format!(
        "counters:\n  Mine: {{ formula: '{formula}', unit: {unit}, group: All, description: Mine. }}\n"
    )
}

/// Lists the codes of the warnings under one overlay of the generation `one`.
#[track_caller]
fn warnings_under(keys: &str) -> Vec<String> {
    codes(annotated_under(&[&format!("generation: one\n{keys}")]).check().unwrap().warnings())
}
