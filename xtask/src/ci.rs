//! The checks that every change must pass.

use anyhow::{Context, Result, anyhow};

use crate::cargo;
use crate::manifest::RuntimeManifest;

const NO_STD_PROBE: &str = "--manifest-path tests/no-std/Cargo.toml";
const DENY_WARNINGS: &str = "-- --deny warnings";
/// This variable tells the tests of the C library where it is, so that they need not build it.
const C_LIBRARY_FOLDER: &str = "GPU_COUNTERS_C_LIBRARY_FOLDER";
/// The modules of the two slowest tests. Both are ignored, and spend their time compiling.
const INSTALLED_COMMAND: &str = "consumers::installed::";
const C_LIBRARY_IN_RELEASE: &str = "consumers::c_library::";

/// Runs cargo with arguments that are split at spaces.
fn run_line(line: &str) -> Result<()> {
    cargo::run(&line.split(' ').collect::<Vec<_>>())
}

/// Runs every check.
pub fn run() -> Result<()> {
    run_line("fmt --all --check")?;
    run_line(&format!("fmt --check {NO_STD_PROBE}"))?;
    // `cargo test` does not build the C library. Beside the tests, it shares all its dependencies
    // with them, whereas alone it would compile the generator once more.
    run_line("build --workspace --lib --tests --locked")?;

    // Many steps keep only one core busy, so three sequences run side by side.
    let sequences = [test_and_install, test_c_library_in_release, lint_and_test_the_rest];
    std::thread::scope(|scope| {
        for thread in sequences.map(|sequence| scope.spawn(sequence)) {
            thread.join().map_err(|_| anyhow!("a sequence of checks did not run"))??;
        }
        Ok(())
    })
}

fn test_and_install() -> Result<()> {
    test(&[])?;
    // Installing moves the command out of the target folder, so the command's tests must be over.
    test(&["--test", "all", "--", "--ignored", INSTALLED_COMMAND])
}

fn test_c_library_in_release() -> Result<()> {
    test(&["--test", "all", "--", "--ignored", C_LIBRARY_IN_RELEASE])
}

fn lint_and_test_the_rest() -> Result<()> {
    lint()?;
    // Some tests are ignored because they are slow or need more tools. Examples in the docs that
    // are marked `ignore` cannot run, which is why those are left out.
    test(&[
        "--tests",
        "--",
        "--ignored",
        "--skip",
        INSTALLED_COMMAND,
        "--skip",
        C_LIBRARY_IN_RELEASE,
    ])
}

fn lint() -> Result<()> {
    // This also compiles the record of each release's Rust API.
    run_line(&format!("clippy --workspace --all-targets {DENY_WARNINGS}"))?;
    run_line(&format!("clippy --target-dir target {NO_STD_PROBE} {DENY_WARNINGS}"))?;
    // Each feature of the runtime must build alone.
    for feature in RuntimeManifest::read()?.own_features()? {
        run_line(&format!(
            "clippy --package gpu-counters --no-default-features --features {feature} {DENY_WARNINGS}"
        ))?;
    }
    let mut doc = cargo::command(&["doc", "--workspace", "--no-deps"]);
    cargo::finish(doc.env("RUSTDOCFLAGS", "--deny warnings"))
}

fn test(flags: &[&str]) -> Result<()> {
    let xtask = std::env::current_exe()?;
    // This program may have been built in another profile than the tests.
    let own_folder = xtask.parent().context("cannot find cargo's output folder")?;
    let output_folder = own_folder.with_file_name("debug");
    let mut command = cargo::command(&["test", "--workspace", "--no-fail-fast"]);
    cargo::finish(command.args(flags).env(C_LIBRARY_FOLDER, output_folder))
}
