//! Finds a hardware counter's samples in a caller's stream.

use crate::abi::{HwCounter, StreamColumn};
use crate::status::{Result, Status, require};

/// The block, event id and instance. A stream does not say under which stage a column was counted.
type Key = [u32; 3];

fn key_of(column: &StreamColumn) -> Key {
    [column.block, column.event_id, column.instance]
}

/// A stream's columns, in a hash table with open addressing. Sorting them would take longer than
/// evaluating a short stream.
pub struct Columns<'a> {
    /// Their number is a power of two, and at least half of them are empty.
    cells: Vec<Option<&'a StreamColumn>>,
    column_count: usize,
    timestamp_count: usize,
}

impl<'a> Columns<'a> {
    /// Indexes the caller's list. Of two columns with one key, the first is used.
    pub fn new(columns: &'a [StreamColumn], timestamp_count: usize) -> Self {
        let cells = vec![None; (columns.len() * 2).next_power_of_two()];
        let mut table = Self { cells, column_count: columns.len(), timestamp_count };
        for column in columns {
            let cell = table.cell_for(key_of(column));
            table.cells[cell].get_or_insert(column);
        }
        table
    }

    pub fn has(&self, counter: HwCounter) -> bool {
        self.get(counter).is_some()
    }

    /// Returns where a counter's column starts among the stream's values, if it has one. Fails if
    /// its offset is not the start of a column.
    pub fn find(&self, counter: HwCounter) -> Result<Option<usize>> {
        let Some(column) = self.get(counter) else { return Ok(None) };
        let offset = column.offset as usize;
        let is_inside = offset / self.timestamp_count < self.column_count;
        require(
            is_inside && offset.is_multiple_of(self.timestamp_count),
            Status::InvalidParameter,
        )?;
        Ok(Some(offset))
    }

    /// Does what [`Self::find`] does, for each counter.
    pub fn find_all(&self, counters: &[HwCounter]) -> Result<Vec<Option<usize>>> {
        let mut starts = Vec::with_capacity(counters.len());
        for &counter in counters {
            starts.push(self.find(counter)?);
        }
        Ok(starts)
    }

    fn get(&self, counter: HwCounter) -> Option<&StreamColumn> {
        self.cells[self.cell_for([counter.block, counter.event_id, counter.instance])]
    }

    /// Returns the cell that has this key, or else the empty cell where it belongs.
    fn cell_for(&self, key: Key) -> usize {
        const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
        let mix = |hash: u64, &field: &u32| (hash ^ u64::from(field)).wrapping_mul(GOLDEN_RATIO);
        let mask = self.cells.len() - 1;
        let mut cell = (key.iter().fold(0, mix) >> 32) as usize & mask;
        while self.cells[cell].is_some_and(|column| key_of(column) != key) {
            cell = (cell + 1) & mask;
        }
        cell
    }
}
