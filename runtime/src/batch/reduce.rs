//! Kernels over the caller's columns: reductions over instances, in integers that cannot wrap.

use super::tile::{TILE, Tile};
use super::vector::{Path, prefetch};
use crate::Reduction;
use crate::eval::counts::join_halves;

mod sealed {
    pub trait Sealed: Copy + Ord + Into<u64> {
        const BITS: u32;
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

/// Samples that the innermost loop takes: a cache line of the narrowest word.
const RUN: usize = 32;

/// Accumulators for a tile. 4,096 instances of 16 bits fit `narrow`, and of 32 bits `low`.
#[derive(Clone)]
pub(super) struct Totals {
    narrow: Tile<u32>,
    low: Tile<u64>,
    high: Tile<u64>,
}

impl Totals {
    pub const ZERO: Self =
        Self { narrow: Tile([0; TILE]), low: Tile([0; TILE]), high: Tile([0; TILE]) };
}

/// Some of the caller's columns, from a sample on.
#[derive(Clone, Copy)]
pub(super) struct Columns<'a, W> {
    pub all: &'a [&'a [W]],
    pub chosen: &'a [u32],
    /// For each of `chosen`, one that will be read soon after it.
    pub ahead: &'a [u32],
    pub start: usize,
}

impl<'a, W: Word> Columns<'a, W> {
    #[inline(always)]
    fn get(self, column: u32) -> &'a [W] {
        self.all.get(column as usize).and_then(|all| all.get(self.start..)).unwrap_or_default()
    }

    /// Folds the columns into `totals`, which start at 0. It takes four at a time, to spare loads
    /// and stores of the totals.
    #[inline(always)]
    fn fold<T: Copy + Default>(self, totals: &mut Tile<T>, length: usize, add: impl Fn(T, W) -> T) {
        let totals = cleared(totals, length);
        let (fours, mut ahead) = (self.chosen.as_chunks().0, self.ahead.iter());
        for &[a, b, c, d] in fours {
            // A tile of a column is too short for the processor to notice and fetch by itself.
            let mut next = || ahead.next().map_or(self.get(a), |&it| self.get(it)).as_ptr();
            let mut soon = [next(), next(), next(), next()];
            let runs = |column| self.get(column).as_chunks::<RUN>().0;
            let columns = runs(a).iter().zip(runs(b)).zip(runs(c)).zip(runs(d));
            for (totals, (((a, b), c), d)) in
                totals.as_chunks_mut::<RUN>().0.iter_mut().zip(columns)
            {
                for run in &mut soon {
                    prefetch(run.cast::<[W; RUN]>());
                    *run = run.wrapping_add(RUN);
                }
                let mut folded = *totals;
                for (at, total) in folded.iter_mut().enumerate() {
                    *total = add(add(add(add(*total, a[at]), b[at]), c[at]), d[at]);
                }
                *totals = folded;
            }
        }
        self.fold_rest(totals, fours.len() * 4, add);
    }

    /// Folds in what is left, where the whole runs of the first `begun` columns are done.
    #[inline(always)]
    fn fold_rest<T: Copy>(self, totals: &mut [T], begun: usize, add: impl Fn(T, W) -> T) {
        for (at, &column) in self.chosen.iter().enumerate() {
            let done = if at < begun { totals.len() / RUN * RUN } else { 0 };
            let words = self.get(column).get(done..).unwrap_or_default();
            let totals = totals.get_mut(done..).unwrap_or_default();
            totals.iter_mut().zip(words).for_each(|(total, &word)| *total = add(*total, word));
        }
    }
}

#[inline(always)]
fn cleared<T: Copy + Default>(totals: &mut Tile<T>, length: usize) -> &mut [T] {
    let totals = totals.0.get_mut(..length).unwrap_or_default();
    totals.fill(T::default());
    totals
}

const LOW: u64 = 0xffff_ffff;

