//! The invented GPU, and what the tests share.

use std::path::{Path, PathBuf};

use gpu_counters::Catalog;
use gpu_counters_codegen::Sources;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

pub const TOY: &str = include_str!("../data/toy.yaml");

pub fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap().to_owned()
}

pub fn toy() -> Sources {
    Sources::new().text("toy.yaml", TOY)
}

/// The invented GPU under these overlays.
pub fn toy_with(overlays: &[&str]) -> Catalog {
    let layer =
        |sources: Sources, text: &&str| sources.text("overlay.yaml", format!("format: 1\n{text}"));
    overlays.iter().fold(toy(), layer).check().unwrap().leak_catalog()
}

/// Tries the same cases on every run.
pub fn seeded(cases: u32) -> TestRunner {
    let config = Config { cases, failure_persistence: None, ..Config::default() };
    TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha))
}
