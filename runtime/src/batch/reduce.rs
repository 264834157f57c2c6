//! Kernels over the caller's columns: reductions over instances, in integers that cannot wrap.

use super::tile::{TILE, Tile};
use crate::Reduction;
use crate::eval::counts::join_halves;
use crate::vector::{EXACT_SUMMAND, Path, exact_to_f64, prefetch};

mod sealed {
    pub trait Sealed: Copy + Ord + Into<u64> {
        const BITS: u32;

        /// Reads it as a signed number of its own width.
        fn signed(self) -> i64;
    }
}

/// What a column holds: `u16`, `u32` or `u64`.
pub trait Word: sealed::Sealed {}

macro_rules! words {
    ($($word:ty => $signed:ty),*) => {$(
        impl Word for $word {}

        impl sealed::Sealed for $word {
            const BITS: u32 = <$word>::BITS;

            #[inline(always)]
            fn signed(self) -> i64 {
                (self as $signed).into()
            }
        }
    )*};
}

words!(u16 => i16, u32 => i32, u64 => i64);

/// The number of samples that the innermost loop takes. They fill a cache line as 16-bit words.
const RUN: usize = 32;

/// The sum of so many bytes fits 16 bits.
const BYTES_PER_SUM: usize = 256;

/// The accumulators for a tile. The sum of 4,096 instances fits `low` for 32-bit words. The halves
/// of 64-bit words are added up apart, in `low` and `high`.
#[derive(Clone)]
pub(super) struct Totals {
    /// For 16-bit words, their sum modulo 2^16 and the sum of their high bytes.
    wrapped: Tile<u16>,
    high_bytes: Tile<u16>,
    /// The greatest of words of up to 32 bits.
    narrow: Tile<u32>,
    low: Tile<u64>,
    high: Tile<u64>,
}

impl Totals {
    pub const ZERO: Self = Self {
        wrapped: Tile([0; TILE]),
        high_bytes: Tile([0; TILE]),
        narrow: Tile([0; TILE]),
        low: Tile([0; TILE]),
        high: Tile([0; TILE]),
    };
}

/// Some of the caller's columns, from the sample `start` on.
#[derive(Clone, Copy)]
pub(super) struct Columns<'a, W> {
    pub all: &'a [&'a [W]],
    /// Positions in `all`.
    pub chosen: &'a [u32],
    /// For each of `chosen`, a column that will be read soon after it.
    pub ahead: &'a [u32],
    pub start: usize,
}

impl<'a, W: Word> Columns<'a, W> {
    #[inline(always)]
    fn get(self, column: u32) -> &'a [W] {
        let whole_column = self.all.get(column as usize);
        // The fallback comes last. With an earlier one, the kernels take 40% more instructions.
        whole_column.and_then(|whole| whole.get(self.start..)).unwrap_or_default()
    }

    /// Folds the columns into one total for each sample.
    #[inline(always)]
    fn fold<T: Copy + Default>(self, totals: &mut Tile<T>, length: usize, add: impl Fn(T, W) -> T) {
        self.fold_both((totals, &mut Tile([(); TILE])), length, add, |(), _| ());
    }

    /// Folds the columns into two totals for each sample, which start at 0. It takes four columns
    /// at a time, to spare loads and stores of the totals.
    #[inline(always)]
    fn fold_both<A: Copy + Default, B: Copy + Default>(
        self,
        (firsts, seconds): (&mut Tile<A>, &mut Tile<B>),
        length: usize,
        add_first: impl Fn(A, W) -> A,
        add_second: impl Fn(B, W) -> B,
    ) {
        let (firsts, seconds) = (cleared(firsts, length), cleared(seconds, length));
        let (fours, _) = self.chosen.as_chunks();
        let mut ahead = self.ahead.iter();
        for &[a, b, c, d] in fours {
            // A tile of a column is too short for the processor to notice and fetch by itself.
            let mut next_ahead = || self.get(ahead.next().copied().unwrap_or(a)).as_ptr();
            let mut upcoming = [next_ahead(), next_ahead(), next_ahead(), next_ahead()];
            let runs = |column| self.get(column).as_chunks::<RUN>().0;
            let columns = runs(a).iter().zip(runs(b)).zip(runs(c)).zip(runs(d));
            let runs_of_firsts = firsts.as_chunks_mut::<RUN>().0.iter_mut();
            let totals = runs_of_firsts.zip(seconds.as_chunks_mut::<RUN>().0);
            for ((firsts, seconds), (((a, b), c), d)) in totals.zip(columns) {
                for run in &mut upcoming {
                    prefetch(run.cast::<[W; RUN]>());
                    *run = run.wrapping_add(RUN);
                }
                // The compiler can keep local copies in vector registers.
                let (mut first, mut second) = (*firsts, *seconds);
                for at in 0..RUN {
                    let words = [a[at], b[at], c[at], d[at]];
                    first[at] = words.into_iter().fold(first[at], &add_first);
                    second[at] = words.into_iter().fold(second[at], &add_second);
                }
                (*firsts, *seconds) = (first, second);
            }
            // A column that is not aligned reaches into one more line.
            upcoming.into_iter().for_each(prefetch);
        }
        self.fold_remainder(firsts, fours.len() * 4, add_first);
        self.fold_remainder(seconds, fours.len() * 4, add_second);
    }

    /// Folds the columns in one at a time. The whole runs of the first `begun` columns are already
    /// in the totals, so only their last samples are taken.
    #[inline(always)]
    fn fold_remainder<T: Copy>(self, totals: &mut [T], begun: usize, add: impl Fn(T, W) -> T) {
        let in_whole_runs = totals.len() / RUN * RUN;
        let finished = if in_whole_runs == totals.len() { begun } else { 0 };
        for (at, &column) in self.chosen.iter().enumerate().skip(finished) {
            let done = if at < begun { in_whole_runs } else { 0 };
            let words = self.get(column).get(done..).unwrap_or_default();
            let totals = totals.get_mut(done..).unwrap_or_default();
            for (total, &word) in totals.iter_mut().zip(words) {
                *total = add(*total, word);
            }
        }
    }
}

