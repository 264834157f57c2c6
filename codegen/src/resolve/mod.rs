//! The second stage: merges documents into one catalog and whole generations, by layer and by
//! `extends`. It settles who defines what, and looks into no formula.

mod catalog;
mod claims;
mod devices;
mod generation;
pub(crate) mod keys;
mod lists;
mod merge;
mod rules;

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use indexmap::IndexMap;

pub(crate) use catalog::Catalog;
pub(crate) use generation::{Defined, Generation};

use crate::check::within_limit;
use crate::diagnostic::{Code, Diagnostic, Report, Span};
use crate::load::Document;
use crate::load::schema::Text;

const MAX_ANCESTORS: usize = 256;
const MAX_GENERATIONS: usize = 1024;
/// The keys that a file may have without `generation`.
const CATALOG_KEYS: [&str; 9] = [
    "format",
    "vendors",
    "apis",
    "api_sets",
    "groups",
    "constants",
    "glossary",
    "generation",
    "replace",
];

pub(crate) struct Resolved {
    pub catalog: Catalog,
    /// Each after the one that it extends.
    pub generations: Vec<Rc<Generation>>,
    /// The keys of the helpers that an overlay lies over.
    pub overlaid_helpers: HashSet<Span>,
}

/// The documents of one generation, and its name where it first stands.
struct Written<'a> {
    name: &'a Text,
    documents: Vec<&'a Document>,
}

impl Written<'_> {
    fn layer(&self) -> usize {
        self.documents[0].layer
    }

    fn extends(&self) -> Option<&Text> {
        let own = self.documents.iter().take_while(|document| document.layer == self.layer());
        own.filter_map(|document| document.file.extends.as_ref()).next()
    }
}

pub(crate) fn resolve(documents: Vec<Document>, report: &mut Report) -> Resolved {
    let catalog = catalog::merge(&documents, report);
    let mut written: IndexMap<&str, Written<'_>> = IndexMap::new();
    for document in &documents {
        check_keys(document, report);
        for name in document.file.generation.iter() {
            let entry = written.entry(name).or_insert(Written { name, documents: Vec::new() });
            if entry.documents.last().is_none_or(|last| last.start != document.start) {
                entry.documents.push(document);
            }
        }
    }

    if let Some((_, last)) = written.get_index(MAX_GENERATIONS) {
        within_limit(written.len(), MAX_GENERATIONS, "generations", last.name.span, report);
        written.clear();
    }

    // A generation after each of its layers.
    let mut states: HashMap<&str, Vec<(usize, Rc<Generation>)>> = HashMap::new();
    let (mut generations, mut overlaid_helpers) = (Vec::new(), HashSet::new());
    let mut counter_names = HashSet::new();
    for generation in in_order(&written, report) {
        // Overlays do not flow into the generations of a lower layer.
        let parent = generation.extends().and_then(|name| {
            let states = states.get(name.as_str())?.iter();
            states.take_while(|(layer, _)| *layer <= generation.layer()).last()
        });
        let mut state = Rc::new(Generation::new(generation.name, parent.map(|it| &*it.1)));
        let mut own = Vec::new();
        for layer in generation.documents.chunk_by(|a, b| a.layer == b.layer) {
            if !own.is_empty() {
                overlaid_helpers.extend(state.helpers.keys().map(|name| name.span));
            }
            Rc::make_mut(&mut state).apply(layer, !own.is_empty(), &catalog, report);
            counter_names.extend(state.counters.keys().chain(state.ruled.keys()).cloned());
            own.push((layer[0].layer, state.clone()));
        }
        if state.vendor.is_none() && state.offers.is_none() && state.extends.is_none() {
            let others = written.keys().filter(|other| **other != generation.name.value);
            let unknown =
                Diagnostic::unknown(Code::UnknownGeneration, "generation", generation.name, others);
            report.add(unknown.help("a new generation states `extends`, or `vendor` and `offers`"));
        } else {
            generations.push(state);
        }
        states.insert(generation.name, own);
    }
    // A fault may have kept the counter out.
    if report.faults() == 0 {
        warn_of_idle_glossary(&catalog, &counter_names, report);
    }
    Resolved { catalog, generations, overlaid_helpers }
}

