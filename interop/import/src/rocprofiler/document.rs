//! Writes overlays as definition files.

use gpu_counters::{Operator, Unit};
use gpu_counters_codegen::formula::Kind;
use serde_json::{Map, Value, json};

use super::formula::Formula;
use super::overlay::{Effect, NewCounter, NewEvent, Overlay, Selection};
use crate::outcome::Document;
use crate::text::{self, DEFAULT_GROUP, ELLIPSIS};
use crate::yaml;

/// The keys of a file that follow `format` and `generation`.
type Content = Map<String, Value>;

/// Writes one file for each set of generations that get the same definitions. If no generation
/// gets any, it writes one file that defines nothing.
pub fn documents(overlays: &[Overlay]) -> Vec<Document> {
    let mut files: Vec<(Content, Vec<&'static str>)> = Vec::new();
    for overlay in overlays {
        let content = content(overlay);
        match files.iter_mut().find(|(other, _)| *other == content) {
            Some((_, generations)) => generations.push(overlay.generation),
            None if content.is_empty() => {}
            None => files.push((content, vec![overlay.generation])),
        }
    }
    if files.is_empty() {
        files.push((Content::new(), Vec::new()));
    }
    files.into_iter().map(|(content, generations)| document(content, generations)).collect()
}

fn document(content: Content, generations: Vec<&'static str>) -> Document {
    let mut file = Map::from_iter([("format".to_owned(), json!(1))]);
    if !generations.is_empty() {
        file.insert("generation".into(), json!(generations));
    }
    file.extend(content);
    Document { generations, yaml: yaml::write(&file.into()) }
}

fn content(overlay: &Overlay) -> Content {
    // Each of these stays null unless something is put into it.
    let [mut groups, mut replace, mut blocks, mut counters] = [const { Value::Null }; 4];
    let (mut replaced_events, mut replaced_counters) = (Vec::new(), Vec::new());
    for ((block, name), event) in &overlay.events {
        if event.replaces {
            replaced_events.push(format!("{block}.{name}"));
        }
        blocks[block.name()]["events"][name] = event_entry(event);
    }
    for counter in &overlay.counters {
        match counter.effect {
            Effect::Adds => groups = json!([DEFAULT_GROUP]),
            Effect::Restates | Effect::Changes => replaced_counters.push(counter.name.clone()),
        }
        counters[&counter.name] = counter_entry(counter);
    }
    for (kind, names) in [("events", replaced_events), ("counters", replaced_counters)] {
        if !names.is_empty() {
            replace[kind] = json!(names);
        }
    }
    let keys =
        [("groups", groups), ("replace", replace), ("blocks", blocks), ("counters", counters)];
    let stated = keys.into_iter().filter(|(_, value)| !value.is_null());
    stated.map(|(key, value)| (key.to_owned(), value)).collect()
}

fn event_entry(event: &NewEvent) -> Value {
    let mut entry = match &event.selection {
        Selection::Id(id) => json!({ "id": id }),
        Selection::SameAs(owner) => json!({ "same_as": owner }),
        Selection::Mode { of, mode } => json!({ "of": of, "mode": mode }),
    };
    if !event.replaces
        && let Some(description) = as_description(&event.description)
    {
        entry["description"] = description.into();
    }
    entry
}

/// Builds a counter's entry. A replacement keeps from the catalog whatever it does not state.
fn counter_entry(counter: &NewCounter) -> Value {
    let formula = counter.formula.to_string();
    let mut entry = json!({ "formula": formula });
    if counter.effect == Effect::Adds {
        entry["group"] = DEFAULT_GROUP.into();
        entry["unit"] = likely_unit(&counter.formula).name().into();
    }
    if counter.effect != Effect::Restates {
        let description = as_description(&counter.description).or_else(|| as_description(&formula));
        entry["description"] = description.into();
    }
    entry
}

/// Guesses a unit from the shape of a formula, because rocprofiler's files state none.
fn likely_unit(formula: &Formula) -> Unit {
    let (mut is_quotient, mut is_hundredfold) = (false, false);
    let is_hundred = |factor: &Formula| matches!(factor.kind, Kind::Number(100.0));
    for part in formula.parts() {
        match (&part.kind, part.operands()) {
            (Kind::Apply(Operator::Multiply, _), factors) => {
                is_hundredfold |= factors.iter().any(is_hundred);
            }
            (Kind::Apply(Operator::Divide, _), [_, divisor]) => {
                is_quotient |= !matches!(divisor.kind, Kind::Number(_));
            }
            _ => {}
        }
    }
    match (is_quotient, is_hundredfold) {
        (true, true) => Unit::Percentage,
        (true, false) => Unit::Ratio,
        (false, _) => Unit::Items,
    }
}

/// Fits a text to the format's rules for a description. Returns `None` if it has no words.
fn as_description(text: &str) -> Option<String> {
    let line = text::on_one_line(text);
    match text::shortened(&line) {
        Some(start) => Some(format!("{start}{ELLIPSIS}")),
        None => (!line.is_empty()).then_some(line),
    }
}
