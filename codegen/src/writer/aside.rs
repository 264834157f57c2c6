//! Temporary files beside their targets, and how none of them is left behind.
//!
//! Signals wait while temporary files exist. SIGKILL and a power cut do not, so the files have
//! names by which the next run knows them. Each is locked while its writer lives.

use std::fs::{self, File, Permissions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::place::files_in;

const PREFIX: &str = ".gpu-counters-";
const SUFFIX: &str = ".tmp";

/// A file or a link that waits to be renamed onto its target. Dropping it removes it.
pub(super) struct Aside(NamedTempFile<Option<File>>);

impl Aside {
    /// Writes a file beside `target`. Without `permissions`, it gets those of any new file.
    pub fn file(target: &Path, bytes: &[u8], permissions: Option<Permissions>) -> io::Result<Self> {
        Self::beside(target, |path| create_locked(path).map(Some))?.filled(bytes, permissions)
    }

    /// Makes a symbolic link beside `target`.
    #[cfg(unix)]
    pub fn link(target: &Path, leads_to: &Path) -> io::Result<Self> {
        Self::beside(target, |path| std::os::unix::fs::symlink(leads_to, path).map(|()| None))
    }

    #[cfg(not(unix))]
    pub fn link(_: &Path, _: &Path) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn rename_onto(self, target: &Path) -> io::Result<()> {
        self.0.persist(target).map(drop).map_err(|failure| failure.error)
    }

    fn beside(
        target: &Path,
        create: impl FnMut(&Path) -> io::Result<Option<File>>,
    ) -> io::Result<Self> {
        let folder = target.parent().unwrap_or(target);
        tempfile::Builder::new().prefix(PREFIX).suffix(SUFFIX).make_in(folder, create).map(Self)
    }

    fn filled(mut self, bytes: &[u8], permissions: Option<Permissions>) -> io::Result<Self> {
        if let Some(file) = self.0.as_file_mut() {
            if let Some(permissions) = permissions {
                file.set_permissions(permissions)?;
            }
            file.write_all(bytes)?;
            // Otherwise a crash could leave the new name on a file whose content never arrived.
            file.sync_data()?;
        }
        Ok(self)
    }
}

fn create_locked(path: &Path) -> io::Result<File> {
    let file = File::create_new(path)?;
    // On a file system without locks, no other run can lock the file to remove it either.
    let _ = file.lock();
    // Another run may have removed it just before it was locked. This error asks for a new name.
    if path.exists() { Ok(file) } else { Err(io::ErrorKind::AlreadyExists.into()) }
}

/// Lists the temporary files that killed runs have left in a folder, each with its lock.
pub(crate) fn leftovers(folder: &Path) -> impl Iterator<Item = (PathBuf, File)> {
    let paths = files_in(folder).unwrap_or_default().into_iter();
    paths.filter(|path| has_temporary_name(path)).filter_map(|path| {
        let file = File::open(&path).ok()?;
        file.try_lock_shared().is_ok().then_some((path, file))
    })
}

fn has_temporary_name(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with(PREFIX) && name.ends_with(SUFFIX)
}

/// Removes the [`leftovers`] of a folder. Those of another user may have to stay.
pub(super) fn sweep(folder: &Path) {
    for (path, _lock) in leftovers(folder) {
        let _ = fs::remove_file(path);
    }
}

/// Runs `work`, and lets a signal such as Ctrl-C take effect only after it.
///
/// It sets no handler, so a program that uses the library keeps its own. It holds signals back only
/// on this thread, and the commands have no other while they write.
#[cfg(unix)]
pub(super) fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    use nix::sys::signal::{SigSet, SigmaskHow};
    let earlier_mask = SigSet::all().thread_swap_mask(SigmaskHow::SIG_BLOCK);
    let outcome = work();
    let _ = earlier_mask.and_then(|mask| mask.thread_set_mask());
    outcome
}

#[cfg(not(unix))]
pub(super) fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    work()
}
