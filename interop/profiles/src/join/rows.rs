//! Gives the rows of a CSV file to a scan.

use std::collections::HashSet;

use super::scan::{DispatchStart, Scan};
use super::series::identifying_columns;
use crate::error::{ErrorKind, Result};
use crate::listener::Listener;
use crate::read::{Devices, Source};
use crate::table::{Domain, Number, Table};

/// The cells that identify a dispatch, as the first row of the open fragment had them.
struct KeyCells(Vec<(usize, Vec<u8>)>);

impl KeyCells {
    #[inline]
    fn match_row(&self, table: &Table) -> bool {
        self.0.iter().all(|(column, cell)| table.cell(*column) == cell)
    }

    fn take_from_row(&mut self, table: &Table) {
        for (column, cell) in &mut self.0 {
            table.cell(*column).clone_into(cell);
        }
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
    let key_columns = of_dispatch.chain(identifying_columns(&dialect));
    let mut key = KeyCells(key_columns.map(|column| (column, Vec::new())).collect());
    let wide_counters = wide_counters(scan, &source)?;

    let mut open_device = None;
    while source.advance(listener)? {
        let table = &source.table;
        let device = match open_device {
            Some(device) if dialect.long.is_some() && key.match_row(table) => device,
            _ => {
                key.take_from_row(table);
                *open_device.insert(begin_fragment(scan, &source, dispatch_column)?)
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
fn begin_fragment(scan: &mut Scan, source: &Source, dispatch_column: usize) -> Result<usize> {
    let table = &source.table;
    let Some(Number::Whole(id)) = table.number(dispatch_column, Domain::Count)? else {
        return Err(table.empty_cell(dispatch_column));
    };
    let device = source.device()?;
    let duration = source.duration.as_ref().and_then(|columns| columns.read(table).ok());
    let start = DispatchStart { id: id as u64, device, row: table.place.row, duration };
    scan.begin_fragment(&source.dialect, start, |column| table.cell(column))?;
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
