//! Where each number stands in the results of a query.
//!
//! The scratch bytes come first. Each pass then has its marks and timestamps, the count of each
//! readout, and the baseline of each. Every number takes 8 bytes.

use alloc::vec::Vec;
use core::ops::Range;

use crate::registers::PassRegisters;

pub(crate) const SCRATCH: Range<usize> = 0..512;

pub(crate) const NUMBER_BYTES: usize = 8;

/// A number in the results of one pass.
#[derive(Clone, Copy)]
pub(crate) enum Field {
    /// It gets the pass's mark when the pass begins.
    Begun,
    /// It gets 0 when the pass begins, and the mark when all else is written.
    Ended,
    TimeAtTop,
    TimeAtBottom,
    TimeAtEnd,
    /// What the readout with this index gives after the work.
    Count(usize),
    /// What it gives before the work, on a GPU that needs a baseline.
    Baseline(usize),
}

const FIXED_FIELDS: usize = 5;

/// The part of the results that belongs to one pass.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Region {
    start: usize,
    readouts: usize,
    pub has_baseline: bool,
    /// A number that is not 0, and that tells this pass from those of other plans.
    pub mark: u64,
}

impl Region {
    /// Lays the regions of all passes end to end.
    pub fn of_passes(passes: &[PassRegisters], has_baseline: bool) -> Vec<Self> {
        let mut regions = Vec::with_capacity(passes.len());
        let mut start = SCRATCH.end;
        for pass in passes {
            let region =
                Self { start, readouts: pass.readouts().len(), has_baseline, mark: mark_of(pass) };
            start = region.end();
            regions.push(region);
        }
        regions
    }

    /// Returns the first byte of a field.
    pub fn at(&self, field: Field) -> usize {
        let position = match field {
            Field::Begun => 0,
            Field::Ended => 1,
            Field::TimeAtTop => 2,
            Field::TimeAtBottom => 3,
            Field::TimeAtEnd => 4,
            Field::Count(readout) => FIXED_FIELDS + readout,
            Field::Baseline(readout) => FIXED_FIELDS + self.readouts + readout,
        };
        self.start + position * NUMBER_BYTES
    }

    pub fn end(&self) -> usize {
        self.at(Field::Baseline(if self.has_baseline { self.readouts } else { 0 }))
    }

    /// Reads a field. It gives 0 beyond the results, whose length the caller has checked.
    pub fn read(&self, results: &[u8], field: Field) -> u64 {
        let bytes = results.get(self.at(field)..).and_then(<[u8]>::first_chunk);
        bytes.copied().map_or(0, u64::from_le_bytes)
    }
}

/// Hashes what a pass selects and reads, with FNV-1a over whole words.
fn mark_of(pass: &PassRegisters) -> u64 {
    const START: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x100_0000_01b3;
    let selections = pass.readouts().iter().map(|readout| {
        let (_, steering) = readout.instance_selection().unwrap_or_default();
        (readout.low(), steering)
    });
    let pairs = pass.configuration().iter().copied().chain(selections);
    let words = pairs.flat_map(|(offset, value)| [offset, value]);
    words.fold(START, |hash, word| (hash ^ u64::from(word)).wrapping_mul(PRIME)).max(1)
}
