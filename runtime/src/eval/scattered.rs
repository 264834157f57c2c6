//! Counts that are read in place from a driver's buffer.

use core::ops::Range;

use super::counts;
use crate::Reduction;

/// The size of one little-endian count in a buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CountWidth {
    /// 32 bits.
    U32,
    /// 64 bits.
    U64,
}

impl CountWidth {
    /// Returns the size in bytes.
    #[inline]
    pub const fn bytes(self) -> usize {
        match self {
            Self::U32 => 4,
            Self::U64 => 8,
        }
    }
}

/// The counts of one event. That of instance `i` starts at `offsets[i]` in `bytes`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scattered<'a> {
    pub bytes: &'a [u8],
    pub offsets: &'a [u32],
    pub width: CountWidth,
}

impl Scattered<'_> {
    /// Returns the count of an instance, unless it has no offset or ends past the bytes.
    #[inline]
    pub fn count(&self, instance: u32) -> Option<u64> {
        self.count_at(*self.offsets.get(instance as usize)?)
    }

    #[inline(always)]
    fn count_at(&self, offset: u32) -> Option<u64> {
        let from_count = self.bytes.get(offset as usize..)?;
        Some(match self.width {
            CountWidth::U32 => u32::from_le_bytes(*from_count.first_chunk()?).into(),
            CountWidth::U64 => u64::from_le_bytes(*from_count.first_chunk()?),
        })
    }

    /// Sums a range of instances in one sweep. Returns `None` for any other reduction, and where
    /// the range is empty, a count is missing or one is too large. The general path then decides.
    #[inline]
    pub fn quick_sum(&self, by: Reduction, instances: Range<usize>) -> Option<f64> {
        let offsets = self.offsets.get(instances)?;
        if by != Reduction::Sum || offsets.is_empty() {
            return None;
        }
        let (mut sum, mut bits_seen) = (0u64, 0);
        for &offset in offsets {
            let count = self.count_at(offset)?;
            sum = sum.wrapping_add(count);
            bits_seen |= count;
        }
        (bits_seen < counts::SMALL).then_some(sum as i64 as f64)
    }
}
