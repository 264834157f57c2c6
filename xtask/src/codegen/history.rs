//! Earlier definitions from git, against which the author's edit is compared.

use std::process::Command;

use anyhow::{Context, Result, anyhow, ensure};
use gpu_counters_codegen::{Definitions, Sources};

use crate::cargo;

/// The definitions of one commit.
pub struct Baseline {
    /// The commit's abbreviated hash.
    pub commit: String,
    pub definitions: Definitions,
}

/// Loads the definitions in `folder` as of the last commit that changed `tables`.
///
/// That commit is better than `HEAD`: an edit counts as new until its tables are committed too.
pub fn definitions_at_last_change_of(tables: &str, folder: &str) -> Result<Baseline> {
    let commit =
        String::from_utf8(git(&["rev-list", "-1", "--abbrev-commit", "HEAD", "--", tables])?)?;
    let commit = commit.trim().to_owned();
    ensure!(!commit.is_empty(), "no commit has `{tables}`");

    let listing = git(&["ls-tree", "-r", "-z", "--name-only", &commit, "--", folder])?;
    let mut files = Vec::new();
    for path in String::from_utf8(listing)?.split('\0') {
        if path.ends_with(".yaml") || path.ends_with(".yml") {
            let bytes = git(&["cat-file", "blob", &format!("{commit}:./{path}")])?;
            files.push((path.to_owned(), gpu_counters_text::decode::whole(&bytes[..])?.text));
        }
    }
    let checked = Sources::new().texts(files).check();
    let definitions = checked.map_err(|_| anyhow!("the definitions of {commit} have errors"))?;
    Ok(Baseline { commit, definitions })
}

/// Runs git in the repository's root, and returns what it prints.
fn git(arguments: &[&str]) -> Result<Vec<u8>> {
    let mut git = Command::new("git");
    let output =
        git.args(arguments).current_dir(cargo::root()).output().context("cannot run git")?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "git says `{}`", complaint.lines().next().unwrap_or_default());
    Ok(output.stdout)
}
