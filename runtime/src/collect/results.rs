//! Checks and reads the numbers in the results of a query.

use super::CollectError;
use crate::commands::layout::{Field, Region};
use crate::plan::PlannedCounter;
use crate::registers::Readout;
use crate::tables::registers::Timestamp;

pub(super) fn require_size(results: &[u8], needed: usize) -> Result<(), CollectError> {
    let size = results.len();
    if size < needed { Err(CollectError::ShortResults { size, needed }) } else { Ok(()) }
}

/// Fails unless the GPU has begun and ended this pass of this plan.
#[inline]
pub(super) fn require_written(
    results: &[u8],
    region: &Region,
    pass: usize,
) -> Result<(), CollectError> {
    match [region.read(results, Field::Begun), region.read(results, Field::Ended)] {
        marks if marks == [region.mark; 2] => Ok(()),
        marks if marks.iter().all(|&mark| mark == 0 || mark == region.mark) => {
            Err(CollectError::NotReady { pass })
        }
        _ => Err(CollectError::BadResults { pass }),
    }
}

/// Returns the reading of the readout at a position. Returns `None` where its count is smaller than
/// its baseline, which no GPU that ran the commands in order can give.
#[inline]
pub(super) fn count(
    results: &[u8],
    region: &Region,
    position: usize,
    readout: &Readout,
) -> Option<u64> {
    let count_in = |field| {
        let number = region.read(results, field);
        readout.count(number as u32, (number >> u32::BITS) as u32)
    };
    let count = count_in(Field::Count(position));
    if !region.has_baseline {
        return Some(count);
    }
    readout.difference(count_in(Field::Baseline(position)), count)
}

/// The timestamps of a pass. Neither start is after the end.
#[derive(Clone, Copy)]
pub(super) struct Times {
    top: u64,
    bottom: u64,
    end: u64,
}

impl Times {
    /// Reads them. Returns `None` if the timer has gone back.
    #[inline]
    pub fn read(results: &[u8], region: &Region) -> Option<Self> {
        let read = |field| region.read(results, field);
        let (top, bottom) = (read(Field::TimeAtTop), read(Field::TimeAtBottom));
        let end = read(Field::TimeAtEnd);
        (top <= end && bottom <= end).then_some(Self { top, bottom, end })
    }

    pub fn ticks(self, timestamp: Timestamp) -> u64 {
        match timestamp {
            Timestamp::Top => self.top,
            Timestamp::Bottom => self.bottom,
            Timestamp::End => self.end,
            Timestamp::SinceTop => self.end - self.top,
            Timestamp::SinceBottom => self.end - self.bottom,
        }
    }

    /// Returns the ticks that the pass took.
    pub fn length(self) -> u64 {
        self.ticks(Timestamp::SinceBottom)
    }
}

/// Returns the pass whose length a counter reads, which is its first. Each pass is another run of
/// the same work, so the lengths of several do not add up. A counter that reads no event takes the
/// plan's first.
pub(super) fn timed_pass(planned: &PlannedCounter) -> usize {
    planned.passes().next().unwrap_or(0)
}

/// Converts ticks of a timer to the nearest nanosecond.
pub(super) fn to_nanoseconds(ticks: u64, ticks_per_second: u64) -> Option<u64> {
    let frequency = u128::from(ticks_per_second);
    let rounded = (u128::from(ticks) * 1_000_000_000 + frequency / 2).checked_div(frequency)?;
    rounded.try_into().ok()
}
