//! The pieces that a stream consists of.

use core::slice::ChunksExact;

/// The kernel driver whose stream is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kernel {
    /// Each report and each loss is a record with a [header](RecordHeader).
    I915,
    /// Reports stand back to back. Losses come apart from them, as a status.
    Xe,
}

/// The start of a record of i915: `drm_i915_perf_record_header`. The recorders' files have it too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RecordHeader {
    /// The record's type.
    pub kind: u32,
    /// Padding, which is 0.
    pub pad: u16,
    /// The record's bytes, with those of the header.
    pub size: u16,
}

impl RecordHeader {
    /// The bytes of a header.
    pub const BYTES: usize = 8;
    /// The type of a record that holds a report.
    pub const REPORT: u32 = 1;
    /// The type of a record that says that some reports were lost.
    pub const REPORT_LOST: u32 = 2;
    /// The type of a record that says that the whole buffer was lost.
    pub const BUFFER_LOST: u32 = 3;

    /// Reads the header at the start of the bytes. Returns `None` if they are too few.
    #[inline]
    pub fn parse(bytes: &[u8]) -> Option<Self> {
        let word = u64::from_le_bytes(*bytes.first_chunk()?);
        Some(Self { kind: word as u32, pad: (word >> 32) as u16, size: (word >> 48) as u16 })
    }
}

/// What a [`Splitter`](crate::intel::Splitter) has found.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Record<'a> {
    /// One report, or several that follow each other.
    Reports(Reports<'a>),
    /// The hardware has failed to write some reports. The counters have run on.
    ReportLost,
    /// The kernel's buffer has overflowed, and what it held is gone.
    BufferLost,
}

/// Consecutive reports, where they lie in the bytes that were read.
#[derive(Clone, Copy, Debug)]
pub struct Reports<'a> {
    /// Whole records of `stride` bytes each. `stride` is never 0.
    pub(super) records: &'a [u8],
    pub(super) stride: usize,
    /// Where the report starts in its record.
    pub(super) start: usize,
}

impl<'a> Reports<'a> {
    /// Lists the bytes of each report.
    #[inline]
    pub fn iter(self) -> impl ExactSizeIterator<Item = &'a [u8]> + Clone {
        self.each_record().map(move |record| record.get(self.start..).unwrap_or_default())
    }

    #[inline]
    pub(super) fn each_record(self) -> ChunksExact<'a, u8> {
        self.records.chunks_exact(self.stride.max(1))
    }
}
