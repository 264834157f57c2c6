//! Finds a hardware counter's samples in a caller's stream.

use std::cell::OnceCell;

use crate::abi::{HwCounter, StreamColumn};
use crate::status::{Result, Status, require};

/// The block, event id and instance. A stream does not say under which stage a column was counted.
type Key = [u32; 3];

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Column {
    key: Key,
    /// Its index in the caller's list. Of two columns with one key, the first is used.
    index: u32,
    offset: u32,
}

/// A stream's columns, whose readings have the type `W`.
pub struct Columns<'a, W> {
    sorted: Vec<Column>,
    values: &'a [W],
    timestamp_count: usize,
    zeros: OnceCell<Vec<W>>,
}

impl<'a, W: Copy + Default> Columns<'a, W> {
    pub fn new(columns: &[StreamColumn], values: &'a [W], timestamp_count: usize) -> Self {
        let with_key = |(column, index): (&StreamColumn, u32)| Column {
            key: [column.block, column.event_id, column.instance],
            index,
            offset: column.offset,
        };
        let mut sorted: Vec<_> = columns.iter().zip(0..).map(with_key).collect();
        sorted.sort_unstable();
        Self { sorted, values, timestamp_count, zeros: OnceCell::new() }
    }

    pub fn has(&self, counter: HwCounter) -> bool {
        self.offset(counter).is_some()
    }

    /// Returns a counter's column, if it has one. Fails if its offset is not the start of a column.
    pub fn find(&self, counter: HwCounter) -> Result<Option<&'a [W]>> {
        let Some(offset) = self.offset(counter) else { return Ok(None) };
        require(offset.is_multiple_of(self.timestamp_count), Status::InvalidParameter)?;
        let from_offset = self.values.get(offset..).unwrap_or_default();
        from_offset.get(..self.timestamp_count).ok_or(Status::InvalidParameter).map(Some)
    }

    /// Returns a counter's column, or zeros if it has none.
    pub fn find_or_zeros(&self, counter: HwCounter) -> Result<&[W]> {
        Ok(match self.find(counter)? {
            Some(column) => column,
            None => self.zeros.get_or_init(|| vec![W::default(); self.timestamp_count]),
        })
    }

    fn offset(&self, counter: HwCounter) -> Option<usize> {
        let key = [counter.block, counter.event_id, counter.instance];
        let candidate = self.sorted.get(self.sorted.partition_point(|column| column.key < key))?;
        (candidate.key == key).then_some(candidate.offset as usize)
    }
}
