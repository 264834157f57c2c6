//! Subtracts several neighbouring fields of each report at once, with vector instructions.

use gpu_counters::report::Field;

use super::pairing::{TILE_REPORTS, Tile};
use crate::bytes::low_bits;

/// The fields of a window. Their deltas fill two AVX2 registers, or four of NEON.
pub const LANES: usize = 8;

/// For each report of a tile, the delta in each lane.
pub type TileDeltas = [[u64; LANES]; TILE_REPORTS];

/// A stretch of a report that is read as [`LANES`] fields of one kind. A lane that has no such field
/// gets a delta that means nothing.
#[derive(Clone, Copy, Default)]
pub struct Window {
    offset: u16,
    high_bytes: Option<u16>,
    bits: u8,
}

impl Window {
    /// Makes a window that has this field. Returns `None` if the report is too short for one.
    pub fn around(field: Field, report_size: usize) -> Option<Self> {
        let width = width_of(field.bits(), field.high_byte().is_some());
        // Near the report's end, the window starts before the field.
        let room_for_words = report_size.checked_sub(field.offset())? / width;
        let room_for_bytes = report_size.checked_sub(field.high_byte().unwrap_or(0))?;
        let lane = LANES.saturating_sub(room_for_words.min(room_for_bytes));
        let move_back = |offset: usize, bytes| u16::try_from(offset.checked_sub(bytes)?).ok();
        let high_bytes = match field.high_byte() {
            Some(offset) => Some(move_back(offset, lane)?),
            None => None,
        };
        let offset = move_back(field.offset(), lane * width)?;
        Some(Self { offset, high_bytes, bits: field.bits() as u8 })
    }

    /// Returns the lane that reads a field, if one does.
    pub fn lane_of(self, field: Field) -> Option<usize> {
        let width = width_of(self.bits.into(), self.high_bytes.is_some());
        (0..LANES).find(|&lane| {
            field.bits() == u32::from(self.bits)
                && field.offset() == usize::from(self.offset) + lane * width
                && field.high_byte() == self.high_bytes.map(|first| usize::from(first) + lane)
        })
    }

    /// Writes the deltas up to each report of a tile. It chooses the way to read the fields once, so
    /// that the loop has no branch.
    #[inline(always)]
    pub fn subtract(self, tile: &Tile, deltas: &mut TileDeltas) {
        let (offset, mask) = (usize::from(self.offset), low_bits(self.bits.into()));
        let low_words = {
            #[inline(always)]
            |bytes: &[u8], start: usize| {
                load(bytes, start + offset, |word| u32::from_le_bytes(word).into())
            }
        };
        match self.high_bytes.map(usize::from) {
            Some(high_bytes) => subtract_each(
                tile,
                deltas,
                mask,
                #[inline(always)]
                |bytes, start| {
                    let low = low_words(bytes, start)?;
                    let high = load(bytes, start + high_bytes, |[byte]| byte.into())?;
                    Some(combine(low, high, |low, high| low | high << 32))
                },
            ),
            None if self.bits <= 32 => subtract_each(tile, deltas, mask, low_words),
            None => subtract_each(
                tile,
                deltas,
                mask,
                #[inline(always)]
                |bytes, start| load(bytes, start + offset, u64::from_le_bytes),
            ),
        };
    }
}

/// Returns the bytes that a field takes at its offset.
fn width_of(bits: u32, has_high_byte: bool) -> usize {
    if bits <= 32 || has_high_byte { size_of::<u32>() } else { size_of::<u64>() }
}

/// Reads a word of so many bytes for each lane.
#[inline(always)]
fn load<const BYTES: usize>(
    bytes: &[u8],
    offset: usize,
    decode: impl Fn([u8; BYTES]) -> u64,
) -> Option<[u64; LANES]> {
    let words: &[_; LANES] = bytes.get(offset..)?.as_chunks().0.first_chunk()?;
    Some(combine([0; LANES], *words, |_, word| decode(word)))
}

/// Applies an operation in each lane.
#[inline(always)]
fn combine<T>(
    mut lanes: [u64; LANES],
    others: [T; LANES],
    operation: impl Fn(u64, T) -> u64,
) -> [u64; LANES] {
    for (lane, other) in lanes.iter_mut().zip(others) {
        *lane = operation(*lane, other);
    }
    lanes
}

/// Subtracts the counts of each report from those of the next. `read` takes bytes, and the place in
/// them where a report starts. It cannot fail, since a window lies within its report.
#[inline(always)]
fn subtract_each(
    tile: &Tile,
    deltas: &mut TileDeltas,
    mask: u64,
    read: impl Fn(&[u8], usize) -> Option<[u64; LANES]>,
) -> Option<()> {
    let mut previous = read(tile.before, 0)?;
    for (deltas, record) in deltas.iter_mut().zip(tile.reports.each_record()) {
        let counts = read(record, tile.reports.start)?;
        *deltas = combine(counts, previous, |count, previous| count.wrapping_sub(previous) & mask);
        previous = counts;
    }
    Some(())
}
