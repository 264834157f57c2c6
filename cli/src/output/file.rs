//! The one writer of the files that a command is asked for.

use std::io;
use std::path::Path;

use anyhow::{Context, Result};

/// Writes a file whole or not at all, so that a failure never leaves half of one.
pub fn write_file(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    write(path, content.as_ref()).with_context(|| format!("cannot write `{}`", path.display()))
}

fn write(path: &Path, content: &[u8]) -> io::Result<()> {
    // A device or a pipe is written to, and never replaced.
    if path.exists() && !path.is_file() {
        return std::fs::write(path, content);
    }
    // A symbolic link stays, and the file that it points to is replaced.
    let target = path.canonicalize().unwrap_or(path.to_owned());
    gpu_counters_codegen::write_aside(&target, content)?.persist(&target)?;
    Ok(())
}
