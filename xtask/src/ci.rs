//! The checks that every change must pass.

use anyhow::Result;

use crate::cargo;

pub fn run() -> Result<()> {
    cargo::run(&["fmt", "--all", "--check"])?;
    cargo::run(&[
        "clippy",
        "--workspace",
        "--all-targets",
        "--locked",
        "--",
        "--deny",
        "warnings",
    ])?;
    cargo::run(&["test", "--workspace", "--locked"])
}
