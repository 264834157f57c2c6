//! Gives events the meanings that the key `meanings` states for them.

use std::collections::HashSet;

use indexmap::IndexMap;
use wildmatch::WildMatch;

use super::checker::Checker;
use super::topology;
use crate::diagnostic::{Code, Diagnostic, Report, Span, Text};
use crate::load::schema::{self, BlockMeanings, items};
use crate::model::{Event, Meaning, Quantity, canonical_event};
use crate::resolve::{Generation, Resolved};

/// One entry of `meanings`, as it applies to one block.
struct Rule {
    /// The names that it matches, or `None` for the block's default.
    patterns: Option<Vec<WildMatch>>,
    layer: usize,
    keys: schema::Meaning,
}

/// What decides which rules reach an event.
struct Subject<'a> {
    /// Its own name, its aliases and its second names.
    names: Vec<&'a str>,
    /// A rule says nothing of a higher layer's event, which its author cannot have known.
    layer: usize,
    /// A default says nothing of an event that only the full list brings, which nobody has looked at.
    takes_default: bool,
}

/// Fills in the `meaning` of a block's events.
pub(super) fn annotate(
    checker: &mut Checker<'_>,
    source: &Generation,
    block: &Text,
    events: &mut IndexMap<String, Event>,
) {
    let rules = rules_of(source, block, checker.report);
    if rules.is_empty() {
        return;
    }
    let mut meanings = Vec::new();
    for subject in subjects(source, block, events, checker.report) {
        let keys = stated_keys(&rules, &subject);
        meanings.push(meaning_of(checker, &keys, &subject, events));
    }
    for (index, event) in events.values_mut().enumerate() {
        event.meaning.clone_from(&meanings[event.same_as.unwrap_or(index)]);
    }
}

/// Lists the entries about a block, each after those that it overrides.
fn rules_of(source: &Generation, block: &str, report: &Report) -> Vec<Rule> {
    let mut rules = Vec::new();
    for (blocks, stated) in source.meanings.iter().filter(|(blocks, _)| names_block(blocks, block))
    {
        let layer = report.layer(blocks.span);
        rules.extend(stated.default.iter().map(|entry| Rule {
            patterns: None,
            layer,
            keys: entry.long(),
        }));
        for (patterns, entry) in &stated.events {
            let patterns = patterns.split_whitespace().map(WildMatch::new).collect();
            rules.push(Rule { patterns: Some(patterns), layer, keys: entry.long() });
        }
    }
    // An heir's or an overlay's default must not undo what is known of single events.
    rules.sort_by_key(|rule| rule.patterns.is_some());
    rules
}

fn names_block(blocks: &str, block: &str) -> bool {
    blocks.split_whitespace().any(|name| name == block)
}

fn subjects<'a>(
    source: &Generation,
    block: &Text,
    events: &'a IndexMap<String, Event>,
    report: &Report,
) -> Vec<Subject<'a>> {
    let list = source.event_lists.get(block);
    let mut subjects = Vec::new();
    for name in source.blocks[block].events.keys() {
        let declared_layer = report.layer(name.span);
        let listed = list.and_then(|list| list.ids.get_key_value(name));
        let listed_layer = listed.map(|(listed_name, _)| report.layer(listed_name.span));
        let layer = declared_layer.min(listed_layer.unwrap_or(usize::MAX));
        let takes_default = layer == declared_layer && !source.is_taken_from_list(name);
        subjects.push(Subject { names: Vec::new(), layer, takes_default });
    }
    for (index, (name, event)) in events.iter().enumerate() {
        let names = &mut subjects[event.same_as.unwrap_or(index)].names;
        names.extend(event.aliases.iter().chain([name]).map(String::as_str));
    }
    subjects
}

/// Lays the entries that reach an event over each other.
fn stated_keys(rules: &[Rule], subject: &Subject<'_>) -> schema::Meaning {
    let mut keys = schema::Meaning::default();
    for rule in rules.iter().filter(|rule| rule.layer >= subject.layer) {
        let matches = |pattern: &WildMatch| subject.names.iter().any(|name| pattern.matches(name));
        let reaches = match &rule.patterns {
            Some(patterns) => patterns.iter().any(matches),
            None => subject.takes_default,
        };
        if reaches {
            keys.take_over(&rule.keys);
        }
    }
    keys
}

/// Builds an event's meaning. It has none where nothing says or implies what kind of thing it counts.
fn meaning_of(
    checker: &mut Checker<'_>,
    keys: &schema::Meaning,
    subject: &Subject<'_>,
    events: &IndexMap<String, Event>,
) -> Option<Meaning> {
    let is_clock = keys.clock.is_some_and(|clock| *clock);
    let implied =
        if is_clock { Some(Quantity::Cycles) } else { keys.bytes.map(|_| Quantity::Items) };
    let counts = keys.counts.map(|word| word.value).or(implied)?;
    check_values(keys, counts, subject, checker.report);

    let per = keys.per.as_ref().and_then(|per| topology::formula(checker, &per.0));
    let implied_rate = (is_clock || per.is_some()).then_some(1.0);
    let wholes = items(&keys.part_of).iter();
    let mut other_wholes = wholes.filter(|whole| !subject.names.contains(&whole.as_str()));
    let whole = other_wholes.find_map(|name| events.get_index(canonical_event(events, name)?));
    Some(Meaning {
        counts,
        bytes: keys.bytes.map(|bytes| *bytes),
        rate: keys.rate.map(|rate| *rate).or(implied_rate),
        per,
        part_of: whole.map(|(name, _)| name.clone()),
        is_clock,
    })
}

