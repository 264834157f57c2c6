//! The fields of `VK_KHR_performance_query`, as JSON.

use anyhow::Result;
use gpu_counters::Counters;
use gpu_counters::vulkan::{self, PerformanceCounter};
use serde_json::{Value, json};

use crate::output::{counted, message};

pub fn json(counters: &Counters) -> Result<String> {
    let listed: Vec<_> = vulkan::enumerate(counters).map(fields).collect();
    if let streamed @ 1.. = counters.public().count() - listed.len() {
        let streamed = counted(streamed, "counter");
        message(format_args!("note: left out {streamed} that can only be streamed"));
    }
    let (generation, api) = (counters.generation().name(), counters.api());
    let document = json!({ "generation": generation, "api": api, "counters": listed });
    Ok(serde_json::to_string_pretty(&document)? + "\n")
}

fn fields(fields: PerformanceCounter) -> Value {
    let counter = fields.counter();
    json!({
        "name": counter.name(),
        "category": counter.group(),
        "description": counter.description(),
        "unit": fields.unit().name(),
        "scope": fields.scope().name(),
        "storage": fields.storage().name(),
        "uuid": counter.uuid().to_string(),
        "flags": fields.flags(),
        "scale": fields.result(1.0),
    })
}
