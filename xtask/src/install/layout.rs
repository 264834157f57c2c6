//! The folders of an installation.

use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};

pub struct Layout {
    /// Absolute, and without `destdir`: programs will find the files here.
    pub prefix: PathBuf,
    /// Absolute and without `destdir`, as the prefix is.
    pub libdir: PathBuf,
    /// The folder in which a packager gathers the files.
    destdir: Option<PathBuf>,
}

impl Layout {
    pub fn new(prefix: &Path, libdir: &Path, destdir: Option<&Path>) -> Result<Self> {
        let prefix = path::absolute(prefix).context("cannot make `--prefix` absolute")?;
        let libdir = prefix.join(libdir);
        for folder in [&prefix, &libdir] {
            let is_unusable = |character: char| character.is_control() || character == '$';
            ensure!(
                folder.to_str().is_some_and(|text| !text.contains(is_unusable)),
                "a pkg-config file cannot name {folder:?}: use UTF-8, without `$` or control characters"
            );
        }
        Ok(Self { prefix, libdir, destdir: destdir.map(Path::to_owned) })
    }

    /// Returns where a file of the libraries' folder is written.
    pub fn in_libdir(&self, name: &str) -> PathBuf {
        self.below_destdir(&self.libdir).join(name)
    }

    /// Returns where a header is written.
    pub fn in_includedir(&self, name: &str) -> PathBuf {
        self.below_destdir(&self.prefix).join("include").join(name)
    }

    fn below_destdir(&self, folder: &Path) -> PathBuf {
        match &self.destdir {
            Some(destdir) => destdir.join(folder.strip_prefix("/").unwrap_or(folder)),
            None => folder.to_owned(),
        }
    }
}