fn check_values(
    keys: &schema::Meaning,
    counts: Quantity,
    subject: &Subject<'_>,
    report: &mut Report,
) {
    if let Some(rate) = keys.rate.filter(|rate| !(rate.is_finite() && **rate > 0.0)) {
        report.error(Code::InvalidValue, rate.span, "a rate must be above 0");
    }
    if let Some(bytes) = keys.bytes.filter(|bytes| **bytes == 0) {
        report.error(Code::InvalidValue, bytes.span, "a count moves at least 1 byte");
    }
    // A pattern can reach an event that a later release annotates otherwise, so this only warns.
    if let Some(clock) = keys.clock.filter(|clock| **clock && counts != Quantity::Cycles) {
        let event = subject.names.last().unwrap_or(&"");
        let message = format!("`{event}` counts {}, so it cannot be a clock", counts.name());
        let diagnostic = Diagnostic::new(Code::InvalidValue, clock.span, message).warning_if(true);
        report.add(diagnostic.help("add `counts: cycles`"));
    }
}

/// Warns of each name in `meanings` that fits nothing, on any generation that has its entry. A
/// misspelt name would otherwise switch the checks off with no word.
pub(super) fn warn_of_idle_names(resolved: &Resolved, report: &mut Report) {
    let mut seen: HashSet<Span> = HashSet::new();
    for (blocks, stated) in resolved.generations.iter().flat_map(|source| &source.meanings) {
        if !seen.insert(blocks.span) {
            continue;
        }
        let has_entry = |source: &&Generation| {
            source.meanings.iter().any(|(others, _)| others.span == blocks.span)
        };
        let holders: Vec<&Generation> = resolved.generations.iter().filter(has_entry).collect();
        // An overlay may have removed what the entry names, and its author cannot edit the entry.
        if holders.iter().all(|source| source.last_layer <= report.layer(blocks.span)) {
            warn_of_idle_names_in(blocks, stated, &holders, report);
        }
    }
}

fn warn_of_idle_names_in(
    blocks: &Text,
    stated: &BlockMeanings,
    holders: &[&Generation],
    report: &mut Report,
) {
    let known_blocks =
        || holders.iter().flat_map(|source| source.blocks.keys().chain(source.event_lists.keys()));
    for block in report.words(blocks) {
        if !known_blocks().any(|known| known.value == *block) {
            let message = format!("no generation with this entry has a block `{block}`");
            let warning = Diagnostic::new(Code::NoEffect, block.span, message);
            return report.add(warning.suggest(&block, report.candidates(known_blocks())));
        }
    }

    let events = event_names(blocks, holders);
    let entries = stated.default.iter().chain(stated.events.values());
    let wholes: Vec<Text> =
        entries.flat_map(|entry| items(&entry.long().part_of).to_vec()).collect();
    let patterns = stated.events.keys().flat_map(|patterns| report.words(patterns));
    let patterns = Vec::from_iter(patterns.map(|word| (word, WildMatch::new(&word))));
    let is_idle = |matcher: &WildMatch| !events.iter().any(|event| matcher.matches(event));
    let idle_patterns = patterns.iter().filter(|(_, matcher)| is_idle(matcher));
    let idle_wholes = wholes.iter().filter(|whole| !events.contains(&whole.as_str()));
    let idle = (idle_patterns.map(|(word, _)| (word.value, word.span)))
        .chain(idle_wholes.map(|whole| (whole.as_str(), whole.span)));
    for (name, span) in idle {
        let message = format!("`{name}` fits no event of {blocks}");
        let warning = Diagnostic::new(Code::NoEffect, span, message);
        report.add(warning.suggest(name, report.candidates(&events)));
    }
}

/// Lists the names of these blocks' events. The declared ones come first, since they match most often.
fn event_names<'a>(blocks: &str, holders: &[&'a Generation]) -> Vec<&'a str> {
    let (mut declared, mut listed) = (Vec::new(), Vec::new());
    for source in holders {
        for block in blocks.split_whitespace() {
            for (name, entry) in source.blocks.get(block).iter().flat_map(|block| &block.events) {
                declared.push(name.as_str());
                if let schema::Either::Long(event) = entry {
                    declared.extend(items(&event.aliases).iter().map(|alias| alias.as_str()));
                }
            }
            let list = source.event_lists.get(block);
            listed.extend(list.iter().flat_map(|list| list.ids.keys()).map(|name| name.as_str()));
        }
    }
    declared.append(&mut listed);
    declared
}
