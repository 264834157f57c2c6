//! Whole packets, and the two that run a session: selections and captures.

use alloc::vec::Vec;

use super::wire::{CAPTURE, DIRECTORY, HEADER_BYTES, SELECTION, Writer};
use super::{ByteOrder, DecodeError, Directory, EncodeError, decode};

/// A decoded packet.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Packet {
    /// The counters that a target offers.
    Directory(Directory),
    /// The counters that a host wants, or that a target has accepted.
    Selection(Selection),
    /// The values of one period.
    Capture(Capture),
}

impl Packet {
    /// Returns the length, header included, of the packet that a stream starts with, or `None`
    /// until its header has arrived. This works for packets of any kind.
    pub fn length(stream: &[u8], order: ByteOrder) -> Option<u64> {
        let body_length = u32::from_le_bytes(order.read(stream, 4)?);
        Some(HEADER_BYTES as u64 + u64::from(body_length))
    }

    /// Reads exactly one packet, taking what gator's decoder takes: see also [`Directory::check`].
    /// Text that is not UTF-8 gets replacement characters.
    ///
    /// No bytes make it panic, and its time and memory are in proportion to their length.
    ///
    /// ```
    /// use gpu_counters::directory::{ByteOrder, Packet, Selection};
    ///
    /// let bytes = [0, 0, 4, 0, 6, 0, 0, 0, 0x10, 0x27, 0, 0, 7, 0];
    /// let expected = Packet::Selection(Selection::new(10_000, [7]));
    /// assert_eq!(Packet::decode(&bytes, ByteOrder::Little), Ok(expected));
    /// ```
    pub fn decode(bytes: &[u8], order: ByteOrder) -> Result<Self, DecodeError> {
        let kind = order.read(bytes, 0).map(u32::from_le_bytes);
        // The kind is checked before the length, because a foreign packet's length means nothing.
        if let Some(word) = kind
            && ![DIRECTORY, SELECTION, CAPTURE].contains(&word)
        {
            return Err(DecodeError::UnknownPacket { word });
        }
        let needed = Self::length(bytes, order).unwrap_or(HEADER_BYTES as u64);
        if bytes.len() as u64 != needed {
            return Err(DecodeError::WrongLength { needed, given: bytes.len() });
        }
        let body = &bytes[HEADER_BYTES..];
        match kind {
            Some(SELECTION) => Selection::decode(body, order).map(Self::Selection),
            Some(CAPTURE) => Capture::decode(body, order).map(Self::Capture),
            _ => decode::directory(body, order).map(Self::Directory),
        }
    }

    /// Encodes it, header included.
    pub fn encode(&self, order: ByteOrder) -> Result<Vec<u8>, EncodeError> {
        match self {
            Self::Directory(directory) => directory.encode(order),
            Self::Selection(selection) => selection.encode(order),
            Self::Capture(capture) => capture.encode(order),
        }
    }
}

/// The counters to sample, and how often. Each selection replaces the last.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Selection {
    /// `None` for the empty body.
    period_us: Option<u32>,
    uids: Vec<u16>,
}

impl Selection {
    /// Creates a selection of these uids, with a period in microseconds.
    pub fn new(period_us: u32, uids: impl IntoIterator<Item = u16>) -> Self {
        Self { period_us: Some(period_us), uids: uids.into_iter().collect() }
    }

    /// Creates the selection without a body, by which gator stops collection.
    pub fn stop() -> Self {
        Self { period_us: None, uids: Vec::new() }
    }

    /// Returns the period in microseconds, or 0 if there is none.
    pub fn period_us(&self) -> u32 {
        self.period_us.unwrap_or(0)
    }

    /// Returns the uids.
    pub fn uids(&self) -> &[u16] {
        &self.uids
    }

    /// Tells whether it stops sampling, which it does if it has no period or no uid.
    pub fn is_stop(&self) -> bool {
        self.period_us() == 0 || self.uids.is_empty()
    }

    /// Encodes its packet, header included.
    pub fn encode(&self, order: ByteOrder) -> Result<Vec<u8>, EncodeError> {
        let mut out = Writer::new(SELECTION, order);
        if let Some(period) = self.period_us {
            out.word(period);
        }
        for uid in &self.uids {
            out.integer(uid.to_le_bytes());
        }
        out.finish()
    }

    fn decode(body: &[u8], order: ByteOrder) -> Result<Self, DecodeError> {
        if body.is_empty() {
            return Ok(Self::stop());
        }
        let (period, entries) = split::<4, 2>(body, order)?;
        let uids = entries.iter().filter_map(|entry| order.read(entry, 0));
        Ok(Self::new(u32::from_le_bytes(period), uids.map(u16::from_le_bytes)))
    }
}

/// The values of one period, as integers that each counter's multiplier scales.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Capture {
    timestamp: u64,
    values: Vec<(u16, u32)>,
}

impl Capture {
    /// Creates a capture of these pairs of uid and value.
    pub fn new(timestamp: u64, values: impl IntoIterator<Item = (u16, u32)>) -> Self {
        Self { timestamp, values: values.into_iter().collect() }
    }

    /// Returns when the values were taken.
    pub fn timestamp(&self) -> u64 {
        self.timestamp
    }

    /// Returns the pairs of uid and value.
    pub fn values(&self) -> &[(u16, u32)] {
        &self.values
    }

    /// Encodes its packet, header included.
    pub fn encode(&self, order: ByteOrder) -> Result<Vec<u8>, EncodeError> {
        let mut out = Writer::new(CAPTURE, order);
        out.integer(self.timestamp.to_le_bytes());
        for &(uid, value) in &self.values {
            out.integer(uid.to_le_bytes());
            out.word(value);
        }
        out.finish()
    }

    fn decode(body: &[u8], order: ByteOrder) -> Result<Self, DecodeError> {
        let (timestamp, entries) = split::<8, 6>(body, order)?;
        let values = entries.iter().filter_map(|entry| {
            let (uid, value) = (order.read(entry, 0)?, order.read(entry, 2)?);
            Some((u16::from_le_bytes(uid), u32::from_le_bytes(value)))
        });
        Ok(Self::new(u64::from_le_bytes(timestamp), values))
    }
}

/// Splits a body into its leading integer, as little-endian bytes, and the entries after it.
fn split<const HEAD: usize, const ENTRY: usize>(
    body: &[u8],
    order: ByteOrder,
) -> Result<([u8; HEAD], &[[u8; ENTRY]]), DecodeError> {
    match (order.read(body, 0), body.get(HEAD..).map(<[u8]>::as_chunks)) {
        (Some(head), Some((entries, []))) => Ok((head, entries)),
        _ => Err(DecodeError::PartialEntry { length: body.len() }),
    }
}
