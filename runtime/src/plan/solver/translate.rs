//! Translates the demands of a selection into the items and tokens of a [`Problem`].

use alloc::vec::Vec;

use super::cap_tokens::CapTokens;
use super::problem::{Item, Problem, ResourceKind, Token};
use super::slot_tokens::Lanes;
use crate::plan::options::Cap;
use crate::plan::order::Order;
use crate::plan::selection::{Demand, Selection};
use crate::plan::{Limit, PlanError, PlanOptions, Request};
use crate::{Counters, Event, TopologyError};

/// The stage of a staged block without a filter. Isolated blocks share a pass with no other stage.
const ALL_STAGES: &str = "all";

/// Builds the packing problem. Also returns, for each demand, the index of its item.
pub fn to_problem(
    counters: &Counters,
    selection: &Selection,
    options: &PlanOptions,
) -> Result<(Problem, Vec<usize>), PlanError> {
    let mut problem = Problem::default();
    if options.cap.is_some() {
        problem.cap_resource = Some(problem.add_resource(ResourceKind::Cap, u32::MAX));
    }
    let mut translator = Translator {
        counters,
        requests: &selection.requests,
        options,
        problem,
        item_of_demand: Vec::with_capacity(selection.demands.len()),
        staged_id_resource: None,
        staged_id_tokens: Vec::new(),
        pass_group_names: Vec::new(),
    };
    let mut lanes = Lanes::new(&selection.demands, options.streaming);
    for family in selection.demands.chunk_by(Demand::same_family) {
        translator.add_family(family, &mut lanes)?;
    }
    Ok((translator.problem, translator.item_of_demand))
}

struct Translator<'a> {
    counters: &'a Counters,
    requests: &'a [Request],
    options: &'a PlanOptions,
    problem: Problem,
    item_of_demand: Vec<usize>,
    staged_id_resource: Option<usize>,
    /// The token of each event id that a staged block programs, in the order of the ids.
    staged_id_tokens: Vec<(u32, Token)>,
    /// The names of the pass groups, starting with group 1.
    pass_group_names: Vec<&'static str>,
}

