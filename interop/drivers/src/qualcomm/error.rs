//! What can be wrong with a stream.

use core::fmt;

use gpu_counters::Event;

/// Why a stream cannot be set up, or why two of its records give no interval.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StreamError {
    /// The buffer has no room for two counts of each event.
    #[non_exhaustive]
    ShortBuffer {
        /// Its length.
        length: usize,
        /// The length that it needs.
        needed: usize,
    },
    /// An event does not follow the others of its block, so the list is not in the records' order.
    #[non_exhaustive]
    OutOfOrder {
        /// The event.
        event: Event,
    },
    /// The frequency of the timestamps is 0.
    NoFrequency,
    /// A record does not follow the one before. The time between them is no interval.
    #[non_exhaustive]
    Gap {
        /// The sequence number of the record before.
        previous: u32,
        /// The sequence number of this record.
        sequence: u32,
    },
    /// A record's timestamp is earlier than that of the one before.
    #[non_exhaustive]
    TimeWentBack {
        /// The sequence number of the record.
        sequence: u32,
    },
    /// A count is smaller than in the record before, so something has reset it.
    #[non_exhaustive]
    CountWentBack {
        /// The sequence number of the record.
        sequence: u32,
        /// The first such event.
        event: Event,
    },
    /// The bytes are no records of these events. The stream cannot go on.
    #[non_exhaustive]
    Malformed {
        /// The offset in the stream of the word that shows it.
        offset: u64,
    },
    /// The bytes have ended within a record.
    #[non_exhaustive]
    Truncated {
        /// The number of bytes that the record lacks.
        missing: u64,
    },
}

impl fmt::Display for StreamError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::ShortBuffer { length, needed } => {
                write!(f, "the buffer has room for {length} counts, and the stream needs {needed}")
            }
            Self::OutOfOrder { event } => write!(
                f,
                "{event} stands apart from the other events of its block: list them group by \
                 group, as the kernel takes them"
            ),
            Self::NoFrequency => f.write_str("the frequency of the timestamps cannot be 0"),
            Self::Gap { previous, sequence } => {
                write!(f, "the stream has a gap: record {sequence} follows record {previous}")
            }
            Self::TimeWentBack { sequence } => {
                write!(f, "record {sequence} has an earlier time than the one before it")
            }
            Self::CountWentBack { sequence, event } => {
                write!(f, "the count of {event} went back in record {sequence}")
            }
            Self::Malformed { offset } => write!(
                f,
                "the word at byte {offset} is no sequence number: the stream is damaged, or has \
                 another number of events"
            ),
            Self::Truncated { missing } => {
                write!(f, "the stream ends {missing} bytes before the end of a record")
            }
        }
    }
}

impl core::error::Error for StreamError {}
