//! Why files were not written.

use std::path::{Path, PathBuf};
use std::{fmt, io};

/// Why a batch was not written.
#[derive(Debug)]
pub enum WriteError {
    /// Files would be lost. Each sentence names one of them, and says why it is kept.
    Refused(Vec<String>),
    /// The system failed.
    Io {
        /// What was to be done, such as `read`.
        verb: &'static str,
        /// The file or the folder, as the caller named it.
        path: PathBuf,
        /// The system's error.
        cause: io::Error,
    },
}

impl WriteError {
    pub(super) fn io(verb: &'static str, path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Io { verb, path: path.to_owned(), cause }
    }
}

impl fmt::Display for WriteError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Io { verb, path, cause } => {
                write!(f, "cannot {verb} `{}`: {cause}", path.display())
            }
            Self::Refused(reasons) => {
                let pronoun = if reasons.len() == 1 { "it" } else { "them" };
                write!(
                    f,
                    "nothing was written, because\n  {}\n\
                     Move {pronoun} away, write somewhere else, or give `--force`.",
                    reasons.join("\n  ")
                )
            }
        }
    }
}

impl std::error::Error for WriteError {}
