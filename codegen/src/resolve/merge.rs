//! Lays one layer's documents over a generation.

use std::collections::HashMap;

use super::claims::{Claims, Kind};
use super::keys::ByKey;
use super::{devices, rules};
use crate::diagnostic::{Code, Diagnostic, Report, Span};
use crate::load::Document;
use crate::load::schema::{
    Asic, Block, Counter, Either, File, Formula, HardwareNames, List, Map, PerApi, Remove, Rule,
    Spanned, Text,
};

/// A definition, and the generation in which its formula was written.
#[derive(Clone)]
pub(crate) struct Defined<T> {
    pub entry: T,
    pub origin: String,
}

/// Everything that a generation states or inherits.
#[derive(Clone, Default)]
pub(crate) struct Generation {
    name: Option<Text>,
    pub extends: Option<Text>,
    pub title: Option<Text>,
    pub vendor: Option<Text>,
    pub offers: Option<List<Text>>,
    pub streaming_apis: Option<List<Text>>,
    pub hardware_names: Option<HardwareNames>,
    pub staged_event_limit: Option<Text>,
    pub topology: Map<Formula>,
    pub blocks: Map<Block>,
    pub helpers: Map<Defined<PerApi<Formula>>>,
    pub counters: Map<Defined<Counter>>,
    pub rules: Map<Rule>,
    /// What the rules make. An entry of `counters` overrides it by key.
    pub ruled: Map<Counter>,
    pub variants: Map<Map<Map<Spanned<u32>>>>,
    pub asics: Map<Asic>,
    pub registers: crate::registers::Registers,
    /// Where each of [`settings`] was last stated.
    settings: HashMap<String, Span>,
}

/// The generation keys that a document states, other than those with a list under `replace`.
pub(super) fn settings(document: &Document) -> Vec<(String, Span)> {
    let file = &document.file;
    let text = |value: &Option<Text>| value.as_ref().map(|text| text.span);
    let list = |value: &Option<List<Text>>| {
        value.as_ref().map(|list| list.first().map_or(document.start, |first| first.span))
    };
    let single = [
        ("extends", text(&file.extends)),
        ("title", text(&file.title)),
        ("vendor", text(&file.vendor)),
        ("offers", list(&file.offers)),
        ("streaming_apis", list(&file.streaming_apis)),
        ("hardware_names", file.hardware_names.as_ref().map(|names| names.single.span)),
        ("staged_event_limit", text(&file.staged_event_limit)),
    ];
    let single = single.into_iter().filter_map(|(key, span)| Some((key.to_owned(), span?)));
    let topology = file.topology.keys().map(|name| (format!("topology.{name}"), name.span));
    let variants = file.variants.keys().map(|name| (format!("variants.{name}"), name.span));
    single.chain(topology).chain(variants).chain(file.registers.settings(document.start)).collect()
}

fn key_span<T>(map: &Map<T>, name: &str) -> Option<Span> {
    map.get_key_value(name).map(|(key, _)| key.span)
}

/// Keeps the entry's place in the order, and takes the newer place in the source.
fn put<T>(map: &mut Map<T>, name: &Text, value: T) {
    let (index, _) = map.insert_full(name.clone(), value);
    if let Some((key, _)) = indexmap::map::MutableKeys::get_index_mut2(map, index) {
        key.span = name.span;
    }
}

impl Generation {
    pub(super) fn new(name: &Text, parent: Option<&Self>) -> Self {
        let mut inherited = parent.cloned().unwrap_or_default();
        let own = |key: &str| ["extends", "title"].contains(&key) || key.starts_with("variants.");
        inherited.settings.retain(|key, _| !own(key));
        let (variants, asics) = (Map::new(), Map::new());
        Self { name: Some(name.clone()), extends: None, title: None, variants, asics, ..inherited }
    }

    pub fn name(&self) -> &Text {
        self.name.as_ref().expect("`new` gives every generation its name")
    }

    /// `overlay` says that a lower layer has already defined this generation.
    pub(super) fn apply(&mut self, documents: &[&Document], overlay: bool, report: &mut Report) {
        // An example holds for the definitions that it was written with.
        self.counters.values_mut().for_each(|counter| counter.entry.examples.clear());
        for document in documents {
            self.check_replace(&document.file, report);
        }
        self.remove(documents, report);
        let mut layer = Layer { claims: Claims::default(), overlay, report };
        for document in documents {
            self.merge_settings(document, &mut layer);
            self.merge_blocks(&document.file, &mut layer);
            self.merge_formulas(&document.file, &mut layer);
            devices::merge(&mut self.asics, document, documents[0].start, &mut layer);
        }
        self.registers.merge(documents, &self.blocks, report);
        self.ruled = rules::expand(self, report);
    }

