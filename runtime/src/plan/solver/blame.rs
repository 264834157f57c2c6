//! Puts bounds and conflicts in the caller's terms: blocks, events and counters.

use alloc::vec::Vec;

use super::bound::Term;
use super::jobs::Job;
use super::model::{ANY_STAGE, Item, Model, Resource};
use crate::plan::order::Order;
use crate::plan::{Cause, Limit, Request};

pub struct Blame<'a> {
    pub model: &'a Model,
    pub capacity: &'a [u32],
    pub requests: &'a [Request],
}

impl Blame<'_> {
    /// The cause behind a term about these items, of which there is at least one.
    pub fn term(&self, term: Term, items: &[usize]) -> Cause {
        let is_slots = |&resource: &usize| self.model.resources[resource] == Resource::Slots;
        let limit = match term.resource {
            Some(resource) if !term.by_packing => self.limit(resource, items),
            resource => {
                Limit::Packing { block: resource.filter(is_slots).map(|_| self.block(items)) }
            }
        };
        Cause {
            pass_group: self.model.items[items[0]].event.pass_group(),
            stage: self.model.stage_name(term.stage),
            ..self.cause(limit, term.passes, items)
        }
    }

    /// The cause of a pass that one counter fills beyond the cap.
    pub fn oversize(&self, job: &Job, cap: usize) -> Cause {
        Cause {
            pass_group: self.model.items[job.items[0]].event.pass_group(),
            counters: Vec::from([self.requests[job.request]]),
            ..self.cause(self.limit(cap, &job.items), 1, &[])
        }
    }

    /// Everything that keeps all items from sharing one pass.
    pub fn obstacles(&self) -> Vec<Cause> {
        let all = || 0..self.model.items.len();
        let load = self.model.load(all());
        let over = (0..load.len()).filter(|&resource| load[resource] > self.capacity[resource]);
        let excess = over.map(|resource| {
            let items: Vec<_> = all().filter(|&it| self.model.items[it].uses(resource)).collect();
            let passes = load[resource].div_ceil(self.capacity[resource].max(1)) as usize;
            // What one counter needs is not split at the cap, so only a second pass is certain.
            let is_cap = self.model.resources[resource] == Resource::Cap;
            self.cause(self.limit(resource, &items), if is_cap { 2 } else { passes }, &items)
        });
        let groups = self.conflicts(|item| Some(item.group));
        let stages = self.conflicts(|item| (item.stage != ANY_STAGE).then_some(item.stage.into()));
        excess.chain(groups).chain(stages).collect()
    }

    /// A cause for each class of items but the largest, naming the counters that read it.
    fn conflicts(&self, class: impl Fn(&Item) -> Option<usize>) -> Vec<Cause> {
        let class = |item: &usize| class(&self.model.items[*item]);
        let mut items: Vec<_> =
            (0..self.model.items.len()).filter(|it| class(it).is_some()).collect();
        items.order_by_key(class);
        let mut classes: Vec<_> = items.chunk_by(|a, b| class(a) == class(b)).collect();
        classes.order_by_key(|items| core::cmp::Reverse(items.len()));
        let conflict = |items: &&[usize]| {
            let events = [items[0], classes[0][0]].map(|item| self.model.items[item].event);
            self.cause(Limit::Exclusive { events }, 2, &[items, &classes[0][..1]].concat())
        };
        classes.iter().skip(1).map(conflict).collect()
    }

    fn cause(&self, limit: Limit, passes: usize, items: &[usize]) -> Cause {
        let mut items = items.to_vec();
        items.order();
        items.dedup();
        let mut readers = Vec::new();
        items.iter().for_each(|&item| readers.extend_from_slice(&self.model.items[item].readers));
        readers.order();
        readers.dedup();
        let counters = readers.iter().map(|&request: &usize| self.requests[request]).collect();
        Cause { limit, passes, pass_group: None, stage: None, counters }
    }

    fn limit(&self, resource: usize, items: &[usize]) -> Limit {
        let needed = self.model.load(items.iter().copied())[resource];
        let available = self.capacity[resource];
        match self.model.resources[resource] {
            Resource::Slots => Limit::Slots { block: self.block(items), needed, available },
            Resource::StagedIds => Limit::StagedEvents { needed, available },
            Resource::Cap => Limit::Cap { needed, available },
            Resource::Form => {
                let mut events = items.iter().map(|&item| self.model.items[item].event);
                let first = self.model.items[items[0]].event;
                let other = events.find(|&event| event != first).unwrap_or(first);
                Limit::Exclusive { events: [first, other] }
            }
        }
    }

    /// The block of items that share slots: under its filter, if they all have the same.
    fn block(&self, items: &[usize]) -> crate::Block {
        let block = |item: &usize| self.model.items[*item].event.block;
        let first = block(&items[0]);
        if items.iter().all(|item| block(item) == first) { first } else { first.unfiltered() }
    }
}
