//! `unconfirmed-ids`: a generation inherits ids, and nothing says that they still hold on it.
//!
//! Vendors renumber events between generations, and an outdated id counts another event in silence.

use gpu_counters_text::wording::{counted, listed};
use indexmap::IndexSet;

use crate::check::texts;
use crate::diagnostic::{Code, Diagnostic, Report, Text};
use crate::model::{self, ABSENT};
use crate::resolve::Generation;

pub(super) fn check(source: &Generation, generation: &model::Generation, report: &mut Report) {
    check_confirmations(source, generation, report);
    // A metric set selects what is counted, so the ids of its raw counters select nothing.
    let Some(parent) = source.extends.as_ref().filter(|_| generation.sets.is_none()) else {
        return;
    };
    for block in generation.all_blocks().iter().map(|block| block.name.as_str()) {
        if source.confirmed_ids.contains_key(block) {
            continue;
        }
        let events = unconfirmed_events(block, source);
        if events.is_empty() {
            continue;
        }
        let (heir, ids) = (source.name(), counted(events.len(), "id"));
        let message = format!("{heir} inherits {ids} of `{block}` from {parent}, unconfirmed");
        let note = Diagnostic::new(Code::UnconfirmedIds, parent.span, message)
            .label(format!("no list of {heir} has {}", listed(events.iter())))
            .help(format!(
                "give the block a list, or name your source: `confirmed_ids: {{ {block}: SOURCE }}`"
            ));
        report.add(note);
    }
}

/// Lists the events of a block whose ids were written for an ancestor, less those that the
/// generation's own list has. `wrong-event-id` compares those with the list.
fn unconfirmed_events<'a>(block: &str, source: &'a Generation) -> IndexSet<&'a Text> {
    let mut events = IndexSet::new();
    // The ids of a block whose readings the driver supplies select nothing in the hardware.
    let supplied = source.registers.blocks.get(block).and_then(|facts| facts.supplied);
    if supplied.is_some_and(|supplied| *supplied) {
        return events;
    }
    let declared = source.blocks.get(block).map(|keys| &keys.events);
    let list = source.event_lists.get(block);
    let own_list = list.filter(|list| !list.is_inherited);
    for (name, entry) in declared.into_iter().flatten() {
        let is_inherited =
            entry.long().id.is_some_and(|id| *id != ABSENT && !source.is_own(id.span));
        let is_listed = own_list.is_some_and(|list| list.ids.contains_key(name));
        if is_inherited && !is_listed {
            events.insert(name);
        }
    }
    if let Some(inherited_list) = list.filter(|list| list.is_inherited) {
        for (name, &id) in inherited_list.ids.iter() {
            if id != ABSENT && declared.is_none_or(|declared| !declared.contains_key(name)) {
                events.insert(name);
            }
        }
    }
    events
}

/// Reports each entry of `confirmed_ids` that names no block, or has nothing to confirm.
fn check_confirmations(source: &Generation, generation: &model::Generation, report: &mut Report) {
    let blocks = generation.all_blocks().iter().enumerate();
    let unfiltered = blocks.filter(|(index, block)| block.base == *index);
    let known = Vec::from_iter(unfiltered.map(|(_, block)| &block.name));
    for (block, confirming_source) in &source.confirmed_ids {
        texts::description(confirming_source, report);
        // An overlay may have removed the block or given it a list, and cannot edit this entry.
        if report.layer(block.span) < source.last_layer {
            continue;
        }
        if !known.contains(&&block.value) {
            report.unknown(Code::UnknownBlock, "block", block, &known);
        } else if unconfirmed_events(block, source).is_empty() {
            let message = format!("{} inherits no unconfirmed id of `{block}`", source.name());
            report
                .add(Diagnostic::new(Code::NoEffect, block.span, message).help("remove the entry"));
        }
    }
}
