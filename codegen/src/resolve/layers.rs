//! Builds the generations, one layer after the other.
//!
//! A generation copies its parent as the parent is after that layer. So an overlay reaches its own
//! heirs, and does not flow into the generations of a lower layer.

use std::collections::HashSet;

use indexmap::{IndexMap, IndexSet};

use super::ancestry::{self, Part};
use super::catalog::{self, Catalog};
use super::generation::Generation;
use super::{aliases, devices, event_lists, lists, merge};
use crate::diagnostic::{Code, Diagnostic, Report, Span, Text};
use crate::load::Document;
use crate::load::schema::Alias;

const MAX_GENERATIONS: usize = 1024;

/// The keys that a file may have without `generation`.
const CATALOG_KEYS: [&str; 13] = [
    "format",
    "vendors",
    "apis",
    "api_sets",
    "belongs_to",
    "groups",
    "constants",
    "glossary",
    "register_lists",
    "report_layouts",
    "aliases",
    "generation",
    "replace",
];

pub(crate) struct Resolved {
    pub catalog: Catalog,
    /// Family by family, and each generation after the one that it extends.
    pub generations: Vec<Generation>,
    /// The aliases that are in force, each with its name.
    pub aliases: Vec<(Text, Alias)>,
    /// The places of the helpers that an overlay lies over.
    pub overlaid_helpers: HashSet<Span>,
}

pub(crate) fn resolve(documents: &[Document], report: &mut Report) -> Resolved {
    let catalog = catalog::merge(documents, report);
    for document in documents {
        check_keys(document, report);
    }
    let mut builder = Builder::default();
    if has_few_enough_generations(documents, report) {
        for layer in documents.chunk_by(|first, second| first.layer == second.layer) {
            builder.add_layer(layer, &catalog, report);
        }
    }
    let mut generations = complete_generations(builder.generations, report);
    for generation in &mut generations {
        event_lists::carry_variants(generation, report);
    }
    devices::settle_clashes(&mut generations, documents, &catalog, report);
    // After an error, a counter may be missing only because of that error.
    if report.faults() == 0 {
        catalog.glossary.warn_of_idle_entries(&builder.counter_names, report);
    }
    let aliases = aliases::merge(documents, &generations, report);
    Resolved { catalog, generations, aliases, overlaid_helpers: builder.overlaid_helpers }
}

#[derive(Default)]
struct Builder {
    generations: IndexMap<Text, Generation>,
    /// The generations that were left out because their ancestry has an error.
    refused: HashSet<Text>,
    /// Every counter that some generation has had after some layer.
    counter_names: HashSet<Text>,
    overlaid_helpers: HashSet<Span>,
}

impl Builder {
    fn add_layer(&mut self, documents: &[Document], catalog: &Catalog, report: &mut Report) {
        let parts = ancestry::parts_of(documents);
        for part in ancestry::parents_first(&parts, &self.generations, &mut self.refused, report) {
            let is_overlay = self.prepare(part, report);
            let generation = &mut self.generations[part.name];
            merge::apply(generation, &part.documents, is_overlay, catalog, report);
            self.counter_names.extend(generation.counter_names().cloned());
            if is_overlay {
                let helpers = generation.helpers.keys().map(|name| name.span);
                let lower = helpers.filter(|&span| report.layer(span) < documents[0].layer);
                self.overlaid_helpers.extend(lower);
            }
        }
    }

    /// Starts the generation that a part adds to, unless the part lies over a lower layer's
    /// generation. Returns whether it does.
    fn prepare(&mut self, part: &Part<'_>, report: &mut Report) -> bool {
        if let Some(lower) = self.generations.get(part.name) {
            if !part.starts_afresh(lower) {
                return true;
            }
            let message = format!("the generation `{}` is already defined", part.name);
            let warning = Diagnostic::new(Code::ImplicitReplace, part.name.span, message)
                .warning_if(true)
                .label("this one is used, with nothing of the other")
                .also(lower.name().span, "defined here, in a lower layer")
                .help("to add to that generation, leave out `extends`, `vendor` and `offers`");
            report.add(warning);
        }
        let parent = part.extends().and_then(|name| self.generations.get(name));
        let generation = Generation::new(part.name, part.documents[0].layer, parent);
        self.generations.insert(part.name.clone(), generation);
        false
    }
}

fn has_few_enough_generations(documents: &[Document], report: &mut Report) -> bool {
    let names: IndexSet<&Text> =
        documents.iter().flat_map(|document| document.file.generation.iter()).collect();
    let Some(one_too_many) = names.get_index(MAX_GENERATIONS) else { return true };
    report.within_limit(names.len(), MAX_GENERATIONS, "generations", one_too_many.span)
}

/// Sorts the generations. One that says nothing of where it comes from is left out and reported,
/// since its name is most likely a misspelling of another.
fn complete_generations(all: IndexMap<Text, Generation>, report: &mut Report) -> Vec<Generation> {
    let names: Vec<Text> = all.keys().cloned().collect();
    let mut complete = Vec::new();
    for (name, generation) in all {
        if generation.vendor.is_some()
            || generation.offers.is_some()
            || generation.extends.is_some()
        {
            complete.push(generation);
            continue;
        }
        let others = names.iter().filter(|other| **other != name);
        let unknown = Diagnostic::unknown(Code::UnknownGeneration, "generation", &name, others);
        report.add(unknown.help("a new generation states `extends`, or `vendor` and `offers`"));
    }
    complete.sort_by_key(|generation| (generation.lineage.clone(), generation.name().to_string()));
    complete
}

/// Reports the keys of a file that would otherwise be dropped silently.
fn check_keys(document: &Document, report: &mut Report) {
    let Document { file, keys, .. } = document;
    let generation_key = keys.iter().find(|key| !CATALOG_KEYS.contains(&key.as_str()));
    if let Some(key) = generation_key
        && file.generation.is_empty()
    {
        let message = format!("`{key}` belongs to a generation, and the file names none");
        let diagnostic = Diagnostic::new(Code::MissingKey, key.span, message);
        return report.add(diagnostic.help("add `generation: NAME`"));
    }
    if let Some(key) = keys.iter().find(|key| key.value == "defaults")
        && file.counters.is_empty()
    {
        let message = "`defaults` serves only the `counters` of its own file, and there are none";
        report.error(Code::NoEffect, key.span, message);
    }
    lists::warn_of_idle_replace(document, report);
}
