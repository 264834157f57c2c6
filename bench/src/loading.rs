//! What loading a library and opening a context cost a plain C program.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use tempfile::TempDir;

use crate::measure::{least, output, workspace};

/// The program of `load.c`, in a folder that is removed with it.
pub struct Loader(TempDir);

impl Loader {
    pub fn compile() -> Result<Self> {
        let loader = Self(tempfile::tempdir()?);
        let mut gcc = Command::new("gcc");
        gcc.current_dir(workspace()).args(["-O2", "-Icapi/include", "bench/src/load.c", "-ldl"]);
        output(gcc.arg("-o").arg(loader.program()))?;
        Ok(loader)
    }

    /// Returns the least seconds of several processes, which start with `preloaded` in place.
    pub fn time(&self, library: &Path, preloaded: &[String]) -> Result<f64> {
        let mut command = Command::new(self.program());
        // The loader would search the folders that cargo has put on the path for each dependency.
        command.arg(library).env_remove("LD_LIBRARY_PATH").env("LD_PRELOAD", preloaded.join(" "));
        least(|| Ok(output(&mut command)?.trim().parse()?))
    }

    fn program(&self) -> PathBuf {
        self.0.path().join("load")
    }
}

/// Lists the shared libraries that any of these needs.
pub fn dependencies(libraries: &[&Path]) -> Result<Vec<String>> {
    let sections = output(Command::new("readelf").arg("--dynamic").args(libraries))?;
    let entries = sections.lines().filter(|line| line.contains("(NEEDED)"));
    let names: BTreeSet<_> = entries.filter_map(|line| line.split(['[', ']']).nth(1)).collect();
    Ok(names.into_iter().map(str::to_owned).collect())
}
