//! The definition file that an import writes.

use gpu_counters_codegen::model::{Counter, Form, Generation, Model};
use indexmap::{IndexMap, IndexSet};
use serde_json::{Map, Value, json};

use super::translate::Imported;

const NO_DESCRIPTION: &str = "Imported without a description.";

/// The file without its counters.
pub fn head(model: &Model, generation: &Generation, counters: &[&Imported]) -> Value {
    let mut head = json!({ "format": 1, "generation": generation.name });
    let groups = counters.iter().map(|counter| &counter.group);
    let groups: IndexSet<_> = groups.filter(|group| !model.groups.contains(group)).collect();
    if !groups.is_empty() {
        head["groups"] = json!(groups);
    }
    head
}

/// A counter's entry. On the APIs of which the file says nothing, what it `replaces` stays.
pub fn entry(counter: &Imported, generation: &Generation, replaces: Option<&Counter>) -> Value {
    let mut keys: [IndexMap<&str, String>; 4] = Default::default();
    let mut apis = Vec::new();
    for (index, api) in generation.apis.iter().enumerate() {
        let kept =
            replaces.and_then(|it| it.form(index)).filter(|_| counter.discrete || api.streaming);
        let values = match counter.formulas.get(api.name.as_str()) {
            Some(formula) => Some(imported(counter, formula)),
            None => kept.map(unchanged),
        };
        if let Some(values) = values {
            apis.push(&api.name);
            for (key, value) in keys.iter_mut().zip(values) {
                key.insert(&api.name, value);
            }
        } else if let Some(written) = replaces.and_then(|it| generation.written(&it.name, index)) {
            // Other formulas may name a counter that their API does not offer.
            keys[0].insert(&api.name, written.expr.to_string());
        }
    }
    let names = ["formula", "group", "unit", "description"].map(String::from);
    let mut entry: Map<_, _> = names.into_iter().zip(keys.map(per_api)).collect();
    let mut state = |key: &str, value: Value, is_default: bool| {
        // An entry that replaces another inherits what it does not state.
        if !is_default || replaces.is_some() {
            entry.insert(key.into(), value);
        }
    };
    state("apis", json!(apis), apis.len() == generation.apis.len());
    state("discrete", json!(counter.discrete), counter.discrete);
    if let Some(streaming) = counter.streaming {
        state("streaming", json!(streaming), !streaming);
    }
    entry.into()
}

fn imported(counter: &Imported, formula: &str) -> [String; 4] {
    let description = counter.description.as_deref().unwrap_or(NO_DESCRIPTION);
    [formula, &counter.group, counter.unit.name(), description].map(String::from)
}

fn unchanged(form: &Form) -> [String; 4] {
    let formula = form.written.expr.to_string();
    [formula, form.group.clone(), form.unit.to_string(), form.description.clone()]
}

/// One value where all agree; else the commonest as `default`, and the others by API.
fn per_api(values: IndexMap<&str, String>) -> Value {
    let uses = |value: &&String| values.values().filter(|other| other == value).count();
    let common = values.values().max_by_key(uses);
    let others = values.iter().filter(|(_, value)| Some(*value) != common);
    let mut map = Map::from_iter([("default".to_owned(), json!(common))]);
    map.extend(others.map(|(api, value)| ((*api).to_owned(), json!(value))));
    if map.len() == 1 { json!(common) } else { map.into() }
}
