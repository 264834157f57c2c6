//! Subtracts the fields of one report from those of the next, several at a time.

use super::Layout;
use crate::tables::sets::FieldRun;
use crate::vector::Path;

/// Adds the difference of each field to its count. Tells whether a count has overflowed.
pub(super) fn add(counts: &mut [u64], layout: Layout, start: &[u8], end: &[u8]) -> bool {
    update::<true>(counts, layout, start, end) >> (u64::BITS - 1) == 1
}

/// Makes the difference of each field its count.
pub(super) fn replace(counts: &mut [u64], layout: Layout, start: &[u8], end: &[u8]) {
    update::<false>(counts, layout, start, end);
}

/// Updates the count of each field. The highest bit of the result is set after an overflow.
#[inline(always)]
fn update<const ADDS: bool>(counts: &mut [u64], layout: Layout, start: &[u8], end: &[u8]) -> u64 {
    // The fields of two reports of one length need only one bounds check.
    let Some(end) = end.get(..start.len()) else { return 0 };
    Path::best().run(
        #[inline(always)]
        || {
            let mut carries = 0;
            for run in layout.runs() {
                carries |= update_run::<ADDS>(counts, run, [start, end]).unwrap_or(0);
            }
            carries
        },
    )
}

/// Does what [`update`] does, for one run of fields.
#[inline(always)]
fn update_run<const ADDS: bool>(
    counts: &mut [u64],
    run: FieldRun,
    [start, end]: [&[u8]; 2],
) -> Option<u64> {
    let length = usize::from(run.count);
    let counts = counts.get_mut(run.first_event.into()..)?.get_mut(..length)?;
    let mask = u64::MAX >> (u64::BITS.wrapping_sub(run.bits.into()) % u64::BITS);
    let carries = if let Some(high_byte) = run.high_byte {
        let [start_low, end_low] =
            [words(start, run.offset, length)?, words(end, run.offset, length)?];
        let [start_high, end_high] =
            [words(start, high_byte, length)?, words(end, high_byte, length)?];
        let join =
            |low, [high]: [u8; 1]| u64::from(u32::from_le_bytes(low)) | u64::from(high) << 32;
        update_each::<ADDS>(counts, mask, |at| {
            join(end_low[at], end_high[at]).wrapping_sub(join(start_low[at], start_high[at]))
        })
    } else if run.stride() == size_of::<u32>() {
        let [start, end] = [words(start, run.offset, length)?, words(end, run.offset, length)?];
        let read = u32::from_le_bytes;
        update_each::<ADDS>(counts, mask, |at| read(end[at]).wrapping_sub(read(start[at])).into())
    } else {
        let [start, end] = [words(start, run.offset, length)?, words(end, run.offset, length)?];
        let read = u64::from_le_bytes;
        update_each::<ADDS>(counts, mask, |at| read(end[at]).wrapping_sub(read(start[at])))
    };
    Some(carries)
}

/// Returns so many words of a report, from an offset on.
#[inline(always)]
fn words<const BYTES: usize>(report: &[u8], offset: u16, length: usize) -> Option<&[[u8; BYTES]]> {
    report.get(offset.into()..)?.as_chunks().0.get(..length)
}

#[inline(always)]
fn update_each<const ADDS: bool>(
    counts: &mut [u64],
    mask: u64,
    difference_at: impl Fn(usize) -> u64,
) -> u64 {
    let mut carries = 0;
    #[allow(clippy::needless_range_loop, reason = "one index serves the counts and both reports")]
    for at in 0..counts.len() {
        let (count, difference) = (if ADDS { counts[at] } else { 0 }, difference_at(at) & mask);
        let sum = count.wrapping_add(difference);
        // This is the carry out of each bit. Unlike the processor's flag, it vectorises.
        carries |= (count & difference) | ((count | difference) & !sum);
        counts[at] = sum;
    }
    carries
}
