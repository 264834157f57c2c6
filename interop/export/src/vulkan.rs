//! The fields of `VK_KHR_performance_query`, as JSON.

use gpu_counters::vulkan::{self, PerformanceCounter};
use gpu_counters::{Counters, Erratum};
use serde_json::{Value, json};

use crate::sets;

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
    let mut document = json!({ "generation": counters.generation().name(), "api": counters.api() });
    if let Some(set) = counters.metric_set() {
        document["metric_set"] = set.name().into();
    }
    document["counters"] = entries.into();
    format!("{document:#}\n")
}

fn entry(fields: PerformanceCounter, counters: &Counters) -> Value {
    let counter = fields.counter();
    let mut entry = json!({
        "name": counter.title().unwrap_or(counter.name()),
        "category": counter.group(),
        "description": counter.description(),
        "unit": fields.unit().name(),
        "scope": fields.scope().name(),
        "storage": fields.storage().name(),
        "uuid": counter.uuid().to_string(),
        "flags": fields.flags(),
        "scale": fields.result(1.0),
    });
    if counter.title().is_some() {
        entry["counter"] = counter.name().into();
    }
    if let Some(level) = counter.level() {
        entry["level"] = level.name().into();
    }
    add_list(&mut entry, "sets", sets::sets_with(counters, counter));
    add_list(&mut entry, "depends_on", sets::undecided_by(counters, counter));
    let errata = sets::errata(counters, counter).into_iter().map(erratum_entry);
    add_list(&mut entry, "errata", errata.collect());
    entry
}

fn erratum_entry((erratum, sets): (Erratum, Vec<&str>)) -> Value {
    let mut entry = json!({ "kind": erratum.kind().name(), "description": erratum.description() });
    add_list(&mut entry, "sets", sets);
    entry
}

/// Adds a key to an object, unless its list is empty.
fn add_list(object: &mut Value, key: &str, items: Vec<impl Into<Value>>) {
    if !items.is_empty() {
        object[key] = items.into();
    }
}