impl Translator<'_> {
    /// Adds the items of one plain event and of its forms under a mode.
    fn add_family(&mut self, family: &[Demand], lanes: &mut Lanes) -> Result<(), PlanError> {
        let has_several_events = !family[0].same_event(&family[family.len() - 1]);
        let keep_separate = self.options.separate_modes && has_several_events;
        let family_resource =
            keep_separate.then(|| self.problem.add_resource(ResourceKind::Family, 1));
        let slot_tokens = lanes.add_family(&mut self.problem, family, keep_separate);
        // The plain event also runs wherever one of its modes does, so every demand pays for it.
        let plain_cap_tokens = self.add_cap_tokens(family)?;

        let mut tokens = Vec::new();
        for of_event in family.chunk_by(Demand::same_event) {
            let mut event_tokens = self.add_staged_id_tokens(of_event[0].event)?;
            if let Some(resource) = family_resource {
                event_tokens.push(self.problem.add_token(resource, 1));
            }
            let mode_demands = if of_event[0].has_mode() { of_event } else { &[] };
            let mode_cap_tokens = self.add_cap_tokens(mode_demands)?;

            let first_item = self.problem.items.len();
            for of_request in of_event.chunk_by(|a, b| a.request == b.request) {
                tokens.clone_from(&event_tokens);
                tokens.extend_from_slice(slot_tokens.of(&of_request[0]));
                for demand in of_request.iter().filter(|demand| self.is_capped(demand)) {
                    tokens.extend(plain_cap_tokens.of(demand));
                    tokens.extend(mode_cap_tokens.of(demand));
                }
                tokens.order();
                tokens.dedup();

                let item = self.find_or_add_item(first_item, &of_request[0], &tokens)?;
                self.problem.items[item].readers.push(of_request[0].request);
                self.item_of_demand.extend(core::iter::repeat_n(item, of_request.len()));
            }
        }
        Ok(())
    }

    /// Returns the item of the demand's event that has these tokens, and adds it if it is new.
    /// The items of that event start at `first_item`.
    fn find_or_add_item(
        &mut self,
        first_item: usize,
        demand: &Demand,
        tokens: &[Token],
    ) -> Result<usize, PlanError> {
        let siblings = &self.problem.items[first_item..];
        if let Some(offset) = siblings.iter().position(|item| item.tokens == tokens) {
            return Ok(first_item + offset);
        }
        let event = demand.event;
        if let Some(limit) = self.limit_exceeded_alone(event, tokens) {
            let request = self.requests[demand.request];
            return Err(PlanError::Uncountable { request, event, limit });
        }
        let stage_name = event.block.stage().or(event.block.is_isolated().then_some(ALL_STAGES));
        self.problem.items.push(Item {
            event,
            pass_group: number_of(event.pass_group(), &mut self.pass_group_names),
            stage: number_of(stage_name, &mut self.problem.stage_names) as u8,
            tokens: tokens.to_vec(),
            readers: Vec::new(),
        });
        Ok(self.problem.items.len() - 1)
    }

    /// Finds a limit of the hardware that the event exceeds even in an empty pass.
    fn limit_exceeded_alone(&self, event: Event, tokens: &[Token]) -> Option<Limit> {
        let block = event.block;
        if block.is_isolated() && block.stage().is_some_and(|stage| stage != ALL_STAGES) {
            return Some(Limit::Exclusive { events: [event; 2] });
        }
        if let Some((needed, available)) = self.shortage(ResourceKind::Slots, tokens) {
            return Some(Limit::Slots { block, needed, available });
        }
        let (needed, available) = self.shortage(ResourceKind::StagedIds, tokens)?;
        Some(Limit::StagedEvents { needed, available })
    }

    /// Returns what an item's tokens need of a kind of resource and what a pass has, if the need
    /// is greater. An item takes as much of each of its lanes, so checking the first is enough.
    fn shortage(&self, kind: ResourceKind, tokens: &[Token]) -> Option<(u32, u32)> {
        let is_of_kind = |token: &&Token| self.problem.resources[token.resource as usize] == kind;
        let resource = tokens.iter().find(is_of_kind)?.resource;
        let of_resource = tokens.iter().filter(|token| token.resource == resource);
        let needed = of_resource.map(|token| token.weight).sum();
        let available = self.problem.hardware_capacity[resource as usize];
        (needed > available).then_some((needed, available))
    }

    /// Returns a token for each id that the event programs. There are none if its block has no
    /// stages, or if the generation does not limit staged ids.
    fn add_staged_id_tokens(&mut self, event: Event) -> Result<Vec<Token>, TopologyError> {
        let mut tokens = Vec::new();
        if event.block.stage().is_none() {
            return Ok(tokens);
        }
        let Some(limit) = self.counters.staged_event_limit()? else { return Ok(tokens) };
        let capacity = limit.try_into().unwrap_or(u32::MAX);
        let add_resource = || self.problem.add_resource(ResourceKind::StagedIds, capacity);
        let resource = *self.staged_id_resource.get_or_insert_with(add_resource);

        // An event without a mode gives the same token twice, and the caller drops duplicates.
        for programmed in event.slot_pair().unwrap_or([event; 2]) {
            let id = self.counters.event_id(programmed)?;
            let place = self.staged_id_tokens.partition_point(|&(known, _)| known < id);
            if self.staged_id_tokens.get(place).is_none_or(|&(known, _)| known != id) {
                self.staged_id_tokens.insert(place, (id, self.problem.add_token(resource, 1)));
            }
            tokens.push(self.staged_id_tokens[place].1);
        }
        Ok(tokens)
    }

    /// Tells whether the demand counts against the cap.
    fn is_capped(&self, demand: &Demand) -> bool {
        match self.options.cap {
            Some(Cap::Strict(_)) => true,
            Some(Cap::Soft(_)) => matches!(self.requests[demand.request], Request::Public(_)),
            None => false,
        }
    }

    /// Adds the cap's tokens for one event, on the instances that these demands want.
    fn add_cap_tokens(&mut self, demands: &[Demand]) -> Result<CapTokens, TopologyError> {
        let (Some(cap), Some(first)) = (self.problem.cap_resource, demands.first()) else {
            return Ok(CapTokens::default());
        };
        let mut boundaries = Vec::new();
        for demand in demands.iter().filter(|demand| self.is_capped(demand)) {
            boundaries.extend([demand.instances.start, demand.instances.end]);
        }
        let present = self.counters.instances(first.event.block);
        CapTokens::new(&mut self.problem, cap, present, boundaries)
    }
}

/// Numbers names from 1 in the order of their first use. Having no name is number 0.
fn number_of(name: Option<&'static str>, known: &mut Vec<&'static str>) -> usize {
    let Some(name) = name else { return 0 };
    if let Some(index) = known.iter().position(|&other| other == name) {
        return index + 1;
    }
    known.push(name);
    known.len()
}
