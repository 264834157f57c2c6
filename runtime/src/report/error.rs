//! Why reports give no deltas.

use core::fmt;

use crate::Event;

/// Why reports or a count cannot be taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReportError {
    /// A report has another size than those of its set.
    #[non_exhaustive]
    WrongSize {
        /// Its bytes.
        size: usize,
        /// The bytes of the set's reports.
        expected: usize,
    },
    /// A total has passed 64 bits, so the reports cannot be of one stream.
    Overflow,
    /// The event is no raw counter of the set's generation.
    #[non_exhaustive]
    ForeignEvent {
        /// The event.
        event: Event,
    },
}

impl fmt::Display for ReportError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::WrongSize { size, expected } => {
                write!(f, "a report has {size} bytes, and those of its metric set have {expected}")
            }
            Self::Overflow => f.write_str("a total of the reports' deltas has passed 64 bits"),
            Self::ForeignEvent { event } => {
                write!(f, "{event} is no raw counter of the metric set")
            }
        }
    }
}

impl core::error::Error for ReportError {}
