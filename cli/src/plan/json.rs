//! A plan as JSON.

use gpu_counters::Counters;
use gpu_counters::plan::{Cause, Limit, Pass, Plan, PlannedCounter, Slot};
use serde_json::{Map, Value, json};

use super::{errata, masks};

pub fn report(counters: &Counters, plan: &Plan) -> Value {
    let (mut passes_by_counter, mut sources_by_counter) = (Map::new(), Map::new());
    let mut errata_by_counter = Map::new();
    for counter in plan.counters() {
        let name = counter.request().to_string();
        passes_by_counter.insert(name.clone(), counter.passes().collect());
        let faults = errata::of_request(counters, errata::as_planned(counter));
        if !faults.is_empty() {
            errata_by_counter.insert(name.clone(), json!(faults));
        }
        sources_by_counter.insert(name, sources(counter));
    }
    let mut report = json!({
        "generation": counters.generation().name(),
        "api": counters.api(),
        "streaming": plan.is_streaming(),
        "passes": Vec::from_iter(plan.passes().iter().map(|own| pass(counters, own))),
        "counters": passes_by_counter,
        "sources": sources_by_counter,
        "lower_bound": plan.lower_bound(),
        "causes": Vec::from_iter(plan.causes().iter().map(cause)),
    });
    if !errata_by_counter.is_empty() {
        report["errata"] = errata_by_counter.into();
    }
    report
}

fn pass(counters: &Counters, pass: &Pass) -> Value {
    let mut object = json!({
        "stage": pass.stage(),
        "hardware_counters": pass.hardware_counters(),
        "events": Vec::from_iter(pass.slots().iter().map(slot)),
    });
    if let Some(set) = pass.metric_set() {
        object["set"] = set.name().into();
        object["guid"] = set.guid().into();
        object["report"] = set.report_layout().name().into();
    }
    for masks in masks::of_pass(counters, pass).into_iter().flatten() {
        let forms = json!({ "per_event": masks.per_event, "per_four": masks.per_four });
        object["enable"][masks.block] = forms;
    }
    object
}

fn slot(slot: &Slot) -> Value {
    json!({
        "block": slot.block().name(),
        "event": slot.event().name(),
        "event_id": slot.event_id(),
        "slot": slot.number(),
        "read": slot.is_read(),
        "instances": slot.instances(),
    })
}

fn sources(counter: &PlannedCounter) -> Value {
    let sources = counter.sources().iter();
    sources.map(|source| json!({ "pass": source.pass(), "event": source.slot() })).collect()
}

fn cause(cause: &Cause) -> Value {
    let (limit, block, amounts) = match cause.limit() {
        Limit::Slots { block, needed, available, .. } => {
            ("slots", Some(block), Some((needed, available)))
        }
        Limit::StagedEvents { needed, available, .. } => {
            ("staged_events", None, Some((needed, available)))
        }
        Limit::Cap { needed, available, .. } => ("cap", None, Some((needed, available))),
        Limit::Exclusive { .. } => ("exclusive", None, None),
        Limit::Packing { block, .. } => ("packing", block, None),
        Limit::AllAtOnce => ("all_at_once", None, None),
        Limit::MetricSets { .. } => ("metric_sets", None, None),
        _ => ("other", None, None),
    };
    json!({
        "passes": cause.passes(),
        "limit": limit,
        "block": block.map(|block| block.name()),
        "needed": amounts.map(|(needed, _)| needed),
        "available": amounts.map(|(_, available)| available),
        "stage": cause.stage(),
        "pass_group": cause.pass_group(),
        "message": cause.to_string(),
        "counters": Vec::from_iter(cause.counters().iter().map(ToString::to_string)),
    })
}
