//! Merges the keys that hold for every generation.

use std::collections::HashMap;

use super::claims::{Claims, Kind};
use super::keys::ByKey;
use crate::diagnostic::{Code, Diagnostic, Report};
use crate::load::Document;
use crate::load::schema::{Constant, GlossaryEntry, List, Map, Text, Vendor};

#[derive(Default)]
pub(crate) struct Catalog {
    pub vendors: Map<Vendor>,
    pub apis: Map<Text>,
    pub api_sets: Map<List<Text>>,
    pub groups: Map<()>,
    pub constants: Map<Constant>,
    pub glossary: Map<GlossaryEntry>,
    /// The last layer that states each entry of the glossary.
    glossary_layers: HashMap<Text, usize>,
}

impl Catalog {
    /// A counter's entry, if this layer or a later one states it.
    pub(super) fn glossary_from(&self, layer: usize, name: &Text) -> Option<&GlossaryEntry> {
        self.glossary.get(name).filter(|_| self.glossary_layers.get(name) >= Some(&layer))
    }
}

pub(super) fn merge(documents: &[Document], report: &mut Report) -> Catalog {
    let mut catalog = Catalog::default();
    for layer in documents.chunk_by(|a, b| a.layer == b.layer) {
        let mut declarations = Declarations { first_file: layer[0].start.file, report };
        for Document { file, layer, .. } in layer {
            catalog.glossary_layers.extend(file.glossary.keys().map(|it| (it.clone(), *layer)));
            declarations.add("vendor", &mut catalog.vendors, &file.vendors);
            declarations.add("API", &mut catalog.apis, &file.apis);
            declarations.add("API set", &mut catalog.api_sets, &file.api_sets);
            declarations.add("constant", &mut catalog.constants, &file.constants);
            catalog.groups.extend(file.groups.iter().map(|name| (name.clone(), ())));
        }
        merge_glossary(&mut catalog.glossary, layer, report);
    }
    catalog
}

struct Declarations<'a> {
    first_file: u32,
    report: &'a mut Report,
}

impl Declarations<'_> {
    /// An overlay may repeat a lower layer's declaration, which then stands: a later release that
    /// ships the same vendor, API or constant must not break it.
    fn add<T: Clone + Repeat>(&mut self, noun: &str, merged: &mut Map<T>, stated: &Map<T>) {
        for (name, value) in stated {
            match merged.get_key_value(name) {
                None => drop(merged.insert(name.clone(), value.clone())),
                Some((first, it)) if first.span.file < self.first_file && it.agrees(value) => {}
                Some((first, _)) => {
                    let what = format!("the {noun} `{name}`");
                    let twice = Diagnostic::twice(Code::DuplicateName, what, name.span, first.span);
                    self.report.add(twice);
                }
            }
        }
    }
}

/// Whether two declarations mean the same, their wording aside.
trait Repeat {
    fn agrees(&self, other: &Self) -> bool;
}

impl Repeat for Vendor {
    fn agrees(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Repeat for Text {
    fn agrees(&self, _: &Self) -> bool {
        true
    }
}

impl Repeat for List<Text> {
    fn agrees(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl Repeat for Constant {
    fn agrees(&self, other: &Self) -> bool {
        [(self.min, other.min), (self.max, other.max)].iter().all(|(a, b)| b.is_none() || a == b)
    }
}

fn merge_glossary(glossary: &mut Map<GlossaryEntry>, layer: &[Document], report: &mut Report) {
    let mut claims = Claims::default();
    for name in layer.iter().flat_map(|document| document.file.replace.glossary.iter()) {
        if !glossary.contains_key(name) {
            let kind = Kind::Glossary;
            report.unknown(kind.unknown(), kind.noun(), name, glossary.keys());
        }
    }
    for Document { file, .. } in layer {
        for (name, entry) in &file.glossary {
            let lower = glossary.get_key_value(name).map(|(key, _)| key.span);
            if claims.claim((Kind::Glossary, name, name.span), lower, &file.replace, report) {
                glossary.entry(name.clone()).or_default().take_keys(entry);
            }
        }
    }
}
