//! Copies from a sample all that a trace says of it.

use gpu_counters_profiles::{Column, Mark, Sample, Value};
use indexmap::IndexMap;

use super::messages::DebugAnnotation;
use crate::labels::Labels;

pub(super) struct Entry {
    /// The profiler's name for the GPU, and the name of its device.
    pub gpu: (Option<String>, String),
    pub start_ns: Option<u64>,
    pub length_ns: Option<u64>,
    pub name: String,
    /// What a counter's track cannot hold: the labels, the marks, and which values are missing.
    pub annotations: Vec<DebugAnnotation>,
    pub values: Vec<Option<Value>>,
}

impl Entry {
    pub fn new(
        sample: &Sample,
        start_ns: Option<u64>,
        values: &[Option<Value>],
        columns: &[Column],
        labels: &Labels,
    ) -> Self {
        let annotation =
            |name: &str, string_value| DebugAnnotation { name: name.to_owned(), string_value };
        let mut annotations =
            Vec::from_iter(labels.pairs(sample).map(|(name, text)| annotation(name, text)));
        if sample.count() > 1 {
            annotations.push(annotation("count", sample.count().to_string()));
        }
        for (key, names) in names_by_mark(values, columns) {
            annotations.push(annotation(key, names.join(" ")));
        }
        Self {
            gpu: (labels.agent(sample), sample.device().name().to_owned()),
            start_ns,
            length_ns: sample.duration_ns().map(|length| length.round() as u64),
            name: labels.name(sample).unwrap_or_else(|| "Sample".to_owned()),
            annotations,
            values: values.to_vec(),
        }
    }
}

/// Lists under each mark's key the columns that carry it, and under `no_value` the empty ones.
fn names_by_mark<'a>(
    values: &[Option<Value>],
    columns: &'a [Column],
) -> IndexMap<&'static str, Vec<&'a str>> {
    let mut names = IndexMap::<_, Vec<_>>::new();
    for (column, value) in columns.iter().zip(values) {
        let keys = value.iter().flat_map(|value| value.marks()).map(Mark::key);
        for key in keys.chain(value.is_none().then_some("no_value")) {
            names.entry(key).or_default().push(column.name());
        }
    }
    names
}
