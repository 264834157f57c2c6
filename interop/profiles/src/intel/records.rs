//! Reads the records of a recording one at a time, and names the offset of any fault in them.

use std::fmt::Display;
use std::io::{BufReader, Read};
use std::rc::Rc;

use gpu_counters_drivers::intel::{Kernel, RecordHeader};

use crate::error::{Error, ErrorKind, Result};
use crate::place::Place;
use crate::table::{Input, InputState};

/// The type of each recorder's record of the version. Those of the device, the topology and a
/// correlation follow it, in that order.
const VERSION_TYPES: [(Kernel, u32); 2] = [(Kernel::I915, 0x1_0000), (Kernel::Xe, 4)];
const VERSION_RECORD_BYTES: u16 = 16;

/// What a record holds.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Report,
    ReportLost,
    BufferLost,
    Version,
    Device,
    Topology,
    /// A time of the processor and one of the GPU. A recorder writes one when it stops.
    Correlation,
    Unknown,
}

pub struct Records {
    /// The kernel whose recorder wrote the file.
    pub kernel: Kernel,
    /// Where the current record starts, or where the file ends after the last one.
    pub place: Place,
    pub input: Rc<InputState>,
    version_type: u32,
    bytes: BufReader<Box<dyn Read>>,
    /// The current record, with its header.
    record: Vec<u8>,
}

/// Tells whether an input is a recording, or the remains of one.
pub fn is_recording(input: &Input) -> bool {
    let name = input.path.to_string_lossy().to_lowercase();
    let is_named_so = name.trim_end_matches(".gz").ends_with(".record");
    // A column's name in UTF-16 has NUL bytes too, but not two in a row.
    let has_nul_pair = input.start.windows(2).any(|pair| pair == [0, 0]);
    let is_no_text = input.start.len() < RecordHeader::BYTES || has_nul_pair;
    recorder_of(&input.start).is_some() || (is_named_so && is_no_text)
}

/// A recording has no magic number, but always starts with the header of its version.
fn recorder_of(start: &[u8]) -> Option<(Kernel, u32)> {
    VERSION_TYPES.into_iter().find(|&(_, kind)| {
        RecordHeader::parse(start)
            == Some(RecordHeader { kind, pad: 0, size: VERSION_RECORD_BYTES })
    })
}

impl Records {
    pub fn new(input: Input) -> Result<Self> {
        let place = Place { offset: Some(0), ..Place::of_row(input.name, 0) };
        let Some((kernel, version_type)) = recorder_of(&input.start) else {
            let cause = match input.start.len() {
                ..RecordHeader::BYTES => "the recording is cut short before its first record",
                _ => "the file does not start as a recording of i915 or xe does",
            };
            return Err(error_at(&place, ErrorKind::Format, cause));
        };
        let bytes = BufReader::new(input.bytes);
        Ok(Self { kernel, place, input: input.state, version_type, bytes, record: Vec::new() })
    }

    /// Moves to the next record. Returns `None` at the end of the file.
    pub fn advance(&mut self) -> Result<Option<Kind>> {
        self.place.offset = Some(self.offset() + self.record.len() as u64);
        self.place.row += 1;
        self.record.clear();
        self.read_up_to(RecordHeader::BYTES)?;
        if self.record.is_empty() {
            return Ok(None);
        }
        let header = RecordHeader::parse(&self.record);
        let header = header.ok_or_else(|| self.cut_short("the header of a record"))?;
        let size = usize::from(header.size);
        if size < RecordHeader::BYTES || header.pad != 0 || header.kind == 0 {
            return Err(self.damage("no record starts here"));
        }
        self.read_up_to(size)?;
        if self.record.len() < size {
            return Err(self.cut_short(format_args!("a record of {size} bytes")));
        }
        Ok(Some(self.kind_of(header.kind)))
    }

    fn read_up_to(&mut self, length: usize) -> Result<()> {
        let missing = length - self.record.len();
        match self.bytes.by_ref().take(missing as u64).read_to_end(&mut self.record) {
            Ok(_) => Ok(()),
            Err(cause) => Err(self.error(ErrorKind::Io, format_args!("cannot read on: {cause}"))),
        }
    }

    fn kind_of(&self, number: u32) -> Kind {
        match (number, number.checked_sub(self.version_type)) {
            (RecordHeader::REPORT, _) => Kind::Report,
            (RecordHeader::REPORT_LOST, _) => Kind::ReportLost,
            (RecordHeader::BUFFER_LOST, _) => Kind::BufferLost,
            (_, Some(0)) => Kind::Version,
            (_, Some(1)) => Kind::Device,
            (_, Some(2)) => Kind::Topology,
            (_, Some(3)) => Kind::Correlation,
            _ => Kind::Unknown,
        }
    }

    pub fn offset(&self) -> u64 {
        self.place.offset.unwrap_or(0)
    }

    /// Returns the current record with its header.
    pub fn whole(&self) -> &[u8] {
        &self.record
    }

    /// Returns what follows the current record's header.
    pub fn content(&self) -> &[u8] {
        &self.record[RecordHeader::BYTES..]
    }

    /// Fails unless the current record, which holds `what`, has this many bytes after its header.
    pub fn require_size(&self, what: &str, expected: usize) -> Result<()> {
        match self.content().len() {
            size if size == expected => Ok(()),
            size => Err(self.damage(format_args!("{what} has {size} bytes, and not {expected}"))),
        }
    }

    pub fn error(&self, kind: ErrorKind, cause: impl Display) -> Error {
        error_at(&self.place, kind, cause)
    }

    pub fn damage(&self, cause: impl Display) -> Error {
        self.error(ErrorKind::Format, format_args!("the recording is damaged: {cause}"))
    }

    fn cut_short(&self, what: impl Display) -> Error {
        let end = self.offset() + self.record.len() as u64;
        let cause = format_args!("the recording is cut short at byte {end}, within {what}");
        self.error(ErrorKind::Format, cause)
    }
}

/// Builds an error whose text starts with its place.
pub fn error_at(place: &Place, kind: ErrorKind, cause: impl Display) -> Error {
    Error::new(kind, format_args!("{place}: {cause}")).at(place)
}
