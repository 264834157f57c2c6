//! Explains bounds and conflicts in the caller's terms: blocks, events and counters.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::count::Term;
use super::problem::{ANY_STAGE, Item, Problem, ResourceKind};
use super::proof::Proof;
use crate::Block;
use crate::plan::order::{Order, distinct};
use crate::plan::{Cause, Limit, Request};

pub struct Blame<'a> {
    pub problem: &'a Problem,
    /// How much of each resource a pass has, with the cap that is in force.
    pub capacity: &'a [u32],
    pub requests: &'a [Request],
}

impl Blame<'_> {
    /// Adds causes whose passes add up to those of the proof.
    pub fn explain(&self, proof: &Proof, causes: &mut Vec<Cause>) {
        for &term in proof.bound.terms.strongest() {
            if term.passes > 0 {
                let items = proof.bound.items_of_term(self.problem, term);
                causes.push(self.explain_term(term, &items));
            }
        }
        let Some(cap) = self.problem.cap_resource else { return };
        for job in &proof.lone_jobs {
            causes.push(Cause {
                limit: self.limit_of(cap, &job.items),
                passes: 1,
                pass_group: self.problem.items[job.items[0]].event.pass_group(),
                stage: None,
                counters: vec![self.requests[job.request]],
            });
        }
    }

    /// Makes the cause of a term that is about these items. There must be at least one.
    fn explain_term(&self, term: Term, items: &[usize]) -> Cause {
        let limit = match term.resource {
            Some(resource) if !term.by_packing => self.limit_of(resource, items),
            Some(resource) if self.problem.resources[resource] == ResourceKind::Slots => {
                Limit::Packing { block: Some(self.common_block(items)) }
            }
            _ => Limit::Packing { block: None },
        };
        Cause {
            pass_group: self.problem.items[items[0]].event.pass_group(),
            stage: self.problem.stage_name(term.stage),
            ..self.blame_readers(limit, term.passes, items)
        }
    }

    /// Lists everything that keeps the items from all sharing one pass.
    pub fn obstacles_to_one_pass(&self) -> Vec<Cause> {
        let mut causes = Vec::new();
        let all_items: Vec<usize> = (0..self.problem.items.len()).collect();
        for (resource, load) in self.problem.load(&all_items).into_iter().enumerate() {
            let capacity = self.capacity[resource];
            if load <= capacity {
                continue;
            }
            let passes = match self.problem.resources[resource] {
                // A pass may exceed the cap for one counter, so only a second pass is certain.
                ResourceKind::Cap => 2,
                _ => load.div_ceil(capacity.max(1)) as usize,
            };
            let mut users = all_items.clone();
            users.retain(|&item| self.problem.items[item].uses(resource));
            causes.push(self.blame_readers(self.limit_of(resource, &users), passes, &users));
        }

        let mut staged_items = all_items.clone();
        staged_items.retain(|&item| self.problem.items[item].stage != ANY_STAGE);
        self.add_conflicts(all_items, |item| item.pass_group, &mut causes);
        self.add_conflicts(staged_items, |item| item.stage.into(), &mut causes);
        causes
    }

    /// Divides the items into classes that exclude each other. Then adds a cause for each class
    /// but the largest, which blames that class and one item of the largest.
    fn add_conflicts(
        &self,
        mut items: Vec<usize>,
        class_of_item: fn(&Item) -> usize,
        causes: &mut Vec<Cause>,
    ) {
        let class_of = |item: &usize| class_of_item(&self.problem.items[*item]);
        items.order_by_key(class_of);
        let mut classes: Vec<_> = items.chunk_by(|a, b| class_of(a) == class_of(b)).collect();
        classes.order_by_key(|class| Reverse(class.len()));

        let Some((largest, smaller_classes)) = classes.split_first() else { return };
        for &class in smaller_classes {
            let events = [class[0], largest[0]].map(|item| self.problem.items[item].event);
            let blamed = [class, &largest[..1]].concat();
            causes.push(self.blame_readers(Limit::Exclusive { events }, 2, &blamed));
        }
    }

    /// Makes a cause that names every request that reads one of the items.
    fn blame_readers(&self, limit: Limit, passes: usize, items: &[usize]) -> Cause {
        let mut readers = Vec::new();
        for item in distinct(items.to_vec()) {
            readers.extend_from_slice(&self.problem.items[item].readers);
        }
        let counters = distinct(readers).iter().map(|&request| self.requests[request]).collect();
        Cause { limit, passes, pass_group: None, stage: None, counters }
    }

    /// Describes a resource, with how much of it these items need.
    fn limit_of(&self, resource: usize, items: &[usize]) -> Limit {
        let needed = self.problem.load(items)[resource];
        let available = self.capacity[resource];
        match self.problem.resources[resource] {
            ResourceKind::Slots => {
                Limit::Slots { block: self.common_block(items), needed, available }
            }
            ResourceKind::StagedIds => Limit::StagedEvents { needed, available },
            ResourceKind::Cap => Limit::Cap { needed, available },
            ResourceKind::Family => {
                let first = self.problem.items[items[0]].event;
                let mut events = items.iter().map(|&item| self.problem.items[item].event);
                let second = events.find(|&event| event != first).unwrap_or(first);
                Limit::Exclusive { events: [first, second] }
            }
        }
    }

    /// Returns the block of items that share slots. It keeps its stage filter if all items have
    /// the same one.
    fn common_block(&self, items: &[usize]) -> Block {
        let block_of = |item: usize| self.problem.items[item].event.block;
        let first = block_of(items[0]);
        let has_one_filter = items.iter().all(|&item| block_of(item) == first);
        if has_one_filter { first } else { first.unfiltered() }
    }
}
