//! Why definitions cannot be read from git.

use std::path::PathBuf;
use std::{fmt, io};

/// Why definitions cannot be read from git. A `place` is written `REV:path`.
#[derive(Debug)]
#[non_exhaustive]
#[allow(missing_docs, reason = "none of this is public API")]
pub enum Error {
    /// The program `git` cannot be started, or stopped answering.
    NoGit(io::Error),
    /// The folder is in no working tree that git accepts. `complaint` has git's own words.
    NoRepository { folder: PathBuf, complaint: String },
    /// The word names no commit. A shallow clone may only lack it.
    UnknownRevision { name: String, is_shallow: bool },
    /// The path is not within the repository at `root`.
    OutsideRepository { path: PathBuf, root: PathBuf },
    /// The revision has nothing at this path.
    MissingPath { revision: String, path: String },
    /// Something at the revision cannot serve as definitions.
    Unreadable { place: String, cause: &'static str },
    /// Git failed with this complaint.
    Failed(String),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoGit(cause) => write!(f, "cannot run `git`, which reads revisions: {cause}"),
            Self::NoRepository { folder, complaint } => {
                write!(f, "`{}` is in no git repository (git says: {complaint})", folder.display())
            }
            Self::UnknownRevision { name, is_shallow: false } => {
                write!(f, "git knows no revision `{name}`")
            }
            Self::UnknownRevision { name, is_shallow: true } => {
                write!(f, "git knows no revision `{name}`; this clone is shallow, so fetch more")
            }
            Self::OutsideRepository { path, root } => {
                write!(f, "`{}` is outside the repository `{}`", path.display(), root.display())
            }
            Self::MissingPath { revision, path } => {
                write!(f, "the revision `{revision}` has no `{path}`")
            }
            Self::Unreadable { place, cause } => write!(f, "cannot read `{place}`: {cause}"),
            Self::Failed(complaint) => write!(f, "git failed: {complaint}"),
        }
    }
}

impl std::error::Error for Error {}