    fn event_names(&self) -> impl Iterator<Item = String> {
        let of = |(block, it): (&Text, &Block)| {
            it.events.keys().map(|event| format!("{block}.{event}")).collect::<Vec<_>>()
        };
        self.blocks.iter().flat_map(of)
    }

    /// Where something is defined.
    fn find(&self, kind: Kind, name: &str) -> Option<Span> {
        match kind {
            Kind::Block => key_span(&self.blocks, name),
            Kind::Event => {
                let (block, event) = name.split_once('.')?;
                key_span(&self.blocks.get(block)?.events, event)
            }
            Kind::Helper => key_span(&self.helpers, name),
            Kind::Counter => key_span(&self.counters, name).or(key_span(&self.ruled, name)),
            Kind::Rule => key_span(&self.rules, name),
            Kind::Asic => key_span(&self.asics, name),
            Kind::Setting => self.settings.get(name).copied(),
            Kind::Glossary => None,
        }
    }

    fn require(&self, kind: Kind, name: &Text, verb: &str, report: &mut Report) {
        fn names<T>(map: &Map<T>) -> Vec<String> {
            map.keys().map(Text::to_string).collect()
        }
        if self.find(kind, name).is_none() {
            let known = match kind {
                Kind::Block => names(&self.blocks),
                Kind::Event => self.event_names().collect(),
                Kind::Helper => names(&self.helpers),
                Kind::Rule => names(&self.rules),
                Kind::Asic => names(&self.asics),
                _ => names(&self.counters),
            };
            let message = format!("{} has no {} `{name}` to {verb}", self.name(), kind.noun());
            report.add(Diagnostic::new(kind.unknown(), name.span, message).suggest(name, known));
        }
    }

    fn check_replace(&self, file: &File, report: &mut Report) {
        for kind in [Kind::Block, Kind::Event, Kind::Helper, Kind::Counter, Kind::Rule, Kind::Asic]
        {
            for name in kind.replaced(&file.replace).1 {
                self.require(kind, name, "replace", report);
            }
        }
    }

    fn remove(&mut self, documents: &[&Document], report: &mut Report) {
        let lists = documents.iter().flat_map(|document| {
            let Remove { blocks, events, helpers, counters, counter_rules } = &document.file.remove;
            let kinds = [Kind::Block, Kind::Event, Kind::Helper, Kind::Counter, Kind::Rule];
            kinds.into_iter().zip([blocks, events, helpers, counters, counter_rules])
        });
        let removed: Vec<_> =
            lists.flat_map(|(kind, names)| names.iter().map(move |name| (kind, name))).collect();
        for &(kind, name) in &removed {
            self.require(kind, name, "remove", report);
            if kind == Kind::Counter
                && self.ruled.contains_key(name)
                && !self.counters.contains_key(name)
            {
                let message = format!("a rule makes `{name}`, so it cannot be removed by name");
                let diagnostic = Diagnostic::new(Code::InvalidValue, name.span, message);
                report.add(diagnostic.help("override the rule's `blocks` or `events`"));
            }
        }
        for (kind, name) in removed {
            match kind {
                Kind::Block => drop(self.blocks.shift_remove(name)),
                Kind::Helper => drop(self.helpers.shift_remove(name)),
                Kind::Counter => drop(self.counters.shift_remove(name)),
                Kind::Rule => drop(self.rules.shift_remove(name)),
                _ => {
                    let (block, event) = name.split_once('.').unwrap_or_default();
                    self.blocks.get_mut(block).map(|block| block.events.shift_remove(event));
                }
            }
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
        file.variants.iter().for_each(|(name, it)| put(&mut self.variants, name, it.clone()));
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
                if layer.claim(thing, key_span(&block.events, event), file) {
                    let older = block.events.get(event).map(|it| it.long()).unwrap_or_default();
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
                let mut entry = file.defaults.as_counter();
                older.iter().for_each(|older| entry.take_keys(&older.entry));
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
    pub report: &'a mut Report,
}

impl Layer<'_> {
    /// `older` is an earlier definition: to override it is inheritance, except in an overlay.
    pub fn claim(&mut self, thing: (Kind, &str, Span), older: Option<Span>, file: &File) -> bool {
        self.claims.claim(thing, older.filter(|_| self.overlay), &file.replace, self.report)
    }
}
