//! Cuts the bytes of a stream into records, wherever the reads have ended.

use core::fmt;

use gpu_counters::MetricSet;

use super::error::StreamError;
use super::record::{Kernel, Record, RecordHeader, Reports};

/// The size of the largest report, which is `PEC64u64`.
pub const MOST_REPORT_BYTES: usize = 576;

/// Finds the reports in the bytes of a stream. It copies only a record that two reads share.
#[derive(Clone)]
pub struct Splitter {
    kernel: Kernel,
    /// The bytes of a record with a report.
    stride: usize,
    /// The start of a record whose end has not come yet.
    partial: [u8; RecordHeader::BYTES + MOST_REPORT_BYTES],
    partial_length: usize,
    /// The bytes of a record of an unknown type that are still to be passed over.
    to_skip: usize,
    /// Where the record that is being read starts in the stream.
    record_offset: u64,
    bytes_taken: u64,
}

impl Splitter {
    /// Starts a stream of the reports of this set.
    pub fn new(kernel: Kernel, set: MetricSet) -> Result<Self, StreamError> {
        let report_size = set.report_layout().size();
        if !(1..=MOST_REPORT_BYTES).contains(&report_size) {
            return Err(StreamError::ForeignSet { set });
        }
        Ok(Self {
            kernel,
            stride: header_bytes(kernel) + report_size,
            partial: [0; _],
            partial_length: 0,
            to_skip: 0,
            record_offset: 0,
            bytes_taken: 0,
        })
    }

    /// Takes the next record from the front of `unread`, or up to `most` consecutive reports.
    /// Records of unknown types are passed over.
    ///
    /// It returns `None` once `unread` is empty, and keeps the start of an incomplete record for
    /// the next call. After an error, every call gives that error again.
    pub fn next<'a, 'bytes: 'a>(
        &'a mut self,
        unread: &mut &'bytes [u8],
        most: usize,
    ) -> Result<Option<Record<'a>>, StreamError> {
        loop {
            let skipped = self.take(unread, self.to_skip).len();
            self.to_skip -= skipped;
            if self.is_between_records() {
                self.record_offset = self.bytes_taken;
                let count = self.count_whole_reports(unread, most.max(1));
                if count > 0 {
                    let records = self.take(unread, count * self.stride);
                    return Ok(Some(self.reports_in(records)));
                }
            }
            if self.to_skip > 0 || !self.gather(unread, header_bytes(self.kernel)) {
                return Ok(None);
            }
            let (kind, size) = self.gathered_kind_and_size()?;
            if kind == RecordHeader::REPORT && !self.gather(unread, size) {
                return Ok(None);
            }
            self.partial_length = 0;
            match kind {
                RecordHeader::REPORT => {
                    return Ok(self.partial.get(..size).map(|record| self.reports_in(record)));
                }
                RecordHeader::REPORT_LOST => return Ok(Some(Record::ReportLost)),
                RecordHeader::BUFFER_LOST => return Ok(Some(Record::BufferLost)),
                _ => self.to_skip = size - RecordHeader::BYTES,
            }
        }
    }

    /// Fails if the bytes so far have ended within a record. Call it at the end of the stream.
    pub fn finish(&self) -> Result<(), StreamError> {
        match self.is_between_records() {
            true => Ok(()),
            false => Err(StreamError::Truncated { offset: self.record_offset }),
        }
    }

    fn is_between_records(&self) -> bool {
        self.partial_length == 0 && self.to_skip == 0
    }

    fn reports_in<'a>(&self, records: &'a [u8]) -> Record<'a> {
        Record::Reports(Reports { records, stride: self.stride, start: header_bytes(self.kernel) })
    }

    fn count_whole_reports(&self, unread: &[u8], most: usize) -> usize {
        let holds_report = |record: &&[u8]| match self.kernel {
            Kernel::Xe => true,
            Kernel::I915 => RecordHeader::parse(record).is_some_and(|header| {
                header.kind == RecordHeader::REPORT && usize::from(header.size) == record.len()
            }),
        };
        unread.chunks_exact(self.stride.max(1)).take(most).take_while(holds_report).count()
    }

    /// Takes up to `count` bytes from the front of `unread`.
    fn take<'bytes>(&mut self, unread: &mut &'bytes [u8], count: usize) -> &'bytes [u8] {
        let taken = unread.split_off(..count.min(unread.len())).unwrap_or_default();
        self.bytes_taken += taken.len() as u64;
        taken
    }

    /// Adds bytes to the partial record until it has `length`. Tells whether it has that many now.
    fn gather(&mut self, unread: &mut &[u8], length: usize) -> bool {
        let taken = self.take(unread, length.saturating_sub(self.partial_length));
        let end = self.partial_length + taken.len();
        if let Some(room) = self.partial.get_mut(self.partial_length..end) {
            room.copy_from_slice(taken);
            self.partial_length = end;
        }
        self.partial_length >= length
    }

    /// Returns the type and the size of the partial record, whose header is complete.
    fn gathered_kind_and_size(&self) -> Result<(u32, usize), StreamError> {
        let header = RecordHeader::parse(&self.partial).filter(|_| self.kernel == Kernel::I915);
        let Some(RecordHeader { kind, size, .. }) = header else {
            return Ok((RecordHeader::REPORT, self.stride));
        };
        let size = usize::from(size);
        let expected = match kind {
            RecordHeader::REPORT => self.stride,
            RecordHeader::REPORT_LOST | RecordHeader::BUFFER_LOST => RecordHeader::BYTES,
            _ => size.max(RecordHeader::BYTES),
        };
        if size != expected {
            return Err(StreamError::WrongSize { offset: self.record_offset, size, expected });
        }
        Ok((kind, size))
    }
}

fn header_bytes(kernel: Kernel) -> usize {
    match kernel {
        Kernel::I915 => RecordHeader::BYTES,
        Kernel::Xe => 0,
    }
}

impl fmt::Debug for Splitter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Splitter");
        fields.field("kernel", &self.kernel).field("bytes_taken", &self.bytes_taken);
        fields.finish_non_exhaustive()
    }
}
