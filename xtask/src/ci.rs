//! The checks that every change must pass.

use anyhow::{Context, Result};

use crate::cargo;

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
    for feature in runtime_features()? {
        run_line(&format!(
            "clippy --package gpu-counters --no-default-features --features {feature} {DENY}"
        ))?;
    }
    let mut doc = cargo::command(&["doc", "--workspace", "--no-deps"]);
    cargo::finish(doc.env("RUSTDOCFLAGS", "--deny warnings"))?;
    run_line("test --workspace")?;
    run_line("test --workspace --test all -- --ignored")
}

/// Those that stand before the generations in the manifest. Each must build alone.
fn runtime_features() -> Result<Vec<String>> {
    let path = cargo::root().join(crate::codegen::MANIFEST);
    let manifest = std::fs::read_to_string(&path)
        .with_context(|| format!("cannot read `{}`", path.display()))?;
    let lines = manifest.lines().skip_while(|line| *line != "[features]");
    let lines = lines.take_while(|line| *line != crate::codegen::BEGIN.trim());
    Ok(lines.filter_map(|line| Some(line.split_once(" = [")?.0.to_owned())).collect())
}
