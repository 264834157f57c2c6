//! A row per sample: labels, values, and a last column of marks.

use std::io::Write;

use anyhow::Result;

use super::{Heading, Row, Sink, write_number};
use crate::eval::value::Value;
use crate::output::spreadsheet_safe;

pub struct Csv<W: Write> {
    out: csv::Writer<W>,
    cell: Vec<u8>,
    has_begun: bool,
}

impl<W: Write> Csv<W> {
    pub fn new(out: W) -> Self {
        Self { out: csv::Writer::from_writer(out), cell: Vec::new(), has_begun: false }
    }

    fn begin(&mut self, heading: &Heading) -> Result<()> {
        if std::mem::replace(&mut self.has_begun, true) {
            return Ok(());
        }
        let counters = heading.counters.iter().map(|counter| counter.name.as_str());
        let own =
            heading.is_rolled_up.then_some("count").into_iter().chain(counters).chain(["marks"]);
        for label in &heading.labels {
            let suffix = if own.clone().any(|name| name == label) { " (label)" } else { "" };
            self.out.write_field(spreadsheet_safe(label).into_owned() + suffix)?;
        }
        Ok(self.out.write_record(own.map(|name| spreadsheet_safe(name).into_owned()))?)
    }
}

impl<W: Write> Sink for Csv<W> {
    fn row(&mut self, heading: &Heading, row: &Row) -> Result<()> {
        self.begin(heading)?;
        for label in row.labels {
            self.out.write_field(spreadsheet_safe(label).as_bytes())?;
        }
        if heading.is_rolled_up {
            self.out.write_field(row.count.to_string())?;
        }
        for value in row.values {
            self.cell.clear();
            value.iter().try_for_each(|value| write_number(&mut self.cell, value.number))?;
            self.out.write_field(self.cell.strip_suffix(b".0").unwrap_or(&self.cell))?;
        }
        self.cell.clear();
        for (kind, mark) in Value::MARKS.iter().enumerate() {
            let has_mark = |value: &Option<Value>| value.is_some_and(|it| it.has_marks()[kind]);
            let marked =
                heading.counters.iter().zip(row.values).filter(|(_, value)| has_mark(value));
            for (at, (counter, _)) in marked.enumerate() {
                if at == 0 {
                    let gap = if self.cell.is_empty() { "" } else { " | " };
                    write!(self.cell, "{gap}{}:", mark.key)?;
                }
                self.cell.push(b' ');
                self.cell.extend(counter.name.as_bytes());
            }
        }
        Ok(self.out.write_record([&self.cell])?)
    }

    fn finish(&mut self, heading: &Heading) -> Result<()> {
        self.begin(heading)?;
        Ok(self.out.flush()?)
    }
}
