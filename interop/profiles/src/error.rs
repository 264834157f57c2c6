//! Why readings cannot be read or evaluated.

use std::{fmt, io};

use gpu_counters::Counters;
use gpu_counters_text::wording::terminal_safe;

use crate::place::Place;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The kinds of [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A file cannot be read, or a temporary one cannot be written.
    Io,
    /// A file, a row or a cell is not in a form that the library reads.
    Format,
    /// No target was given, and no file says which GPU the readings came from.
    NoTarget,
    /// The catalog lacks the GPU, or the readings do not fit its topology.
    Device,
    /// The input has two values for one reading.
    Conflict,
    /// No counter, generation or label has a name that was asked for.
    UnknownName,
    /// A counter cannot be computed from the readings that are there.
    NoValue,
    /// An option has an impossible value, or does not fit this input.
    Options,
}

/// A fault that ends the reading. Its text names the place and the cause.
#[derive(Clone, Debug)]
pub struct Error(Box<Details>);

/// This is boxed so that a `Result` stays small: one is returned for every cell.
#[derive(Clone, Debug)]
struct Details {
    kind: ErrorKind,
    message: String,
    place: Option<Place>,
    refused: Option<Counters>,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl fmt::Display) -> Self {
        // A message may quote the file.
        let message = terminal_safe(&message.to_string()).into_owned();
        Self(Box::new(Details { kind, message, place: None, refused: None }))
    }

    pub(crate) fn unreadable(file: impl fmt::Display, cause: impl fmt::Display) -> Self {
        Self::new(ErrorKind::Io, format_args!("cannot read {file}: {cause}"))
    }

    pub(crate) fn unsortable(cause: io::Error) -> Self {
        let task = "cannot sort the rows in a temporary file (TMPDIR says where)";
        Self::new(ErrorKind::Io, format_args!("{task}: {cause}"))
    }

    /// Records the row that the message names.
    pub(crate) fn at(mut self, place: &Place) -> Self {
        self.0.place = Some(place.clone());
        self
    }

    /// Reports that one of the caller's adjustments has failed on these counters.
    pub(crate) fn of_adjustment(cause: impl fmt::Display, counters: &Counters) -> Self {
        let mut error = Self::new(ErrorKind::Options, cause);
        error.0.refused = Some(counters.clone());
        error
    }

    /// Returns the counters on which an adjustment failed, if that is the fault.
    #[doc(hidden)]
    pub fn refused_counters(&self) -> Option<&Counters> {
        self.0.refused.as_ref()
    }

    /// Returns what kind of fault this is.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// Returns the row that is at fault, if the fault lies in one row.
    pub fn place(&self) -> Option<&Place> {
        self.0.place.as_ref()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.message)
    }
}

impl std::error::Error for Error {}

/// Returns an [`Error`] of a kind, with a message as `format!` takes it.
macro_rules! fail {
    ($kind:ident, $($message:tt)+) => {{
        let kind = $crate::error::ErrorKind::$kind;
        return Err($crate::error::Error::new(kind, format_args!($($message)+)));
    }};
}
pub(crate) use fail;