/// Sets the first `length` totals to 0, and returns them.
#[inline(always)]
fn cleared<T: Copy + Default>(totals: &mut Tile<T>, length: usize) -> &mut [T] {
    let totals = totals.0.get_mut(..length).unwrap_or_default();
    totals.fill(T::default());
    totals
}

const LOW_HALF: u64 = 0xffff_ffff;

/// Gives each sample the sum, the greatest or the least of its readings in the columns.
#[inline(never)]
pub(super) fn reduce<W: Word>(
    path: Path,
    by: Reduction,
    columns: Columns<'_, W>,
    Totals { wrapped, high_bytes, narrow, low, high }: &mut Totals,
    result: &mut [f64],
) {
    if let &[only] = columns.chosen {
        return convert_column(path, columns.get(only), result);
    }
    let length = result.len();
    let wide = |word: W| -> u64 { word.into() };
    // The least is the complement of the greatest complement, so one kernel serves both.
    let flip = if by == Reduction::Min { u64::MAX } else { 0 };
    let greater_wide = move |most: u64, word| most.max(wide(word) ^ flip);
    let greater_narrow = move |most: u32, word| most.max((wide(word) ^ flip) as u32);
    let add_wrapping = |sum: u16, word| sum.wrapping_add(wide(word) as u16);
    let add_high_byte = |sum: u16, word| sum.wrapping_add(wide(word) as u16 >> 8);
    let add_low = |sum: u64, word| sum.wrapping_add(wide(word) & LOW_HALF);
    let add_high = |sum: u64, word| sum.wrapping_add(wide(word) >> 32);
    let totals = path.run(
        #[inline(always)]
        || match (by, W::BITS) {
            (Reduction::Max | Reduction::Min, 64) => {
                columns.fold(low, length, greater_wide);
                Folded::Whole(low, flip)
            }
            (Reduction::Max | Reduction::Min, _) => {
                columns.fold(narrow, length, greater_narrow);
                Folded::Narrow(narrow, flip as u32)
            }
            // Widening each word would take more loads and more instructions than these two sums.
            (_, 16) if columns.chosen.len() <= BYTES_PER_SUM => {
                columns.fold_both((wrapped, high_bytes), length, add_wrapping, add_high_byte);
                Folded::Bytes { wrapped, high_bytes }
            }
            (_, 16) => {
                columns.fold_remainder(cleared(low, length), 0, add_low);
                Folded::Whole(low, 0)
            }
            (_, 32) => {
                columns.fold(low, length, add_low);
                Folded::Whole(low, 0)
            }
            _ => {
                columns.fold(low, length, add_low);
                columns.fold(high, length, add_high);
                Folded::Halves { high, low }
            }
        },
    );
    convert(path, totals, result);
}

