//! A lower bound on the passes of some bundles. It starts from counting, and rises whenever an
//! exhaustive search shows that a subset of the items does not fit.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::board::Board;
use super::count::{Term, Terms};
use super::job::Job;
use super::pack::{Bundle, Packing, Tie, items_of, pack};
use super::problem::{ANY_STAGE, Problem};
use crate::plan::order::Order;

pub struct Bound {
    bundles: Vec<Bundle>,
    pub terms: Terms,
}

impl Bound {
    pub fn by_counting(problem: &Problem, capacity: &[u32], bundles: Vec<Bundle>) -> Self {
        let terms = Terms::by_counting(problem, capacity, &items_of(&bundles));
        Self { bundles, terms }
    }

    /// Lists the items that a term is about.
    pub fn items_of_term(&self, problem: &Problem, term: Term) -> Vec<usize> {
        let mut items = items_of(&self.bundles);
        items.retain(|&item| term.concerns(problem, item));
        items
    }

    /// Tries to raise the bound to `goal` within this many steps.
    pub fn raise(&mut self, board: &mut Board, goal: usize, steps: u64) {
        // If the problem forbids valid passes, a failure to pack its items proves nothing.
        if !board.problem.overconstrained_events.is_empty() {
            return;
        }
        let last_step = board.steps.saturating_add(steps);
        // Small subsets are the quickest to refute. So each resource and each stage is tried by
        // itself before `None`, which stands for all of them.
        for resource in (0..board.capacity.len()).map(Some).chain([None]) {
            for stage_term in (0..self.terms.by_stage.len()).map(Some).chain([None]) {
                self.raise_term(board, stage_term, resource, goal, last_step);
                if self.terms.passes() >= goal || board.steps >= last_step {
                    return;
                }
            }
        }
    }

    /// Raises one term, a pass at a time, for as long as the items that use `resource` provably do
    /// not fit. `stage_term` is an index into the terms by stage, or `None` for the overall term.
    fn raise_term(
        &mut self,
        board: &mut Board,
        stage_term: Option<usize>,
        resource: Option<usize>,
        goal: usize,
        last_step: u64,
    ) {
        let stage = stage_term.map_or(ANY_STAGE, |index| self.terms.by_stage[index].stage);
        let mut term = Term { passes: 0, stage, resource, by_packing: true };
        let bundles = self.bundles_of_term(board, term);
        // One attempt gets only a share of the remaining steps, to leave some for the others.
        let shares = if resource.is_some() { 4 } else { 2 };

        while self.terms.passes() < goal && board.steps < last_step {
            let (proved, stored_term) = match stage_term {
                Some(index) => (self.terms.by_stage[index].passes, &mut self.terms.by_stage[index]),
                None => (self.terms.passes(), &mut self.terms.overall),
            };
            if bundles.len() <= proved {
                return;
            }
            let steps = (last_step - board.steps) / shares;
            let Packing::Impossible = pack(board, &bundles, proved, steps) else { return };
            term.passes = proved + 1;
            *stored_term = term;
        }
    }

    /// Cuts the bundles down to the items that a term is about, and sorts them largest first.
    fn bundles_of_term(&self, board: &mut Board, term: Term) -> Vec<Bundle> {
        board.steps += self.bundles.len() as u64;
        let mut bundles = Vec::new();
        for bundle in &self.bundles {
            let concerned = bundle.items.iter().filter(|&&item| term.concerns(board.problem, item));
            let items: Vec<usize> = concerned.copied().collect();
            if !items.is_empty() {
                bundles.push(Bundle { items, tie: bundle.tie });
            }
        }
        for tied in bundles.chunk_by_mut(|a, b| a.tie == b.tie) {
            // A tie that allows a pass for each of its bundles forbids nothing, and only slows the
            // search down.
            if tied[0].tie.is_some_and(|tie| tied.len() <= tie.spread) {
                tied.iter_mut().for_each(|bundle| bundle.tie = None);
            }
        }
        bundles.order_by(|a, b| (Reverse(a.items.len()), a).cmp(&(Reverse(b.items.len()), b)));
        bundles.dedup();
        bundles
    }
}

/// Lists the sets of items that share a pass in every valid plan, however the jobs are split.
pub fn forced_bundles(problem: &Problem, jobs: &[Job]) -> Vec<Bundle> {
    let stage_of = |item: &usize| problem.items[*item].stage;
    let share_stage = |a: &usize, b: &usize| stage_of(a) == stage_of(b) && stage_of(a) != ANY_STAGE;
    let mut bundles = Vec::new();
    for (index, job) in jobs.iter().enumerate() {
        if job.spread == 1 {
            bundles.push(Bundle { items: job.items.clone(), tie: None });
            continue;
        }
        let tie = Some(Tie { job: index, spread: job.spread });
        let by_stage = job.items.chunk_by(share_stage);
        let stage_count = by_stage.clone().filter(|items| stage_of(&items[0]) != ANY_STAGE).count();
        if stage_count == job.spread {
            // Every stage needs a pass and the job has none to spare, so no stage can be split.
            bundles.extend(by_stage.map(|items| Bundle { items: items.to_vec(), tie }));
        } else {
            bundles.extend(job.items.iter().map(|&item| Bundle { items: vec![item], tie }));
        }
    }
    bundles
}
