//! CSV, with a row for each sample: its labels, its values, and a last column of marks.

use std::io::Write;

use anyhow::Result;
use gpu_counters_profiles::{Evaluation, Mark, Sample, Value};

use super::sink::{Sink, write_number};
use crate::output::spreadsheet_safe;

pub struct Csv<W: Write> {
    out: csv::Writer<W>,
    /// This is `None` once it has been written.
    header: Option<Vec<String>>,
    counters: Vec<String>,
    has_count: bool,
    /// This is kept only so that its memory is reused.
    cell: Vec<u8>,
}

impl<W: Write> Csv<W> {
    pub fn new(out: W, evaluation: &Evaluation) -> Self {
        let counters: Vec<_> =
            evaluation.columns().iter().map(|column| column.name().to_owned()).collect();
        let has_count = evaluation.samples().is_rolled_up();
        let mut results = Vec::from_iter(has_count.then_some("count"));
        results.extend(counters.iter().map(String::as_str));
        results.push("marks");

        let mut header = Vec::new();
        for label in evaluation.samples().labels() {
            // A program that reads the columns by name must not take a label for a result.
            let suffix = if results.contains(&label.as_str()) { " (label)" } else { "" };
            header.push(spreadsheet_safe(label).into_owned() + suffix);
        }
        header.extend(results.iter().map(|name| spreadsheet_safe(name).into_owned()));
        let out = csv::Writer::from_writer(out);
        Self { out, header: Some(header), counters, has_count, cell: Vec::new() }
    }

    fn write_header_once(&mut self) -> csv::Result<()> {
        self.header.take().map_or(Ok(()), |header| self.out.write_record(header))
    }

    /// Fills the cell with text such as `divided_by_zero: A | estimate: B C`.
    fn list_marks(&mut self, values: &[Option<Value>]) -> Result<()> {
        self.cell.clear();
        for &mark in Mark::ALL {
            let mut is_first = true;
            for (counter, value) in self.counters.iter().zip(values) {
                if !value.is_some_and(|value| value.has(mark)) {
                    continue;
                }
                if std::mem::take(&mut is_first) {
                    let separator = if self.cell.is_empty() { "" } else { " | " };
                    write!(self.cell, "{separator}{}:", mark.key())?;
                }
                self.cell.push(b' ');
                self.cell.extend(counter.as_bytes());
            }
        }
        Ok(())
    }
}

impl<W: Write> Sink for Csv<W> {
    fn write(&mut self, sample: &Sample, values: &[Option<Value>]) -> Result<()> {
        self.write_header_once()?;
        for label in sample.labels() {
            self.out.write_field(spreadsheet_safe(&label).as_bytes())?;
        }
        if self.has_count {
            self.out.write_field(sample.count().to_string())?;
        }
        for value in values {
            self.cell.clear();
            if let Some(value) = value {
                write_number(&mut self.cell, value.number())?;
            }
            self.out.write_field(self.cell.strip_suffix(b".0").unwrap_or(&self.cell))?;
        }
        self.list_marks(values)?;
        Ok(self.out.write_record([&self.cell])?)
    }

    fn finish(&mut self) -> Result<()> {
        self.write_header_once()?;
        Ok(self.out.flush()?)
    }
}