/// A misspelt entry would leave its counter with what a rule or `defaults` says.
fn warn_of_idle_glossary(catalog: &Catalog, counters: &HashSet<Text>, report: &mut Report) {
    for name in catalog.glossary.keys().filter(|name| !counters.contains(*name)) {
        let mut known: Vec<_> = report.candidates(counters).map(|it| it.as_str()).collect();
        known.sort_unstable();
        let message = format!("no generation has the counter `{name}`");
        report.add(Diagnostic::new(Code::NoEffect, name.span, message).suggest(name, known));
    }
}

/// The generations whose ancestry is sound: family by family, parents first.
fn in_order<'a>(
    written: &'a IndexMap<&str, Written<'a>>,
    report: &mut Report,
) -> Vec<&'a Written<'a>> {
    let mut sound = Vec::new();
    'generations: for generation in written.values() {
        let mut line = vec![generation];
        while let Some((child, name)) = line.last().and_then(|it| Some((it, it.extends()?))) {
            let parent = written.get(name.as_str()).filter(|it| it.layer() <= child.layer());
            let fault = match parent {
                None => {
                    let others = written.keys().filter(|other| **other != child.name.value);
                    Diagnostic::unknown(Code::UnknownGeneration, "generation", name, others)
                }
                Some(parent) => match line.iter().position(|it| it.name == parent.name) {
                    Some(start) => cycle(&line[start..]),
                    None if line.len() >= MAX_ANCESTORS => {
                        let message =
                            format!("more than {MAX_ANCESTORS} generations extend each other");
                        Diagnostic::new(Code::Limit, generation.name.span, message)
                    }
                    None => {
                        line.push(parent);
                        continue;
                    }
                },
            };
            report.add(fault);
            continue 'generations;
        }
        let root = line[line.len() - 1];
        sound.push(((root.layer(), root.name.as_str(), line.len()), generation));
    }
    sound.sort_by_key(|&(key, generation)| (key, generation.name.as_str()));
    sound.into_iter().map(|(_, generation)| generation).collect()
}

/// The same diagnostic from whichever generation the cycle is entered.
fn cycle(members: &[&Written<'_>]) -> Diagnostic {
    let mut members = members.to_vec();
    let first = (0..members.len()).min_by_key(|&at| members[at].name.span).unwrap_or(0);
    members.rotate_left(first);
    let names: Vec<_> = members.iter().chain(&members[..1]).map(|it| it.name.as_str()).collect();
    let span = |member: &Written<'_>| member.extends().unwrap_or(member.name).span;
    let message = format!("`extends` goes in a circle: {}", names.join(" -> "));
    let diagnostic = Diagnostic::new(Code::ExtendsCycle, span(members[0]), message);
    members[1..].iter().fold(diagnostic, |it, member| it.also(span(member), "and on from here"))
}

/// Finds the keys that would be dropped without a word.
fn check_keys(document: &Document, report: &mut Report) {
    let Document { file, keys, .. } = document;
    let misplaced = keys.iter().find(|key| !CATALOG_KEYS.contains(&key.as_str()));
    if let Some(key) = misplaced.filter(|_| file.generation.is_empty()) {
        let message = format!("`{key}` belongs to a generation, and the file names none");
        let diagnostic = Diagnostic::new(Code::MissingKey, key.span, message);
        return report.add(diagnostic.help("add `generation: NAME`"));
    }
    let defaults = keys.iter().find(|key| key.value == "defaults");
    if let Some(key) = defaults.filter(|_| file.counters.is_empty()) {
        let message = "`defaults` serves only the `counters` of its own file, and there are none";
        report.error(Code::NoEffect, key.span, message);
    }
    lists::warn_of_idle_replace(document, report);
}
