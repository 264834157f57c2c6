//! A plan as JSON.

use gpu_counters::Counters;
use gpu_counters::plan::{Cause, Limit, Pass, Plan, PlannedCounter, Slot};
use serde_json::{Map, Value, json};

pub fn report(counters: &Counters, plan: &Plan) -> Value {
    let by_counter = |value: fn(&PlannedCounter) -> Value| {
        Map::from_iter(plan.counters().iter().map(|it| (it.request().to_string(), value(it))))
    };
    json!({
        "generation": counters.generation().name(),
        "api": counters.api(),
        "streaming": plan.is_streaming(),
        "passes": Vec::from_iter(plan.passes().iter().map(pass)),
        "counters": by_counter(|counter| counter.passes().collect()),
        "sources": by_counter(sources),
        "lower_bound": plan.lower_bound(),
        "causes": Vec::from_iter(plan.causes().iter().map(cause)),
    })
}

fn pass(pass: &Pass) -> Value {
    json!({
        "stage": pass.stage(),
        "hardware_counters": pass.hardware_counters(),
        "events": Vec::from_iter(pass.slots().iter().map(slot)),
    })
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
