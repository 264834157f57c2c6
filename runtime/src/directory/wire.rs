//! Integers in either byte order, and the header that every packet has.

use alloc::vec::Vec;

use super::EncodeError;

pub(super) const HEADER_BYTES: usize = 8;

// The first word of a packet says what kind it is.
pub(super) const DIRECTORY: u32 = 0x0002_0000;
pub(super) const SELECTION: u32 = 0x0004_0000;
pub(super) const CAPTURE: u32 = 0x0c00_0000;

/// The order of the bytes in a stream's integers. Arm NN writes little-endian; gator reads both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ByteOrder {
    /// The least significant byte first.
    Little,
    /// The most significant byte first.
    Big,
}

impl ByteOrder {
    /// Finds the order of a directory, selection or capture packet from its first four bytes.
    pub fn of_packet(packet: &[u8]) -> Option<Self> {
        [Self::Little, Self::Big].into_iter().find(|order| {
            let kind = order.read(packet, 0).map(u32::from_le_bytes);
            matches!(kind, Some(DIRECTORY | SELECTION | CAPTURE))
        })
    }

    /// Converts from little-endian to this order, or back.
    fn arrange<const N: usize>(self, mut bytes: [u8; N]) -> [u8; N] {
        if self == Self::Big {
            bytes.reverse();
        }
        bytes
    }

    /// Reads the integer at an offset, and returns it as little-endian bytes.
    pub(super) fn read<const N: usize>(self, bytes: &[u8], offset: usize) -> Option<[u8; N]> {
        Some(self.arrange(*bytes.get(offset..)?.first_chunk()?))
    }
}

/// A packet that is being written.
pub(super) struct Writer {
    bytes: Vec<u8>,
    order: ByteOrder,
}

impl Writer {
    /// Starts a packet with its header. [`Self::finish`] fills in the length.
    pub fn new(kind: u32, order: ByteOrder) -> Self {
        let mut writer = Self { bytes: Vec::new(), order };
        writer.word(kind);
        writer.word(0);
        writer
    }

    pub fn position(&self) -> usize {
        self.bytes.len()
    }

    pub fn integer<const N: usize>(&mut self, little_endian: [u8; N]) {
        self.bytes.extend(self.order.arrange(little_endian));
    }

    pub fn word(&mut self, word: u32) {
        self.integer(word.to_le_bytes());
    }

    pub fn halves(&mut self, high: u16, low: u16) {
        self.word(u32::from(high) << 16 | u32::from(low));
    }

    /// Leaves room for words that [`Self::point`] fills, and gives the place of the first.
    pub fn reserve(&mut self, words: usize) -> usize {
        let start = self.position();
        self.bytes.resize(start + 4 * words, 0);
        start
    }

    /// Fills the reserved word at `word` with the distance from `base` to what is written next.
    /// If that distance overflows 32 bits, so does the packet's length, and [`Self::finish`] fails.
    pub fn point(&mut self, word: usize, base: usize) {
        let offset = self.order.arrange(((self.position() - base) as u32).to_le_bytes());
        self.bytes[word..word + 4].copy_from_slice(&offset);
    }

    /// Writes a length, the text and a NUL, padded to a whole word.
    pub fn string(&mut self, text: &str) {
        self.word((text.len() + 1) as u32);
        self.bytes.extend(text.bytes());
        self.bytes.resize((self.position() + 1).next_multiple_of(4), 0);
    }

    pub fn finish(mut self) -> Result<Vec<u8>, EncodeError> {
        u32::try_from(self.position() - HEADER_BYTES).map_err(|_| EncodeError::TooLarge)?;
        self.point(4, HEADER_BYTES);
        Ok(self.bytes)
    }
}
