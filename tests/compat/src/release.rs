//! A folder of `releases/`: the frozen inputs of one release, and what it made of them.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::{Facts, repository};

/// How many lines of lost facts a failure shows.
const MOST_LINES_SHOWN: usize = 60;

/// The inputs and the records of one release.
pub struct Release {
    folder: PathBuf,
}

impl Release {
    /// Returns the release with this version.
    pub fn named(version: &str) -> Self {
        Self { folder: releases_folder().join(version) }
    }

    /// Returns the folder or file with this name in the release's folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    /// Reads a text file of the release.
    pub fn read(&self, name: &str) -> Result<String> {
        let path = self.path(name);
        fs::read_to_string(&path).with_context(|| format!("cannot read `{}`", path.display()))
    }

    /// Writes a new file. It never replaces one, so that recording cannot erase a promise.
    pub fn create(&self, name: &str, content: impl AsRef<[u8]>) -> Result<()> {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.folder))?;
        let mut file = fs::File::create_new(&path)
            .with_context(|| format!("cannot create `{}`", path.display()))?;
        Ok(file.write_all(content.as_ref())?)
    }

    /// Returns the facts of a record that are not among those observed.
    pub fn lost(&self, record: &str, observed: &Facts) -> Result<Facts> {
        let recorded = Facts::parse(&self.read(&format!("records/{record}.txt"))?);
        ensure!(!recorded.is_empty(), "the record `{record}` is empty");
        Ok(recorded.missing_from(observed))
    }

    /// Fails, with the lost facts, unless `observe` finds all that every release has on record.
    pub fn check_all(record: &str, observe: impl Fn(&Self) -> Result<Facts>) -> Result<()> {
        for folder in entries(&releases_folder())? {
            let release = Self { folder };
            let lost = release.lost(record, &observe(&release)?)?;
            let listing = lost.to_string();
            let shown: Vec<_> = listing.lines().take(MOST_LINES_SHOWN).collect();
            ensure!(
                lost.is_empty(),
                "{} of the facts in `{}/records/{record}.txt` no longer hold. \
                 docs/compatibility.md says what to do.\n{}",
                lost.iter().count(),
                release.folder.display(),
                shown.join("\n"),
            );
        }
        Ok(())
    }
}

fn releases_folder() -> PathBuf {
    repository().join("tests/compat/releases")
}

/// Lists a folder by name. An empty one is an error, because it would make a guard check nothing.
pub(crate) fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in walkdir::WalkDir::new(folder).min_depth(1).max_depth(1).sort_by_file_name() {
        paths.push(entry?.into_path());
    }
    ensure!(!paths.is_empty(), "`{}` is empty", folder.display());
    Ok(paths)
}

/// Returns a file's name up to its first dot.
pub(crate) fn short_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.split('.').next().unwrap_or_default().to_owned()
}
