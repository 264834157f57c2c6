//! Lays out the deltas of many intervals as the columns that a batch evaluates.

use core::fmt;

use gpu_counters::__private::prefetch;
use gpu_counters::Event;
use gpu_counters::batch::Batch;
use gpu_counters::report::Layout;

use super::error::StreamError;
use super::interval::Interval;
use super::pairing::{Stream, Tile};
use crate::bytes::{low_bits, u32_at, u64_at};

/// No report has more raw counters.
const MOST_COLUMNS: usize = 128;
const PREFETCH_BYTES: usize = 256;

/// The deltas of some intervals of a [`Stream`], with a column for each input of a
/// [`Batch`]. It reads only those fields of a report, and keeps the deltas in the
/// caller's buffers.
pub struct Columns<'a> {
    stream: Stream,
    rows: Rows<'a>,
}

/// The caller's buffers, of which `count` rows are filled.
struct Rows<'a> {
    sources: [Source; MOST_COLUMNS],
    /// One column after the other, each as long as `intervals`.
    deltas: &'a mut [u64],
    intervals: &'a mut [Interval],
    count: usize,
}

/// Where a column's raw counter stands in a report. It is a small copy of the layout's field.
#[derive(Clone, Copy, Default)]
struct Source {
    offset: u16,
    high_byte: Option<u16>,
    bits: u8,
}

impl<'a> Columns<'a> {
    /// Prepares a column for each of a batch's inputs. The length of `intervals` is how many
    /// intervals fit, and `deltas` needs that many counts for each input.
    pub fn new(
        stream: Stream,
        batch: &Batch,
        deltas: &'a mut [u64],
        intervals: &'a mut [Interval],
    ) -> Result<Self, StreamError> {
        let (set, inputs) = (stream.format().metric_set(), batch.inputs());
        if let Some(other) = batch.metric_set().filter(|&other| other != set) {
            return Err(StreamError::OtherSet { set, other });
        }
        let fits = inputs.len() <= MOST_COLUMNS && !intervals.is_empty();
        let needed = inputs.len().saturating_mul(intervals.len());
        let deltas = deltas.get_mut(..needed).filter(|_| fits).ok_or(StreamError::NoRoom)?;
        let layout = set.report_layout();
        let mut sources = [Source::default(); MOST_COLUMNS];
        for (source, input) in sources.iter_mut().zip(inputs) {
            *source = Source::of(input.event(), layout)?;
        }
        Ok(Self { stream, rows: Rows { sources, deltas, intervals, count: 0 } })
    }

    /// Adds intervals from the front of `unread`, until that is empty or the columns are
    /// [full](Self::is_full).
    pub fn fill(&mut self, unread: &mut &[u8]) -> Result<(), StreamError> {
        while !self.is_full() {
            let room = self.rows.intervals.len() - self.rows.count;
            if !self.stream.read_tile(unread, room, |tile| self.rows.append(&tile))? {
                break;
            }
        }
        Ok(())
    }

    /// Does what [`Stream::note_xe_status`] does.
    pub fn note_xe_status(&mut self, status: u64) -> Result<(), StreamError> {
        self.stream.note_xe_status(status)
    }

    /// Tells whether no further interval fits until [`clear`](Self::clear) is called.
    pub fn is_full(&self) -> bool {
        self.rows.count == self.rows.intervals.len()
    }

    /// Returns the interval of each row, with its time, its context and its losses.
    pub fn intervals(&self) -> &[Interval] {
        self.rows.intervals.get(..self.rows.count).unwrap_or_default()
    }

    /// Lists the columns in the order of the inputs. Each has a delta for each interval.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &[u64]> {
        let columns = self.rows.deltas.chunks_exact(self.rows.intervals.len().max(1));
        columns.map(|column| column.get(..self.rows.count).unwrap_or_default())
    }

    /// Returns the stream.
    pub fn stream(&self) -> &Stream {
        &self.stream
    }

    /// Empties the columns. The next interval starts at the last report, so none is missed.
    pub fn clear(&mut self) {
        self.rows.count = 0;
    }
}

impl Rows<'_> {
    /// Adds the intervals of a tile, which has no more reports than there are free rows.
    fn append(&mut self, tile: &Tile) {
        let first_row = self.count;
        let free_intervals = self.intervals.iter_mut().skip(first_row);
        for (place, interval) in free_intervals.zip(tile.intervals.iter().flatten()) {
            *place = *interval;
            self.count += 1;
        }
        if self.count == first_row {
            return;
        }
        let columns = self.deltas.chunks_exact_mut(self.intervals.len().max(1));
        // The columns go through the reports out of order, so the processor would not fetch the next
        // tile by itself. A little of it is asked for with each column.
        let mut upcoming = tile.upcoming.as_chunks::<PREFETCH_BYTES>().0.iter();
        for (column, source) in columns.zip(&self.sources) {
            upcoming.next().inspect(|&bytes| prefetch(bytes));
            source.write_deltas(tile, column.get_mut(first_row..self.count).unwrap_or_default());
        }
    }
}

impl Source {
    fn of(event: Event, layout: Layout) -> Result<Self, StreamError> {
        let field = layout.fields().find(|field| field.event() == event);
        let field = field.ok_or(StreamError::NotInReport { event })?;
        // The stream has checked that a report is far shorter than 2^16 bytes.
        let high_byte = field.high_byte().map(|offset| offset as u16);
        Ok(Self { offset: field.offset() as u16, high_byte, bits: field.bits() as u8 })
    }

    /// Chooses the way to read the field once for the whole tile, so that the loop has no branch.
    fn write_deltas(self, tile: &Tile, deltas: &mut [u64]) {
        let (offset, mask) = (usize::from(self.offset), low_bits(self.bits.into()));
        let low_word = |bytes: &[u8], start| u32_at(bytes, start + offset).map(u64::from);
        match self.high_byte.map(usize::from) {
            Some(high_byte) => write_differences(tile, deltas, mask, |bytes, start| {
                Some(low_word(bytes, start)? | u64::from(*bytes.get(start + high_byte)?) << 32)
            }),
            None if self.bits <= 32 => write_differences(tile, deltas, mask, low_word),
            None => {
                write_differences(tile, deltas, mask, |bytes, start| u64_at(bytes, start + offset))
            }
        };
    }
}

/// Writes a field's delta for each interval of the tile. `read` takes bytes, and the place in them
/// where a report starts. It cannot fail, since every field lies within its report.
#[inline]
fn write_differences(
    tile: &Tile,
    deltas: &mut [u64],
    mask: u64,
    read: impl Fn(&[u8], usize) -> Option<u64>,
) -> Option<()> {
    let mut previous = read(tile.before, 0)?;
    let mut difference_to = |record| {
        let count = read(record, tile.reports.start)?;
        Some(count.wrapping_sub(core::mem::replace(&mut previous, count)) & mask)
    };
    let records = tile.reports.each_record();
    if deltas.len() == tile.intervals.len() {
        for (place, record) in deltas.iter_mut().zip(records) {
            *place = difference_to(record)?;
        }
        return Some(());
    }
    let mut places = deltas.iter_mut();
    for (record, interval) in records.zip(tile.intervals) {
        let difference = difference_to(record)?;
        if interval.is_some() {
            *places.next()? = difference;
        }
    }
    Some(())
}

impl fmt::Debug for Columns<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Columns");
        fields.field("stream", &self.stream).field("intervals", &self.rows.count);
        fields.finish_non_exhaustive()
    }
}
