//! Checks the full lists of events, and the blocks that only they have.

use std::collections::HashMap;

use gpu_counters::__private::limits;

use super::apis::Apis;
use super::checker::Checker;
use super::{blocks, registers, texts};
use crate::diagnostic::{Code, Diagnostic, Report, Text};
use crate::model::{self, ABSENT, Block, FullList, ListedEvent, Registers, Variant};
use crate::resolve::{EventList, Generation};

/// Builds the full list. `generation` must have its blocks and variants.
pub(super) fn check(
    checker: &mut Checker<'_>,
    source: &Generation,
    apis: &Apis<'_>,
    generation: &model::Generation,
) -> Option<FullList> {
    let last_list = source.event_lists.keys().last()?;
    let event_count = source.event_lists.values().map(|list| list.ids.len()).sum();
    if !checker.report.within_limit(event_count, limits::EVENTS, "listed events", last_list.span) {
        return None;
    }
    warn_of_idle_variants(source, checker.report);
    let further_blocks = fitting_blocks(checker, source, apis);
    let (blocks, registers) = check_blocks(checker, source, apis, &further_blocks)?;

    let mut events = vec![Vec::new(); blocks.len()];
    for (index, block) in blocks.iter().enumerate().filter(|(index, block)| block.base == *index) {
        let Some(list) = source.event_lists.get(block.name.as_str()) else { continue };
        events[index] = listed_events(list, &generation.variants, checker.report);
        if !list.is_inherited {
            require_distinct_ids(list, checker.report);
        }
    }
    Some(FullList { blocks, events, registers })
}

/// Warns of each variant that a list creates and no ASIC has. Naming a variant creates it, so a
/// misspelt one would otherwise leave its chips with the default ids.
fn warn_of_idle_variants(source: &Generation, report: &mut Report) {
    let in_use = Vec::from_iter(source.all_asics().filter_map(|(_, asic)| asic.variant.as_ref()));
    for variant in &source.variants_of_lists {
        if !in_use.contains(&variant) && report.layer(variant.span) == source.last_layer {
            let message = format!("no ASIC has the variant `{variant}`");
            let warning = Diagnostic::new(Code::NoEffect, variant.span, message);
            report.add(warning.suggest(variant, &in_use));
        }
    }
}

/// Checks the generation's blocks together with further ones from the lists.
fn check_blocks(
    checker: &mut Checker<'_>,
    source: &Generation,
    apis: &Apis<'_>,
    further_blocks: &[&Text],
) -> Option<(Vec<Block>, Option<Registers>)> {
    let whole = source.with_blocks_of_lists(further_blocks);
    let blocks = blocks::check(checker, &whole, apis)?;
    let registers = registers::check(checker, &whole, &blocks);
    Some((blocks, registers))
}

/// Lists the blocks that only the lists have, less those of lower layers that do not fit.
///
/// An overlay may use such a block's registers under a name of its own, or drop a scope that the
/// block needs. The overlay wins, and since it never named the block, nothing is reported.
fn fitting_blocks<'s>(
    checker: &mut Checker<'_>,
    source: &'s Generation,
    apis: &Apis<'_>,
) -> Vec<&'s Text> {
    let all = Vec::from_iter(source.blocks_only_in_lists());
    let is_of_last_layer = |name: &&Text| checker.report.layer(name.span) == source.last_layer;
    let (own, lower): (Vec<&Text>, Vec<&Text>) = all.iter().copied().partition(is_of_last_layer);
    let mut fits = |names: &[&Text]| {
        checker.passes(|checker| drop(check_blocks(checker, source, apis, names)))
    };
    if lower.is_empty() || fits(&all) {
        return all;
    }
    let mut fitting = own;
    for name in lower {
        fitting.push(name);
        if !fits(&fitting) {
            fitting.pop();
        }
    }
    fitting
}

fn listed_events(list: &EventList, variants: &[Variant], report: &mut Report) -> Vec<ListedEvent> {
    let mut events = Vec::new();
    for (name, &id) in list.ids.iter() {
        texts::name(name, report);
        events.push(ListedEvent { name: name.to_string(), id, variant_ids: Vec::new() });
    }
    for (index, variant) in variants.iter().enumerate() {
        for (name, &id) in list.variants.get(variant.name.as_str()).into_iter().flatten() {
            let event = list.ids.get_index_of(name).map(|place| &mut events[place]);
            if let Some(event) = event.filter(|event| event.id != id) {
                event.variant_ids.push((index, id));
            }
        }
    }
    events
}

/// Lists `default`, and the variants on which the list differs.
fn variant_names(list: &EventList) -> impl Iterator<Item = &str> {
    ["default"].into_iter().chain(list.variants.keys().map(|name| name.as_str()))
}

fn require_distinct_ids(list: &EventList, report: &mut Report) {
    for variant in variant_names(list) {
        let differing = list.variants.get(variant);
        let is_unchanged = |name: &Text| differing.is_none_or(|ids| !ids.contains_key(name));
        let unchanged = list.ids.iter().filter(|(name, _)| is_unchanged(name));
        let mut owners = HashMap::new();
        for (name, &id) in unchanged.chain(differing.into_iter().flatten()) {
            let Some(other) = owners.insert(id, name).filter(|_| id != ABSENT) else { continue };
            let message = format!("`{name}` has the id {id}, as `{other}` does");
            let diagnostic = Diagnostic::new(Code::DuplicateEventId, name.span, message)
                .also(other.span, "first used here")
                .help("an event that has lost its id here goes after `absent`");
            report.add(diagnostic);
        }
    }
}
