//! Gathers the values of all samples in bounded memory.
//!
//! The samples are kept in *spans*, each of which has the lowest and the highest value of each
//! column. At first a span is one sample. Whenever the spans become too many, neighbours are joined
//! in pairs, so no peak and no trough is ever lost.

use std::collections::BTreeMap;

use gpu_counters_profiles::{Mark, Sample, Value};

use super::marks::Marks;
use crate::labels::Labels;

/// This is even, so that all spans can be joined in pairs.
const MOST_SPANS: usize = 400;

/// What some values of one column have been.
#[derive(Clone, Copy)]
pub(super) struct Extremes {
    pub low: f64,
    pub high: f64,
    pub marks: Marks,
}

impl Extremes {
    fn of(value: Value) -> Self {
        Self { low: value.number(), high: value.number(), marks: Marks::of(value) }
    }

    /// Widens `known` so that it covers `added` too. `None` stands for no value at all.
    fn widen(known: &mut Option<Self>, added: Option<Self>) {
        *known = match (*known, added) {
            (Some(first), Some(second)) => Some(Self {
                low: first.low.min(second.low),
                high: first.high.max(second.high),
                marks: first.marks.union(second.marks),
            }),
            (first, second) => first.or(second),
        };
    }
}

/// One or more consecutive samples.
pub(super) struct Span {
    /// The number of samples before it.
    pub first: u64,
    pub count: u64,
    /// These mean something only while the timeline [`is_timed`](Timeline::is_timed).
    pub start_ns: u64,
    pub end_ns: Option<u64>,
    /// The short name and the main labels of its first sample.
    pub name: Option<String>,
    pub labels: String,
    pub columns: Vec<Option<Extremes>>,
}

impl Span {
    /// Takes in the end of a later sample, which may lie before that of an earlier one.
    fn extend_to(&mut self, end_ns: Option<u64>) {
        self.end_ns = end_ns.map(|end_ns| end_ns.max(self.end_ns.unwrap_or(0)));
    }
}

/// What one column has been in all samples.
#[derive(Clone, Default)]
pub(super) struct Summary {
    pub extremes: Option<Extremes>,
    pub missing: u64,
    /// How many values carry each mark.
    pub marks: BTreeMap<Mark, u64>,
}

pub(super) struct Timeline {
    pub spans: Vec<Span>,
    pub samples_per_span: u64,
    pub sample_count: u64,
    /// Whether every sample has a start, and none starts before the previous one.
    pub is_timed: bool,
    pub summaries: Vec<Summary>,
    last_start_ns: u64,
    /// Samples can overlap, so this need not be the end of the last one.
    latest_end_ns: u64,
}

impl Timeline {
    pub fn new(column_count: usize) -> Self {
        Self {
            spans: Vec::new(),
            samples_per_span: 1,
            sample_count: 0,
            is_timed: true,
            summaries: vec![Summary::default(); column_count],
            last_start_ns: 0,
            latest_end_ns: 0,
        }
    }

    pub fn add(
        &mut self,
        sample: &Sample,
        start_ns: Option<u64>,
        values: &[Option<Value>],
        labels: &Labels,
    ) {
        if self.is_timed {
            let start_ns = start_ns.filter(|&start| start >= self.last_start_ns);
            self.is_timed = start_ns.is_some();
            self.last_start_ns = start_ns.unwrap_or(0);
        }
        if self.sample_count == self.samples_per_span * MOST_SPANS as u64 {
            self.join_pairs();
        }
        if self.sample_count.is_multiple_of(self.samples_per_span) {
            self.open_span(sample, labels);
        }
        self.sample_count += 1;

        let Some(span) = self.spans.last_mut() else { return };
        span.count += 1;
        let length = sample.duration_ns().map(|length| length.round() as u64);
        let end_ns = length.map(|length| self.last_start_ns.saturating_add(length));
        span.extend_to(end_ns);
        self.latest_end_ns = self.latest_end_ns.max(end_ns.unwrap_or(0));
        for ((in_span, summary), value) in
            span.columns.iter_mut().zip(&mut self.summaries).zip(values)
        {
            let added = value.map(Extremes::of);
            Extremes::widen(in_span, added);
            Extremes::widen(&mut summary.extremes, added);
            summary.missing += u64::from(value.is_none());
            for mark in value.iter().flat_map(|value| value.marks()) {
                *summary.marks.entry(mark).or_default() += 1;
            }
        }
    }

    /// Returns the time from the first start to the last end, if the samples are in order of time.
    pub fn length_ns(&self) -> Option<u64> {
        let (first, last) = (self.spans.first()?, self.spans.last().filter(|_| self.is_timed)?);
        // A last sample with no length is given the mean distance between the starts.
        let mean_step = (self.last_start_ns - first.start_ns) / (self.sample_count - 1).max(1);
        let end_ns = last.end_ns.unwrap_or(self.last_start_ns.saturating_add(mean_step));
        Some(end_ns.max(self.latest_end_ns) - first.start_ns).filter(|&length| length > 0)
    }

    fn open_span(&mut self, sample: &Sample, labels: &Labels) {
        let pairs = labels.pairs(sample).map(|(name, text)| format!("{name}: {text}"));
        self.spans.push(Span {
            first: self.sample_count,
            count: 0,
            start_ns: self.last_start_ns,
            end_ns: None,
            name: labels.name(sample),
            labels: Vec::from_iter(pairs).join(", "),
            columns: vec![None; self.summaries.len()],
        });
    }

    fn join_pairs(&mut self) {
        let mut unjoined = std::mem::take(&mut self.spans).into_iter();
        while let (Some(mut span), Some(next)) = (unjoined.next(), unjoined.next()) {
            span.count += next.count;
            span.extend_to(next.end_ns);
            for (known, added) in span.columns.iter_mut().zip(next.columns) {
                Extremes::widen(known, added);
            }
            self.spans.push(span);
        }
        self.samples_per_span *= 2;
    }
}
