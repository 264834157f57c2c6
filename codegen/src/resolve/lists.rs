//! The lists under `remove` and `replace`.

use std::collections::HashSet;

use super::claims::Kind;
use super::generation::{Generation, settings};
use crate::diagnostic::{Code, Diagnostic, Report, Span};
use crate::load::Document;
use crate::load::schema::{Block, Map, Remove, Text};

/// The kinds of things that a generation has by name.
const NAMED: [Kind; 6] =
    [Kind::Block, Kind::Event, Kind::Helper, Kind::Counter, Kind::Rule, Kind::Asic];

type Names<'a> = Box<dyn Iterator<Item = String> + 'a>;

fn names<T>(map: &Map<T>) -> Names<'_> {
    Box::new(map.keys().map(Text::to_string))
}

fn event_names(blocks: &Map<Block>) -> Names<'_> {
    Box::new(
        blocks
            .iter()
            .flat_map(|(block, it)| it.events.keys().map(move |event| format!("{block}.{event}"))),
    )
}

impl Generation {
    fn require(&self, kind: Kind, name: &Text, verb: &str, report: &mut Report) {
        if self.find(kind, name).is_none() {
            let known = report.candidates(match kind {
                Kind::Block => names(&self.blocks),
                Kind::Event => event_names(&self.blocks),
                Kind::Helper => names(&self.helpers),
                Kind::Rule => names(&self.rules),
                Kind::Asic => names(&self.asics),
                _ => names(&self.counters),
            });
            let message = format!("{} has no {} `{name}` to {verb}", self.name(), kind.noun());
            report.add(Diagnostic::new(kind.unknown(), name.span, message).suggest(name, known));
        }
    }

    pub(super) fn require_replaced(&self, document: &Document, report: &mut Report) {
        for kind in NAMED {
            for name in kind.replaced(&document.file.replace).1 {
                self.require(kind, name, "replace", report);
            }
        }
    }

    pub(super) fn remove(&mut self, documents: &[&Document], report: &mut Report) {
        let lists = documents.iter().flat_map(|document| {
            let Remove { blocks, events, helpers, counters, counter_rules } = &document.file.remove;
            NAMED.into_iter().zip([blocks, events, helpers, counters, counter_rules])
        });
        let removed: Vec<_> =
            lists.flat_map(|(kind, names)| names.iter().map(move |name| (kind, name))).collect();
        removed.iter().for_each(|&(kind, name)| self.require(kind, name, "remove", report));
        for (kind, name) in removed {
            match kind {
                Kind::Helper => drop(self.helpers.shift_remove(name)),
                Kind::Counter => drop(self.counters.shift_remove(name)),
                Kind::Rule => drop(self.rules.shift_remove(name)),
                Kind::Block => {
                    self.blocks.shift_remove(name);
                    self.variants.values_mut().for_each(|blocks| drop(blocks.shift_remove(name)));
                }
                _ => {
                    let (block, event) = name.split_once('.').unwrap_or_default();
                    self.blocks.get_mut(block).map(|block| block.events.shift_remove(event));
                    for ids in self.variants.values_mut().filter_map(|it| it.get_mut(block)) {
                        ids.shift_remove(event);
                    }
                }
            }
        }
    }

    /// After the rules have been expanded again, which brings back what they make.
    pub(super) fn require_removed(&self, document: &Document, report: &mut Report) {
        let is_back =
            |name: &&Text| self.ruled.contains_key(*name) && !self.counters.contains_key(*name);
        for name in document.file.remove.counters.iter().filter(is_back) {
            let message = format!("a rule makes `{name}`, so it cannot be removed by name");
            let diagnostic = Diagnostic::new(Code::InvalidValue, name.span, message);
            report.add(diagnostic.help("override the rule's `blocks` or `events`"));
        }
    }
}

/// `replace` only permits, so an entry does nothing unless the same file has the new definition.
pub(super) fn warn_of_idle_replace(document: &Document, report: &mut Report) {
    let file = &document.file;
    let mut warn = |span: Span, noun: &str, name: &str| {
        let message = format!("this file has no {noun} `{name}` to put in place of the old one");
        let diagnostic = Diagnostic::new(Code::NoEffect, span, message);
        report.add(diagnostic.help("`replace` permits a new definition in the same file"));
    };
    for kind in NAMED.into_iter().chain([Kind::Glossary, Kind::Setting]) {
        let (_, listed) = kind.replaced(&file.replace);
        if listed.is_empty() {
            continue;
        }
        let stated: HashSet<String> = match kind {
            Kind::Block => names(&file.blocks).collect(),
            Kind::Event => event_names(&file.blocks).collect(),
            Kind::Helper => names(&file.helpers).collect(),
            Kind::Counter => names(&file.counters).collect(),
            Kind::Rule => names(&file.counter_rules).collect(),
            Kind::Asic => names(&file.asics).collect(),
            Kind::Glossary => names(&file.glossary).collect(),
            Kind::Setting => {
                settings(document).iter().map(|(key, _)| kind.listed(key).to_owned()).collect()
            }
        };
        for name in listed.iter().filter(|name| !stated.contains(name.as_str())) {
            warn(name.span, kind.noun(), name);
        }
    }
    let devices = file.asics.values().flat_map(|asic| &asic.devices);
    let stated: HashSet<_> = devices.map(|device| device.id).collect();
    for id in file.replace.devices.iter().filter(|id| !stated.contains(id)) {
        warn(id.span, "device", &format!("{:#06x}", **id));
    }
}
