//! Sums a block's rows of counts, many columns at a time.

use crate::CountWidth;
use crate::eval::block_counts::Rows;
use crate::eval::scattered::Scattered;
use crate::vector::{EXACT_SUMMAND, exact_to_f64};

/// The columns that are summed together. They fill four AVX2 registers, or eight of NEON.
pub(super) const COLUMNS: usize = 16;

/// Sums the rows of so many instances, from the column `first` on, until `sums` is full.
///
/// Returns `false` if there are other rows than these, if one is short, or if a number is too large
/// for this method. The sums are then of no use.
#[inline(always)]
pub(super) fn sum(rows: Rows<'_>, instances: usize, first: usize, sums: &mut [f64]) -> bool {
    let bits_seen = match rows {
        Rows::Single(counts) if instances == 1 => convert(counts, first, sums),
        Rows::Scattered(rows) if rows.offsets.len() == instances => match rows.width {
            CountWidth::U32 => sum_rows(rows, first, sums, |word| u32::from_le_bytes(word).into()),
            CountWidth::U64 => sum_rows(rows, first, sums, u64::from_le_bytes),
        },
        _ => None,
    };
    bits_seen.is_some_and(|bits| bits < EXACT_SUMMAND)
}

/// Converts the counts of one row. Returns all their bits.
#[inline(always)]
fn convert(counts: &[u64], first: usize, sums: &mut [f64]) -> Option<u64> {
    let counts = counts.get(first..)?.get(..sums.len())?;
    let mut bits_seen = 0;
    for (sum, &count) in sums.iter_mut().zip(counts) {
        *sum = exact_to_f64(count);
        bits_seen |= count;
    }
    Some(bits_seen)
}

/// Sums counts of so many bytes. Returns all the bits of the counts and of the sums.
#[inline(always)]
fn sum_rows<const BYTES: usize>(
    Scattered { bytes, offsets, .. }: Scattered<'_>,
    first: usize,
    sums: &mut [f64],
    decode: impl Fn([u8; BYTES]) -> u64,
) -> Option<u64> {
    let mut bits_seen = [0; COLUMNS];
    let mut from_column = bytes.get(first * BYTES..)?;
    for sums in sums.as_chunks_mut::<COLUMNS>().0 {
        let mut totals = [0u64; COLUMNS];
        for &offset in offsets {
            let row = from_column.get(offset as usize..)?.get(..COLUMNS * BYTES)?;
            let (words, _) = row.as_chunks::<BYTES>();
            for column in 0..COLUMNS {
                let count = decode(words[column]);
                totals[column] = totals[column].wrapping_add(count);
                bits_seen[column] |= count;
            }
        }
        for column in 0..COLUMNS {
            sums[column] = exact_to_f64(totals[column]);
            bits_seen[column] |= totals[column];
        }
        from_column = from_column.get(COLUMNS * BYTES..)?;
    }
    Some(bits_seen.into_iter().fold(0, |all, bits| all | bits))
}
