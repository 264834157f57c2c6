//! Tables, as aligned text or as CSV.

use std::borrow::Cow;
use std::io::{self, Write};

use anyhow::Result;
use gpu_counters_text::wording::terminal_safe;
use serde_json::Value;
use unicode_width::UnicodeWidthStr;

use super::layout::{GAP, Layout};
use super::streams::{Format, stdout_or_sink};
use super::width::available_width;

/// A header and rows, which are all held until they are printed.
pub struct Table {
    rows: Vec<Vec<String>>,
    /// For each column, whether text may break its cells at their spaces.
    is_prose: Vec<bool>,
}

impl Table {
    pub fn new(header: impl IntoIterator<Item = impl ToString>) -> Self {
        let header = Vec::from_iter(header.into_iter().map(|name| name.to_string()));
        Self { is_prose: vec![false; header.len()], rows: vec![header] }
    }

    /// Lets the columns of these names be broken at their spaces, to fit the terminal.
    pub fn wrapping(mut self, names: &[&str]) -> Self {
        self.is_prose = self.rows[0].iter().map(|name| names.contains(&name.as_str())).collect();
        self
    }

    /// Tells whether the table has a row besides its header.
    pub fn has_rows(&self) -> bool {
        self.rows.len() > 1
    }

    pub fn push(&mut self, row: impl IntoIterator<Item = impl ToString>) {
        self.rows.push(row.into_iter().map(|cell| cell.to_string()).collect());
    }

    pub fn print(&self, format: Format) -> Result<()> {
        if format == Format::Csv { self.print_csv() } else { self.print_text() }
    }

    fn print_csv(&self) -> Result<()> {
        let mut out = csv::Writer::from_writer(stdout_or_sink());
        for row in &self.rows {
            out.write_record(row.iter().map(|cell| spreadsheet_safe(cell).into_owned()))?;
        }
        Ok(out.flush()?)
    }

    fn print_text(&self) -> Result<()> {
        let widths = column_widths(&self.rows);
        let mut out = stdout_or_sink();
        let Some(total_width) = available_width() else {
            self.rows.iter().try_for_each(|row| write_aligned(&mut out, row, &widths))?;
            return Ok(out.flush()?);
        };
        let safe_row = |row: &Vec<String>| {
            Vec::from_iter(row.iter().map(|cell| terminal_safe(cell).into_owned()))
        };
        let rows = Vec::from_iter(self.rows.iter().map(safe_row));
        let layout = Layout::new(&rows, &widths, &self.is_prose, total_width);
        for line in rows.iter().flat_map(|row| layout.lines(row)) {
            writeln!(out, "{line}")?;
        }
        Ok(out.flush()?)
    }
}

/// Turns a JSON value into the text of a cell. `null` gives an empty cell.
pub fn cell_of(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

/// Measures the widest cell of each column, as a terminal shows it. The first row has every column.
pub fn column_widths(rows: &[Vec<String>]) -> Vec<usize> {
    let mut widths = vec![0; rows[0].len()];
    for row in rows {
        for (width, cell) in widths.iter_mut().zip(row) {
            *width = terminal_safe(cell).width().max(*width);
        }
    }
    widths
}

/// Writes one row of a table. A cell that is wider than its column pushes the later cells aside.
pub fn write_aligned(out: &mut impl Write, row: &[String], widths: &[usize]) -> io::Result<()> {
    let mut line = String::new();
    for (cell, width) in row.iter().zip(widths) {
        let cell = terminal_safe(cell);
        line.push_str(&cell);
        line.extend(std::iter::repeat_n(' ', width.saturating_sub(cell.width()) + GAP));
    }
    writeln!(out, "{}", line.trim_end())
}

/// Guards a CSV cell with `'`, so that no spreadsheet runs it as a formula. Numbers stay as they are.
pub fn spreadsheet_safe(cell: &str) -> Cow<'_, str> {
    // Where the comma is the decimal mark, a spreadsheet begins a new cell after a semicolon.
    match cell.contains(';') {
        true => Vec::from_iter(cell.split(';').map(without_formula)).join(";").into(),
        false => without_formula(cell),
    }
}

fn without_formula(cell: &str) -> Cow<'_, str> {
    let starts_formula =
        cell.trim_start().starts_with(['=', '+', '-', '@']) || cell.starts_with(['\t', '\r']);
    if starts_formula && !cell.parse::<f64>().is_ok_and(f64::is_finite) {
        return format!("'{cell}").into();
    }
    cell.into()
}
