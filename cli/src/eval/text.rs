//! Text for people: a table if the counters are few, and otherwise a block for each sample.

use std::fmt::Write as _;
use std::io::Write;

use anyhow::Result;
use gpu_counters::Unit;
use gpu_counters_profiles::{Evaluation, Sample, Value};
use gpu_counters_text::wording::{counted, terminal_safe};
use unicode_width::UnicodeWidthStr;

use super::sink::Sink;
use crate::output::{column_widths, write_aligned};

const MOST_COUNTERS_IN_TABLE: usize = 6;
/// A table takes its widths from this many rows, and never holds more.
const MEASURED_ROWS: usize = 200;
const WIDEST_COLUMN: usize = 60;
/// In a block, the numbers end this far after the longest name.
const NUMBER_WIDTH: usize = 16;

pub fn sink(out: impl Write + 'static, evaluation: &Evaluation) -> Box<dyn Sink> {
    match evaluation.columns().len() {
        ..=MOST_COUNTERS_IN_TABLE => Box::new(Rows::new(out, evaluation)),
        _ => Box::new(Blocks::new(out, evaluation)),
    }
}

/// A table with a row for each sample.
struct Rows<W> {
    out: W,
    shown_labels: Vec<usize>,
    has_count: bool,
    /// A profile's labels come last, since a kernel's name can fill a line.
    labels_last: bool,
    /// The rows that are not yet written. At first that is the header.
    pending: Vec<Vec<String>>,
    /// This is `None` until the first rows are written.
    widths: Option<Vec<usize>>,
}

impl<W: Write> Rows<W> {
    fn new(out: W, evaluation: &Evaluation) -> Self {
        let samples = evaluation.samples();
        let mut table = Self {
            out,
            shown_labels: samples.main_labels(),
            has_count: samples.is_rolled_up(),
            labels_last: samples.is_profile(),
            pending: Vec::new(),
            widths: None,
        };
        let names = evaluation.columns().iter().map(|column| column.name().to_owned());
        table.push(samples.labels(), "count", names);
        table
    }

    fn push(
        &mut self,
        labels: &[impl AsRef<str>],
        count: impl ToString,
        values: impl Iterator<Item = String>,
    ) {
        let labels = self.shown_labels.iter().map(|&index| labels[index].as_ref().to_owned());
        let count = self.has_count.then(|| count.to_string());
        self.pending.push(match self.labels_last {
            true => values.chain(count).chain(labels).collect(),
            false => labels.chain(count).chain(values).collect(),
        });
    }

    /// Counts the pending rows, apart from the header.
    fn pending_samples(&self) -> usize {
        self.pending.len() - usize::from(self.widths.is_none())
    }

    fn write_pending(&mut self) -> Result<()> {
        let widths = self.widths.get_or_insert_with(|| limited_widths(&self.pending));
        for row in self.pending.drain(..) {
            write_aligned(&mut self.out, &row, widths)?;
        }
        Ok(())
    }
}

fn limited_widths(rows: &[Vec<String>]) -> Vec<usize> {
    column_widths(rows).into_iter().map(|width| width.min(WIDEST_COLUMN)).collect()
}

impl<W: Write> Sink for Rows<W> {
    fn write(&mut self, sample: &Sample, values: &[Option<Value>]) -> Result<()> {
        let labels: Vec<_> = sample.labels().collect();
        let cells = values.iter().map(|&value| rounded(value) + &marks(value));
        self.push(&labels, sample.count(), cells);
        if self.pending_samples() < MEASURED_ROWS { Ok(()) } else { self.write_pending() }
    }

    fn finish(&mut self) -> Result<()> {
        if self.widths.is_none() && self.pending_samples() == 0 {
            writeln!(self.out, "no samples")?;
        } else {
            self.write_pending()?;
        }
        Ok(self.out.flush()?)
    }
}

/// A title for each sample, and below it a line for each counter.
struct Blocks<W> {
    out: W,
    /// The index and the name of each label in the title.
    shown_labels: Vec<(usize, String)>,
    has_count: bool,
    lines: Vec<Line>,
    samples_written: u64,
}

