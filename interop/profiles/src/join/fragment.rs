//! The adjacent rows of one dispatch, packed into bytes so that they can be sorted on disk.
//!
//! A fragment has three parts, and all its numbers are little-endian:
//!
//! | Part | Bytes |
//! |---|---|
//! | Head | Six words of 64 bits: the start of the readings, the end, the series, the dispatch id, the row, and the length as an f64 that is NaN for none |
//! | Labels | For each, a length of 32 bits and the text. The first is the starting time. |
//! | Readings | For each, the counter's number in 32 bits, a byte that is 1 if it is whole, 64 bits |

use crate::table::Number;

const HEAD_BYTES: usize = 48;
const READING_BYTES: usize = 13;

#[derive(Clone, Copy)]
pub struct Head {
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
        // `finish` fills in the first two words.
        for word in [0, 0, head.series as u64, head.dispatch, head.row, duration_bits] {
            self.bytes.extend_from_slice(&word.to_le_bytes());
        }
        for label in labels {
            self.bytes.extend_from_slice(&(label.len() as u32).to_le_bytes());
            self.bytes.extend_from_slice(label);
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
        let end = self.bytes.len();
        self.bytes[..8].copy_from_slice(&(self.readings_start as u64).to_le_bytes());
        self.bytes[8..16].copy_from_slice(&(end as u64).to_le_bytes());
        &self.bytes
    }
}

#[derive(Clone, Copy)]
pub struct Fragment<'a> {
    /// All of the fragment's bytes.
    pub packed: &'a [u8],
    pub head: Head,
    pub start_time: &'a [u8],
    labels: &'a [u8],
    readings: &'a [u8],
}

impl<'a> Fragment<'a> {
    /// Unpacks the fragments that lie one after another in `bytes`.
    pub fn unpack_all(mut bytes: &'a [u8]) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || Self::unpack_next(&mut bytes))
    }

    fn unpack_next(bytes: &mut &'a [u8]) -> Option<Self> {
        let (words, _) = bytes.first_chunk::<HEAD_BYTES>()?.as_chunks();
        let [readings_start, end, series, dispatch, row, duration_bits] =
            std::array::from_fn(|word| u64::from_le_bytes(words[word]));
        let packed = bytes.split_off(..end as usize)?;
        let labels = &packed[HEAD_BYTES..readings_start as usize];
        let start_time = next_label(&mut { labels }).unwrap_or_default();
        let readings = &packed[readings_start as usize..];
        let duration_ns = Some(f64::from_bits(duration_bits)).filter(|length| !length.is_nan());
        let head = Head { series: series as usize, dispatch, row, duration_ns };
        Some(Self { packed, head, start_time, labels, readings })
    }

    /// Returns what the fragments of one pass have in common.
    #[inline]
    pub fn pass_key(&self) -> (usize, u64, &'a [u8]) {
        (self.head.series, self.head.dispatch, self.start_time)
    }

    pub fn labels(&self) -> impl Iterator<Item = &'a [u8]> + use<'a> {
        let mut unread = self.labels;
        std::iter::from_fn(move || next_label(&mut unread))
    }

    /// Lists each reading with the number of its counter.
    pub fn readings(&self) -> impl Iterator<Item = (usize, Number)> + use<'a> {
        let (readings, _) = self.readings.as_chunks();
        readings.iter().map(unpack_reading)
    }
}

#[inline]
fn next_label<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    let (length, after_length) = bytes.split_first_chunk()?;
    let (label, after_label) = after_length.split_at(u32::from_le_bytes(*length) as usize);
    *bytes = after_label;
    Some(label)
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
