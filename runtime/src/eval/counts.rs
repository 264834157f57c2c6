//! Reductions of whole counts, exact until they are rounded once to f64.

use crate::Reduction;
use crate::tables::limits::INSTANCES;

/// The most instances of counts below this add up to less than `i64::MAX`.
pub(crate) const SMALL: u64 = (1 << 63) / INSTANCES as u64;

/// The reduction of at least one count, and at most [`INSTANCES`].
#[inline(never)]
pub(crate) fn reduce_counts(by: Reduction, counts: &[u64]) -> f64 {
    let total = match by {
        Reduction::Max | Reduction::Min => return fold(by, counts.iter()),
        Reduction::Sum | Reduction::Avg => small_sum(counts),
    };
    let total = total.map_or_else(|| large_sum(counts), |total| total as i64 as f64);
    if by == Reduction::Avg { total / counts.len() as f64 } else { total }
}

/// The sum, where all counts are [`SMALL`]. It takes half the operations of a sum of halves.
#[inline(always)]
fn small_sum(counts: &[u64]) -> Option<u64> {
    let add = |(sum, bits): (u64, u64), &count: &u64| (sum.wrapping_add(count), bits | count);
    let (sum, bits) = counts.iter().fold((0, 0), add);
    (bits < SMALL).then_some(sum)
}

#[cold]
#[inline(never)]
fn large_sum(counts: &[u64]) -> f64 {
    fold(Reduction::Sum, counts.iter())
}

/// The greatest, the least, or else the total.
#[inline(always)]
pub(super) fn fold<'a>(by: Reduction, counts: impl Iterator<Item = &'a u64>) -> f64 {
    match by {
        Reduction::Max => counts.fold(0, |most, &count| most.max(count)) as f64,
        Reduction::Min => counts.fold(u64::MAX, |least, &count| least.min(count)) as f64,
        Reduction::Sum | Reduction::Avg => {
            // Sums of halves cannot wrap, and they vectorise.
            let add = |(high, low): (u64, u64), &count: &u64| {
                (high + (count >> 32), low + (count & 0xffff_ffff))
            };
            let (high, low) = counts.fold((0, 0), add);
            join_halves(high as i64 as f64, low as i64 as f64)
        }
    }
}

/// A number from its high and low 32-bit halves, or from their sums. It rounds only once.
#[inline(always)]
pub(crate) fn join_halves(high: f64, low: f64) -> f64 {
    high * 4_294_967_296.0 + low
}