/// What is the same in one counter's line of every block.
struct Line {
    name: String,
    /// The room for the number, which is aligned to the right.
    number_width: usize,
    unit: Option<&'static str>,
}

impl<W: Write> Blocks<W> {
    fn new(out: W, evaluation: &Evaluation) -> Self {
        let (samples, columns) = (evaluation.samples(), evaluation.columns());
        let names = columns.iter().map(|column| terminal_safe(column.name()).into_owned());
        let longest_name = names.clone().map(|name| name.width()).max().unwrap_or(0);
        let lines = names.zip(columns).map(|(name, column)| Line {
            number_width: longest_name - name.width() + NUMBER_WIDTH,
            unit: column.unit().and_then(symbol),
            name,
        });
        let shown = samples.main_labels().into_iter();
        Self {
            out,
            shown_labels: shown.map(|index| (index, samples.labels()[index].clone())).collect(),
            has_count: samples.is_rolled_up(),
            lines: lines.collect(),
            samples_written: 0,
        }
    }

    fn title(&self, sample: &Sample) -> String {
        let labels: Vec<_> = sample.labels().collect();
        let mut parts = Vec::new();
        for (index, name) in &self.shown_labels {
            parts.push(format!("{name}: {}", labels[*index]));
        }
        if self.has_count {
            parts.push(counted(sample.count() as usize, "sample"));
        } else if parts.is_empty() {
            parts.push(format!("Sample {}", self.samples_written + 1));
        }
        parts.join(", ")
    }
}

impl<W: Write> Sink for Blocks<W> {
    fn write(&mut self, sample: &Sample, values: &[Option<Value>]) -> Result<()> {
        let gap = if self.samples_written > 0 { "\n" } else { "" };
        let mut block = format!("{gap}{}\n", terminal_safe(&self.title(sample)));
        for (line, &value) in self.lines.iter().zip(values) {
            let number = rounded(value);
            block.extend(["  ", &line.name, " "]);
            block.extend(std::iter::repeat_n(' ', line.number_width.saturating_sub(number.len())));
            block.push_str(&number);
            if let Some(unit) = value.and(line.unit) {
                block.extend([" ", unit]);
            }
            block.extend([&marks(value), "\n"]);
        }
        self.samples_written += 1;
        Ok(self.out.write_all(block.as_bytes())?)
    }

    fn finish(&mut self) -> Result<()> {
        if self.samples_written == 0 {
            writeln!(self.out, "no samples")?;
        }
        Ok(self.out.flush()?)
    }
}

fn symbol(unit: Unit) -> Option<&'static str> {
    match unit {
        Unit::Percentage => Some("%"),
        Unit::Items | Unit::Ratio => None,
        Unit::BytesPerSecond => Some("bytes/s"),
        Unit::GigabytesPerSecond => Some("GB/s"),
        Unit::ItemsPerSecond => Some("/s"),
        Unit::CyclesPerSecond => Some("cycles/s"),
        _ => Some(unit.name()),
    }
}

/// Rounds to six significant digits, but keeps every digit before the point and one after it.
fn rounded(value: Option<Value>) -> String {
    let Some(mut number) = value.map(Value::number) else { return "-".into() };
    // To round first and then write the shortest digits is far faster than to state a precision.
    if number.fract() != 0.0 && number.abs() > 1e-15 {
        let decimals = (5.0 - number.abs().log10().floor()).max(1.0);
        let scale = 10f64.powi(decimals as i32);
        number = (number * scale).round() / scale;
    }
    // Adding 0 turns -0 into 0.
    let mut text = serde_json::to_string(&(number + 0.0)).unwrap_or_default();
    text.truncate(text.strip_suffix(".0").map_or(text.len(), str::len));
    text
}

/// Returns text such as ` (estimate, several passes)`, or nothing if the value has no mark.
fn marks(value: Option<Value>) -> String {
    let mut text = String::new();
    for mark in value.into_iter().flat_map(Value::marks) {
        let separator = if text.is_empty() { " (" } else { ", " };
        // Writing to a string cannot fail.
        let _ = write!(text, "{separator}{mark}");
    }
    if !text.is_empty() {
        text.push(')');
    }
    text
}
