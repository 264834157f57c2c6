//! Each published package's copy of the licence files.
//!
//! A package holds only its own folder, so a link to the root's files would lead nowhere.

use std::path::{Path, PathBuf};
use std::process::Stdio;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::{cargo, files};

/// Returns the path and the text of every copy.
pub fn copies() -> Result<Vec<(PathBuf, String)>> {
    let packages = published_packages()?;
    let mut copies = Vec::new();
    for name in ["LICENSE", "NOTICE"] {
        let text = files::read(name)?;
        copies.extend(packages.iter().map(|folder| (folder.join(name), text.clone())));
    }
    Ok(copies)
}

/// Lists the folders of the workspace's members that do not say `publish = false`.
fn published_packages() -> Result<Vec<PathBuf>> {
    let mut metadata = cargo::command(&["metadata", "--no-deps", "--format-version=1"]);
    let output = metadata.stderr(Stdio::inherit()).output().context("cannot run cargo")?;
    let workspace: Value =
        serde_json::from_slice(&output.stdout).context("`cargo metadata` failed")?;
    let mut folders = Vec::new();
    for package in workspace["packages"].as_array().context("cargo lists no packages")? {
        // Cargo gives the registries that a package is limited to, or null if any will do.
        if package["publish"].is_null() {
            let manifest =
                package["manifest_path"].as_str().context("a package has no manifest")?;
            folders.extend(Path::new(manifest).parent().map(Path::to_owned));
        }
    }
    Ok(folders)
}
