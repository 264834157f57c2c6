//! Solves one pass group: a greedy plan, a short search, a better bound if the two have not met,
//! and then the rest of the search.

use alloc::vec::Vec;

use super::blame::Blame;
use super::board::Board;
use super::bound::{Bound, forced_sets};
use super::jobs::Job;
use super::model::{Model, Token};
use super::pack::Set;
use super::search::{Assignment, Search};
use crate::plan::options::Cap;
use crate::plan::{Cause, PlanOptions};

const DEFAULT_STEPS: u64 = 1_500_000;
const SOFT_CAP_STEPS: u64 = 300_000;

/// Most searches meet the bound by counting within these steps, and need no better one.
const SHORT_SEARCH_STEPS: u64 = 8_000;

/// How full, of a soft cap, a long search tries to make the passes.
const BRIM_PERCENT: u64 = 99;

/// Up to this many passes, even first fit sometimes fills them further, so the search must too.
const BRIM_PASSES: usize = 12;

pub struct Solver<'a> {
    model: &'a Model,
    capacity: &'a [u32],
    blame: &'a Blame<'a>,
    is_cap_soft: bool,
    /// What is left for the groups to come.
    steps: u64,
}

impl<'a> Solver<'a> {
    pub fn new(blame: &'a Blame<'a>, options: &PlanOptions) -> Self {
        let is_cap_soft = matches!(options.cap, Some(Cap::Soft(_)));
        let steps = match options.search_steps {
            // What fits in one pass needs no search.
            _ if options.one_pass => 0,
            Some(steps) => steps,
            None if is_cap_soft => SOFT_CAP_STEPS,
            None => DEFAULT_STEPS,
        };
        Self { model: blame.model, capacity: blame.capacity, blame, is_cap_soft, steps }
    }

    /// Solves the jobs of one group, and adds the causes of its bound.
    pub fn group(&mut self, jobs: &[Job], causes: &mut Vec<Cause>) -> Assignment {
        let mut search = Search::new(Board::new(self.model, self.capacity), jobs);
        let mut arguments = self.arguments(jobs);
        let last_step = search.steps().saturating_add(self.steps);
        let short = last_step.min(search.steps() + SHORT_SEARCH_STEPS);
        search.improve(strongest(&arguments), short);

        let enough = self.enough(jobs);
        for index in 0..arguments.len() {
            if search.best.passes > strongest(&arguments).max(enough) {
                let Argument { bound, capacity, alone } = &mut arguments[index];
                let mut board = Board::new(self.model, capacity);
                let share = last_step.saturating_sub(search.steps()) / 4;
                bound.raise(&mut board, search.best.passes - alone.len(), share);
                search.placer.board.steps += board.steps;
            }
        }
        search.improve(strongest(&arguments).max(enough), last_step);
        self.steps = last_step.saturating_sub(search.steps());

        let best = arguments.into_iter().max_by_key(Argument::passes);
        if let Some(Argument { bound, alone, .. }) = best {
            let terms = bound.terms().iter().filter(|term| term.passes > 0);
            causes.extend(terms.map(|&term| self.blame.term(term, &bound.items(self.model, term))));
            causes.extend(alone);
        }
        search.best
    }

    /// The passes at which a soft cap is satisfied. It is no limit of the hardware, so a packing
    /// that fills every pass to the brim, which seldom exists, is not worth a long search.
    fn enough(&self, jobs: &[Job]) -> usize {
        let Some(cap) = self.model.cap_resource().filter(|_| self.is_cap_soft) else { return 0 };
        let load = self.model.load(jobs.iter().flat_map(|job| &job.items).copied())[cap];
        let room = u64::from(self.capacity[cap].max(1)) * BRIM_PERCENT;
        let passes = (u64::from(load) * 100).div_ceil(room) as usize;
        if passes > BRIM_PASSES { passes } else { 0 }
    }

    fn arguments(&self, jobs: &[Job]) -> Vec<Argument<'a>> {
        let model = self.model;
        let argument = |capacity, sets, alone| Argument {
            bound: Bound::by_count(model, capacity, sets),
            capacity,
            alone,
        };
        let sets: Vec<_> = jobs
            .iter()
            .enumerate()
            .flat_map(|(index, job)| forced_sets(model, index, job))
            .collect();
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
        let outside = |set: &&Set| holders(&set.items) == 0;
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

fn strongest(arguments: &[Argument]) -> usize {
    arguments.iter().map(Argument::passes).max().unwrap_or(0)
}
