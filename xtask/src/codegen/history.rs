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

/// Loads the committed definitions in `folder` that the committed `tables` were generated from.
pub fn baseline(folder: &str, tables: &str) -> Result<Baseline> {
    let commit = commit_of(tables)?;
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

/// Returns the commit to compare with.
///
/// That is `HEAD` if its tables are up to date. Otherwise the YAML may have been committed without
/// them, so it is the last commit that changed them.
fn commit_of(tables: &str) -> Result<String> {
    let mut arguments = vec!["rev-list", "-1", "--abbrev-commit", "HEAD", "--"];
    if !git(&["status", "--porcelain", "--", tables])?.is_empty() {
        arguments.push(tables);
    }
    let commit = String::from_utf8(git(&arguments)?)?;
    ensure!(!commit.is_empty(), "no commit has `{tables}`");
    Ok(commit.trim().to_owned())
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
