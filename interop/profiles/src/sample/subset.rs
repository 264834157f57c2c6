//! The totals of those samples of a group that have some reading.

use crate::table::Number;

/// The numbers at one position, combined over some samples.
#[derive(Clone, Copy)]
pub struct Total {
    pub position: usize,
    /// How many samples had a number there.
    pub count: u64,
    pub number: Number,
}

/// The totals of the samples that collected one set of counters, sorted by position.
pub type Subset = Vec<Total>;
