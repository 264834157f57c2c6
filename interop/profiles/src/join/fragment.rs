//! The adjacent rows of one dispatch, packed into bytes so that they can be sorted on disk.
//!
//! A fragment has three parts, and all its numbers are little-endian:
//!
//! | Part | Bytes |
//! |---|---|
//! | Head | In 32 bits each: the start of the readings, the end, the file and the series. In 64 bits each: the dispatch id, the row, and the length as an f64 that is NaN for none. |
//! | Labels | The texts that differ within a series. The first is the starting time. |
//! | Readings | For each, the counter's number in 32 bits, a byte that is 1 if it is whole, 64 bits |

use std::cmp::Ordering;

use super::packing::{pack_text, unpack_texts};
use crate::table::Number;

const HEAD_BYTES: usize = 40;
const READING_BYTES: usize = 13;

#[derive(Clone, Copy)]
pub struct Head {
    pub file: usize,
    pub series: usize,
    /// The id that the file gives the dispatch.
    pub dispatch: u64,
    pub row: u64,
    pub duration_ns: Option<f64>,
}

/// Packs one fragment at a time.
#[derive(Default)]
pub struct Packer {
    bytes: Vec<u8>,
    readings_start: usize,
}

impl Packer {
    pub fn begin<'a>(&mut self, head: Head, labels: impl Iterator<Item = &'a [u8]>) {
        self.bytes.clear();
        let duration_bits = head.duration_ns.unwrap_or(f64::NAN).to_bits();
        // `finish` fills in the first two.
        let short_words = [0, 0, head.file as u32, head.series as u32];
        let long_words = [head.dispatch, head.row, duration_bits];
        self.bytes.extend_from_slice(short_words.map(u32::to_le_bytes).as_flattened());
        self.bytes.extend_from_slice(long_words.map(u64::to_le_bytes).as_flattened());
        for label in labels {
            pack_text(label, &mut self.bytes);
        }
        self.readings_start = self.bytes.len();
    }

    #[inline]
    pub fn add(&mut self, counter: usize, number: Number) {
        let (is_whole, bits) = match number {
            Number::Whole(whole @ 0..) => (true, whole as u64),
            other => (false, other.to_f64().to_bits()),
        };
        self.bytes.extend_from_slice(&(counter as u32).to_le_bytes());
        self.bytes.push(is_whole.into());
        self.bytes.extend_from_slice(&bits.to_le_bytes());
    }

    pub fn finish(&mut self) -> &[u8] {
        // The sorter refuses a fragment whose length needs more bits.
        let offsets = [self.readings_start as u32, self.bytes.len() as u32];
        self.bytes[..8].copy_from_slice(offsets.map(u32::to_le_bytes).as_flattened());
        &self.bytes
    }
}

/// A packed fragment. Each part is unpacked only when it is asked for.
#[derive(Clone, Copy)]
pub struct Fragment<'a> {
    head: &'a [u8; HEAD_BYTES],
    /// All of the fragment's bytes.
    pub packed: &'a [u8],
}

impl<'a> Fragment<'a> {
    /// Lists the fragments that lie one after another in `bytes`.
    pub fn all_in(mut bytes: &'a [u8]) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let head = bytes.first_chunk()?;
            let packed = bytes.split_off(..short_word(head, 1))?;
            Some(Self { head, packed })
        })
    }

    #[inline]
    pub fn head(&self) -> Head {
        let (file, series) = (short_word(self.head, 2), short_word(self.head, 3));
        let long_word = |index: usize| u64::from_le_bytes(self.head.as_chunks().0[index]);
        let (dispatch, row, duration_bits) = (long_word(2), long_word(3), long_word(4));
        let duration_ns = Some(f64::from_bits(duration_bits)).filter(|length| !length.is_nan());
        Head { file, series, dispatch, row, duration_ns }
    }

    #[inline]
    fn readings_start(&self) -> usize {
        short_word(self.head, 0)
    }

    pub fn start_time(&self) -> &'a [u8] {
        self.labels().next().unwrap_or_default()
    }

    /// Orders fragments so that those of one pass are equal.
    #[inline]
    pub fn compare_passes(&self, other: &Self) -> Ordering {
        let key = |Head { series, dispatch, .. }| (series, dispatch);
        let by_time = || self.start_time().cmp(other.start_time());
        key(self.head()).cmp(&key(other.head())).then_with(by_time)
    }

    pub fn labels(&self) -> impl Iterator<Item = &'a [u8]> + use<'a> {
        unpack_texts(&self.packed[HEAD_BYTES..self.readings_start()])
    }

    /// Lists the numbers of the counters that have a reading.
    #[inline]
    pub fn counters(&self) -> impl Iterator<Item = usize> + use<'a> {
        self.readings().map(|(counter, _)| counter)
    }

    /// Lists each reading with the number of its counter.
    #[inline]
    pub fn readings(&self) -> impl Iterator<Item = (usize, Number)> + use<'a> {
        let (readings, _) = self.packed[self.readings_start()..].as_chunks();
        readings.iter().map(unpack_reading)
    }
}

#[inline]
fn short_word(head: &[u8; HEAD_BYTES], index: usize) -> usize {
    u32::from_le_bytes(head.as_chunks().0[index]) as usize
}

#[inline]
fn unpack_reading(bytes: &[u8; READING_BYTES]) -> (usize, Number) {
    let [a, b, c, d, is_whole, bits @ ..] = *bytes;
    let bits = u64::from_le_bytes(bits);
    let number = match is_whole {
        0 => Number::Real(f64::from_bits(bits)),
        _ => Number::Whole(bits.into()),
    };
    (u32::from_le_bytes([a, b, c, d]) as usize, number)
}
