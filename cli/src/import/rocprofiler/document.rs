//! An overlay as a definition file.

use gpu_counters::Unit;
use indexmap::IndexMap;
use serde::Serialize;

use super::expression::Operator;
use super::formula::Formula;
use super::overlay::{Meaning, NewCounter, NewEvent, Overlay, Selection};
use crate::import::description::{MAX_DESCRIPTION, folded};

const GROUP: &str = "Imported";

#[derive(Serialize)]
pub struct Document {
    format: u32,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub generation: Vec<&'static str>,
    #[serde(flatten)]
    content: Content,
}

#[derive(Default, PartialEq, Serialize)]
struct Content {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    groups: Vec<&'static str>,
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    replace: IndexMap<&'static str, Vec<String>>,
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    blocks: IndexMap<&'static str, Block>,
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    counters: IndexMap<String, Entry>,
}

#[derive(Default, PartialEq, Serialize)]
struct Block {
    events: IndexMap<String, Entry>,
}

type Entry = IndexMap<&'static str, serde_yaml::Value>;

/// One file for each set of generations that get the same; one without content where none gets any.
pub fn documents(overlays: &[(&'static str, Overlay)]) -> Vec<Document> {
    let mut documents: Vec<Document> = Vec::new();
    for (generation, overlay) in overlays {
        let content = Content::new(overlay);
        match documents.iter_mut().find(|document| document.content == content) {
            Some(document) => document.generation.push(generation),
            None if content == Content::default() => {}
            None => documents.push(Document { format: 1, generation: vec![generation], content }),
        }
    }
    if documents.is_empty() {
        documents.push(Document { format: 1, generation: Vec::new(), content: Content::default() });
    }
    documents
}

impl Content {
    fn new(overlay: &Overlay) -> Self {
        let mut content = Self::default();
        for ((block, name), event) in &overlay.events {
            if event.replaces {
                content.replace.entry("events").or_default().push(format!("{block}.{name}"));
            }
            let events = &mut content.blocks.entry(block.name()).or_default().events;
            events.insert(name.clone(), event_entry(event));
        }
        for counter in &overlay.counters {
            match counter.replaces {
                Some(_) => {
                    content.replace.entry("counters").or_default().push(counter.name.clone())
                }
                None => content.groups = vec![GROUP],
            }
            content.counters.insert(counter.name.clone(), counter_entry(counter));
        }
        content
    }
}

fn event_entry(event: &NewEvent) -> Entry {
    let mut entry = match &event.selection {
        Selection::Id(id) => Entry::from([("id", (*id).into())]),
        Selection::SameAs(holder) => Entry::from([("same_as", holder.as_str().into())]),
        Selection::Mode { of, mode } => {
            Entry::from([("of", of.as_str().into()), ("mode", mode.as_str().into())])
        }
    };
    let description = one_line(&event.description).filter(|_| !event.replaces);
    entry.extend(description.map(|text| ("description", text.into())));
    entry
}

/// What it does not state, a replacement keeps from the catalog.
fn counter_entry(counter: &NewCounter) -> Entry {
    let formula = counter.formula.to_string();
    let description = one_line(&counter.description).or_else(|| one_line(&formula));
    let mut entry = Entry::from([("formula", formula.into())]);
    if counter.replaces.is_none() {
        entry.insert("group", GROUP.into());
        entry.insert("unit", likely_unit(&counter.formula).name().into());
    }
    if counter.replaces != Some(Meaning::Same) {
        entry.extend(description.map(|text| ("description", text.into())));
    }
    entry
}

/// rocprofiler's files have no units.
fn likely_unit(formula: &Formula) -> Unit {
    let (mut quotient, mut hundredfold) = (false, false);
    let hundred = |factor: &Formula| matches!(factor, Formula::Number(100.0));
    for part in formula.parts() {
        match part {
            Formula::Binary(Operator::Multiply, a, b) => hundredfold |= hundred(a) || hundred(b),
            Formula::Binary(Operator::Divide, _, by) => {
                quotient |= !matches!(**by, Formula::Number(_));
            }
            _ => {}
        }
    }
    match (quotient, hundredfold) {
        (true, true) => Unit::Percentage,
        (true, false) => Unit::Ratio,
        (false, _) => Unit::Items,
    }
}

/// The text as a description may be; `None` where nothing is left.
fn one_line(text: &str) -> Option<String> {
    let mut line = folded(text);
    if line.len() > MAX_DESCRIPTION {
        while line.len() > MAX_DESCRIPTION - "...".len() {
            line.pop();
        }
        line.push_str("...");
    }
    (!line.is_empty()).then_some(line)
}
