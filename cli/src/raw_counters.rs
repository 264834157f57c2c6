//! The events of hardware that counts in metric sets, where they are the fields of a report.

use gpu_counters::{Collection, Counters, Event, MetricSet};

use crate::output::message;

/// Tells whether the target can read an event. Where it has metric sets, one of them must have the
/// event in its reports or in a formula.
pub fn is_readable(counters: &Counters, event: Event) -> bool {
    let is_in = |set: MetricSet| {
        let is_in_reports = set.report_layout().fields().any(|field| field.event() == event);
        is_in_reports || !readers(counters, set, event).is_empty()
    };
    counters.collection() != Collection::Sets || counters.metric_sets().any(is_in)
}

/// Names the counters whose formula in a set reads an event.
pub fn readers(counters: &Counters, set: MetricSet, event: Event) -> Vec<&'static str> {
    let members = counters.public().filter_map(|counter| set.counter(counter));
    let readers = members.filter(|counter| counter.inputs().any(|input| input.event() == event));
    readers.map(|counter| counter.name()).collect()
}

/// Says that a listing of raw counters is no list of things to choose from.
pub fn note_meaning(counters: &Counters) {
    if counters.collection() == Collection::Sets {
        message(format_args!(
            "note: on {} the metric set decides what each raw counter counts, and an id selects \
             nothing. `events --metric-set NAME` shows which counters read each",
            counters.generation()
        ));
    }
}
