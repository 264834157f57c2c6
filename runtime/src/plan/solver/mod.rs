//! Finds a pass for each demand, and a lower bound on the passes.
//!
//! The selection is lowered to a model of tokens, its requests become jobs, and each pass group is
//! then solved by itself.

mod blame;
mod board;
mod bound;
mod greedy;
mod group;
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
use group::Solver;
use jobs::{Job, Jobs};
use search::Assignment;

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

    let mut solver = Solver::new(&blame, options);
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

    let places = jobs::places(&jobs);
    let pass = |(&job, &item): (&usize, &usize)| {
        whole.at[places[job].start + jobs[job].cover_of(&model, item).unwrap_or(0)]
    };
    Ok(Solution { pass_of: job_of.iter().zip(&item_of).map(pass).collect(), causes })
}
