//! Checks blocks, and expands their stage filters.

use std::collections::HashMap;
use std::sync::Arc;

use gpu_counters::__private::limits;
use indexmap::IndexSet;

use super::apis::Apis;
use super::checker::Checker;
use super::{events, meanings, texts, topology};
use crate::diagnostic::{Code, Diagnostic, Report, Span, Text};
use crate::load::schema::{self, PerApi, integer, items};
use crate::model::{Block, Collection, Instances, Limits};
use crate::resolve::Generation;

/// Returns the blocks, each followed by its stage filters. Returns `None` past a limit, where
/// further checks could take very long.
pub(super) fn check(
    checker: &mut Checker<'_>,
    source: &Generation,
    apis: &Apis<'_>,
) -> Option<Vec<Block>> {
    let mut blocks: Vec<Block> = Vec::new();
    let mut spans_by_name = HashMap::new();
    for (name, stated) in &source.blocks {
        texts::name(name, checker.report);
        let mut events = events::check(checker, stated, source, apis);
        meanings::annotate(checker, source, name, &mut events);
        let block = Block {
            name: name.to_string(),
            stage: stated.stages.as_ref().map(|_| "all".to_owned()),
            base: blocks.len(),
            isolated: stated.isolated.is_some_and(|isolated| *isolated),
            limits: limits_by_api(checker, name, stated, source.collection(), apis),
            events: Arc::new(events),
        };
        let filters = stage_filters(&block, stated, apis, checker.report);
        for (block, span) in [(block, name.span)].into_iter().chain(filters) {
            if let Some(first) = spans_by_name.insert(block.name.clone(), span) {
                let subject = format!("the block `{}`", block.name);
                checker.report.add(Diagnostic::twice(Code::DuplicateName, subject, span, first));
            }
            blocks.push(block);
        }
    }
    let events = blocks.iter().flat_map(|block| block.events.values());
    let event_names = events.map(|event| 1 + event.aliases.len());
    let span = source.name().span;
    let fits = checker.report.within_limit(blocks.len(), limits::BLOCKS, "blocks", span)
        && checker.report.within_limit(event_names.sum(), limits::EVENTS, "events", span);
    fits.then_some(blocks)
}

/// Makes a copy of the block for each of its stages, with the place that names the stage.
fn stage_filters(
    block: &Block,
    stated: &schema::Block,
    apis: &Apis<'_>,
    report: &mut Report,
) -> Vec<(Block, Span)> {
    let stages_by_api = apis.each(stated.stages.as_ref(), report);
    let stages: IndexSet<&Text> =
        stages_by_api.iter().flatten().flat_map(|stages| stages.iter()).collect();
    if let Some(last) = stages.last()
        && !report.within_limit(stages.len(), limits::BLOCKS, "stages", last.span)
    {
        return Vec::new();
    }
    let mut filters = Vec::new();
    for stage in stages {
        texts::stage_name(stage, report);
        let name = format!("{}_{}", block.name, stage.to_uppercase());
        let mut filter = Block { name, stage: Some(stage.to_string()), ..block.clone() };
        for (limits, stages_here) in filter.limits.iter_mut().zip(&stages_by_api) {
            if stages_here.is_none_or(|stages| !stages.contains(stage)) {
                *limits = None;
            }
        }
        filters.push((filter, stage.span));
    }
    filters
}

fn limits_by_api(
    checker: &mut Checker<'_>,
    name: &Text,
    block: &schema::Block,
    collection: Collection,
    apis: &Apis<'_>,
) -> Vec<Option<Limits>> {
    let is_shown = shown_by_api(name, block, apis, checker.report);
    let is_partial = apis.selected(block.partial.as_ref(), false, checker.report);
    let instances = apis.each(block.instances.as_ref(), checker.report);
    let present = apis.each(block.present.as_ref(), checker.report);
    let working = apis.each(block.working.as_ref(), checker.report);
    let slots = apis.each(block.slots.as_ref(), checker.report);
    let streaming_slots = apis.each(block.streaming_slots.as_ref(), checker.report);
    let has_slots = collection == Collection::Slots;

    let mut limits = vec![None; is_shown.len()];
    for (api, api_name) in apis.names().enumerate().filter(|&(api, _)| is_shown[api]) {
        let mut report_missing = |key: &str, other_apis_have_it: bool| {
            let scope = if other_apis_have_it { format!(" for {api_name}") } else { String::new() };
            let message = format!("the block `{name}` states no `{key}`{scope}");
            checker.report.error(Code::MissingKey, name.span, message);
        };
        if instances[api].is_none() {
            report_missing("instances", block.instances.is_some());
        }
        if slots[api].is_none() && has_slots {
            report_missing("slots", block.slots.is_some());
        }
        // What has an error gets a stand-in, so that the formulas of the block are still checked.
        let count = instances[api].and_then(|formula| instance_count(checker, &formula.0));
        let [present, working] = [present[api], working[api]].map(|stated| {
            let formula = topology::formula(checker, &stated?.0);
            // Nothing says which of the chip's instances a partial block shows.
            formula.filter(|_| !is_partial[api])
        });
        let unstated_streaming_slots = if has_slots { 0 } else { u8::MAX };
        limits[api] = Some(Limits {
            instances: count.unwrap_or(Instances::Fixed(1)),
            present,
            working,
            slots: slots[api].map_or(u8::MAX, |slots| **slots),
            streaming_slots: streaming_slots[api].map_or(unstated_streaming_slots, |slots| **slots),
            partial: is_partial[api],
        });
    }
    limits
}

/// Says for each API whether it shows the block.
fn shown_by_api(
    name: &Text,
    block: &schema::Block,
    apis: &Apis<'_>,
    report: &mut Report,
) -> Vec<bool> {
    let listed = apis.selected(block.apis.as_ref(), true, report);
    // An overlay's block needs a count for an API; a count that holds for all APIs will do.
    let mut named: Vec<&Text> = items(&block.apis).iter().collect();
    let per_api_keys =
        [block.instances.as_ref().map(PerApi::keys), block.slots.as_ref().map(PerApi::keys)];
    named.extend(per_api_keys.into_iter().flatten().flatten());
    let holds_for_all = named.len() == items(&block.apis).len();
    if holds_for_all {
        return listed;
    }
    apis.without_later_additions(listed, report.layer(name.span), &named, report)
}

fn instance_count(checker: &mut Checker<'_>, text: &Text) -> Option<Instances> {
    let Some(count) = integer(text) else {
        let formula = topology::formula(checker, text)?;
        if formula.constants().next().is_some() {
            return Some(Instances::Formula(formula));
        }
        let message = "expected a whole number, or a formula with a constant";
        checker.report.error(Code::InvalidValue, text.span, message);
        return None;
    };
    let max = limits::INSTANCES;
    if !(1..=max.into()).contains(&count) {
        let code = if count == 0 { Code::InvalidValue } else { Code::Limit };
        checker.report.error(code, text.span, format!("a block has 1 to {max} instances"));
        return None;
    }
    Some(Instances::Fixed(count as u32))
}
