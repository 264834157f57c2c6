//! Why a whole import failed.

use std::{fmt, io};

use gpu_counters::LookupError;
use gpu_counters_codegen::Diagnostics;

/// Why nothing could be imported. A fault in a single definition is only a
/// [`Warning`](crate::Warning).
#[derive(Debug)]
#[non_exhaustive]
pub enum ImportError {
    /// The file could not be read.
    Read(io::Error),
    /// The file is not in the tool's format, or is too large.
    #[non_exhaustive]
    Format {
        /// What is wrong, and on which line where that is known.
        reason: String,
    },
    /// The options name a generation that the catalog lacks, or that lacks the tool's API.
    #[non_exhaustive]
    Generation {
        /// The name in the options.
        name: String,
        /// What looking it up gave.
        cause: LookupError,
    },
    /// The definitions of the catalog have errors.
    Catalog(Diagnostics),
    /// The imported counters have errors that cannot be traced to any one of them.
    Rejected(Diagnostics),
}

impl ImportError {
    pub(crate) fn format(reason: impl fmt::Display) -> Self {
        Self::Format { reason: reason.to_string() }
    }
}

impl fmt::Display for ImportError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Read(error) => error.fmt(f),
            Self::Format { reason } => f.write_str(reason),
            Self::Generation { name, cause } => write!(f, "cannot import for `{name}`: {cause}"),
            Self::Catalog(errors) => write!(f, "the catalog does not pass `check`:\n{errors}"),
            Self::Rejected(errors) => {
                write!(f, "the imported counters do not pass `check`:\n{errors}")
            }
        }
    }
}

impl std::error::Error for ImportError {}
