//! Finds a hardware counter's samples in a caller's stream.

use std::cell::OnceCell;

use crate::abi::{HwCounter, StreamColumn};
use crate::status::{Result, Status, require};

/// Block, event id and instance. A stream does not say under which stage a column was counted.
type Key = [u32; 3];

pub struct Columns<'a, W> {
    /// Each column's key, its place in the caller's list, and its offset. Of two columns with one
    /// key the first counts.
    sorted: Vec<(Key, u32, u32)>,
    values: &'a [W],
    timestamps: usize,
    zeros: OnceCell<Vec<W>>,
}

impl<'a, W: Copy + Default> Columns<'a, W> {
    pub fn new(columns: &[StreamColumn], values: &'a [W], timestamps: usize) -> Self {
        let keyed = |(it, place): (&StreamColumn, u32)| {
            ([it.block, it.event_id, it.instance], place, it.offset)
        };
        let mut sorted: Vec<_> = columns.iter().zip(0..).map(keyed).collect();
        sorted.sort_unstable();
        Self { sorted, values, timestamps, zeros: OnceCell::new() }
    }

    pub fn has(&self, counter: HwCounter) -> bool {
        self.offset(counter).is_some()
    }

    /// It fails where the column's offset is not the start of a column within the stream.
    pub fn find(&self, counter: HwCounter) -> Result<Option<&'a [W]>> {
        let Some(offset) = self.offset(counter) else { return Ok(None) };
        require(offset.is_multiple_of(self.timestamps), Status::InvalidParameter)?;
        let column = self.values.get(offset..).and_then(|rest| rest.get(..self.timestamps));
        column.ok_or(Status::InvalidParameter).map(Some)
    }

    /// Graphics formulas take only sums and maxima of instances, which zeros leave as they are.
    /// So zeros stand for an absent instance, and each event may have other instances.
    pub fn or_zeros(&self, counter: HwCounter) -> Result<&[W]> {
        let zeros = || &self.zeros.get_or_init(|| vec![W::default(); self.timestamps])[..];
        Ok(self.find(counter)?.unwrap_or_else(zeros))
    }

    fn offset(&self, counter: HwCounter) -> Option<usize> {
        let key = [counter.block, counter.event_id, counter.instance];
        let found = self.sorted.get(self.sorted.partition_point(|column| column.0 < key))?;
        (found.0 == key).then_some(found.2 as usize)
    }
}
