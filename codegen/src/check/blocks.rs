//! Checks blocks, and expands their stage filters.

use std::collections::HashMap;
use std::sync::Arc;

use gpu_counters::__private::limits;

use super::apis::Apis;
use super::{Checker, events, texts, within_limit};
use crate::diagnostic::{Code, Diagnostic};
use crate::load::schema::{self, Text, integer};
use crate::model::{Block, Instances, Limits};
use crate::resolve::Generation;

impl Checker<'_> {
    /// `None` past a limit, where further checks could take long.
    pub(super) fn blocks(&mut self, source: &Generation, apis: &Apis<'_>) -> Option<Vec<Block>> {
        let mut blocks: Vec<Block> = Vec::new();
        let mut places = HashMap::new();
        for (name, stated) in &source.blocks {
            texts::name(name, self.report);
            let block = Block {
                name: name.to_string(),
                stage: stated.stages.as_ref().map(|_| "all".to_owned()),
                base: blocks.len(),
                isolated: stated.isolated.is_some_and(|it| *it),
                limits: self.limits(name, stated, apis),
                events: Arc::new(events::check(stated, self.report)),
            };
            let filters = self.stage_filters(&block, stated, apis);
            for (block, span) in [(block, name.span)].into_iter().chain(filters) {
                if let Some(first) = places.insert(block.name.clone(), span) {
                    let what = format!("the block `{}`", block.name);
                    self.report.add(Diagnostic::twice(Code::DuplicateName, what, span, first));
                }
                blocks.push(block);
            }
        }
        let names =
            |block: &Block| block.events.values().map(|it| 1 + it.aliases.len()).sum::<usize>();
        let span = source.name().span;
        let fits = within_limit(blocks.len(), limits::BLOCKS, "blocks", span, self.report)
            && within_limit(
                blocks.iter().map(names).sum(),
                limits::EVENTS,
                "events",
                span,
                self.report,
            );
        fits.then_some(blocks)
    }

    fn stage_filters(
        &mut self,
        block: &Block,
        stated: &schema::Block,
        apis: &Apis<'_>,
    ) -> Vec<(Block, crate::diagnostic::Span)> {
        let by_api = apis.each(stated.stages.as_ref(), self.report);
        let stages: indexmap::IndexSet<_> =
            by_api.iter().flatten().flat_map(|it| it.iter()).collect();
        if let Some(last) = stages.last()
            && !within_limit(stages.len(), limits::BLOCKS, "stages", last.span, self.report)
        {
            return Vec::new();
        }
        let filter = |stage: &Text| {
            texts::stage_name(stage, self.report);
            let shown = by_api.iter().map(|list| list.is_some_and(|list| list.contains(stage)));
            let limits =
                block.limits.iter().zip(shown).map(|(it, shown)| it.clone().filter(|_| shown));
            let name = format!("{}_{}", block.name, stage.to_uppercase());
            let (limits, stage_name) = (limits.collect(), Some(stage.to_string()));
            (Block { name, stage: stage_name, limits, ..block.clone() }, stage.span)
        };
        stages.into_iter().map(filter).collect()
    }

    fn limits(
        &mut self,
        name: &Text,
        block: &schema::Block,
        apis: &Apis<'_>,
    ) -> Vec<Option<Limits>> {
        let shown = apis.selected(block.apis.as_ref(), true, self.report);
        let partial = apis.selected(block.partial.as_ref(), false, self.report);
        let instances = apis.each(block.instances.as_ref(), self.report);
        let slots = apis.each(block.slots.as_ref(), self.report);
        let streaming_slots = apis.each(block.streaming_slots.as_ref(), self.report);
        let mut limits = vec![None; shown.len()];
        for (at, api) in apis.names().enumerate().filter(|(at, _)| shown[*at]) {
            let keys = [
                ("instances", block.instances.is_some(), instances[at].is_some()),
                ("slots", block.slots.is_some(), slots[at].is_some()),
            ];
            for (key, for_others, _) in keys.into_iter().filter(|(_, _, stated)| !stated) {
                let scope = if for_others { format!(" for {api}") } else { String::new() };
                let message = format!("the block `{name}` states no `{key}`{scope}");
                self.report.error(Code::MissingKey, name.span, message);
            }
            // Stand-ins for what was reported, so that the block's formulas are still checked.
            let count = instances[at].and_then(|formula| self.instances(&formula.0));
            limits[at] = Some(Limits {
                instances: count.unwrap_or(Instances::Fixed(1)),
                slots: slots[at].map_or(u8::MAX, |it| **it),
                streaming_slots: streaming_slots[at].map_or(0, |it| **it),
                partial: partial[at],
            });
        }
        limits
    }

    fn instances(&mut self, text: &Text) -> Option<Instances> {
        let max = limits::INSTANCES;
        let count = match integer(text) {
            Some(count) => count,
            None => {
                let formula = self.topology_formula(text)?;
                if formula.constants().next().is_some() {
                    return Some(Instances::Formula(formula));
                }
                let message = "expected a whole number, or a formula with a constant";
                self.report.error(Code::InvalidValue, text.span, message);
                return None;
            }
        };
        if !(1..=max.into()).contains(&count) {
            let code = if count == 0 { Code::InvalidValue } else { Code::Limit };
            self.report.error(code, text.span, format!("a block has 1 to {max} instances"));
            return None;
        }
        Some(Instances::Fixed(count as u32))
    }
}
