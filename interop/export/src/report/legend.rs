//! What stands beside a counter's line: its name, its values in words, its marks and its errata.

use gpu_counters::{ErratumKind, Trend};
use gpu_counters_profiles::{Column, Mark};

use super::numbers;
use super::timeline::{Extremes, Timeline};
use crate::columns;

pub(super) struct Entry {
    pub name: String,
    pub description: String,
    /// The lowest and the highest value of all samples, with the unit.
    pub range: String,
    pub unit: &'static str,
    /// What the cursor shows for each span, with `|` between them. A span with no value is empty,
    /// and marks follow their value after a `;`.
    pub readouts: String,
    /// The key of each mark that a value has, and its words with the number of such values.
    pub marks: Vec<(&'static str, String)>,
    /// Says in how many samples the value is missing, if it is in any.
    pub missing: Option<String>,
    pub errata: Vec<String>,
}

impl Entry {
    pub fn new(column: &Column, index: usize, timeline: &Timeline) -> Self {
        let summary = &timeline.summaries[index];
        let unit = numbers::symbol(column.unit());
        let with_count = |words: String, count: u64| match count == timeline.sample_count {
            true => words,
            false => format!(
                "{words} in {} of {}",
                numbers::count(count),
                numbers::count(timeline.sample_count)
            ),
        };
        let counted_mark =
            |(mark, count): (&Mark, &u64)| (mark.key(), with_count(mark.to_string(), *count));
        let readouts =
            timeline.spans.iter().map(|span| span.columns[index].map(readout).unwrap_or_default());
        let range = |all: Extremes| format!("{} {unit}", numbers::range(all.low, all.high));

        // A fault in the profiler's formula matters only if the profiler computed a value.
        let is_given = summary.marks.contains_key(&Mark::GivenByRocm);
        let errata = column.errata().iter().filter(|erratum| match erratum.kind() {
            ErratumKind::ToolFormula => is_given,
            kind => kind == ErratumKind::Value,
        });
        Self {
            name: column.name().to_owned(),
            description: description(column),
            range: summary.extremes.map_or("no value".to_owned(), range),
            unit,
            readouts: Vec::from_iter(readouts).join("|"),
            marks: summary.marks.iter().map(counted_mark).collect(),
            missing: (summary.missing > 0).then(|| with_count("no value".into(), summary.missing)),
            errata: errata.map(ToString::to_string).collect(),
        }
    }
}

/// Returns a column's description, between its title and its trend where it has those.
pub(super) fn description(column: &Column) -> String {
    let title = column.counter().and_then(|counter| counter.title());
    let trend = match column.counter().and_then(|counter| counter.trend()) {
        Some(Trend::HigherBetter) => " Higher is better.",
        Some(Trend::LowerBetter) => " Lower is better.",
        _ => "",
    };
    let title = title.map(|title| format!("{title}: ")).unwrap_or_default();
    format!("{title}{}{trend}", columns::description(column))
}

fn readout(extremes: Extremes) -> String {
    let (range, marks) = (numbers::range(extremes.low, extremes.high), extremes.marks.words());
    if marks.is_empty() { range } else { format!("{range};{marks}") }
}
