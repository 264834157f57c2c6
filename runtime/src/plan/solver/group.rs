//! Solves one pass group, by bringing the best plan and the lower bound towards each other.

use alloc::vec::Vec;

use super::blame::Blame;
use super::board::Board;
use super::job::{Assignment, Job, entry_items};
use super::proof::Proof;
use super::search::Search;
use crate::plan::options::Cap;
use crate::plan::{Cause, PlanOptions};

/// The steps that all pass groups of a plan share.
const DEFAULT_STEPS: u64 = 1_500_000;

/// The same under a soft cap.
const SOFT_CAP_STEPS: u64 = 300_000;

/// Most searches reach the bound from counting within these steps, and need no better bound.
const SHORT_SEARCH_STEPS: u64 = 8_000;

/// The long search does not try to fill the passes beyond this share of a soft cap.
const SOFT_CAP_FILL_PERCENT: u64 = 99;

/// That limit does not apply up to this many passes. Even first fit sometimes fills so few passes
/// further, and the search must not do worse.
const SMALL_PLAN_PASSES: usize = 12;

pub struct GroupSolver<'a> {
    blame: &'a Blame<'a>,
    has_soft_cap: bool,
    /// The steps that are left for the pass groups that are not solved yet.
    steps_left: u64,
}

impl<'a> GroupSolver<'a> {
    pub fn new(blame: &'a Blame<'a>, options: &PlanOptions) -> Self {
        let has_soft_cap = matches!(options.cap, Some(Cap::Soft(_)));
        let steps_left = match options.search_steps {
            // If everything fits in one pass, the greedy plan has one pass.
            _ if options.one_pass => 0,
            Some(steps) => steps,
            None if has_soft_cap => SOFT_CAP_STEPS,
            None => DEFAULT_STEPS,
        };
        Self { blame, has_soft_cap, steps_left }
    }

    /// Assigns passes to the jobs of one pass group, and adds the causes of its lower bound.
    pub fn solve(&mut self, jobs: &[Job], causes: &mut Vec<Cause>) -> Assignment {
        let Blame { problem, capacity, .. } = *self.blame;
        let mut search = Search::new(Board::new(problem, capacity), jobs);
        let mut proofs = Proof::all(problem, capacity, jobs);
        let last_step = search.steps().saturating_add(self.steps_left);

        let end_of_short_search = last_step.min(search.steps() + SHORT_SEARCH_STEPS);
        search.improve(highest_bound(&proofs), end_of_short_search);

        // If a gap remains, the bound may be what is too low. Raising it first can save the long
        // search from looking for a plan that does not exist.
        let good_enough = self.good_enough_passes(jobs);
        for index in 0..proofs.len() {
            if search.best.passes > highest_bound(&proofs).max(good_enough) {
                let allowed_steps = last_step.saturating_sub(search.steps()) / 4;
                let steps_taken = proofs[index].raise(problem, search.best.passes, allowed_steps);
                search.count_steps(steps_taken);
            }
        }

        search.improve(highest_bound(&proofs).max(good_enough), last_step);
        self.steps_left = last_step.saturating_sub(search.steps());

        if let Some(proof) = proofs.iter().max_by_key(|proof| proof.passes()) {
            self.blame.explain(proof, causes);
        }
        search.best
    }

    /// Returns a number of passes at which the search may stop short of the bound, or 0.
    ///
    /// A soft cap is not a limit of the hardware. A plan that fills every pass almost exactly to
    /// that cap seldom exists, and is not worth a long search.
    fn good_enough_passes(&self, jobs: &[Job]) -> usize {
        let Blame { problem, capacity, .. } = *self.blame;
        let Some(cap) = problem.cap_resource.filter(|_| self.has_soft_cap) else { return 0 };
        let load = u64::from(problem.load(&entry_items(jobs))[cap]);
        let room = u64::from(capacity[cap].max(1));
        let passes = (load * 100).div_ceil(room * SOFT_CAP_FILL_PERCENT) as usize;
        if passes > SMALL_PLAN_PASSES { passes } else { 0 }
    }
}

fn highest_bound(proofs: &[Proof]) -> usize {
    proofs.iter().map(Proof::passes).max().unwrap_or(0)
}
