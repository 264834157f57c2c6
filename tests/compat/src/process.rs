//! Runs cargo and other programs.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

/// Returns the root of the repository.
pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("this is tests/compat")
}

/// Prepares a call of cargo in the repository. The arguments are split at spaces.
pub(crate) fn cargo(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.args(arguments.split_whitespace()).current_dir(repository());
    command
}

/// Runs a program that must succeed, and returns its standard output.
pub(crate) fn output_of(command: &mut Command) -> Result<String> {
    let output = command.output().with_context(|| format!("cannot run {command:?}"))?;
    let messages = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{command:?} failed:\n{messages}");
    Ok(String::from_utf8(output.stdout)?)
}

/// Builds a package of the workspace, and returns the path of the product with this file name.
pub fn build(package: &str, file_name: &str) -> Result<PathBuf> {
    let messages = output_of(cargo("build --message-format=json --package").arg(package))?;
    let mut products = Vec::new();
    for line in messages.lines() {
        let message: Value = serde_json::from_str(line)?;
        let files = message["filenames"].as_array().into_iter().flatten();
        products.extend(files.filter_map(Value::as_str).map(PathBuf::from));
    }
    let wanted = products.into_iter().find(|path| path.ends_with(file_name));
    wanted.with_context(|| format!("the package {package} does not build `{file_name}`"))
}
