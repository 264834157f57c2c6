//! Turns the demands of a selection into the items and tokens of a [`Model`].

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;

use super::model::{ANY_STAGE, Item, Model, Resource, Token};
use super::runs::Runs;
use super::slots::Lanes;
use crate::plan::options::Cap;
use crate::plan::order::Order;
use crate::plan::selection::{Demand, Selection, Use};
use crate::plan::{Limit, PlanError, PlanOptions, Request};
use crate::{Block, Counters, Event, TopologyError};

/// The stage of a staged block that has no filter, and the only one that isolated blocks go with.
const ALL_STAGES: &str = "all";

/// The model, and the item of each demand.
pub fn lower(
    counters: &Counters,
    selection: &Selection,
    options: &PlanOptions,
) -> Result<(Model, Vec<usize>), PlanError> {
    let uses = selection.uses();
    let mut lowering = Lowering {
        counters,
        selection,
        options,
        model: Model::default(),
        item_of: vec![0; uses.len()],
        lanes: Lanes::new(&uses, options.streaming),
        staged_resource: None,
        staged_ids: BTreeMap::new(),
        groups: BTreeMap::from([(None, 0)]),
        cap: None,
    };
    lowering.cap = options.cap.map(|_| lowering.model.add_resource(Resource::Cap, u32::MAX));
    uses.chunk_by(|a, b| a.family == b.family).try_for_each(|family| lowering.family(family))?;
    Ok((lowering.model, lowering.item_of))
}

struct Lowering<'a> {
    counters: &'a Counters,
    selection: &'a Selection,
    options: &'a PlanOptions,
    model: Model,
    item_of: Vec<usize>,
    lanes: Lanes,
    staged_resource: Option<u32>,
    staged_ids: BTreeMap<u32, Token>,
    groups: BTreeMap<Option<&'static str>, usize>,
    cap: Option<u32>,
}

impl<'a> Lowering<'a> {
    /// Makes the items of one event and of its forms under a mode.
    fn family(&mut self, family: &[Use]) -> Result<(), PlanError> {
        let apart = self.options.separate_modes && family[0].form != family[family.len() - 1].form;
        let form_resource = apart.then(|| self.model.add_resource(Resource::Form, 1));
        let slots = self.lanes.slots(&mut self.model, family, apart);
        // The first slot of a mode's pair is a hardware counter in use too.
        let plain_runs = self.runs(family)?;
        let mut tokens = Vec::new();
        for uses in family.chunk_by(|a, b| a.form == b.form) {
            let mut common = self.staged_tokens(uses[0].demand.event)?;
            common.extend(form_resource.map(|resource| self.model.add_token(resource, 1)));
            let own_runs = if uses[0].form == 0 { Runs::default() } else { self.runs(uses)? };
            let first_item = self.model.items.len();
            for reader in uses.chunk_by(|a, b| a.demand.request == b.demand.request) {
                tokens.clone_from(&common);
                slots.add_tokens(reader[0], &mut tokens);
                for demand in self.capped(reader) {
                    tokens.extend(plain_runs.within(demand).chain(own_runs.within(demand)));
                }
                tokens.order();
                tokens.dedup();
                self.record(first_item, reader, &tokens)?;
            }
        }
        Ok(())
    }

    /// Gives one request's demands of one event their item, which may be one from `first_item` on.
    fn record(
        &mut self,
        first_item: usize,
        uses: &[Use],
        tokens: &[Token],
    ) -> Result<(), PlanError> {
        let Demand { request, event, .. } = *uses[0].demand;
        let mut siblings = first_item..self.model.items.len();
        let item = match siblings.find(|&item| self.model.items[item].tokens == tokens) {
            Some(item) => item,
            None => {
                if let Some(limit) = self.exceeded_alone(event, tokens) {
                    let request = self.selection.requests[request];
                    return Err(PlanError::Uncountable { request, event, limit });
                }
                let next_group = self.groups.len();
                let group = *self.groups.entry(event.pass_group()).or_insert(next_group);
                let (stage, tokens) = (self.stage_of(event.block), tokens.to_vec());
                self.model.items.push(Item { event, group, stage, tokens, readers: Vec::new() });
                self.model.items.len() - 1
            }
        };
        self.model.items[item].readers.push(request);
        uses.iter().for_each(|it| self.item_of[it.index] = item);
        Ok(())
    }

    fn exceeded_alone(&self, event: Event, tokens: &[Token]) -> Option<Limit> {
        let block = event.block;
        if block.is_isolated() && block.stage().is_some_and(|stage| stage != ALL_STAGES) {
            return Some(Limit::Exclusive { events: [event; 2] });
        }
        let over = |resource: Option<u32>| {
            let taken = tokens.iter().filter(|token| Some(token.resource) == resource);
            let needed: u32 = taken.map(|token| token.weight).sum();
            let available = self.model.capacity[resource? as usize];
            (needed > available).then_some((needed, available))
        };
        let is_slots = |&it: &u32| self.model.resources[it as usize] == Resource::Slots;
        let slots = over(tokens.iter().map(|token| token.resource).find(is_slots));
        let ids = over(self.staged_resource);
        (slots.map(|(needed, available)| Limit::Slots { block, needed, available }))
            .or(ids.map(|(needed, available)| Limit::StagedEvents { needed, available }))
    }

    fn stage_of(&mut self, block: Block) -> u8 {
        let Some(name) = block.stage().or(block.is_isolated().then_some(ALL_STAGES)) else {
            return ANY_STAGE;
        };
        let stages = &mut self.model.stages;
        let index = stages.iter().position(|&known| known == name).unwrap_or_else(|| {
            stages.push(name);
            stages.len() - 1
        });
        index as u8 + 1
    }

    /// A token for each id that the event programs, where staged ids are limited.
    fn staged_tokens(&mut self, event: Event) -> Result<Vec<Token>, TopologyError> {
        let mut tokens = Vec::new();
        if event.block.stage().is_none() {
            return Ok(tokens);
        }
        let Some(limit) = self.counters.staged_event_limit()? else { return Ok(tokens) };
        let capacity = limit.try_into().unwrap_or(u32::MAX);
        let resource = self
            .staged_resource
            .unwrap_or_else(|| self.model.add_resource(Resource::StagedIds, capacity));
        self.staged_resource = Some(resource);
        for programmed in event.slot_pair().as_ref().map_or(&[event][..], |pair| pair) {
            let id = self.counters.event_id(*programmed)?;
            let known = self.staged_ids.get(&id).copied();
            let token = known.unwrap_or_else(|| self.model.add_token(resource, 1));
            self.staged_ids.insert(id, token);
            tokens.push(token);
        }
        Ok(tokens)
    }

    /// Those of the demands that count against the cap.
    fn capped<'u>(&self, uses: &'u [Use]) -> impl Iterator<Item = &'u Demand> + use<'a, 'u> {
        let (cap, requests) = (self.options.cap, &self.selection.requests);
        uses.iter().map(|it| it.demand).filter(move |demand| match cap {
            Some(Cap::Strict(_)) => true,
            Some(Cap::Soft(_)) => matches!(requests[demand.request], Request::Public(_)),
            None => false,
        })
    }

    fn runs(&mut self, uses: &[Use]) -> Result<Runs, TopologyError> {
        let Some(cap) = self.cap else { return Ok(Runs::default()) };
        let (present, demands) =
            (self.counters.instances(uses[0].demand.event.block), self.capped(uses));
        Runs::new(&mut self.model, cap, present, demands)
    }
}
