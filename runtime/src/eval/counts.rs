//! Reductions of whole counts, which are exact until they are rounded once to f64.

use crate::Reduction;
use crate::tables::limits::INSTANCES;

/// Counts below this add up to less than `i64::MAX`, however many instances a block has.
pub(crate) const SMALL: u64 = (1 << 63) / INSTANCES as u64;

/// Reduces at least one count, and at most [`INSTANCES`]. [`Reduction::Count`] never comes here, as
/// the topology answers it.
#[inline(never)]
pub(crate) fn reduce_counts(by: Reduction, counts: &[u64]) -> f64 {
    if matches!(by, Reduction::Max | Reduction::Min) {
        return fold(by, counts.iter().copied());
    }
    let total = match small_sum(counts) {
        // Processors convert a signed integer faster than an unsigned one.
        Some(total) => total as i64 as f64,
        None => large_sum(counts),
    };
    if by == Reduction::Avg { total / counts.len() as f64 } else { total }
}

/// Returns the sum where all counts are [`SMALL`]. It takes half the operations of [`large_sum`].
#[inline(always)]
fn small_sum(counts: &[u64]) -> Option<u64> {
    let (mut sum, mut bits_seen) = (0u64, 0);
    for &count in counts {
        sum = sum.wrapping_add(count);
        bits_seen |= count;
    }
    (bits_seen < SMALL).then_some(sum)
}

/// Returns the sum of counts of any size.
#[cold]
#[inline(never)]
fn large_sum(counts: &[u64]) -> f64 {
    fold(Reduction::Sum, counts.iter().copied())
}

/// Returns the greatest count, the least, or for the other reductions the total.
#[inline(always)]
pub(crate) fn fold(by: Reduction, counts: impl Iterator<Item = u64>) -> f64 {
    match by {
        Reduction::Max => counts.fold(0, u64::max) as f64,
        Reduction::Min => counts.fold(u64::MAX, u64::min) as f64,
        Reduction::Sum | Reduction::Avg | Reduction::Count => {
            // The sums of the 32-bit halves cannot wrap, and the compiler vectorises them.
            let (mut high, mut low) = (0u64, 0u64);
            for count in counts {
                high += count >> 32;
                low += count & 0xffff_ffff;
            }
            join_halves(high as i64 as f64, low as i64 as f64)
        }
    }
}

/// Makes a number from its high and low 32-bit halves, or from their sums. It rounds only once.
#[inline(always)]
pub(crate) fn join_halves(high: f64, low: f64) -> f64 {
    high * 4_294_967_296.0 + low
}
