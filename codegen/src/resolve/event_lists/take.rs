//! Takes from the lists the events and blocks that the definitions use.

use gpu_counters::__private::ABSENT;

use crate::diagnostic::{Code, Diagnostic, Report, Spanned, Text};
use crate::load::schema::{Block, Either, Event, Formula, Map, PerApi, items};
use crate::resolve::event_list::EventList;
use crate::resolve::formula_names::names_in;
use crate::resolve::generation::Generation;
use crate::resolve::keys::ByKey;

/// Declares each listed event that something names, and gives its ids to each declared event that
/// states none. Call it when a layer is merged.
pub(in crate::resolve) fn take_used(generation: &mut Generation, report: &mut Report) {
    let mut lists = std::mem::take(&mut generation.event_lists);
    lists.retain(|name, list| belongs_to_its_block(generation, name, list, report));
    for (name, list) in &mut lists {
        refuse_uncertain_ids(generation, name, list, report);
    }
    let used = if lists.is_empty() { Vec::new() } else { used_events(generation) };
    for (name, list) in &lists {
        let stated = generation.blocks.get(name);
        let keys = stated.or(list.block.as_ref());
        let filters = keys.map(|block| block.filter_names(name)).unwrap_or_default();
        let of_block = used.iter().filter(|(block, _)| **name == *block || filters.contains(block));
        let mut wanted = Vec::from_iter(of_block.map(|(_, event)| event.clone()));
        wanted.extend(stated.into_iter().flat_map(events_named_within));

        if stated.is_some() || !wanted.is_empty() {
            take_block(generation, name, list);
        }
        for event in wanted {
            take_event(generation, name, list, &event);
        }
    }
    generation.event_lists = lists;
}

/// Undoes [`take_used`] for one block, so that another list can serve it.
pub(super) fn give_back(generation: &mut Generation, name: &Text) {
    let Generation { blocks, taken, variants, registers, .. } = generation;
    let Some((_, key, block)) = blocks.get_full_mut(name) else { return };
    block.events.retain(|event, _| !taken.contains(&event.span));
    for entry in block.events.values_mut() {
        if let Either::Long(event) = entry {
            event.id.take_if(|id| taken.contains(&id.span));
        }
    }
    for ids in variants.values_mut().filter_map(|variant| variant.get_mut(name)) {
        ids.retain(|_, id| !taken.contains(&id.span));
    }
    if taken.remove(&key.span) {
        *block = Block { events: std::mem::take(&mut block.events), ..Block::default() };
        registers.blocks.shift_remove(name);
        if block.events.is_empty() {
            generation.remove_block(name);
        }
    }
}

/// Says whether the list has a block. One that brings its own yields to a whole block of that name.
fn belongs_to_its_block(
    generation: &Generation,
    name: &Text,
    list: &EventList,
    report: &mut Report,
) -> bool {
    match (generation.blocks.get_key_value(name), &list.block) {
        (None, None) => {
            let unknown =
                Diagnostic::unknown(Code::UnknownBlock, "block", name, generation.blocks.keys());
            report.add(unknown.help("a block that `blocks` does not have needs the key `block`"));
            false
        }
        (Some((key, block)), Some(listed)) if !generation.taken.contains(&key.span) => {
            let is_whole =
                block.instances.is_some() && (block.slots.is_some() || listed.slots.is_none());
            if is_whole && !list.is_inherited && report.layer(key.span) <= report.layer(name.span) {
                let subject = format!("the block `{name}`");
                let twice = Diagnostic::twice(Code::DuplicateName, subject, name.span, key.span);
                report.add(twice.help("leave out the list's `block` and `registers`"));
            }
            !is_whole
        }
        (Some(_), None) if list.registers.is_some() => {
            let message = format!("the registers of `{name}` belong under `registers.blocks`");
            report.error(Code::InvalidValue, name.span, message);
            true
        }
        _ => true,
    }
}

