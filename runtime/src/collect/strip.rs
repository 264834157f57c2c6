//! Reduces the counts in a query's results with vector instructions.
//!
//! The readouts of a block form a table, with a row for each instance and a column for each slot.
//! A strip is four neighbouring columns of it, which fill one AVX2 register or two of NEON.

use crate::commands::layout::{Field, NUMBER_BYTES, Region};
use crate::registers::Readout;
use crate::vector::{EXACT_SUMMAND, exact_to_f64};
use crate::{Reduction, Rollup};

const LANES: usize = 4;
const HIGHEST_BIT: u64 = 1 << 63;
const ROW_BYTES: usize = LANES * NUMBER_BYTES;

/// What a strip gives: the sum of each column, and then the greatest count of each.
pub(super) type Totals = [f64; 2 * LANES];

type Lanes = [u64; LANES];

/// Readouts of one pass that lie at equal distances.
#[derive(Clone, Copy)]
pub(super) struct Column {
    first: usize,
    stride: usize,
    rows: usize,
}

impl Column {
    /// Describes a rising list of readouts, if they lie at equal distances.
    pub fn of(readouts: &[usize]) -> Option<Self> {
        let (first, rows) = (*readouts.first()?, readouts.len());
        let stride = readouts.get(1).unwrap_or(&(first + LANES)).checked_sub(first)?;
        let is_regular = (0..rows).all(|row| readouts[row] == first + row * stride);
        is_regular.then_some(Self { first, stride, rows })
    }

    /// Returns how many columns a strip has. If the table has only one or two, then several of its
    /// rows fill the lanes of one step.
    fn strip_width(self) -> usize {
        let is_narrow = matches!(self.stride, 1 | 2);
        if is_narrow && (self.rows * self.stride).is_multiple_of(LANES) {
            self.stride
        } else {
            LANES
        }
    }
}

#[derive(Clone)]
pub(super) struct Strip {
    /// Where its first count and that count's baseline start in the results.
    starts: [usize; 2],
    step_bytes: usize,
    steps: usize,
    width: usize,
    /// The bits of a number that are its count. A lane that nothing reads has none.
    count_bits: Lanes,
    /// The same for a baseline. A lane has none if nothing is subtracted from it.
    baseline_bits: Lanes,
    /// The bits of a difference that are kept, so that a narrow counter can wrap around.
    difference_bits: Lanes,
    needs_greatest: bool,
    folded: Folded,
}

/// What the rows of the latest results have come to, in each lane.
#[derive(Clone, Default)]
struct Folded {
    sums: Lanes,
    greatest: Lanes,
    /// All the bits of the differences. One below 0 has the highest bit, unless its baseline has.
    difference_bits_seen: Lanes,
    baseline_bits_seen: Lanes,
}

/// Fills in the totals of each strip. Returns `false` if a count has gone back or is too large for
/// this method. The totals are then of no use.
#[inline(always)]
pub(super) fn reduce(strips: &mut [Strip], results: &[u8], totals: &mut [Totals]) -> bool {
    // The compiler vectorises a sweep only if its lanes go to memory as they are, so there are two loops.
    for strip in strips.iter_mut() {
        let swept = match strip.needs_greatest {
            true => strip.sweep::<true>(results),
            false => strip.sweep::<false>(results),
        };
        if swept.is_none() {
            return false;
        }
    }
    let mut bits_seen = [0; LANES];
    for (strip, totals) in strips.iter().zip(totals) {
        strip.write_totals(totals, &mut bits_seen);
    }
    bits_seen.into_iter().fold(0, |all, bits| all | bits) < EXACT_SUMMAND
}

impl Strip {
    /// Makes a strip that has room for this column, and reads none yet.
    pub fn around(column: Column, region: Region) -> Self {
        let width = column.strip_width();
        let rows_per_step = LANES / width;
        let (step_bytes, steps) =
            (column.stride * rows_per_step * NUMBER_BYTES, column.rows / rows_per_step);
        let baseline = if region.has_baseline { Field::Baseline } else { Field::Count };
        let starts = [Field::Count, baseline].map(|field| region.at(field(column.first)));

        // The results may end with this region, so the lanes that would pass its end move to the front.
        let end = starts[1] + (steps - 1) * step_bytes + ROW_BYTES;
        let excess = end.saturating_sub(region.end());
        Self {
            starts: starts.map(|start| start - excess),
            step_bytes,
            steps,
            width,
            count_bits: [0; LANES],
            baseline_bits: [0; LANES],
            difference_bits: [0; LANES],
            needs_greatest: false,
            folded: Folded::default(),
        }
    }

