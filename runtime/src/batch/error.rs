//! What the evaluation of a batch can refuse.

use core::fmt;

use crate::{AnyCounter, Counter, HardwareCounter};

/// Why [`Batch::evaluate`](super::Batch::evaluate) failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BatchError {
    /// There is not one column per input.
    #[non_exhaustive]
    ColumnCount {
        /// The number of columns.
        given: usize,
        /// The number of inputs.
        needed: usize,
    },
    /// There is not one output per selected counter.
    #[non_exhaustive]
    OutputCount {
        /// The number of outputs.
        given: usize,
        /// The number of counters.
        needed: usize,
    },
    /// A column is not as long as the outputs.
    #[non_exhaustive]
    ColumnLength {
        /// Whose column it is.
        input: HardwareCounter,
        /// Its length.
        length: usize,
        /// The length of the outputs.
        samples: usize,
    },
    /// An output is not as long as the first.
    #[non_exhaustive]
    OutputLength {
        /// Whose output it is.
        counter: AnyCounter,
        /// Its length.
        length: usize,
        /// The length of the first output.
        samples: usize,
    },
    /// A value is beyond the range of f64. This is the earliest such; each is infinite or NaN in
    /// its output.
    #[non_exhaustive]
    NotFinite {
        /// The counter.
        counter: AnyCounter,
        /// The sample's place in this call.
        sample: usize,
    },
    /// A counter reads the samples' lengths, and there is not one per sample.
    #[non_exhaustive]
    DurationCount {
        /// The first such counter.
        counter: Counter,
        /// The number of lengths.
        given: usize,
        /// The number of samples.
        samples: usize,
    },
}

impl fmt::Display for BatchError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::ColumnCount { given, needed } => {
                write!(f, "the batch takes a column per input: {needed}, not {given}")
            }
            Self::OutputCount { given, needed } => {
                write!(f, "the batch takes an output per counter: {needed}, not {given}")
            }
            Self::ColumnLength { input, length, samples } => {
                write!(f, "the column of {input} has length {length}, and the outputs {samples}")
            }
            Self::OutputLength { counter, length, samples } => {
                write!(f, "the output of {counter} has length {length}, and the first {samples}")
            }
            Self::NotFinite { counter, sample } => {
                write!(f, "{counter} is beyond the range of f64 in sample {sample}")
            }
            Self::DurationCount { counter, given, samples } => write!(
                f,
                "{counter} needs each sample's length: give `evaluate_timed` {samples} lengths, \
                 not {given}"
            ),
        }
    }
}

impl core::error::Error for BatchError {}
