//! One file or link of an installation.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use gpu_counters_codegen::writer::Batch;

pub struct Entry {
    pub path: PathBuf,
    content: Content,
}

enum Content {
    File { bytes: Vec<u8>, mode: u32 },
    Link { target: PathBuf },
}

impl Entry {
    pub fn file(path: PathBuf, bytes: Vec<u8>, mode: u32) -> Self {
        Self { path, content: Content::File { bytes, mode } }
    }

    pub fn link(path: PathBuf, target: &str) -> Self {
        Self { path, content: Content::Link { target: target.into() } }
    }

    /// Returns a line that identifies the entry by its name and its content.
    pub fn fingerprint(&self) -> String {
        match &self.content {
            Content::File { bytes, .. } => file_fingerprint(&self.path, bytes),
            Content::Link { target } => link_fingerprint(&self.path, target),
        }
    }

    /// Returns the fingerprint of what is at the entry's path now, if anything is.
    pub fn found(&self) -> Result<Option<String>> {
        let path = &self.path;
        let cannot_read = || format!("cannot read `{}`", path.display());
        let metadata = match path.symlink_metadata() {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            other => other.with_context(cannot_read)?,
        };
        if metadata.is_symlink() {
            let target = path.read_link().with_context(cannot_read)?;
            return Ok(Some(link_fingerprint(path, &target)));
        }
        ensure!(metadata.is_file(), "`{}` is in the way, and is not a file", path.display());
        let bytes = fs::read(path).with_context(cannot_read)?;
        Ok(Some(file_fingerprint(path, &bytes)))
    }

    /// Adds the entry to a batch. It is renamed onto its path, so the programs that are running
    /// the old library keep it.
    pub fn add_to(self, batch: &mut Batch) {
        batch.create_folder(self.path.parent().unwrap_or(Path::new(".")));
        match self.content {
            Content::File { bytes, mode } => {
                batch.install_file(&self.path, bytes, permissions(mode))
            }
            Content::Link { target } => batch.install_link(&self.path, &target),
        }
    }
}

#[cfg(unix)]
fn permissions(mode: u32) -> Option<fs::Permissions> {
    Some(std::os::unix::fs::PermissionsExt::from_mode(mode))
}

#[cfg(not(unix))]
fn permissions(_: u32) -> Option<fs::Permissions> {
    None
}

fn file_fingerprint(path: &Path, bytes: &[u8]) -> String {
    let name = path.file_name().unwrap_or_default().display();
    format!("{name} {}", sha1_smol::Sha1::from(bytes).digest())
}

fn link_fingerprint(path: &Path, target: &Path) -> String {
    let name = path.file_name().unwrap_or_default().display();
    format!("{name} -> {}", target.display())
}
