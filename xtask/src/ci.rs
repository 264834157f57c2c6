//! The checks that every change must pass.

use anyhow::Result;

use crate::cargo;
use crate::manifest::RuntimeManifest;

const PROBE: &str = "--manifest-path tests/no-std/Cargo.toml";
const DENY: &str = "-- --deny warnings";

fn run_line(line: &str) -> Result<()> {
    cargo::run(&line.split(' ').collect::<Vec<_>>())
}

pub fn run() -> Result<()> {
    run_line("fmt --all --check")?;
    run_line(&format!("fmt --check {PROBE}"))?;
    run_line(&format!("clippy --workspace --all-targets --locked {DENY}"))?;
    run_line(&format!("clippy --target-dir target {PROBE} {DENY}"))?;
    // Each feature of the runtime must build alone.
    for feature in RuntimeManifest::read()?.own_features()? {
        run_line(&format!(
            "clippy --package gpu-counters --no-default-features --features {feature} {DENY}"
        ))?;
    }
    let mut doc = cargo::command(&["doc", "--workspace", "--no-deps"]);
    cargo::finish(doc.env("RUSTDOCFLAGS", "--deny warnings"))?;
    run_line("test --workspace")?;
    run_line("test --workspace --test all --test promises -- --ignored")
}
