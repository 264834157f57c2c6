//! The tokens of the slots that an event and its forms under a mode take.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::model::{Model, Resource, Token};
use crate::plan::order::Order;
use crate::plan::selection::Use;

/// The slots of a block are one resource, or one for each instance that has slots of its own.
pub struct Lanes {
    streaming: bool,
    /// By unfiltered block: the instances that local demands name, sorted.
    instances: BTreeMap<usize, Vec<u32>>,
    /// By unfiltered block: the resource of its first lane. The others follow.
    resources: BTreeMap<usize, u32>,
}

impl Lanes {
    pub fn new(uses: &[Use], streaming: bool) -> Self {
        let mut instances = BTreeMap::<_, Vec<_>>::new();
        for demand in uses.iter().map(|it| it.demand).filter(|demand| demand.is_local) {
            let block = demand.event.block.unfiltered().index();
            instances.entry(block).or_default().push(demand.instances.start);
        }
        for named in instances.values_mut() {
            named.order();
            named.dedup();
        }
        Self { streaming, instances, resources: BTreeMap::new() }
    }

    /// Makes the slots of a family. Forms that are kept `apart` share none.
    pub fn slots<'u>(
        &mut self,
        model: &mut Model,
        family: &'u [Use<'u>],
        apart: bool,
    ) -> Slots<'u> {
        let block = family[0].demand.event.block;
        let instances =
            self.instances.get(&block.unfiltered().index()).cloned().unwrap_or_default();
        let lanes = instances.len().max(1) as u32;
        let capacity = if self.streaming { block.streaming_slots() } else { block.slots() };
        let first_lane = *self.resources.entry(block.unfiltered().index()).or_insert_with(|| {
            (0..lanes)
                .map(|_| model.add_resource(Resource::Slots, capacity))
                .fold(u32::MAX, u32::min)
        });
        let mut forms: Vec<_> = family.chunk_by(|a, b| a.form == b.form).collect();
        // Each mode needs a first slot of its own, and the plain event can be read from any.
        if !apart && forms.len() > 1 && family[0].form == 0 {
            forms.remove(0);
            model.is_cautious |= forms.len() > 1 || instances.len() > 1;
        }
        let mut slot =
            || Vec::from_iter((0..lanes).map(|lane| model.add_token(first_lane + lane, 1)));
        let form = |uses: &'u [Use]| {
            let first = slot();
            Form { uses, first, second: if uses[0].form == 0 { Vec::new() } else { slot() } }
        };
        Slots { instances, forms: forms.into_iter().map(form).collect() }
    }
}

/// A token per lane for each slot.
struct Form<'u> {
    uses: &'u [Use<'u>],
    first: Vec<Token>,
    second: Vec<Token>,
}

pub struct Slots<'u> {
    instances: Vec<u32>,
    forms: Vec<Form<'u>>,
}

impl Slots<'_> {
    /// Adds the slots that one demand takes.
    pub fn add_tokens(&self, it: Use, tokens: &mut Vec<Token>) {
        let Some(form) = self.forms.iter().find(|form| form.uses[0].form == it.form) else {
            // The plain event shares with a mode that its request also reads, or else the first.
            let same_request = |other: &Use| other.demand.request == it.demand.request;
            let own = self.forms.iter().find(|form| form.uses.iter().any(same_request));
            return tokens.extend(&own.unwrap_or(&self.forms[0]).first);
        };
        match self.instances.binary_search(&it.demand.instances.start) {
            Ok(lane) if it.demand.is_local && it.form == 0 => tokens.push(form.first[lane]),
            _ => tokens.extend(form.first.iter().chain(&form.second)),
        }
    }
}
