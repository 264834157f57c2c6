//! The adjacent rows of one dispatch, packed for sorting.

use crate::samples::number::Number;

/// A fragment's first labels are these many: kernel, agent, process and starting time.
pub const IDENTITY: usize = 4;

/// A counter's number, a tag, and 64 bits.
const ENTRY_BYTES: usize = 13;

#[derive(Default)]
pub struct Writer {
    bytes: Vec<u8>,
    entries_start: usize,
}

impl Writer {
    pub fn begin<'a>(
        &mut self,
        [file, device]: [usize; 2],
        row: u64,
        labels: impl Iterator<Item = &'a [u8]>,
    ) {
        self.bytes.clear();
        // The lengths of labels and entries are filled in at the end.
        for word in [0, 0, file as u64, device as u64, row] {
            self.bytes.extend_from_slice(&word.to_le_bytes());
        }
        for label in labels {
            self.bytes.extend_from_slice(&(label.len() as u32).to_le_bytes());
            self.bytes.extend_from_slice(label);
        }
        self.entries_start = self.bytes.len();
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
        let ends = [self.entries_start, self.bytes.len()].map(|end| (end as u64).to_le_bytes());
        self.bytes[..16].copy_from_slice(ends.as_flattened());
        &self.bytes
    }
}

#[derive(Clone, Copy)]
pub struct Fragment<'a> {
    pub file: usize,
    pub device: usize,
    pub row: u64,
    pub kernel: &'a [u8],
    pub agent: &'a [u8],
    /// The process and the starting time, which tell the passes within a file apart.
    pub run: [&'a [u8]; 2],
    labels: &'a [u8],
    entries: &'a [u8],
}

fn labels(mut bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let (length, rest) = bytes.split_first_chunk()?;
        let label;
        (label, bytes) = rest.split_at(u32::from_le_bytes(*length) as usize);
        Some(label)
    })
}

impl<'a> Fragment<'a> {
    /// Those that lie one after another in `bytes`.
    pub fn all(mut bytes: &'a [u8]) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let head = bytes.first_chunk::<40>()?;
            let words = head.as_chunks().0;
            let [middle, end, file, device, row] =
                std::array::from_fn(|at| u64::from_le_bytes(words[at]));
            let whole;
            (whole, bytes) = bytes.split_at(end as usize);
            let (packed, entries) = whole[head.len()..].split_at(middle as usize - head.len());
            let mut identity = labels(packed);
            let [kernel, agent, run @ ..]: [_; IDENTITY] =
                std::array::from_fn(|_| identity.next().unwrap_or_default());
            let (file, device) = (file as usize, device as usize);
            Some(Self { file, device, row, kernel, agent, run, labels: packed, entries })
        })
    }

    pub fn labels(&self) -> impl Iterator<Item = &'a [u8]> + use<'a> {
        labels(self.labels)
    }

    pub fn entries(&self) -> impl Iterator<Item = (usize, Number)> + Clone + use<'a> {
        self.entries.as_chunks::<ENTRY_BYTES>().0.iter().map(
            |&[a, b, c, d, is_whole, bits @ ..]| {
                let bits = u64::from_le_bytes(bits);
                let number = match is_whole {
                    0 => Number::Real(f64::from_bits(bits)),
                    _ => Number::Whole(bits.into()),
                };
                (u32::from_le_bytes([a, b, c, d]) as usize, number)
            },
        )
    }
}