/// Rounds each reading to f64. Every reduction of a single column gives this.
#[inline(always)]
fn convert_column<W: Word>(path: Path, column: &[W], result: &mut [f64]) {
    path.run(
        #[inline(always)]
        || {
            let mut bits_seen = 0;
            for (result, &word) in result.iter_mut().zip(column) {
                let reading: u64 = word.into();
                *result = match W::BITS {
                    64 => exact_to_f64(reading),
                    _ => (reading as u32).into(),
                };
                bits_seen |= reading;
            }
            // Few readings are too large for the quick conversion.
            if bits_seen >= EXACT_SUMMAND {
                for (result, &word) in result.iter_mut().zip(column) {
                    *result = word.into() as f64;
                }
            }
        },
    );
}

/// The totals of a tile. A whole total comes with the bits that must be flipped back in it.
#[derive(Clone, Copy)]
enum Folded<'a> {
    Bytes { wrapped: &'a Tile<u16>, high_bytes: &'a Tile<u16> },
    Narrow(&'a Tile<u32>, u32),
    Whole(&'a Tile<u64>, u64),
    Halves { high: &'a Tile<u64>, low: &'a Tile<u64> },
}

/// Rounds each total to f64, once.
#[inline(never)]
fn convert(path: Path, totals: Folded<'_>, result: &mut [f64]) {
    path.run(
        #[inline(always)]
        || match totals {
            Folded::Bytes { wrapped, high_bytes } => {
                let totals = wrapped.0.iter().zip(&high_bytes.0);
                for (result, (&wrapped, &high_bytes)) in result.iter_mut().zip(totals) {
                    // The sum of the low bytes fits 16 bits, so the wrapped sum determines it.
                    let low_bytes = wrapped.wrapping_sub(high_bytes << 8);
                    *result = ((i32::from(high_bytes) << 8) + i32::from(low_bytes)).into();
                }
            }
            Folded::Narrow(totals, flip) => {
                for (result, total) in result.iter_mut().zip(&totals.0) {
                    *result = (total ^ flip).into();
                }
            }
            Folded::Whole(totals, flip) => {
                for (result, total) in result.iter_mut().zip(&totals.0) {
                    *result = join((total ^ flip) >> 32, (total ^ flip) & LOW_HALF);
                }
            }
            Folded::Halves { high, low } => {
                for ((result, &high), &low) in result.iter_mut().zip(&high.0).zip(&low.0) {
                    *result = join(high, low);
                }
            }
        },
    );
}

/// Joins two halves that are each below 2^52.
#[inline(always)]
fn join(high: u64, low: u64) -> f64 {
    join_halves(exact_to_f64(high), exact_to_f64(low))
}

/// Adds each sample's signed changes to `level`, which stays at or above `floor`.
#[inline]
pub(super) fn run_level<W: Word>(
    path: Path,
    columns: Columns<'_, W>,
    Totals { low, high, .. }: &mut Totals,
    level: &mut i128,
    floor: i128,
    result: &mut [f64],
) {
    let length = result.len();
    // The sums are in two's complement. Only 64-bit changes need their halves added up apart.
    let add_low = |sum: u64, word: W| {
        let mask = if W::BITS == 64 { LOW_HALF } else { u64::MAX };
        sum.wrapping_add(word.signed() as u64 & mask)
    };
    let add_high = |sum: u64, word: W| sum.wrapping_add((word.signed() >> 32) as u64);
    path.run(
        #[inline(always)]
        || {
            columns.fold_remainder(cleared(low, length), 0, add_low);
            if W::BITS == 64 {
                columns.fold_remainder(cleared(high, length), 0, add_high);
            }
        },
    );
    accumulate(low, (W::BITS == 64).then_some(high), level, floor, result);
}

/// Adds the total change of each sample to the level, and gives the sample the new level.
#[inline(never)]
fn accumulate(
    low: &Tile<u64>,
    high: Option<&Tile<u64>>,
    level: &mut i128,
    floor: i128,
    result: &mut [f64],
) {
    for (at, (result, &low)) in result.iter_mut().zip(&low.0).enumerate() {
        let high = high.map_or(0, |high| high.0[at % TILE] as i64);
        let change = (i128::from(high) << 32).wrapping_add((low as i64).into());
        *level = level.wrapping_add(change).max(floor);
        *result = match i64::try_from(*level) {
            Ok(level) => level as f64,
            Err(_) => huge_to_f64(*level),
        };
    }
}

/// Converts a level beyond 64 bits. This is slow, and if it were inlined the compiler would run it
/// for every sample.
#[cold]
#[inline(never)]
fn huge_to_f64(level: i128) -> f64 {
    level as f64
}
