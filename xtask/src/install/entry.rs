//! One file or link of an installation.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::TempPath;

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

    /// Writes the entry beside its path, to be renamed onto it. Writing in place would change the
    /// library under the programs that are running it.
    pub fn write_aside(&self) -> Result<TempPath> {
        let folder = self.path.parent().unwrap_or(Path::new("."));
        fs::create_dir_all(folder)
            .with_context(|| format!("cannot create `{}`", folder.display()))?;
        let aside = tempfile::Builder::new().make_in(folder, |path| self.content.create(path));
        let aside = aside.with_context(|| format!("cannot write `{}`", self.path.display()))?;
        Ok(aside.into_temp_path())
    }
}

impl Content {
    #[cfg(unix)]
    fn create(&self, path: &Path) -> io::Result<()> {
        use std::os::unix::fs::{PermissionsExt, symlink};
        match self {
            Self::Link { target } => symlink(target, path),
            Self::File { bytes, mode } => {
                let mut file = fs::File::create_new(path)?;
                file.write_all(bytes)?;
                file.set_permissions(fs::Permissions::from_mode(*mode))
            }
        }
    }

    #[cfg(not(unix))]
    fn create(&self, _: &Path) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}

fn file_fingerprint(path: &Path, bytes: &[u8]) -> String {
    let name = path.file_name().unwrap_or_default().display();
    format!("{name} {}", sha1_smol::Sha1::from(bytes).digest())
}

fn link_fingerprint(path: &Path, target: &Path) -> String {
    let name = path.file_name().unwrap_or_default().display();
    format!("{name} -> {}", target.display())
}
