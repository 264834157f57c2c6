//! The fields of `VK_KHR_performance_query`, as JSON.

use gpu_counters::vulkan::{self, PerformanceCounter};
use gpu_counters::{Counters, Erratum};
use serde_json::{Value, json};

/// Writes a JSON document with the Vulkan fields of every discrete public counter, and its errata.
///
/// A counter that can only be streamed is left out, because no query can read it.
///
/// ```
/// let counters = gpu_counters::Catalog::builtin().by_generation("gfx11", "vulkan")?;
/// let json = gpu_counters_export::vulkan::json(&counters);
/// assert!(json.contains("VK_PERFORMANCE_COUNTER_UNIT_PERCENTAGE_KHR"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn json(counters: &Counters) -> String {
    let entries: Vec<_> =
        vulkan::enumerate(counters).map(|fields| entry(fields, counters)).collect();
    let document = json!({
        "generation": counters.generation().name(),
        "api": counters.api(),
        "counters": entries,
    });
    format!("{document:#}\n")
}

fn entry(fields: PerformanceCounter, counters: &Counters) -> Value {
    let counter = fields.counter();
    let mut entry = json!({
        "name": counter.name(),
        "category": counter.group(),
        "description": counter.description(),
        "unit": fields.unit().name(),
        "scope": fields.scope().name(),
        "storage": fields.storage().name(),
        "uuid": counter.uuid().to_string(),
        "flags": fields.flags(),
        "scale": fields.result(1.0),
    });
    let errata: Vec<_> = counters.errata(counter).map(erratum_entry).collect();
    if !errata.is_empty() {
        entry["errata"] = errata.into();
    }
    entry
}

fn erratum_entry(erratum: Erratum) -> Value {
    json!({ "kind": erratum.kind().name(), "description": erratum.description() })
}
