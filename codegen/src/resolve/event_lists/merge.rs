//! Lays one layer's lists over those that a generation has.

use std::sync::Arc;

use gpu_counters::__private::ABSENT;

use super::{take, text};
use crate::diagnostic::{Code, Diagnostic, Report, Text};
use crate::load::Document;
use crate::load::schema::{self, Map};
use crate::resolve::event_list::EventList;
use crate::resolve::generation::Generation;
use crate::resolve::keys::ByKey;

/// Reads the lists that a layer states. Call it before the layer removes anything, since a block
/// that is defined afresh may still inherit its list.
pub(in crate::resolve) fn read(
    generation: &Generation,
    documents: &[&Document],
    report: &mut Report,
) -> Map<EventList> {
    let mut lists = Map::new();
    let all = documents.iter().flat_map(|document| &document.file.event_lists);
    for (name, stated) in all.clone() {
        let mut list = starting_point(generation, name, stated, report);
        take_keys(&mut list, stated, report);
        take_ids(&mut list, name, stated, report);
        lists.insert(name.clone(), list);
    }
    let has_own_events = all.clone().filter(|(_, stated)| stated.events_of.is_none());
    let owners = Vec::from_iter(has_own_events.map(|(name, _)| name));
    for (name, stated) in all {
        share_ids(&mut lists, name, stated, &owners, report);
    }
    lists
}

/// Gives a list with `events_of` the ids of the list that it names, which must be one of `owners`.
fn share_ids(
    lists: &mut Map<EventList>,
    block: &Text,
    stated: &schema::EventList,
    owners: &[&Text],
    report: &mut Report,
) {
    let Some(owner) = &stated.events_of else { return };
    if stated.events.is_some() || !stated.variants.is_empty() {
        let message = format!("`{block}` has `events_of`, and so no `events` or `variants`");
        return report.error(Code::InvalidValue, owner.span, message);
    }
    if !owners.contains(&owner) {
        let unknown = Diagnostic::unknown(Code::UnknownBlock, "list", owner, owners);
        return report.add(unknown.help("name a list of this layer that states its own events"));
    }
    let (ids, variants) = (Arc::clone(&lists[owner].ids), lists[owner].variants.clone());
    (lists[block].ids, lists[block].variants) = (ids, variants);
}

/// Gives the generation the lists that [`read`] has returned. An overlay's take the place of those
/// of the same blocks. An heir's take the place of all: an id that was right on the parent is too
/// often wrong on the heir.
pub(in crate::resolve) fn install(
    generation: &mut Generation,
    lists: Map<EventList>,
    is_overlay: bool,
) {
    if lists.is_empty() {
        return;
    }
    let mut outdated = Vec::from_iter(generation.event_lists.keys().cloned());
    outdated.retain(|block| !is_overlay || lists.contains_key(block));
    for block in &outdated {
        take::give_back(generation, block);
        generation.event_lists.shift_remove(block);
    }
    for variant in lists.values().flat_map(|list| list.variants.keys()) {
        if !generation.variants.contains_key(variant) {
            generation.variants.insert(variant.clone(), Map::new());
            generation.variants_of_lists.insert(variant.clone());
        }
    }
    generation.event_lists.extend(lists);
}

fn starting_point(
    generation: &Generation,
    block: &Text,
    stated: &schema::EventList,
    report: &mut Report,
) -> EventList {
    let Some(inherit) = stated.inherit.filter(|inherit| **inherit) else {
        return EventList::default();
    };
    let Some(older) = generation.event_lists.get(block) else {
        let message = format!("there is no list of `{block}` to inherit");
        report.error(Code::UnknownBlock, inherit.span, message);
        return EventList::default();
    };
    EventList { is_inherited: false, ..older.clone() }
}

fn take_keys(list: &mut EventList, stated: &schema::EventList, report: &mut Report) {
    if let Some(block) = &stated.block {
        list.block.get_or_insert_default().take_keys(block);
        if let Some(event) = block.events.keys().next() {
            let misplaced =
                Diagnostic::new(Code::UnknownKey, event.span, "a list's `block` has no `events`");
            report
                .add(misplaced.help("list the event under `events`, or declare it under `blocks`"));
        }
    }
    if let Some(registers) = &stated.registers {
        list.registers.get_or_insert_default().take_keys(registers);
    }
}

fn take_ids(list: &mut EventList, block: &Text, stated: &schema::EventList, report: &mut Report) {
    let ids = Arc::make_mut(&mut list.ids);
    if let Some(events) = &stated.events {
        for (name, id) in text::parse(events, report) {
            require_listed_if_absent(ids, block, (&name, id), report);
            // The name must have the place of its new id.
            ids.swap_remove(&name);
            ids.insert(name, id);
        }
    }
    for (variant, events) in &stated.variants {
        for (name, id) in text::parse(events, report) {
            require_listed_if_absent(ids, block, (&name, id), report);
            ids.entry(name.clone()).or_insert(ABSENT);
            list.variants.entry(variant.clone()).or_default().insert(name, id);
        }
    }
    let is_on_a_variant = |name: &Text| list.variants.values().any(|ids| ids.contains_key(name));
    ids.retain(|name, id| *id != ABSENT || is_on_a_variant(name));
    ids.sort_by_key(|_, id| *id);
}

/// Reports an absent event that the list does not have. It is misspelt, and the event that was
/// meant would keep a wrong id.
fn require_listed_if_absent(
    ids: &Map<u32>,
    block: &Text,
    (name, id): (&Text, u32),
    report: &mut Report,
) {
    if id == ABSENT && !ids.contains_key(name) {
        report.unknown(Code::UnknownEvent, &format!("{block} event"), name, ids.keys());
    }
}
