//! Runs the benchmark, which is a crate of its own because it must be a release build.

use std::ffi::OsString;

use anyhow::Result;

use crate::cargo;

pub fn run(arguments: &[OsString]) -> Result<()> {
    let mut command = cargo::command(&["run", "--release", "--manifest-path"]);
    command.arg(cargo::root().join("bench/Cargo.toml")).arg("--").args(arguments);
    // Paths among the arguments are relative to where the user is.
    cargo::finish(command.current_dir(std::env::current_dir()?))
}
