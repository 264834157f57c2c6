//! Looks up the constants and events that a formula names.

use std::ops::Range;

use gpu_counters::__private::limits;

use super::advice;
use super::context::{Context, Site};
use super::typed::Typed;
use crate::diagnostic::Code;
use crate::formula::{Kind, Select};
use crate::load::schema::Text;
use crate::model::{Block, EventRead, Instances, Symbol, canonical_event};

/// Tells whether a name stands for the sample's length. Definitions may have a helper, a counter
/// or a constant of the same name, which then wins unless the formula keeps the length.
pub(super) fn is_duration(context: &Context<'_, '_>, site: Site<'_>, name: &str) -> bool {
    let Some(table) = context.table.filter(|_| name == Symbol::DURATION_NAME) else { return false };
    let checker = &context.checker;
    let is_defined = table.named.contains_key(name) || checker.constants.contains_key(name);
    !is_defined || checker.formulas.keeps_duration(site.text, checker.report)
}

/// Looks up a name that is no helper and no counter.
pub(super) fn constant(
    context: &mut Context<'_, '_>,
    site: Site<'_>,
    at: &Range<usize>,
    name: &str,
) -> Option<Typed> {
    let constants = &context.checker.constants;
    if let Some(&index) = constants.get(name) {
        let symbol = Symbol::Constant { index, name: name.to_owned() };
        return Some(Typed::leaf(Kind::Leaf(symbol), None));
    }
    let mut known: Vec<String> = constants.keys().map(ToString::to_string).collect();
    if let Some(table) = context.table {
        known.extend(table.named.keys().map(ToString::to_string));
        known.push(Symbol::DURATION_NAME.to_owned());
    }
    // By custom, only counters have capitals.
    let sought = match context.table {
        None => (Code::UnknownConstant, "constant"),
        Some(_) if name.contains(char::is_uppercase) => (Code::UnknownCounter, "counter"),
        Some(_) => (Code::UnknownConstant, "constant or helper"),
    };
    let (table, generations) = (context.table, context.checker.generations);
    let spelling = table.and_then(|table| advice::spelling_of_event(table, name));
    if spelling.is_some() {
        // The name is no typing mistake, so a similar one would only mislead.
        known.clear();
    }
    let help = || spelling.or_else(|| advice::other_generations(table?, generations, name));
    let text = Text { value: name.to_owned(), span: context.span(site, at) };
    context.unknown(site, sought, text, known.iter(), help)
}

/// Looks up an event, and checks that its block has the selected instances.
pub(super) fn event(
    context: &mut Context<'_, '_>,
    site: Site<'_>,
    at: &Range<usize>,
    (block_name, select, event_name): (&str, Select, &str),
) -> Option<Typed> {
    let Some(table) = context.table else {
        return context.error(
            Code::InvalidValue,
            site,
            at,
            "a topology formula cannot read an event",
        );
    };
    let is_shown = |block: &&Block| block.limits[table.api].is_some();
    let found = table.blocks.iter().position(|block| block.name == block_name && is_shown(&block));
    let Some(block_index) = found else {
        let span = context.span(site, &(at.start..at.start + block_name.len()));
        let name = Text { value: block_name.to_owned(), span };
        let shown = table.blocks.iter().filter(is_shown).map(|block| &block.name);
        let known = shown.chain(table.source.blocks_only_in_lists().map(|name| &name.value));
        return context.unknown(site, (Code::UnknownBlock, "block"), name, known, || None);
    };
    let block = &table.blocks[block_index];
    let Some(event_index) = canonical_event(&block.events, event_name) else {
        let span = context.span(site, &(at.end - event_name.len()..at.end));
        let name = Text { value: event_name.to_owned(), span };
        let noun = format!("{block_name} event");
        let list = table.source.event_lists.get(table.blocks[block.base].name.as_str());
        let listed = list.into_iter().flat_map(|list| list.ids.keys()).map(|name| &name.value);
        let known = block.events.keys().chain(listed);
        return context.unknown(site, (Code::UnknownEvent, &noun), name, known, || None);
    };

    let instances = &block.limits[table.api].as_ref()?.instances;
    let most = match instances {
        Instances::Fixed(count) => *count,
        Instances::Formula(_) => limits::INSTANCES,
    };
    let length = match select {
        Select::All => instances.clone(),
        Select::One(instance) if instance < most => Instances::Fixed(1),
        Select::First(count) if (1..=most).contains(&count) => Instances::Fixed(count),
        _ => {
            let place = context.place();
            let message = format!(
                "`{block_name}{select}` is out of range: {block_name} has {most} instances{place}"
            );
            return context.error(Code::SliceOutOfRange, site, at, message);
        }
    };
    let is_vector = length != Instances::Fixed(1);
    let read = EventRead {
        block: block_index,
        event: event_index,
        select,
        is_vector,
        block_name: block_name.to_owned(),
        event_name: block.event_name(event_index).to_owned(),
    };
    Some(Typed::leaf(Kind::Leaf(Symbol::Event(read)), is_vector.then_some(length)))
}
