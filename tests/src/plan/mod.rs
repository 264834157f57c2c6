//! The planner, judged by a validator that shares no code with it.

mod behaviour;
mod invented;
mod refusals;
mod shipped;
mod validator;

use gpu_counters::Counters;
use gpu_counters::plan::Request;
use gpu_counters_codegen::Sources;

/// An invented GPU with these generation keys.
fn gpu(keys: &str) -> Counters {
    let yaml = format!(
        "format: 1
vendors: {{ acme: {{ id: 0xac3e, name: Acme }} }}
apis: {{ compute: Acme Compute }}
groups: [All]
constants: {{ ids: {{ description: Staged ids. }}, cores: {{ description: Cores. }} }}
generation: rocket
vendor: acme
offers: [compute]
streaming_apis: [compute]
defaults: {{ group: All, unit: items }}
{keys}"
    );
    let checked = Sources::new().text("gpu.yaml", &yaml).check();
    let catalog = checked.unwrap_or_else(|errors| panic!("{errors}\n{yaml}")).leak_catalog();
    catalog.by_generation("rocket", "compute").unwrap()
}

/// Counters, and failing that events, by their names with spaces between.
fn requests(counters: &Counters, names: &str) -> Vec<Request> {
    let find = |name| match counters.find(name) {
        Some(counter) => counter.into(),
        None => counters.find_event(name).unwrap_or_else(|| panic!("no {name}")).into(),
    };
    names.split_whitespace().map(find).collect()
}
