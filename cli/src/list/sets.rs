//! The metric sets of a target, for `list`.

use anyhow::{Result, ensure};
use gpu_counters::{Counters, MetricSet};
use serde::Serialize;
use serde_json::json;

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

/// Prints the sets in place of the counters.
pub fn print(counters: &Counters, format: Format) -> Result<()> {
    let rows = rows(counters);
    let generation = counters.generation().name();
    ensure!(!rows.is_empty(), "{generation} has no metric sets: its events are chosen one by one");
    if format == Format::Json {
        return print_json(&json!({ "generation": generation, "metric_sets": rows }));
    }
    let mut table = Table::new(["set", "counters", "guid", "report"]);
    for row in rows {
        table.push([row.name, &row.counters.len().to_string(), row.guid, row.report]);
    }
    table.print(format)
}