#[inline(never)]
pub(super) fn reduce<W: Word>(
    path: Path,
    by: Reduction,
    columns: Columns<'_, W>,
    Totals { narrow, low, high }: &mut Totals,
    result: &mut [f64],
) {
    let length = result.len();
    let wide = |word: W| -> u64 { word.into() };
    // The least is the complement of the greatest complement, so one kernel serves both.
    let flip = if by == Reduction::Min { u64::MAX } else { 0 };
    let totals = path.run(
        #[inline(always)]
        || match (by, W::BITS) {
            (Reduction::Max | Reduction::Min, 64) => {
                columns.fold(low, length, |most, word| most.max(wide(word) ^ flip));
                Folded::Whole(low, flip)
            }
            (Reduction::Max | Reduction::Min, _) => {
                columns.fold(narrow, length, |most, word| most.max((wide(word) ^ flip) as u32));
                Folded::Narrow(narrow, flip as u32)
            }
            (_, 16) => {
                columns.fold(narrow, length, |sum, word| sum.wrapping_add(wide(word) as u32));
                Folded::Narrow(narrow, 0)
            }
            (_, 32) => {
                columns.fold(low, length, |sum, word| sum.wrapping_add(wide(word)));
                Folded::Whole(low, 0)
            }
            _ => {
                columns.fold(low, length, |sum, word| sum.wrapping_add(wide(word) & LOW));
                columns.fold(high, length, |sum, word| sum.wrapping_add(wide(word) >> 32));
                Folded::Halves { high, low }
            }
        },
    );
    convert(path, totals, result);
}

/// The totals of a tile, with the bits to flip in each.
#[derive(Clone, Copy)]
enum Folded<'a> {
    Narrow(&'a Tile<u32>, u32),
    Whole(&'a Tile<u64>, u64),
    Halves { high: &'a Tile<u64>, low: &'a Tile<u64> },
}

#[inline(never)]
fn convert(path: Path, totals: Folded<'_>, result: &mut [f64]) {
    path.run(
        #[inline(always)]
        || match totals {
            Folded::Narrow(totals, flip) => {
                for (result, total) in result.iter_mut().zip(&totals.0) {
                    *result = (total ^ flip).into();
                }
            }
            Folded::Whole(totals, flip) => {
                for (result, total) in result.iter_mut().zip(&totals.0) {
                    *result = join((total ^ flip) >> 32, (total ^ flip) & LOW);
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

/// Halves below 2^52 become f64 by operations that every vector unit has.
#[inline(always)]
fn join(high: u64, low: u64) -> f64 {
    const OFFSET: f64 = (1u64 << 52) as f64;
    let exact = |half: u64| f64::from_bits(half | OFFSET.to_bits()) - OFFSET;
    join_halves(exact(high), exact(low))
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
    // Two's complement sums; only 64-bit changes need their halves apart.
    let low_half = |w: W| if W::BITS == 64 { w.signed() as u64 & LOW } else { w.signed() as u64 };
    let high_half = |w: W| (w.signed() >> 32) as u64;
    path.run(
        #[inline(always)]
        || {
            columns
                .fold_rest(cleared(low, length), 0, |sum, word| sum.wrapping_add(low_half(word)));
            if W::BITS == 64 {
                columns.fold_rest(cleared(high, length), 0, |sum, word| {
                    sum.wrapping_add(high_half(word))
                });
            }
        },
    );
    accumulate(low, (W::BITS == 64).then_some(high), level, floor, result);
}

#[inline(never)]
fn accumulate(
    low: &Tile<u64>,
    high: Option<&Tile<u64>>,
    level: &mut i128,
    floor: i128,
    result: &mut [f64],
) {
    for (at, (result, &low)) in result.iter_mut().zip(&low.0).enumerate() {
        let high = high.map_or(0, |high| i128::from(high.0[at % TILE] as i64) << 32);
        *level = level.wrapping_add(high.wrapping_add((low as i64).into())).max(floor);
        *result = i64::try_from(*level).map_or_else(|_| huge(*level), |level| level as f64);
    }
}

/// Kept apart, or the compiler would run this slow conversion for every sample.
#[cold]
#[inline(never)]
fn huge(level: i128) -> f64 {
    level as f64
}
