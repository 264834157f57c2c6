//! The checks that every change must pass.

use anyhow::Result;

use crate::cargo;
use crate::manifest::RuntimeManifest;

const NO_STD_PROBE: &str = "--manifest-path tests/no-std/Cargo.toml";
const DENY_WARNINGS: &str = "-- --deny warnings";

/// Runs cargo with arguments that are split at spaces.
fn run_line(line: &str) -> Result<()> {
    cargo::run(&line.split(' ').collect::<Vec<_>>())
}

/// Runs every check, and stops at the first that fails.
pub fn run() -> Result<()> {
    run_line("fmt --all --check")?;
    run_line(&format!("fmt --check {NO_STD_PROBE}"))?;
    // This also compiles the record of each release's Rust API.
    run_line(&format!("clippy --workspace --all-targets --locked {DENY_WARNINGS}"))?;
    run_line(&format!("clippy --target-dir target {NO_STD_PROBE} {DENY_WARNINGS}"))?;
    // Each feature of the runtime must build alone.
    for feature in RuntimeManifest::read()?.own_features()? {
        run_line(&format!(
            "clippy --package gpu-counters --no-default-features --features {feature} {DENY_WARNINGS}"
        ))?;
    }
    let mut doc = cargo::command(&["doc", "--workspace", "--no-deps"]);
    cargo::finish(doc.env("RUSTDOCFLAGS", "--deny warnings"))?;
    run_line("test --workspace")?;
    // Some tests are ignored because they are slow or need more tools. Examples in the docs that
    // are marked `ignore` cannot run, which is why those are left out.
    run_line("test --workspace --tests -- --ignored")
}
