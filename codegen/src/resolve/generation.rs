//! Everything that one generation states or inherits.

use std::collections::HashMap;

use super::claims::Kind;
use crate::diagnostic::Span;
use crate::load::Document;
use crate::load::schema::{
    Asic, Block, Counter, Formula, HardwareNames, List, Map, PerApi, Rule, Spanned, Text,
};

/// A definition, and the generation in which its formula was written.
#[derive(Clone)]
pub(crate) struct Defined<T> {
    pub entry: T,
    pub origin: String,
}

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
    pub(super) settings: HashMap<String, Span>,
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
    let variants = file.variants.iter().flat_map(|(variant, blocks)| {
        blocks.iter().flat_map(move |(block, ids)| {
            ids.keys().map(move |it| (format!("variants.{variant}.{block}.{it}"), it.span))
        })
    });
    single.chain(topology).chain(variants).chain(file.registers.settings(document.start)).collect()
}

pub(super) fn key_span<T>(map: &Map<T>, name: &str) -> Option<Span> {
    map.get_key_value(name).map(|(key, _)| key.span)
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

    /// Where something is defined.
    pub(super) fn find(&self, kind: Kind, name: &str) -> Option<Span> {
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
}
