//! The lists under `remove` and `replace`.

use std::collections::HashSet;

use super::claims::Kind;
use super::generation::Generation;
use super::settings;
use crate::diagnostic::{Code, Diagnostic, Report, Span, Text};
use crate::load::Document;
use crate::load::schema::{Block, Map, Remove};

/// The kinds of things that a generation has by name.
const NAMED_KINDS: [Kind; 7] = [
    Kind::Block,
    Kind::Event,
    Kind::Helper,
    Kind::Counter,
    Kind::Rule,
    Kind::MetricSet,
    Kind::Asic,
];

type Names<'a> = Box<dyn Iterator<Item = String> + 'a>;

fn names<T>(map: &Map<T>) -> Names<'_> {
    Box::new(map.keys().map(Text::to_string))
}

/// Lists the events of all blocks as `BLOCK.EVENT`.
fn event_names(blocks: &Map<Block>) -> Names<'_> {
    fn of_block<'a>((name, block): (&'a Text, &'a Block)) -> impl Iterator<Item = String> {
        block.events.keys().map(move |event| format!("{name}.{event}"))
    }
    Box::new(blocks.iter().flat_map(of_block))
}

/// Reports a name that the generation lacks, and so cannot `remove` or `replace`.
fn require(generation: &Generation, kind: Kind, name: &Text, verb: &str, report: &mut Report) {
    if generation.find(kind, name).is_some() {
        return;
    }
    let known = report.candidates(match kind {
        Kind::Block => names(&generation.blocks),
        Kind::Event => event_names(&generation.blocks),
        Kind::Helper => names(&generation.helpers),
        Kind::Rule => names(&generation.rules),
        Kind::MetricSet => names(&generation.metric_sets),
        Kind::Asic => names(&generation.asics),
        _ => names(&generation.counters),
    });
    let message = format!("{} has no {} `{name}` to {verb}", generation.name(), kind.noun());
    report.add(Diagnostic::new(kind.unknown_code(), name.span, message).suggest(name, known));
}

/// Checks that the generation has everything that the file lists under `replace`.
pub(super) fn require_replaced(generation: &Generation, document: &Document, report: &mut Report) {
    for kind in NAMED_KINDS {
        let (_, replaced) = kind.replaced(&document.file.replace);
        for name in replaced {
            require(generation, kind, name, "replace", report);
        }
    }
}

/// Drops everything that the layer lists under `remove`.
pub(super) fn remove(generation: &mut Generation, documents: &[&Document], report: &mut Report) {
    let mut removed = Vec::new();
    for document in documents {
        let Remove { blocks, events, helpers, counters, counter_rules, metric_sets } =
            &document.file.remove;
        let lists = [blocks, events, helpers, counters, counter_rules, metric_sets];
        for (kind, names) in NAMED_KINDS.into_iter().zip(lists) {
            removed.extend(names.iter().map(|name| (kind, name)));
        }
    }
    // All names are checked first, since a layer may remove both a block and one of its events.
    for &(kind, name) in &removed {
        require(generation, kind, name, "remove", report);
    }
    for (kind, name) in removed {
        match kind {
            Kind::Helper => drop(generation.helpers.shift_remove(name)),
            Kind::Counter => drop(generation.counters.shift_remove(name)),
            Kind::Rule => drop(generation.rules.shift_remove(name)),
            Kind::MetricSet => drop(generation.metric_sets.shift_remove(name)),
            Kind::Block => drop(generation.remove_block(name)),
            _ => {
                let (block, event) = name.split_once('.').unwrap_or_default();
                generation.remove_event(block, event);
            }
        }
    }
}

/// Reports each removed counter that a rule has made again. Call it after expanding the rules.
pub(super) fn require_removed(generation: &Generation, document: &Document, report: &mut Report) {
    for name in document.file.remove.counters.iter() {
        if generation.ruled.contains_key(name) && !generation.counters.contains_key(name) {
            let message = format!("a rule makes `{name}`, so it cannot be removed by name");
            let diagnostic = Diagnostic::new(Code::InvalidValue, name.span, message);
            report.add(diagnostic.help("override the rule's `blocks` or `events`"));
        }
    }
}

/// Warns of each name under `replace` that the file does not define. `replace` only gives
/// permission, so such a name does nothing.
pub(super) fn warn_of_idle_replace(document: &Document, report: &mut Report) {
    let file = &document.file;
    for kind in NAMED_KINDS.into_iter().chain([Kind::Glossary, Kind::Setting]) {
        let (_, listed) = kind.replaced(&file.replace);
        if listed.is_empty() {
            continue;
        }
        let stated: HashSet<String> = stated_names(document, kind).collect();
        for name in listed.iter().filter(|name| !stated.contains(name.as_str())) {
            report.add(idle_replace(name.span, kind.noun(), name));
        }
    }
    let devices = file.asics.values().flat_map(|asic| &asic.devices);
    let stated_ids: HashSet<_> = devices.map(|device| device.id).collect();
    for id in file.replace.devices.iter().filter(|id| !stated_ids.contains(id)) {
        report.add(idle_replace(id.span, "device", &format!("{:#06x}", **id)));
    }
}

/// Lists what a file defines of one kind, as `replace` would name it.
fn stated_names(document: &Document, kind: Kind) -> Names<'_> {
    let file = &document.file;
    match kind {
        Kind::Block => names(&file.blocks),
        Kind::Event => event_names(&file.blocks),
        Kind::Helper => names(&file.helpers),
        Kind::Counter => names(&file.counters),
        Kind::Rule => names(&file.counter_rules),
        Kind::MetricSet => names(&file.metric_sets),
        Kind::Asic => names(&file.asics),
        Kind::Glossary => names(&file.glossary),
        Kind::Setting => {
            let settings = settings::stated_in(document).into_iter();
            Box::new(settings.map(move |setting| kind.listed_name(&setting.name).to_owned()))
        }
    }
}

fn idle_replace(span: Span, noun: &str, name: &str) -> Diagnostic {
    let message = format!("this file has no {noun} `{name}` to put in place of the old one");
    let diagnostic = Diagnostic::new(Code::NoEffect, span, message);
    diagnostic.help("`replace` permits a new definition in the same file")
}
