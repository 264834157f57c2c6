//! For people: a table where the counters are few, and else a block for each sample.

use std::io::Write;

use anyhow::Result;
use gpu_counters::Unit;

use super::{Heading, Row, Sink};
use crate::eval::value::Value;
use crate::output::{counted, terminal_safe};
use crate::samples::{DEVICE_LABEL, Role};

const TABLE_COUNTERS: usize = 6;
/// A table takes its widths from so many rows, and holds no more.
const MEASURED_ROWS: usize = 200;
/// A longer cell pushes the rest of its row aside.
const WIDEST_CELL: usize = 60;
const NUMBER_WIDTH: usize = 16;

pub struct Text<W> {
    out: W,
    /// A profile has dozens of labels, of which only those that tell its rows apart are shown.
    shown: Vec<usize>,
    held: Vec<Vec<String>>,
    widths: Vec<usize>,
    rows: u64,
}

impl<W: Write> Text<W> {
    pub fn new(out: W, heading: &Heading) -> Self {
        let labels = &heading.labels;
        let shown = if heading.is_profile && !heading.is_rolled_up {
            let device = labels.iter().rposition(|label| label == DEVICE_LABEL);
            let [dispatch, agent, kernel] =
                [Role::Dispatch, Role::Agent, Role::Kernel].map(|role| role.column(labels));
            [dispatch, agent, device, kernel].into_iter().flatten().collect()
        } else {
            (0..labels.len()).collect()
        };
        Self { out, shown, held: Vec::new(), widths: Vec::new(), rows: 0 }
    }

    fn block(&mut self, heading: &Heading, row: &Row) -> Result<()> {
        let label = |&at: &usize| format!("{}: {}", heading.labels[at], row.labels[at]);
        let mut title: Vec<_> = self.shown.iter().map(label).collect();
        if heading.is_rolled_up {
            title.push(counted(row.count as usize, "sample"));
        } else if title.is_empty() {
            title.push(format!("Sample {}", self.rows));
        }
        let gap = if self.rows > 1 { "\n" } else { "" };
        writeln!(self.out, "{gap}{}", terminal_safe(&title.join(", ")))?;
        let width = heading.counters.iter().map(|it| it.name.len()).max().unwrap_or(0);
        let mut line = String::new();
        for (counter, &value) in heading.counters.iter().zip(row.values) {
            let (name, number) = (terminal_safe(&counter.name), number(value));
            let gap = (width + NUMBER_WIDTH).saturating_sub(name.len() + number.len());
            line.clear();
            line.extend(["  ", &name, " "]);
            line.extend(std::iter::repeat_n(' ', gap));
            line.push_str(&number);
            if let Some(unit) = value.and(counter.unit).and_then(symbol) {
                line.extend([" ", unit]);
            }
            line = marked(line, value) + "\n";
            self.out.write_all(line.as_bytes())?;
        }
        Ok(())
    }

    /// Values come first, since a kernel's name can fill a line.
    fn cells(
        &self,
        heading: &Heading,
        values: impl Iterator<Item = String>,
        count: String,
        label: impl Fn(usize) -> String,
    ) -> Vec<String> {
        let (labels, count) =
            (self.shown.iter().map(|&at| label(at)), heading.is_rolled_up.then_some(count));
        match heading.is_profile {
            true => values.chain(count).chain(labels).collect(),
            false => labels.chain(count).chain(values).collect(),
        }
    }

    fn flush_table(&mut self, heading: &Heading) -> Result<()> {
        if self.widths.is_empty() {
            let names = heading.counters.iter().map(|counter| counter.name.clone());
            let header =
                self.cells(heading, names, "count".into(), |at| heading.labels[at].clone());
            self.held.insert(0, header);
            let width = |column: usize| {
                let widths = self.held.iter().map(|row| row[column].chars().count());
                widths.max().unwrap_or(0).min(WIDEST_CELL)
            };
            self.widths = (0..self.held[0].len()).map(width).collect();
        }
        for row in self.held.drain(..) {
            let padded = |(cell, &width): (&String, _)| format!("{:width$}  ", terminal_safe(cell));
            let line: String = row.iter().zip(&self.widths).map(padded).collect();
            writeln!(self.out, "{}", line.trim_end())?;
        }
        Ok(())
    }
}

impl<W: Write> Sink for Text<W> {
    fn row(&mut self, heading: &Heading, row: &Row) -> Result<()> {
        self.rows += 1;
        if heading.counters.len() > TABLE_COUNTERS {
            return self.block(heading, row);
        }
        let values = row.values.iter().map(|&value| marked(number(value), value));
        let cells =
            self.cells(heading, values, row.count.to_string(), |at| row.labels[at].to_string());
        self.held.push(cells);
        if self.held.len() < MEASURED_ROWS { Ok(()) } else { self.flush_table(heading) }
    }

    fn finish(&mut self, heading: &Heading) -> Result<()> {
        if self.rows == 0 {
            writeln!(self.out, "no samples")?;
        } else if !self.held.is_empty() {
            self.flush_table(heading)?;
        }
        Ok(self.out.flush()?)
    }
}

fn symbol(unit: Unit) -> Option<&'static str> {
    match unit {
        Unit::Percentage => Some("%"),
        Unit::Items | Unit::Ratio => None,
        _ => Some(unit.name()),
    }
}

/// To six significant digits, but with all that stand before the point and one after.
fn number(value: Option<Value>) -> String {
    let Some(mut number) = value.map(|value| value.number) else { return "-".into() };
    // Rounding first and writing the shortest digits is far faster than a stated precision.
    if number.fract() != 0.0 && number.abs() > 1e-15 {
        let scale = 10f64.powi((5.0 - number.abs().log10().floor()).max(1.0) as i32);
        number = (number * scale).round() / scale;
    }
    let mut text = serde_json::to_string(&(number + 0.0)).unwrap_or_default();
    text.truncate(text.strip_suffix(".0").map_or(text.len(), str::len));
    text
}

fn marked(mut text: String, value: Option<Value>) -> String {
    let mut marks = value.into_iter().flat_map(Value::marks).map(|mark| mark.for_people);
    if let Some(first) = marks.next() {
        text.extend([" (", first]);
        marks.for_each(|mark| text.extend([", ", mark]));
        text.push(')');
    }
    text
}
