//! Results on stdout, as text, JSON or CSV; messages on stderr; files written whole or not at all.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use anyhow::{Context, Result};
use serde::Serialize;

use crate::context::Format;

pub fn stdout() -> BufWriter<io::StdoutLock<'static>> {
    BufWriter::with_capacity(1 << 16, io::stdout().lock())
}

/// A line of the result. `println!` would panic on a closed pipe.
pub fn print(line: impl Display) -> Result<()> {
    Ok(writeln!(io::stdout(), "{line}")?)
}

/// A line on stderr. Where that is closed there is nobody left to tell.
pub fn message(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

pub fn print_json(value: &impl Serialize) -> Result<()> {
    let mut out = stdout();
    serde_json::to_writer_pretty(&mut out, value).map_err(io::Error::from)?;
    writeln!(out)?;
    Ok(out.flush()?)
}

pub fn write_file(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    let write = || match path.exists() && !path.is_file() {
        // A device or a pipe is written to, never replaced.
        true => std::fs::write(path, content),
        false => {
            let target = path.canonicalize().unwrap_or(path.to_owned());
            gpu_counters_codegen::write_aside(&target, content)?.persist(&target)?;
            Ok(())
        }
    };
    write().with_context(|| format!("cannot write `{}`", path.display()))
}

pub fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error.chain().any(|cause| {
        let in_csv = cause.downcast_ref::<csv::Error>().and_then(|error| match error.kind() {
            csv::ErrorKind::Io(error) => Some(error.kind()),
            _ => None,
        });
        let in_json = cause.downcast_ref::<serde_json::Error>().and_then(|it| it.io_error_kind());
        let kind = cause.downcast_ref::<io::Error>().map(io::Error::kind).or(in_csv).or(in_json);
        kind == Some(io::ErrorKind::BrokenPipe)
    })
}

/// "1 error", "2 errors".
pub fn counted(count: usize, noun: &str) -> String {
    let ending = match noun.ends_with('s') {
        _ if count == 1 => "",
        true => "es",
        false => "s",
    };
    format!("{count} {noun}{ending}")
}

/// A CSV cell that no spreadsheet runs as a formula. Numbers stay as they are.
pub fn spreadsheet_safe(cell: &str) -> Cow<'_, str> {
    // Where the comma is the decimal mark, a spreadsheet begins a new cell after a semicolon.
    match cell.contains(';') {
        true => Vec::from_iter(cell.split(';').map(without_formula)).join(";").into(),
        false => without_formula(cell),
    }
}

fn without_formula(cell: &str) -> Cow<'_, str> {
    let is_formula =
        cell.trim_start().starts_with(['=', '+', '-', '@']) || cell.starts_with(['\t', '\r']);
    let is_number = || cell.parse::<f64>().is_ok_and(f64::is_finite);
    if is_formula && !is_number() { format!("'{cell}").into() } else { cell.into() }
}

/// Text from a file, without the control characters that would steer a terminal.
pub fn terminal_safe(text: &str) -> Cow<'_, str> {
    match text.contains(char::is_control) {
        true => text.replace(char::is_control, "\u{fffd}").into(),
        false => text.into(),
    }
}

/// Rows that are printed as aligned text or as CSV.
pub struct Table {
    rows: Vec<Vec<String>>,
}

impl Table {
    pub fn new(header: impl IntoIterator<Item = impl ToString>) -> Self {
        let mut table = Self { rows: Vec::new() };
        table.push(header);
        table
    }

    pub fn push(&mut self, row: impl IntoIterator<Item = impl ToString>) {
        self.rows.push(row.into_iter().map(|cell| cell.to_string()).collect());
    }

    pub fn print(&self, format: Format) -> Result<()> {
        if format == Format::Csv { self.print_csv() } else { self.print_text() }
    }

    fn print_csv(&self) -> Result<()> {
        let mut out = csv::Writer::from_writer(stdout());
        for row in &self.rows {
            out.write_record(row.iter().map(|cell| spreadsheet_safe(cell).into_owned()))?;
        }
        Ok(out.flush()?)
    }

    fn print_text(&self) -> Result<()> {
        let width = |column| {
            let cells = self.rows.iter().filter_map(|row| row.get(column));
            cells.map(|cell: &String| cell.chars().count()).max().unwrap_or(0)
        };
        let widths: Vec<_> = (0..self.rows[0].len()).map(width).collect();
        let mut out = stdout();
        for row in &self.rows {
            let padded = |(cell, width): (&String, &usize)| {
                terminal_safe(cell).into_owned() + &" ".repeat(width - cell.chars().count() + 2)
            };
            let line: String = row.iter().zip(&widths).map(padded).collect();
            writeln!(out, "{}", line.trim_end())?;
        }
        Ok(out.flush()?)
    }
}
