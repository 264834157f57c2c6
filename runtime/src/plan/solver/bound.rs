//! Lower bounds on the passes of one pass group.
//!
//! Passes of different stages add up, and a resource that all stages share gives a bound of its
//! own. Each is found by counting first, and raised where no packing exists.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::board::Board;
use super::jobs::Job;
use super::model::{ANY_STAGE, Model};
use super::pack::{Packing, Set, Tie, pack};
use crate::plan::order::Order;

/// Why some items need so many passes.
#[derive(Clone, Copy)]
pub struct Term {
    pub passes: usize,
    /// The stage of the items; [`ANY_STAGE`] stands for all items.
    pub stage: u8,
    /// The resource that shows it, where one does.
    pub resource: Option<usize>,
    /// Whether it takes more than counting to see.
    pub by_packing: bool,
}

/// Sets of items, each of which some pass must hold whole.
pub struct Bound {
    sets: Vec<Set>,
    stages: Vec<Term>,
    whole: Term,
}

impl Bound {
    pub fn by_count(model: &Model, capacity: &[u32], sets: Vec<Set>) -> Self {
        let items: Vec<_> = sets.iter().flat_map(|set| &set.items).copied().collect();
        let (stages, whole) = count_terms(model, capacity, &items);
        Self { sets, stages, whole }
    }

    pub fn passes(&self) -> usize {
        self.terms().iter().map(|term| term.passes).sum()
    }

    /// The terms that add up to the bound.
    pub fn terms(&self) -> &[Term] {
        let staged: usize = self.stages.iter().map(|term| term.passes).sum();
        if staged > self.whole.passes { &self.stages } else { core::slice::from_ref(&self.whole) }
    }

    /// The items that a term is about.
    pub fn items(&self, model: &Model, term: Term) -> Vec<usize> {
        let items = self.sets.iter().flat_map(|set| &set.items).copied();
        items.filter(|&item| concerns(model, term, item)).collect()
    }

    /// Raises the bound, at most to `goal`, by proving that parts of the problem have no packing.
    pub fn raise(&mut self, board: &mut Board, goal: usize, steps: u64) {
        if board.model.is_cautious {
            return;
        }
        let last_step = board.steps.saturating_add(steps);
        let resources = (0..board.capacity.len()).map(Some).chain([None]);
        for resource in resources {
            for scope in 0..=self.stages.len() {
                let stage = self.stages.get(scope).map_or(ANY_STAGE, |term| term.stage);
                let mut term = Term { passes: 0, stage, resource, by_packing: true };
                let sets = self.narrowed(board, term);
                while self.passes() < goal && board.steps < last_step {
                    let known = self.stages.get(scope).map_or(self.passes(), |term| term.passes);
                    let share = (last_step - board.steps) / if resource.is_some() { 4 } else { 2 };
                    if sets.len() <= known
                        || !matches!(pack(board, &sets, known, share), Packing::Impossible)
                    {
                        break;
                    }
                    term.passes = known + 1;
                    *self.stages.get_mut(scope).unwrap_or(&mut self.whole) = term;
                }
                if self.passes() >= goal || board.steps >= last_step {
                    return;
                }
            }
        }
    }

    /// The sets cut down to the items of a term, the largest first.
    fn narrowed(&self, board: &mut Board, term: Term) -> Vec<Set> {
        board.steps += self.sets.len() as u64;
        let narrow = |set: &Set| {
            let items = set.items.iter().copied().filter(|&it| concerns(board.model, term, it));
            Set { items: items.collect(), tie: set.tie }
        };
        let mut sets: Vec<_> =
            self.sets.iter().map(narrow).filter(|set| !set.items.is_empty()).collect();
        for tied in sets.chunk_by_mut(|a, b| a.tie == b.tie) {
            // A tie that cannot bind would only slow the search.
            let tie = tied[0].tie.filter(|tie| tied.len() > tie.spread);
            tied.iter_mut().for_each(|set| set.tie = tie);
        }
        sets.order_by(|a, b| (Reverse(a.items.len()), a).cmp(&(Reverse(b.items.len()), b)));
        sets.dedup();
        sets
    }
}

fn concerns(model: &Model, term: Term, item: usize) -> bool {
    let item = &model.items[item];
    (term.stage == ANY_STAGE || item.stage == term.stage)
        && term.resource.is_none_or(|resource| item.uses(resource))
}

/// The sets of the job's items that are in one pass, however it is split.
pub fn forced_sets(model: &Model, index: usize, job: &Job) -> Vec<Set> {
    if job.spread == 1 {
        return vec![Set { items: job.items.clone(), tie: None }];
    }
    let stage = |item: &usize| model.items[*item].stage;
    let by_stage = || job.items.chunk_by(|a, b| stage(a) == stage(b));
    // With as many stages as passes, each stage has just one.
    let is_tight = by_stage().filter(|items| stage(&items[0]) != ANY_STAGE).count() == job.spread;
    let together = |a: &usize, b: &usize| is_tight && stage(a) == stage(b) && stage(a) != ANY_STAGE;
    let tie = Some(Tie { job: index, spread: job.spread });
    job.items.chunk_by(together).map(|items| Set { items: items.to_vec(), tie }).collect()
}

/// The passes that these items need by counting alone.
pub fn passes_by_count(model: &Model, capacity: &[u32], items: &[usize]) -> usize {
    let (stages, whole) = count_terms(model, capacity, items);
    whole.passes.max(stages.iter().map(|term| term.passes).sum())
}

/// A term for each stage, and one for all items.
fn count_terms(model: &Model, capacity: &[u32], items: &[usize]) -> (Vec<Term>, Term) {
    let stage_of = |item: &usize| model.items[*item].stage;
    let mut items = items.to_vec();
    items.order();
    items.dedup();
    items.order_by_key(stage_of);
    let stages = items.chunk_by(|a, b| stage_of(a) == stage_of(b));
    let stages = stages.filter(|items| stage_of(&items[0]) != ANY_STAGE);
    let stages = stages.map(|items| tightest(model, capacity, items, stage_of(&items[0])));
    (stages.collect(), tightest(model, capacity, &items, ANY_STAGE))
}

fn tightest(model: &Model, capacity: &[u32], items: &[usize], stage: u8) -> Term {
    let load = model.load(items.iter().copied());
    let share = |a: usize, b: usize| u64::from(load[a]) * u64::from(capacity[b].max(1));
    let loaded = (0..load.len()).filter(|&resource| load[resource] > 0);
    let resource = loaded.max_by(|&a, &b| share(a, b).cmp(&share(b, a)));
    let passes = resource.map_or(0, |it| load[it].div_ceil(capacity[it].max(1)) as usize);
    Term { passes, stage, resource, by_packing: false }
}
