//! Kernels over the caller's columns: reductions over instances, in integers that cannot wrap.

use super::tile::{TILE, Tile};
use super::vector::Path;
use crate::Reduction;
use crate::eval::join_halves;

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
    pub start: usize,
}

impl<'a, W: Word> Columns<'a, W> {
    #[inline(always)]
    fn get(self, column: u32) -> &'a [W] {
        self.all.get(column as usize).and_then(|all| all.get(self.start..)).unwrap_or_default()
    }

    /// Folds the columns into `totals`, four at a time to spare loads and stores of them.
    #[inline(always)]
    fn fold<T: Copy>(
        self,
        totals: &mut Tile<T>,
        length: usize,
        first: T,
        add: impl Fn(T, W) -> T,
    ) -> &[T] {
        let totals = totals.0.get_mut(..length).unwrap_or_default();
        totals.fill(first);
        let (fours, rest) = self.chosen.as_chunks();
        for &[a, b, c, d] in fours {
            let (a, b, c, d) = (self.get(a), self.get(b), self.get(c), self.get(d));
            for ((((total, &a), &b), &c), &d) in totals.iter_mut().zip(a).zip(b).zip(c).zip(d) {
                *total = add(add(add(add(*total, a), b), c), d);
            }
        }
        for &column in rest {
            for (total, &word) in totals.iter_mut().zip(self.get(column)) {
                *total = add(*total, word);
            }
        }
        totals
    }
}

const LOW: u64 = 0xffff_ffff;

#[inline(always)]
fn convert<T: Copy>(result: &mut [f64], totals: &[T], number: impl Fn(T) -> f64) {
    for (result, &total) in result.iter_mut().zip(totals) {
        *result = number(total);
    }
}

/// `as f64` for a number below 2^52, in operations that every vector unit has.
#[inline(always)]
fn small(number: u64) -> f64 {
    const OFFSET: f64 = (1u64 << 52) as f64;
    f64::from_bits(number | OFFSET.to_bits()) - OFFSET
}

/// `as f64`, likewise.
#[inline(always)]
fn large(number: u64) -> f64 {
    join_halves(small(number >> 32), small(number & LOW))
}

#[inline]
pub(super) fn reduce<W: Word>(
    path: Path,
    by: Reduction,
    columns: Columns<'_, W>,
    Totals { narrow, low, high }: &mut Totals,
    result: &mut [f64],
) {
    let length = result.len();
    let wide = |word: W| -> u64 { word.into() };
    let short = |word: W| wide(word) as u32;
    // A signed conversion is the one that vector units have.
    let from_narrow =
        |total: u32| if W::BITS == 16 { f64::from(total as i32) } else { total.into() };
    path.run(
        #[inline(always)]
        || match (by, columns.chosen) {
            (_, &[only]) if W::BITS == 64 => convert(result, columns.get(only), |w| large(wide(w))),
            (_, &[only]) => convert(result, columns.get(only), |word| from_narrow(short(word))),
            (Reduction::Max, _) if W::BITS == 64 => {
                convert(result, columns.fold(low, length, 0, |most, w| most.max(wide(w))), large);
            }
            (Reduction::Min, _) if W::BITS == 64 => {
                let least = columns.fold(low, length, u64::MAX, |least, w| least.min(wide(w)));
                convert(result, least, large);
            }
            (Reduction::Max, _) => {
                let most = columns.fold(narrow, length, 0, |most, w| most.max(short(w)));
                convert(result, most, from_narrow);
            }
            (Reduction::Min, _) => {
                let least = columns.fold(narrow, length, u32::MAX, |least, w| least.min(short(w)));
                convert(result, least, from_narrow);
            }
            _ if W::BITS == 16 => {
                let sums = columns.fold(narrow, length, 0, |sum, w| sum.wrapping_add(short(w)));
                convert(result, sums, from_narrow);
            }
            _ => {
                let low = columns.fold(low, length, 0, |sum, w| sum.wrapping_add(wide(w) & LOW));
                if W::BITS == 32 {
                    return convert(result, low, small);
                }
                let high = columns.fold(high, length, 0, |sum, w| sum.wrapping_add(wide(w) >> 32));
                for ((result, &high), &low) in result.iter_mut().zip(high).zip(low) {
                    *result = join_halves(small(high), small(low));
                }
            }
        },
    );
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
            columns.fold(low, length, 0, |sum, word| sum.wrapping_add(low_half(word)));
            if W::BITS == 64 {
                columns.fold(high, length, 0, |sum, word| sum.wrapping_add(high_half(word)));
            }
        },
    );
    for ((result, &low), &high) in result.iter_mut().zip(&low.0).zip(&high.0) {
        let high = if W::BITS == 64 { i128::from(high as i64) << 32 } else { 0 };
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
