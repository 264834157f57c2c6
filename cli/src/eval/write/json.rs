//! `{"samples": [...]}`, with a line for each sample.

use std::io::{self, Write};

use anyhow::Result;

use super::{Heading, Row, Sink, write_number};

pub struct Json<W> {
    out: W,
    /// The keys, quoted once.
    labels: Vec<String>,
    counters: Vec<String>,
    has_begun: bool,
}

impl<W: Write> Json<W> {
    pub fn new(out: W, heading: &Heading) -> Self {
        let key = |name: &String| format!("{}: ", serde_json::Value::from(name.as_str()));
        let labels = heading.labels.iter().map(key).collect();
        let counters = heading.counters.iter().map(|counter| key(&counter.name)).collect();
        Self { out, labels, counters, has_begun: false }
    }
}

fn object<'a, W: Write, T>(
    out: &mut W,
    members: impl Iterator<Item = (&'a String, T)>,
    write: impl Fn(&mut W, T) -> io::Result<()>,
) -> io::Result<()> {
    out.write_all(b"{")?;
    for (at, (key, value)) in members.enumerate() {
        out.write_all(if at == 0 { b"" } else { b", " })?;
        out.write_all(key.as_bytes())?;
        write(out, value)?;
    }
    out.write_all(b"}")
}

impl<W: Write> Sink for Json<W> {
    fn row(&mut self, heading: &Heading, row: &Row) -> Result<()> {
        let out = &mut self.out;
        let lead =
            if std::mem::replace(&mut self.has_begun, true) { "," } else { "{\"samples\": [" };
        write!(out, "{lead}\n  {{\"labels\": ")?;
        let labels = self.labels.iter().zip(row.labels);
        object(out, labels, |out, label| Ok(serde_json::to_writer(out, label)?))?;
        if heading.is_rolled_up {
            write!(out, ", \"count\": {}", row.count)?;
        }
        let values =
            self.counters.iter().zip(row.values).filter_map(|(key, it)| Some((key, (*it)?)));
        out.write_all(b", \"values\": ")?;
        object(out, values.clone(), |out, value| write_number(out, value.number))?;
        out.write_all(b", \"marks\": ")?;
        let marked = values.filter(|(_, value)| value.marks().next().is_some());
        object(out, marked, |out, value| {
            Ok(serde::Serializer::collect_seq(
                &mut serde_json::Serializer::new(out),
                value.marks().map(|mark| mark.key),
            )?)
        })?;
        Ok(out.write_all(b"}")?)
    }

    fn finish(&mut self, _: &Heading) -> Result<()> {
        writeln!(self.out, "{}]}}", if self.has_begun { "\n" } else { "{\"samples\": [" })?;
        Ok(self.out.flush()?)
    }
}
