//! Why a stream gives no intervals or no totals.

use core::fmt;

use gpu_counters::report::ReportError;
use gpu_counters::{Event, MetricSet};

/// Why a stream cannot be read, or has no totals. An `offset` counts the bytes since the start of
/// the stream.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StreamError {
    /// The set is of another generation than the counters, or its reports are none of Intel's.
    #[non_exhaustive]
    ForeignSet {
        /// The set.
        set: MetricSet,
    },
    /// A batch has the formulas of another set than that of the stream.
    #[non_exhaustive]
    OtherSet {
        /// The set of the stream.
        set: MetricSet,
        /// The set of the batch.
        other: MetricSet,
    },
    /// A context was asked for, and the set's reports name none, as on Haswell.
    #[non_exhaustive]
    NoContexts {
        /// The set.
        set: MetricSet,
    },
    /// A record has a size that its type cannot have.
    #[non_exhaustive]
    WrongSize {
        /// Where the record starts.
        offset: u64,
        /// The size that it states.
        size: usize,
        /// The size of its type, or the least size of an unknown type.
        expected: usize,
    },
    /// The bytes have ended within a record.
    #[non_exhaustive]
    Truncated {
        /// Where the record starts.
        offset: u64,
    },
    /// A report with a timestamp of 64 bits is earlier than the report before it.
    #[non_exhaustive]
    OutOfOrder {
        /// The report's timestamp.
        timestamp: u64,
        /// That of the report before it.
        previous: u64,
    },
    /// xe's status has a bit whose meaning is not known.
    #[non_exhaustive]
    UnknownStatus {
        /// The status.
        status: u64,
    },
    /// The kernel has lost a whole buffer, so the totals lack an unknown amount.
    BufferLost,
    /// The deltas cannot be added up.
    Report(ReportError),
    /// A column was asked for of an event that no report of the set holds.
    #[non_exhaustive]
    NotInReport {
        /// The event.
        event: Event,
    },
    /// The buffers of the columns have no room for an interval, or there are too many columns.
    NoRoom,
}

impl fmt::Display for StreamError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ForeignSet { set } => {
                write!(f, "{set} is no metric set of these counters with reports of Intel's")
            }
            Self::OtherSet { set, other } => {
                write!(f, "the stream is of {set}, and the batch has the formulas of {other}")
            }
            Self::NoContexts { set } => write!(f, "the reports of {set} name no context"),
            Self::WrongSize { offset, size, expected } => {
                write!(f, "the record at byte {offset} states {size} bytes, and needs {expected}")
            }
            Self::Truncated { offset } => {
                write!(f, "the stream stops within the record at byte {offset}")
            }
            Self::OutOfOrder { timestamp, previous } => write!(
                f,
                "a report has the timestamp {timestamp}, and the one before it the later {previous}"
            ),
            Self::UnknownStatus { status } => {
                write!(f, "the stream's status {status:#x} has a bit whose meaning is not known")
            }
            Self::BufferLost => {
                f.write_str("the kernel has lost a buffer of reports, so the totals are incomplete")
            }
            Self::Report(error) => error.fmt(f),
            Self::NotInReport { event } => write!(f, "no report of the metric set holds {event}"),
            Self::NoRoom => f.write_str(
                "columns need room for at least one interval, a count for each interval of each \
                 input, and at most 128 inputs",
            ),
        }
    }
}

impl core::error::Error for StreamError {}
