//! Writes each sample's values as soon as they are known.

mod csv;
mod json;
mod text;

use std::io::Write;

use anyhow::Result;

use super::selection::Column;
use super::value::Value;
use crate::context::Format;
use crate::output::stdout;
use crate::samples::Sample;
use crate::samples::messages::warn;

/// What every row of the result has.
pub struct Heading {
    pub labels: Vec<String>,
    pub counters: Vec<Column>,
    pub is_rolled_up: bool,
    pub is_profile: bool,
}

struct Row<'a> {
    labels: &'a [std::borrow::Cow<'a, str>],
    /// How many samples it was rolled up from.
    count: u64,
    /// By counter; `None` where the sample has no value.
    values: &'a [Option<Value>],
}

/// A format. It writes nothing before its first row, so an early error leaves no output.
trait Sink {
    fn row(&mut self, heading: &Heading, row: &Row) -> Result<()>;
    fn finish(&mut self, heading: &Heading) -> Result<()>;
}

pub struct Writer {
    heading: Heading,
    sink: Box<dyn Sink>,
    /// The first row with a label that is not UTF-8.
    garbled: Option<String>,
}

impl Writer {
    pub fn new(format: Format, heading: Heading) -> Self {
        let sink: Box<dyn Sink> = match format {
            Format::Text | Format::Rocprof => Box::new(text::Text::new(stdout(), &heading)),
            Format::Json => Box::new(json::Json::new(stdout(), &heading)),
            Format::Csv => Box::new(csv::Csv::new(stdout())),
        };
        Self { heading, sink, garbled: None }
    }

    pub fn write(&mut self, sample: &Sample, values: &[Option<Value>]) -> Result<()> {
        let text = |label| match str::from_utf8(label) {
            Ok(text) => text.into(),
            Err(_) => {
                self.garbled.get_or_insert_with(|| sample.place.to_string());
                encoding_rs::WINDOWS_1252.decode_without_bom_handling(label).0
            }
        };
        let labels: Vec<_> = sample.labels.iter().map(text).collect();
        self.sink.row(&self.heading, &Row { labels: &labels, count: sample.count, values })
    }

    pub fn finish(mut self) -> Result<()> {
        if let Some(place) = self.garbled {
            warn(format!("{place}: a label is not UTF-8, and was read as Windows-1252"));
        }
        self.sink.finish(&self.heading)
    }
}

/// With the fewest digits that read back as the same number, and never as `-0`.
fn write_number(out: &mut impl Write, number: f64) -> std::io::Result<()> {
    Ok(serde_json::to_writer(out, &(number + 0.0))?)
}
