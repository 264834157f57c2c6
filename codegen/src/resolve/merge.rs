//! Lays one layer's documents over a generation.

use super::claims::{Claims, Kind};
use super::generation::{Defined, Generation, key_span, settings};
use super::keys::ByKey;
use super::{Catalog, devices, rules};
use crate::diagnostic::{Code, Diagnostic, Report, Span};
use crate::load::Document;
use crate::load::schema::{Either, File, Map, Text};

/// Keeps the entry's place in the order, and takes the newer place in the source.
fn put<T>(map: &mut Map<T>, name: &Text, value: T) {
    let (index, _) = map.insert_full(name.clone(), value);
    if let Some((key, _)) = indexmap::map::MutableKeys::get_index_mut2(map, index) {
        key.span = name.span;
    }
}

impl Generation {
    /// `overlay` says that a lower layer has already defined this generation.
    pub(super) fn apply(
        &mut self,
        documents: &[&Document],
        overlay: bool,
        catalog: &Catalog,
        report: &mut Report,
    ) {
        // An example holds for the definitions that it was written with.
        self.counters.values_mut().for_each(|counter| counter.entry.examples.clear());
        documents.iter().for_each(|document| self.require_replaced(document, report));
        self.remove(documents, report);
        let inherited = self.counters.len();
        let start = documents[0].start;
        let mut layer = Layer { claims: Claims::default(), overlay, start, report };
        for document in documents {
            self.merge_settings(document, &mut layer);
            self.merge_blocks(&document.file, &mut layer);
            self.merge_formulas(&document.file, &mut layer);
            devices::merge(&mut self.asics, &document.file, &mut layer);
        }
        self.registers.merge(documents, &self.blocks, report);
        self.ruled = rules::expand(self, report);
        for document in documents {
            self.require_removed(document, report);
            self.take_defaults(document, inherited, catalog);
        }
    }

    /// Defaults are the last resort, and leave alone the first `inherited` counters.
    fn take_defaults(&mut self, document: &Document, inherited: usize, catalog: &Catalog) {
        for name in document.file.counters.keys().filter(|name| !self.ruled.contains_key(*name)) {
            let Some((_, _, counter)) =
                self.counters.get_full_mut(name).filter(|it| it.0 >= inherited)
            else {
                continue;
            };
            let mut entry = document.file.defaults.as_counter();
            // A lower layer's entry of that name may be about another vendor's counter.
            if let Some(glossary) = catalog.glossary_from(document.layer, name) {
                entry.group.take_if(|_| glossary.group.is_some());
                entry.unit.take_if(|_| glossary.unit.is_some());
            }
            entry.take_keys(&counter.entry);
            entry.examples = std::mem::take(&mut counter.entry.examples);
            counter.entry = entry;
        }
    }

    fn claim(&self, thing: (Kind, &str, Span), file: &File, layer: &mut Layer<'_>) -> bool {
        layer.claim(thing, self.find(thing.0, thing.1), file)
    }

    fn merge_settings(&mut self, document: &Document, layer: &mut Layer<'_>) {
        let file = &document.file;
        for (key, span) in settings(document) {
            if key == "extends" && layer.overlay {
                let message = format!("a lower layer has settled what {} extends", self.name());
                let diagnostic = Diagnostic::new(Code::InvalidValue, span, message);
                layer.report.add(diagnostic.help("leave `extends` out, or name a new generation"));
            } else {
                self.claim((Kind::Setting, &key, span), file, layer);
                self.settings.insert(key, span);
            }
        }
        macro_rules! take {
            ($($key:ident),*) => { $(self.$key = file.$key.clone().or(self.$key.take());)* };
        }
        take!(extends, title, vendor, offers, streaming_apis, hardware_names, staged_event_limit);
        file.topology.iter().for_each(|(name, it)| put(&mut self.topology, name, it.clone()));
        for (name, blocks) in &file.variants {
            let variant = self.variants.entry(name.clone()).or_default();
            for (block, ids) in blocks {
                variant.entry(block.clone()).or_default().extend(ids.clone());
            }
        }
    }

    fn merge_blocks(&mut self, file: &File, layer: &mut Layer<'_>) {
        for (name, stated) in &file.blocks {
            let restated =
                stated.states_a_key() && self.claim((Kind::Block, name, name.span), file, layer);
            let block = self.blocks.entry(name.clone()).or_default();
            if restated {
                block.take_keys(stated);
            }
            for (event, entry) in &stated.events {
                let thing = (Kind::Event, &*format!("{name}.{event}"), event.span);
                let older = block.events.get(event).map(|it| it.long()).unwrap_or_default();
                // To repeat an id changes nothing, so a release that ships the event breaks no one.
                let repeats = matches!(entry, Either::Short(id) if older.id == Some(*id));
                if layer.claim(thing, key_span(&block.events, event).filter(|_| !repeats), file) {
                    put(&mut block.events, event, Either::Long(older.overridden(&entry.long())));
                }
            }
        }
    }

    fn merge_formulas(&mut self, file: &File, layer: &mut Layer<'_>) {
        let own = self.name().to_string();
        for (name, formula) in &file.helpers {
            if self.claim((Kind::Helper, name, name.span), file, layer) {
                put(
                    &mut self.helpers,
                    name,
                    Defined { entry: formula.clone(), origin: own.clone() },
                );
            }
        }
        for (name, stated) in &file.counters {
            if self.claim((Kind::Counter, name, name.span), file, layer) {
                let (stated, older) = (stated.long(), self.counters.get(name));
                let mut entry = older.map(|older| older.entry.clone()).unwrap_or_default();
                entry.take_keys(&stated);
                let origin =
                    older.filter(|_| stated.formula.is_none()).map_or(&own, |it| &it.origin);
                let origin = origin.clone();
                entry.examples = stated.examples;
                put(&mut self.counters, name, Defined { entry, origin });
            }
        }
        for (name, rule) in &file.counter_rules {
            if self.claim((Kind::Rule, name, name.span), file, layer) {
                self.rules.entry(name.clone()).or_default().take_keys(rule);
            }
        }
    }
}

/// One layer of one generation, while it is merged.
pub(super) struct Layer<'a> {
    claims: Claims,
    overlay: bool,
    /// Of the layer's first file.
    start: Span,
    pub report: &'a mut Report,
}

impl Layer<'_> {
    /// Whether a lower layer has that place.
    pub fn lies_over(&self, span: Span) -> bool {
        self.overlay && span < self.start
    }

    /// `older` is an earlier definition: to override it is inheritance, except in an overlay.
    pub fn claim(&mut self, thing: (Kind, &str, Span), older: Option<Span>, file: &File) -> bool {
        let lower = older.filter(|span| self.lies_over(*span));
        self.claims.claim(thing, lower, &file.replace, self.report)
    }
}
