//! Runs cargo in the repository.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};

/// `cargo run` says where the manifest is now, which a moved checkout changes.
pub fn root() -> PathBuf {
    let xtask = std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    let mut root = PathBuf::from(xtask);
    root.pop();
    root
}

pub fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    command.args(arguments).current_dir(root());
    command
}

pub fn finish(command: &mut Command) -> Result<()> {
    let arguments: Vec<_> = command.get_args().map(|it| it.to_string_lossy()).collect();
    let line = format!("cargo {}", arguments.join(" "));
    eprintln!("$ {line}");
    let status = command.status().with_context(|| format!("cannot run `{line}`"))?;
    ensure!(status.success(), "`{line}` failed");
    Ok(())
}

pub fn run(arguments: &[&str]) -> Result<()> {
    finish(&mut command(arguments))
}
