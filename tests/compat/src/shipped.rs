//! What programs may keep from the shipped catalog: UUIDs, and the paths of its files.

use anyhow::Result;
use gpu_counters::Catalog;

use crate::Facts;

/// Observes the UUID that each name leads to. A renamed counter counts under its former names too.
pub fn uuids(catalog: Catalog) -> Result<Facts> {
    let mut facts = Facts::default();
    for generation in catalog.generations() {
        for api in generation.apis() {
            for counter in catalog.by_generation(generation.name(), api)?.public() {
                for name in counter.former_names().chain([counter.name()]) {
                    facts.add(generation.vendor_name(), format!("{name} {}", counter.uuid()));
                }
            }
        }
    }
    Ok(facts)
}

/// Observes the paths of embedded files.
pub fn paths(files: &[(&str, &str)]) -> Facts {
    let mut facts = Facts::default();
    for (path, _) in files {
        facts.add("gpu_counters_defs::FILES", *path);
    }
    facts
}
