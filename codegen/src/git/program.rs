//! Runs the `git` program.

use std::path::Path;
use std::process::Command;

use super::error::Error;

/// Prepares a run of git in a folder.
pub(super) fn command(folder: &Path, arguments: &[&str]) -> Command {
    let mut git = Command::new("git");
    git.arg("-C").arg(folder).arg("--literal-pathspecs").args(arguments);
    git
}

/// Runs git in a folder, and returns what it prints without the last line break.
pub(super) fn run(folder: &Path, arguments: &[&str]) -> Result<String, Error> {
    let output = command(folder, arguments).output().map_err(Error::NoGit)?;
    if !output.status.success() {
        let complaint = String::from_utf8_lossy(&output.stderr);
        let first_line = complaint.lines().next().unwrap_or_default();
        return Err(Error::Failed(first_line.trim_start_matches("fatal: ").to_owned()));
    }
    let printed = String::from_utf8_lossy(&output.stdout);
    Ok(printed.trim_end_matches('\n').to_owned())
}