/// Makes the events that differ between chips absent on each variant of a higher layer. The list
/// cannot know which chips that variant stands for, and a guessed id would count something else.
fn refuse_uncertain_ids(
    generation: &Generation,
    name: &Text,
    list: &mut EventList,
    report: &Report,
) {
    let is_higher = |variant: &&Text| report.layer(variant.span) > report.layer(name.span);
    let declared = generation.blocks.get(name).map(|block| &block.events);
    let is_undeclared = |event: &&Text| declared.is_none_or(|events| !events.contains_key(*event));
    for variant in generation.variants.keys().filter(is_higher) {
        let differing = list.variants.values().flat_map(Map::keys).filter(is_undeclared);
        let absent = Map::from_iter(differing.map(|event| (event.clone(), ABSENT)));
        list.variants.entry(variant.clone()).or_insert(absent);
    }
}

/// Lists the block and the event of everything that formulas and rules read.
fn used_events(generation: &Generation) -> Vec<(String, String)> {
    let of_helpers = generation.helpers.values().map(|helper| &helper.entry);
    let of_counters =
        generation.counters.values().filter_map(|counter| counter.entry.formula.as_ref());
    let formulas = of_helpers.chain(of_counters).flat_map(PerApi::<Formula>::values);
    let in_formulas = formulas.flat_map(|formula| names_in(&formula.0)).map(|(name, _)| name);
    let in_rules = generation.rules.values().flat_map(|rule| items(&rule.events));
    let split = |name: String| {
        let (block, event) = name.split_once('.')?;
        Some((block.to_owned(), event.to_owned()))
    };
    in_formulas.chain(in_rules.map(Text::to_string)).filter_map(split).collect()
}

/// Lists the events that a block declares without an id, and those that its entries refer to.
fn events_named_within(block: &Block) -> Vec<String> {
    let mut names = Vec::from_iter(block.modes.iter().flat_map(|modes| modes.values()).cloned());
    for (name, entry) in &block.events {
        let event = entry.long();
        if !event.says_what_is_counted() {
            names.push(name.clone());
        }
        names.extend(event.same_as.or(event.of));
    }
    names.into_iter().map(|name| name.value).collect()
}

/// Declares a block that only the list has. What `blocks` states about it overrides the list's keys.
fn take_block(generation: &mut Generation, name: &Text, list: &EventList) {
    let Some(mut block) = list.block.clone() else { return };
    if generation
        .blocks
        .get_key_value(name)
        .is_some_and(|(key, _)| generation.taken.contains(&key.span))
    {
        return;
    }
    if let Some(stated) = generation.blocks.shift_remove(name) {
        block.take_keys(&stated);
        block.events = stated.events;
    }
    generation.blocks.insert(name.clone(), block);
    generation.taken.insert(name.span);
    // An earlier block of this name may have left its facts behind.
    generation.registers.blocks.shift_remove(name);
    generation.registers.blocks.extend(list.registers.clone().map(|facts| (name.clone(), facts)));
}

/// Gives an event its ids from the list, unless the block says itself what that name stands for.
fn take_event(generation: &mut Generation, block: &Text, list: &EventList, event: &str) {
    let Some((name, &id)) = list.ids.get_key_value(event) else { return };
    let declared = &mut generation.blocks[block].events;
    let is_alias = |entry: &Either<_, Event>| matches!(entry, Either::Long(other) if items(&other.aliases).contains(name));
    let stated = declared.get(name).map(|entry| entry.long()).unwrap_or_default();
    if stated.says_what_is_counted() || declared.values().any(is_alias) {
        return;
    }
    let id = Some(Spanned { value: id, span: name.span });
    declared.insert(name.clone(), Either::Long(Event { id, ..stated }));
    generation.taken.insert(name.span);

    for (variant, ids) in &list.variants {
        let Some((name, &id)) = ids.get_key_value(event) else { continue };
        let of_block = generation.variants.entry(variant.clone()).or_default().entry(block.clone());
        of_block.or_default().entry(name.clone()).or_insert(Spanned { value: id, span: name.span });
        generation.taken.insert(name.span);
    }
}
