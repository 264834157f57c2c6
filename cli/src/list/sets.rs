//! The metric sets of a target, for `list`.

use anyhow::{Result, ensure};
use gpu_counters::{Counter, Counters, MetricSet};
use serde::Serialize;
use serde_json::json;

use super::filter::Filter;
use crate::output::{Format, Table, print_json};

#[derive(Serialize)]
pub struct Row {
    name: &'static str,
    guid: &'static str,
    report: &'static str,
    /// The counters of the set that this chip has.
    counters: Vec<&'static str>,
}

pub fn rows(counters: &Counters) -> Vec<Row> {
    let row_of = |set: MetricSet| {
        let members = counters.public().filter_map(|counter| set.counter(counter));
        Row {
            name: set.name(),
            guid: set.guid(),
            report: set.report_layout().name(),
            counters: members.map(|counter| counter.name()).collect(),
        }
    };
    counters.metric_sets().map(row_of).collect()
}

/// Prints the sets in place of the counters. A filter keeps the sets whose name or counters it finds.
pub fn print(counters: &Counters, filter: &Filter<'_>, format: Format) -> Result<()> {
    let mut rows = rows(counters);
    let generation = counters.generation().name();
    ensure!(!rows.is_empty(), "{generation} has no metric sets: its events are chosen one by one");
    let kept = counters.public().filter(|&counter| filter.keeps(counter));
    let kept_names = Vec::from_iter(kept.map(Counter::name));
    let has_kept_counter = |row: &Row| row.counters.iter().any(|name| kept_names.contains(name));
    rows.retain(|row| filter.keeps_set_named(row.name) || has_kept_counter(row));
    if rows.is_empty() {
        filter.note_no_match();
    }
    if format == Format::Json {
        return print_json(&json!({ "generation": generation, "metric_sets": rows }));
    }
    let mut table = Table::new(["set", "counters", "guid", "report"]);
    for row in rows {
        table.push([row.name, &row.counters.len().to_string(), row.guid, row.report]);
    }
    table.print(format)
}
