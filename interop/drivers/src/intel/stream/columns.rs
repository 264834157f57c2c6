//! Lays out the deltas of many intervals as the columns that a batch evaluates.

use core::cell::Cell;
use core::fmt;

use gpu_counters::__private::{Path, prefetch};
use gpu_counters::batch::Batch;
use gpu_counters::report::Field;

use super::error::StreamError;
use super::interval::Interval;
use super::pairing::{Stream, Tile};
use super::window::{LANES, TileDeltas, Window};

/// No report has more raw counters.
const MOST_COLUMNS: usize = 128;
const PREFETCH_BYTES: usize = 1280;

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
    source_count: usize,
    /// One column after the other, each as long as `intervals`.
    deltas: &'a mut [u64],
    intervals: &'a mut [Interval],
    count: usize,
}

/// A window on the reports, and the column that each of its lanes fills.
#[derive(Clone, Copy, Default)]
struct Source {
    window: Window,
    columns: [Option<u8>; LANES],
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
        let sources = [Source::default(); MOST_COLUMNS];
        let mut rows = Rows { sources, source_count: 0, deltas, intervals, count: 0 };
        let field_of = |event| layout.fields().find(|field| field.event() == event);
        let mut fields = [None; MOST_COLUMNS];
        for (column, (place, input)) in (0..).zip(fields.iter_mut().zip(inputs)) {
            let event = input.event();
            *place = Some((field_of(event).ok_or(StreamError::NotInReport { event })?, column));
        }
        // In the order of the report, the fields need the fewest windows.
        fields.sort_unstable_by_key(|place| place.map(|(field, _)| field.offset()));
        for (field, column) in fields.into_iter().flatten() {
            rows.add_column(column, field, layout.size()).ok_or(StreamError::ForeignSet { set })?;
        }
        Ok(Self { stream, rows })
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
    /// Lets a column take its deltas from a field, in the last window if that has a lane for it.
    fn add_column(&mut self, column: u8, field: Field, report_size: usize) -> Option<()> {
        let mut last = self.sources.get_mut(..self.source_count)?.last_mut();
        if let Some(place) = last.as_mut().and_then(|source| source.free_place_of(field)) {
            *place = Some(column);
            return Some(());
        }
        let source = self.sources.get_mut(self.source_count)?;
        source.window = Window::around(field, report_size)?;
        *source.free_place_of(field)? = Some(column);
        self.source_count += 1;
        Some(())
    }

    /// Adds the intervals of a tile, which has no more reports than there are free rows.
    fn append(&mut self, tile: &Tile) {
        let first_row = self.count;
        let free_intervals = self.intervals.iter_mut().skip(first_row);
        let mut count = first_row;
        for (place, interval) in free_intervals.zip(tile.intervals.iter().flatten()) {
            *place = *interval;
            count += 1;
        }
        self.count = count;
        if count > first_row {
            Path::best().run(
                #[inline(always)]
                || self.write_deltas(tile, first_row),
            );
        }
    }

    #[inline(always)]
    fn write_deltas(&mut self, tile: &Tile, first_row: usize) {
        // The windows go through the reports out of order, so the processor would not fetch the next
        // tile by itself. A little of it is asked for with each window.
        let mut upcoming = tile.upcoming.as_chunks::<PREFETCH_BYTES>().0.iter();
        let mut of_window = [[0; LANES]; _];
        for source in self.sources.iter().take(self.source_count) {
            upcoming.next().inspect(|&bytes| prefetch(bytes));
            source.window.subtract(tile, &mut of_window);
            if self.count - first_row < tile.intervals.len() {
                keep_intervals(&mut of_window, tile);
            }
            for (lane, column) in source.columns.into_iter().enumerate() {
                let Some(column) = column else { continue };
                let start = usize::from(column) * self.intervals.len();
                let places = self.deltas.get_mut(start + first_row..start + self.count);
                for (place, deltas) in places.unwrap_or_default().iter_mut().zip(&of_window) {
                    *place = deltas.get(lane).copied().unwrap_or_default();
                }
            }
        }
    }
}

impl Source {
    fn free_place_of(&mut self, field: Field) -> Option<&mut Option<u8>> {
        self.columns.get_mut(self.window.lane_of(field)?).filter(|column| column.is_none())
    }
}

/// Moves the deltas of the reports that end an interval to the front.
fn keep_intervals(deltas: &mut TileDeltas, tile: &Tile) {
    let rows = Cell::from_mut(deltas.as_mut_slice()).as_slice_of_cells();
    let kept = rows.iter().zip(tile.intervals).filter(|(_, interval)| interval.is_some());
    for (place, (row, _)) in rows.iter().zip(kept) {
        place.set(row.get());
    }
}

impl fmt::Debug for Columns<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Columns");
        fields.field("stream", &self.stream).field("intervals", &self.rows.count);
        fields.finish_non_exhaustive()
    }
}