    /// Adds the sum or the greatest of a column, whose readouts are like `readout`. Returns its place
    /// in the [`Totals`], or `None` if the column does not lie in this strip.
    pub fn add(
        &mut self,
        column: Column,
        region: Region,
        readout: &Readout,
        by: Reduction,
    ) -> Option<usize> {
        let own = Self::around(column, region);
        let distance = region.at(Field::Count(column.first)).checked_sub(self.starts[0])?;
        let first_lane = distance / NUMBER_BYTES;
        let has_same_rows =
            (own.step_bytes, own.steps, own.width) == (self.step_bytes, self.steps, self.width);
        if !has_same_rows || first_lane >= self.width {
            return None;
        }

        // These masks do what `Readout::count` and `Readout::difference` do.
        let count_bits = readout.count(u32::MAX, u32::MAX);
        let subtracts = region.has_baseline && readout.counter().event().rollup() == Rollup::Sum;
        let may_wrap = subtracts && readout.high().is_none();
        for lane in (first_lane..LANES).step_by(self.width) {
            self.count_bits[lane] = count_bits;
            self.baseline_bits[lane] = if subtracts { count_bits } else { 0 };
            self.difference_bits[lane] =
                if may_wrap { readout.count(u32::MAX, 0) } else { u64::MAX };
        }
        self.needs_greatest |= by == Reduction::Max;
        Some(if by == Reduction::Max { LANES + first_lane } else { first_lane })
    }

    /// Folds the rows of the results. Returns `None` if those are too short.
    #[inline(always)]
    fn sweep<const GREATEST: bool>(&mut self, results: &[u8]) -> Option<()> {
        let Self { count_bits, baseline_bits, difference_bits, .. } = *self;
        let last_start = (self.steps - 1) * self.step_bytes;
        let counts = results.get(self.starts[0]..)?;
        let baselines = results.get(self.starts[1]..)?;
        // This spares the loop its bounds checks.
        if counts.len().min(baselines.len()).checked_sub(ROW_BYTES)? < last_start {
            return None;
        }

        let mut folded = Folded::default();
        let mut start = 0;
        while start <= last_start {
            let (counts, baselines) = (load(counts, start)?, load(baselines, start)?);
            for lane in 0..LANES {
                let baseline = baselines[lane] & baseline_bits[lane];
                let difference = (counts[lane] & count_bits[lane]).wrapping_sub(baseline);
                let difference = difference & difference_bits[lane];
                folded.sums[lane] = folded.sums[lane].wrapping_add(difference);
                folded.difference_bits_seen[lane] |= difference;
                folded.baseline_bits_seen[lane] |= baseline;
                if GREATEST {
                    folded.greatest[lane] = greater(folded.greatest[lane], difference);
                }
            }
            start += self.step_bytes;
        }
        self.folded = folded;
        Some(())
    }

    /// Converts what [`sweep`](Self::sweep) has left. Adds the bits of all its numbers to `bits_seen`.
    #[inline(always)]
    fn write_totals(&self, totals: &mut Totals, bits_seen: &mut Lanes) {
        let sums = self.join_rows(self.folded.sums, u64::wrapping_add);
        let greatest = self.join_rows(self.folded.greatest, greater);
        for lane in 0..LANES {
            totals[lane] = exact_to_f64(sums[lane]);
            totals[LANES + lane] = exact_to_f64(greatest[lane]);
            // A baseline may be of any size at which a difference below 0 still shows.
            let large_baselines = self.folded.baseline_bits_seen[lane] & HIGHEST_BIT;
            bits_seen[lane] |=
                self.folded.difference_bits_seen[lane] | large_baselines | sums[lane];
        }
    }

    /// Joins the lanes that have rows of the same column.
    #[inline(always)]
    fn join_rows(&self, mut lanes: Lanes, join: impl Fn(u64, u64) -> u64) -> Lanes {
        if self.width <= 2 {
            let [a, b, c, d] = lanes;
            lanes = [join(a, c), join(b, d), join(c, a), join(d, b)];
        }
        if self.width == 1 {
            let [a, b, c, d] = lanes;
            lanes = [join(a, b), join(b, a), join(c, d), join(d, c)];
        }
        lanes
    }
}

#[inline(always)]
fn load(bytes: &[u8], start: usize) -> Option<Lanes> {
    let (numbers, _) = bytes.get(start..)?.first_chunk::<ROW_BYTES>()?.as_chunks::<NUMBER_BYTES>();
    Some(core::array::from_fn(|lane| u64::from_le_bytes(numbers[lane])))
}

/// Picks the greater of two small counts. AVX2 compares only signed numbers.
#[inline(always)]
fn greater(a: u64, b: u64) -> u64 {
    (a as i64).max(b as i64) as u64
}
