//! Gives the rows of a CSV file to a scan.

use std::collections::HashSet;
use std::ops::Range;

use foldhash::fast::RandomState;
use indexmap::IndexMap;

use super::packing::{pack_text, unpack_texts};
use super::scan::{DispatchStart, Scan};
use super::series::{AllSeries, identifying_columns};
use crate::error::{ErrorKind, Result};
use crate::listener::Listener;
use crate::read::{Devices, Source};
use crate::rocm::Dialect;
use crate::table::{Domain, Number, Row, Table, trimmed};

/// Series are remembered by their spelling until the spellings have this many bytes in all.
const MOST_REMEMBERED_BYTES: usize = 1 << 20;

/// Sorts columns into ranges of adjacent ones.
fn adjacent(columns: impl Iterator<Item = usize>) -> Vec<Range<usize>> {
    let mut columns: Vec<_> = columns.collect();
    columns.sort_unstable();
    let neighbours = columns.chunk_by(|a, b| a + 1 == *b);
    neighbours.map(|columns| columns[0]..columns[0] + columns.len()).collect()
}

/// Tells whether a row continues the open fragment.
struct OpenDispatch {
    /// The columns that identify a dispatch.
    columns: Vec<Range<usize>>,
    first_row: Row,
}

impl OpenDispatch {
    #[inline]
    fn includes(&self, row: &Row) -> bool {
        let is_same_cell = |column| trimmed(row.get(column)) == trimmed(self.first_row.get(column));
        self.columns.iter().all(|columns| {
            row.span(columns.clone()) == self.first_row.span(columns.clone())
                || columns.clone().all(is_same_cell)
        })
    }
}

/// Knows the series and the device of rows that are spelt like an earlier one. That takes a few
/// long pieces of a row, where finding the series takes each of a dozen cells.
struct KnownSeries {
    columns: Vec<Range<usize>>,
    by_spelling: IndexMap<Box<[u8]>, (usize, usize), RandomState>,
    /// The index after that of the last row's spelling.
    next: usize,
    /// This is kept only so that its memory is reused.
    spelling: Vec<u8>,
    remembered_bytes: usize,
}

impl KnownSeries {
    fn new(dialect: &Dialect) -> Self {
        let columns = adjacent(identifying_columns(dialect));
        Self {
            columns,
            by_spelling: IndexMap::default(),
            next: 0,
            spelling: Vec::new(),
            remembered_bytes: 0,
        }
    }

    /// Returns the series and the device of the current row.
    #[inline]
    fn find(&mut self, source: &Source, all: &mut AllSeries) -> Result<(usize, usize)> {
        let table = &source.table;
        let spans = self.columns.iter().map(|columns| table.row().span(columns.clone()));
        // A program mostly repeats its kernels in the order in which it first launched them.
        if let Some((expected, &known)) = self.by_spelling.get_index(self.next)
            && unpack_texts(expected).eq(spans.clone())
        {
            self.next += 1;
            return Ok(known);
        }
        self.spelling.clear();
        spans.for_each(|span| pack_text(span, &mut self.spelling));
        let spelling = self.spelling.as_slice();
        if let Some((index, _, &known)) = self.by_spelling.get_full(spelling) {
            self.next = index + 1;
            return Ok(known);
        }
        let (device, row) = (source.device()?, table.place.row);
        let series = all.number_of(&source.dialect, device, row, |column| table.cell(column));
        if self.remembered_bytes < MOST_REMEMBERED_BYTES {
            self.remembered_bytes += spelling.len();
            self.by_spelling.insert(spelling.into(), (series, device));
        }
        Ok((series, device))
    }
}

/// Reads all rows of a file.
pub fn scan_rows(
    scan: &mut Scan,
    mut source: Source,
    devices: &Devices,
    listener: &mut dyn Listener,
) -> Result<()> {
    let dialect = source.dialect;
    let dispatch_column = scan.begin_file(&source.table.place, &dialect, &source.labels)?;
    scan.has_durations |= source.duration.is_some();
    let of_dispatch = [dispatch_column].into_iter().chain(dialect.start_time);
    let columns = adjacent(of_dispatch.chain(identifying_columns(&dialect)));
    let mut open = OpenDispatch { columns, first_row: Row::default() };
    let mut known_series = KnownSeries::new(&dialect);
    let wide_counters = wide_counters(scan, &source)?;

    let mut open_device = None;
    while source.advance(listener)? {
        let table = &source.table;
        let device = match open_device {
            Some(device) if dialect.long.is_some() && open.includes(table.row()) => device,
            _ => {
                if dialect.long.is_some() {
                    open.first_row.copy_from(table.row());
                }
                let device = begin_fragment(scan, &source, dispatch_column, &mut known_series)?;
                *open_device.insert(device)
            }
        };
        if let Some((name_column, value_column)) = dialect.long {
            let counter = match table.cell(name_column) {
                [] => return Err(table.empty_cell(name_column)),
                name => scan.counter_number(name, &table.place)?,
            };
            add_reading(scan, &source, value_column, counter, device, devices)?;
        }
        for &(counter, column) in &wide_counters {
            add_reading(scan, &source, column, counter, device, devices)?;
        }
    }
    scan.end_fragment()
}

/// Lists the number and the column of each counter. Of one that a merged file repeats, the first
/// pass's column is taken.
fn wide_counters(scan: &mut Scan, source: &Source) -> Result<Vec<(usize, usize)>> {
    let Table { names, place, .. } = &source.table;
    let (mut counters, mut seen) = (Vec::new(), HashSet::new());
    for &column in &source.counters {
        let counter = scan.counter_number(names[column].as_bytes(), place)?;
        if seen.insert(counter) || !source.provenances[column].is_repeat {
            counters.push((counter, column));
        }
    }
    Ok(counters)
}

/// Starts a fragment at the current row, and returns the row's device.
fn begin_fragment(
    scan: &mut Scan,
    source: &Source,
    dispatch_column: usize,
    known_series: &mut KnownSeries,
) -> Result<usize> {
    let table = &source.table;
    let Some(Number::Whole(id)) = table.number(dispatch_column, Domain::Count)? else {
        return Err(table.empty_cell(dispatch_column));
    };
    let (series, device) = known_series.find(source, &mut scan.series)?;
    let duration = source.duration.as_ref().and_then(|columns| columns.read(table).ok());
    let start = DispatchStart { id: id as u64, series, row: table.place.row, duration };
    scan.begin_fragment(start, |column| table.cell(column))?;
    Ok(device)
}

/// Adds the number in one cell of the current row to the open fragment.
#[inline]
fn add_reading(
    scan: &mut Scan,
    source: &Source,
    column: usize,
    counter: usize,
    device: usize,
    devices: &Devices,
) -> Result<()> {
    let table = &source.table;
    let Some(domain) = scan.usage(counter, device, devices)?.domain else { return Ok(()) };
    let number = table.number(column, domain)?;
    // A row of a long file exists only to hold its one reading.
    let may_be_empty =
        source.dialect.long.is_none() || scan.options.allow_missing || domain == Domain::Any;
    if number.is_none() && !may_be_empty {
        return Err(table.empty_cell(column));
    }
    let conflict = |cause| table.error_in(column, ErrorKind::Conflict, cause);
    scan.add_reading(counter, number).map_err(conflict)
}
