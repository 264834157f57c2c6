//! Reads the samples, and fills in the page's template.

use askama::Template;
use gpu_counters_profiles::__private::{Starts, Transcript};
use gpu_counters_profiles::{Device, Error, Evaluation, Listener, Mark, Notice, Samples};

use super::axis::SampleAxis;
use super::chart::{self, Section};
use super::options::Options;
use super::table::{Rows, Table};
use super::timeline::Timeline;
use super::{marks, numbers};
use crate::labels::{Labels, name_of_group};

/// Evaluates all samples, and returns the page. It has charts for each group of counters, and a
/// table. For a profile, that table ranks the kernels by their time.
///
/// A long input is thinned as it is read, so memory grows only with the number of kernels. The page
/// shows the notices that the listener gets.
pub fn html(
    evaluation: Evaluation,
    options: &Options,
    listener: &mut dyn Listener,
) -> Result<String, Error> {
    let columns = evaluation.columns().to_vec();
    let samples = evaluation.samples();
    let labels = Labels::new(samples);
    let mut starts = Starts::new(samples);
    let wording = Wording::of(samples, &labels);
    let (is_profile, is_rolled_up) = (samples.is_profile(), samples.is_rolled_up());
    let is_recording = samples.is_recording();
    let devices = Vec::from_iter(samples.devices().map(describe_device));

    let mut timeline = Timeline::new(columns.len());
    let mut rows = Rows::new(columns.len(), is_profile);
    let mut transcript = Transcript::new(listener);
    // A profile's dispatches are short and far apart, and its passes have clocks of their own. So
    // they are given no start, and are drawn in their order.
    if labels.has_kernels() {
        evaluation.for_each_and_roll_up(
            "kernel",
            &mut transcript,
            |dispatch, values| timeline.add(dispatch, None, values, &labels),
            |kernel, values| rows.add(kernel, values, || name_of_group(kernel)),
        )?;
    } else {
        evaluation.for_each(&mut transcript, |sample, values| {
            let start_ns = if is_profile { None } else { starts.read(sample) };
            timeline.add(sample, start_ns, values, &labels);
            let name = || match labels.name(sample) {
                // The intervals of a recording share a few labels, so a number tells them apart.
                Some(name) if is_recording && !is_rolled_up => {
                    Some(format!("{} ({name})", timeline.sample_count))
                }
                name => name,
            };
            rows.add(sample, values, name);
            Ok::<_, Error>(())
        })?;
    }

    starts.report(&mut transcript);

    let notices = [options.notices.clone(), transcript.into_notices()].concat();
    let (warnings, notes) = notices.into_iter().partition(Notice::is_warning);
    let axis = SampleAxis::new(&timeline, wording.sample);
    let table = rows.into_table(&columns);
    let in_charts = timeline.summaries.iter().filter_map(|summary| summary.extremes);
    let all_marks = in_charts.fold(table.marks, |all, column| all.union(column.marks));
    let page = Page {
        title: options.title.as_deref().unwrap_or("GPU counters"),
        facts: facts(devices, &timeline, &wording),
        own_warnings: &options.warnings,
        warnings,
        notes,
        sections: chart::sections(&columns, &timeline, &axis),
        samples_per_span: timeline.samples_per_span,
        marks: all_marks.iter().collect(),
        is_ranked: is_profile,
        has_counts: is_rolled_up || labels.has_kernels(),
        wording,
        axis,
        table,
    };
    Ok(page.to_string())
}

#[derive(Template)]
#[template(path = "report.html", whitespace = "minimize")]
struct Page<'a> {
    title: &'a str,
    /// The name and the text of each thing that the head of the page says of the input.
    facts: Vec<(&'static str, String)>,
    own_warnings: &'a [String],
    warnings: Vec<Notice>,
    notes: Vec<Notice>,
    wording: Wording,
    axis: SampleAxis,
    sections: Vec<Section>,
    samples_per_span: u64,
    table: Table,
    is_ranked: bool,
    has_counts: bool,
    marks: Vec<Mark>,
}

impl Page<'_> {
    const STYLE: &'static str = include_str!("../../templates/report.css");
    const SCRIPT: &'static str = include_str!("../../templates/report.js");

    fn glossary(&self) -> impl Iterator<Item = (Mark, char, &'static str)> {
        self.marks.iter().map(|&mark| (mark, marks::letter(mark), marks::meaning(mark)))
    }
}

/// What the page calls the samples of the charts, the rows of the table, and what a row combines.
struct Wording {
    sample: &'static str,
    samples: &'static str,
    row: &'static str,
    rows: &'static str,
    members: &'static str,
}

impl Wording {
    fn of(samples: &Samples, labels: &Labels) -> Self {
        let is_by_kernel = samples.is_profile() && samples.find_label("kernel").is_some();
        let (single, members) = match (samples.is_profile(), samples.is_recording()) {
            (true, _) => ("Dispatch", "Dispatches"),
            (_, true) => ("Interval", "Intervals"),
            _ => ("Sample", "Samples"),
        };
        let (row, rows) = match (is_by_kernel, samples.is_rolled_up()) {
            (true, _) => ("Kernel", "Kernels"),
            (false, true) => ("Group", "Groups"),
            (false, false) => (single, members),
        };
        let (sample, samples) = if labels.has_kernels() { (single, members) } else { (row, rows) };
        Self { sample, samples, row, rows, members }
    }
}

fn describe_device(device: &Device) -> String {
    let counters = device.counters();
    match counters.metric_set() {
        Some(set) => format!("{}, metric set {set}", device.name()),
        None => format!("{}, {}", device.name(), counters.api()),
    }
}

fn facts(
    devices: Vec<String>,
    timeline: &Timeline,
    wording: &Wording,
) -> Vec<(&'static str, String)> {
    let mut facts = Vec::from_iter(devices.into_iter().map(|device| ("Device", device)));
    facts.push((wording.samples, numbers::count(timeline.sample_count)));
    let has_end = timeline.spans.last().is_some_and(|span| span.end_ns.is_some());
    let length_ns = timeline.length_ns().filter(|_| has_end);
    facts.extend(length_ns.map(|length| ("Length", numbers::time(length as f64))));
    facts.push(("Counters", numbers::count(timeline.summaries.len() as u64)));
    facts
}
