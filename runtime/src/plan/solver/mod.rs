//! Finds a pass for each demand, and a lower bound on the passes.
//!
//! Pass groups never share a pass, so each is solved by itself: a greedy plan, a short search, a
//! better bound if the two have not met, and then the rest of the search.

mod blame;
mod board;
mod bound;
mod jobs;
mod lower;
mod model;
mod pack;
mod place;
mod random;
mod runs;
mod search;
mod slots;

use alloc::vec::Vec;

use super::selection::Selection;
use super::{Cause, PlanError, PlanOptions};
use crate::Counters;
use blame::Blame;
use board::Board;
use bound::{Bound, forced_sets};
use jobs::{Job, Jobs};
use model::{Model, Token};
use search::{Assignment, Search};

const DEFAULT_STEPS: u64 = 3_000_000;

/// Most searches meet the bound by counting within these steps, and need no better one.
const SHORT_SEARCH_STEPS: u64 = 20_000;

pub(super) struct Solution {
    /// For each demand.
    pub pass_of: Vec<usize>,
    pub causes: Vec<Cause>,
}

pub(super) fn solve(
    counters: &Counters,
    selection: &Selection,
    options: &PlanOptions,
) -> Result<Solution, PlanError> {
    let (model, item_of) = lower::lower(counters, selection, options)?;
    let Jobs { jobs, job_of, capacity } = Jobs::new(&model, selection, &item_of, options.cap);
    let blame = Blame { model: &model, capacity: &capacity, requests: &selection.requests };

    // What fits in one pass needs no search.
    let steps = if options.one_pass { 0 } else { options.search_steps.unwrap_or(DEFAULT_STEPS) };
    let mut solver = Solver { model: &model, capacity: &capacity, blame: &blame, steps };
    let (mut whole, mut causes) = (Assignment::default(), Vec::new());
    let group = |job: &Job| model.items[job.items[0]].group;
    for jobs in jobs.chunk_by(|a, b| group(a) == group(b)) {
        let part = solver.group(jobs, &mut causes);
        whole.at.extend(part.at.iter().map(|pass| whole.passes + pass));
        whole.passes += part.passes;
    }
    if options.one_pass && whole.passes > 1 {
        return Err(PlanError::NotOnePass { causes: blame.obstacles() });
    }

    let advance =
        |next: &mut usize, job: &Job| Some(core::mem::replace(next, *next + job.items.len()));
    let starts: Vec<_> = jobs.iter().scan(0, advance).collect();
    let pass = |(&job, &item): (&usize, &usize)| {
        whole.at[starts[job] + jobs[job].cover_of(&model, item).unwrap_or(0)]
    };
    Ok(Solution { pass_of: job_of.iter().zip(&item_of).map(pass).collect(), causes })
}

struct Solver<'a> {
    model: &'a Model,
    capacity: &'a [u32],
    blame: &'a Blame<'a>,
    /// What is left for the groups to come.
    steps: u64,
}

impl<'a> Solver<'a> {
    fn group(&mut self, jobs: &[Job], causes: &mut Vec<Cause>) -> Assignment {
        let mut search = Search::new(Board::new(self.model, self.capacity), jobs);
        let mut arguments = self.arguments(jobs);
        let strongest = |arguments: &[Argument]| arguments.iter().map(Argument::passes).max();

        let last_step = search.steps().saturating_add(self.steps);
        let short = last_step.min(search.steps() + SHORT_SEARCH_STEPS);
        search.improve(strongest(&arguments).unwrap_or(0), short);
        for index in 0..arguments.len() {
            if strongest(&arguments) < Some(search.best.passes) {
                let Argument { bound, capacity, alone } = &mut arguments[index];
                let mut board = Board::new(self.model, capacity);
                let share = last_step.saturating_sub(search.steps()) / 4;
                bound.raise(&mut board, search.best.passes - alone.len(), share);
                search.placer.board.steps += board.steps;
            }
        }
        search.improve(strongest(&arguments).unwrap_or(0), last_step);
        self.steps = last_step.saturating_sub(search.steps());

        if let Some(Argument { bound, alone, .. }) =
            arguments.into_iter().max_by_key(Argument::passes)
        {
            let terms = bound.terms().iter().filter(|term| term.passes > 0);
            causes.extend(terms.map(|&term| self.blame.term(term, &bound.items(self.model, term))));
            causes.extend(alone);
        }
        search.best
    }

    fn arguments(&self, jobs: &[Job]) -> Vec<Argument<'a>> {
        let model = self.model;
        let argument = |capacity, sets, alone| Argument {
            bound: Bound::by_count(model, capacity, sets),
            capacity,
            alone,
        };
        let sets: Vec<_> = jobs.iter().flat_map(|job| forced_sets(model, job)).collect();
        let oversize: Vec<(&Job, Vec<Token>)> = (jobs.iter().filter(|job| job.is_oversize))
            .map(|job| (job, model.tokens_of(job.items.iter().copied())))
            .collect();
        let Some(cap) = model.cap_resource().filter(|_| !oversize.is_empty()) else {
            return Vec::from([argument(self.capacity, sets, Vec::new())]);
        };

        // Either the cap is ignored, or all that a pass above it might hold is.
        let holders = |items: &[usize]| {
            let tokens = || items.iter().flat_map(|&item| &model.items[item].tokens);
            let capped = || tokens().filter(|token| token.resource as usize == cap);
            let holds = |held: &[Token]| capped().all(|it| held.binary_search(it).is_ok());
            oversize.iter().filter(|(_, held)| holds(held)).take(2).count()
        };
        let alone = oversize.iter().filter(|(job, _)| job.spread == 1 && holders(&job.items) == 1);
        let alone = alone.map(|(job, _)| self.blame.oversize(job, cap)).collect();
        let outside = |set: &&Vec<usize>| holders(set) == 0;
        let rest = sets.iter().filter(outside).cloned().collect();
        Vec::from([
            argument(self.capacity, rest, alone),
            argument(&model.capacity, sets, Vec::new()),
        ])
    }
}

/// One way to a lower bound.
struct Argument<'a> {
    bound: Bound,
    capacity: &'a [u32],
    /// Passes above the cap, none of which can hold a set of the bound.
    alone: Vec<Cause>,
}

impl Argument<'_> {
    fn passes(&self) -> usize {
        self.bound.passes() + self.alone.len()
    }
}
