//! Finds the length of the sample in a row, which formulas read as `duration_ns`.
//!
//! The columns that give it are labels, and may hold anything. So a cell that is no length is not
//! an error here: it becomes one when a counter needs the length.

use crate::error::{Error, ErrorKind, Result};
use crate::rocm::Dialect;
use crate::table::{Domain, Number, Table, folded};

/// The columns of a file that give each row's length.
pub enum DurationColumns {
    /// The columns that are named `duration_ns`. There is at least one.
    Stated(Vec<usize>),
    /// The times at which a profiler saw the dispatch start and end.
    Timestamps { start: usize, end: usize },
}

impl DurationColumns {
    /// Looks among the labels for a stated length, and failing that for a profiler's timestamps.
    pub fn find(table: &Table, dialect: &Dialect, labels: &[(usize, String)]) -> Option<Self> {
        let mut stated: Vec<_> = labels.iter().map(|&(column, _)| column).collect();
        stated.retain(|&column| folded(&table.names[column]) == "durationns");
        if !stated.is_empty() {
            return Some(Self::Stated(stated));
        }
        let (start, end) = (dialect.start_time?, dialect.end_time?);
        dialect.is_profile().then_some(Self::Timestamps { start, end })
    }

    /// Returns the length in the table's current row. The error says why the row has none.
    pub fn read(&self, table: &Table) -> Result<Number> {
        match *self {
            Self::Stated(ref columns) => {
                let length = read_cell(table, columns[0], Domain::Duration)?;
                for &other in &columns[1..] {
                    if read_cell(table, other, Domain::Duration)? != length {
                        let cause = "an earlier column gives another length; remove one";
                        return Err(table.error_in(other, ErrorKind::Conflict, cause));
                    }
                }
                Ok(length)
            }
            Self::Timestamps { start, end } => {
                let time_in = |column| read_cell(table, column, Domain::Count);
                between_timestamps(time_in(start)?, time_in(end)?)
                    .ok_or_else(|| no_length(table, end))
            }
        }
    }
}

/// Returns the time from a dispatch's start to its end. A profiler that was not asked for timestamps
/// writes zeros, which give no length.
pub fn between_timestamps(start: Number, end: Number) -> Option<Number> {
    match (start, end) {
        (Number::Whole(start), Number::Whole(end)) if end > start => {
            Some(Number::Whole(end - start))
        }
        _ => None,
    }
}

fn read_cell(table: &Table, column: usize, domain: Domain) -> Result<Number> {
    table.number(column, domain)?.ok_or_else(|| table.empty_cell(column))
}

fn no_length(table: &Table, end_column: usize) -> Error {
    let cause = "the dispatch does not end after it starts, so it has no length";
    table.error_in(end_column, ErrorKind::Format, cause)
}
