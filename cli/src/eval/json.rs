//! JSON of the form `{"samples": [...]}`, with a line for each sample.

use std::borrow::Cow;
use std::io::{self, Write};

use anyhow::Result;
use gpu_counters_profiles::{Evaluation, Mark, Sample, Value};
use serde::Serializer;

use super::sink::{Sink, write_number};

const OPENING: &str = "{\"samples\": [";

pub struct Json<W> {
    out: W,
    /// The keys are quoted once, since every sample repeats them.
    label_keys: Vec<String>,
    counter_keys: Vec<String>,
    has_count: bool,
    has_begun: bool,
}

impl<W: Write> Json<W> {
    pub fn new(out: W, evaluation: &Evaluation) -> Self {
        let samples = evaluation.samples();
        Self {
            out,
            label_keys: samples.labels().iter().map(|label| key(label)).collect(),
            counter_keys: evaluation.columns().iter().map(|column| key(column.name())).collect(),
            has_count: samples.is_rolled_up(),
            has_begun: false,
        }
    }
}

impl<W: Write> Sink for Json<W> {
    fn write(&mut self, sample: &Sample, values: &[Option<Value>]) -> Result<()> {
        let out = &mut self.out;
        let start = if self.has_begun { "," } else { OPENING };
        self.has_begun = true;
        write!(out, "{start}\n  {{\"labels\": ")?;
        write_object(out, self.label_keys.iter().zip(sample.labels()), write_label)?;
        if self.has_count {
            write!(out, ", \"count\": {}", sample.count())?;
        }
        let values = self.counter_keys.iter().zip(values);
        let values = values.filter_map(|(key, &value)| Some((key, value?)));
        out.write_all(b", \"values\": ")?;
        write_object(out, values.clone(), |out, value| write_number(out, value.number()))?;
        let marked = values.filter(|(_, value)| value.marks().next().is_some());
        out.write_all(b", \"marks\": ")?;
        write_object(out, marked, write_marks)?;
        Ok(out.write_all(b"}")?)
    }

    fn finish(&mut self) -> Result<()> {
        writeln!(self.out, "{}]}}", if self.has_begun { "\n" } else { OPENING })?;
        Ok(self.out.flush()?)
    }
}

fn key(name: &str) -> String {
    format!("{}: ", serde_json::Value::from(name))
}

fn write_object<'a, W: Write, T>(
    out: &mut W,
    members: impl Iterator<Item = (&'a String, T)>,
    write_value: impl Fn(&mut W, T) -> io::Result<()>,
) -> io::Result<()> {
    out.write_all(b"{")?;
    for (index, (key, value)) in members.enumerate() {
        out.write_all(if index == 0 { b"" } else { b", " })?;
        out.write_all(key.as_bytes())?;
        write_value(out, value)?;
    }
    out.write_all(b"}")
}

fn write_label(out: &mut impl Write, label: Cow<str>) -> io::Result<()> {
    Ok(serde_json::to_writer(out, &label)?)
}

fn write_marks(out: &mut impl Write, value: Value) -> io::Result<()> {
    Ok(serde_json::Serializer::new(out).collect_seq(value.marks().map(Mark::key))?)
}
