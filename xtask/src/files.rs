//! Reads the repository's own files.

use std::path::Path;

use anyhow::{Context, Result};

use crate::cargo;

/// The folder of the shipped definitions.
pub const DEFINITIONS: &str = "counter-defs";

/// Reads a file by its path from the root. A checkout may have changed its line ends; this undoes it.
pub fn read(path: impl AsRef<Path>) -> Result<String> {
    let path = path.as_ref();
    let text = std::fs::read_to_string(cargo::root().join(path))
        .with_context(|| format!("cannot read `{}`", path.display()))?;
    Ok(text.replace("\r\n", "\n"))
}
