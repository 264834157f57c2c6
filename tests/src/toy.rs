//! The invented GPU, and what the tests share.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use gpu_counters::Catalog;
use gpu_counters_codegen::{Definitions, Diagnostics, Sources};
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

pub const TOY: &str = include_str!("../data/toy.yaml");

/// Checking the whole catalog takes seconds, so the tests share one result.
pub static SHIPPED_DEFINITIONS: LazyLock<Definitions> =
    LazyLock::new(|| Sources::shipped().check().unwrap());

pub fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap().to_owned()
}

/// Returns AMD's part of the shipped definitions, which is several times quicker to check than all.
pub fn amd_definitions() -> Sources {
    Sources::new().dir(repository().join("counter-defs/amd"))
}

pub fn toy() -> Sources {
    Sources::new().text("toy.yaml", TOY)
}

/// Returns the text of a definition file that has these keys.
pub fn file(keys: &str) -> String {
    format!("format: 1\n{keys}")
}

/// Lays overlays over the invented GPU, each given by its keys.
pub fn toy_under(overlays: &[&str]) -> Sources {
    overlays.iter().fold(toy(), |sources, keys| sources.text("overlay.yaml", file(keys)))
}

/// Returns the tables of the invented GPU under these overlays.
pub fn toy_with(overlays: &[&str]) -> Catalog {
    toy_under(overlays).check().unwrap().leak_catalog()
}

/// Lists the code of each diagnostic.
pub fn codes(diagnostics: &Diagnostics) -> Vec<String> {
    let json: serde_json::Value = serde_json::from_str(&diagnostics.to_json()).unwrap();
    let all = json["diagnostics"].as_array().unwrap().iter();
    all.map(|diagnostic| diagnostic["code"].as_str().unwrap().to_owned()).collect()
}

/// Returns the errors, warnings and notes of definitions, whether they load or not.
pub fn all_diagnostics(sources: &Sources) -> Diagnostics {
    match sources.check() {
        Ok(definitions) => definitions.diagnostics().clone(),
        Err(errors) => errors,
    }
}

/// Lists each diagnostic as `file code: message`.
pub fn summaries(diagnostics: &Diagnostics) -> Vec<String> {
    let json: serde_json::Value = serde_json::from_str(&diagnostics.to_json()).unwrap();
    let summary = |diagnostic: &serde_json::Value| {
        let [file, code, message] =
            ["file", "code", "message"].map(|key| diagnostic[key].as_str().unwrap());
        format!("{file} {code}: {message}")
    };
    json["diagnostics"].as_array().unwrap().iter().map(summary).collect()
}

/// [Summarizes](summaries) the warnings of definitions that must load.
#[track_caller]
pub fn warnings_of(sources: &Sources) -> Vec<String> {
    summaries(sources.check().unwrap().warnings())
}

const FIRST_RELEASE: &str = "tests/compat/releases/0.1.0/catalog";

/// Returns the frozen definitions of the first release. An overlay gives Gfx12 the `caller_supplies`
/// that it has today, so that its heirs need not state it.
pub fn first_release() -> Sources {
    let gap = file("generation: gfx12\ncaller_supplies: [timestamp_frequency]");
    Sources::new().dir(repository().join(FIRST_RELEASE)).text("gap.yaml", gap)
}

/// [Summarizes](summaries) the warnings about the files that lie over [`first_release`]. That
/// release's own files are older than some checks, and cannot be mended.
pub fn warnings_over_first_release(definitions: &Definitions) -> Vec<String> {
    let mut warnings = summaries(definitions.warnings());
    warnings.retain(|warning| !warning.contains(FIRST_RELEASE));
    warnings
}

/// Tries the same cases on every run.
pub fn seeded(cases: u32) -> TestRunner {
    let config = Config { cases, failure_persistence: None, ..Config::default() };
    TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha))
}
