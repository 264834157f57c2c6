//! Builds the definition file that an import writes.

use gpu_counters_codegen::model::{Counter, Form, Generation};
use indexmap::{IndexMap, IndexSet};
use serde_json::{Map, Value, json};

use super::translate::ImportedCounter;

/// Builds the whole file. A counter that the generation already has is replaced.
pub fn overlay(generation: &Generation, counters: &[ImportedCounter]) -> Value {
    let mut overlay = head(generation, counters);
    let names = counters.iter().map(|counter| &counter.name);
    let replaced: Vec<_> = names.filter(|name| generation.counter(name).is_some()).collect();
    if !replaced.is_empty() {
        overlay["replace"] = json!({ "counters": replaced });
    }
    for counter in counters {
        let replaced = generation.counter(&counter.name);
        overlay["counters"][&counter.name] = entry(counter, generation, replaced);
    }
    overlay
}

/// Builds the keys that come before the counters.
pub fn head(generation: &Generation, counters: &[ImportedCounter]) -> Value {
    let mut head = json!({ "format": 1, "generation": generation.name });
    let groups = counters.iter().map(|counter| &counter.group);
    let new_groups: IndexSet<_> =
        groups.filter(|group| !generation.groups.contains(group)).collect();
    if !new_groups.is_empty() {
        head["groups"] = json!(new_groups);
    }
    head
}

/// Builds a counter's entry. A `replaced` counter stays as it is on the APIs for which the file
/// has no section.
pub fn entry(
    counter: &ImportedCounter,
    generation: &Generation,
    replaced: Option<&Counter>,
) -> Value {
    let mut values = ValuesByApi::default();
    for (index, api) in generation.apis.iter().enumerate() {
        let old_form = replaced.and_then(|replaced| replaced.form(index));
        let old_formula = replaced.and_then(|replaced| generation.written(&replaced.name, index));
        if let Some(formula) = counter.formula_by_api.get(api.name.as_str()) {
            values.add_imported(&api.name, counter, formula);
        } else if let Some(form) = old_form.filter(|_| counter.discrete || api.streaming) {
            values.add_unchanged(&api.name, form);
        } else if let Some(written) = old_formula {
            // This API does not offer the counter, but its other formulas may still name it.
            values.formula.insert(&api.name, written.expr.to_string());
        }
    }
    let mut entry = json!({
        "formula": per_api(&values.formula),
        "group": per_api(&values.group),
        "unit": per_api(&values.unit),
        "description": per_api(&values.description),
    });
    // A replacement inherits whatever it does not state, so it must state the defaults too.
    let state_defaults = replaced.is_some();
    let offering_apis: Vec<_> = values.group.keys().collect();
    if state_defaults || offering_apis.len() < generation.apis.len() {
        entry["apis"] = json!(offering_apis);
    }
    if state_defaults || !counter.discrete {
        entry["discrete"] = json!(counter.discrete);
    }
    if let Some(streaming) = counter.streaming.filter(|&streaming| state_defaults || streaming) {
        entry["streaming"] = json!(streaming);
    }
    entry
}

/// The keys of a counter that can differ by API.
#[derive(Default)]
struct ValuesByApi<'a> {
    formula: IndexMap<&'a str, String>,
    group: IndexMap<&'a str, String>,
    unit: IndexMap<&'a str, String>,
    description: IndexMap<&'a str, String>,
}

impl<'a> ValuesByApi<'a> {
    fn add_imported(&mut self, api: &'a str, counter: &ImportedCounter, formula: &str) {
        self.formula.insert(api, formula.into());
        self.group.insert(api, counter.group.clone());
        self.unit.insert(api, counter.unit.to_string());
        self.description.insert(api, counter.description.clone());
    }

    fn add_unchanged(&mut self, api: &'a str, form: &Form) {
        self.formula.insert(api, form.written.expr.to_string());
        self.group.insert(api, form.group.clone());
        self.unit.insert(api, form.unit.to_string());
        self.description.insert(api, form.description.clone());
    }
}

/// Writes one value if all APIs agree. Otherwise it writes the commonest as `default`, and the
/// others under their APIs.
fn per_api(values: &IndexMap<&str, String>) -> Value {
    let commonest = values.values().max_by_key(|value| count_uses(values, value));
    let mut map = Map::from_iter([("default".to_owned(), json!(commonest))]);
    for (&api, value) in values {
        if Some(value) != commonest {
            map.insert(api.into(), json!(value));
        }
    }
    if map.len() == 1 { json!(commonest) } else { map.into() }
}

fn count_uses(values: &IndexMap<&str, String>, wanted: &str) -> usize {
    values.values().filter(|value| *value == wanted).count()
}
