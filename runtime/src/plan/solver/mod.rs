//! Schedules a selection on hardware whose blocks count a few events at a time, and proves a lower
//! bound on the passes.
//!
//! `docs/solver.md` defines the words used here (token, item, job, spread and so on), and explains
//! the method and why the bounds are sound. Read it first.

mod blame;
mod board;
mod bound;
mod cap_tokens;
mod count;
mod greedy;
mod group;
mod job;
mod pack;
mod place;
mod prepare;
mod problem;
mod proof;
mod random;
mod search;
mod slot_tokens;
mod translate;

use alloc::vec::Vec;

use super::schedule::Schedule;
use super::selection::Selection;
use super::{PlanError, PlanOptions};
use crate::Counters;
use blame::Blame;
use group::GroupSolver;
use job::{Assignment, entry_ranges};
use prepare::Workload;

/// Gives each demand a pass, using as few passes as the search can find.
pub(super) fn solve(
    counters: &Counters,
    selection: &Selection,
    options: &PlanOptions,
) -> Result<Schedule, PlanError> {
    let (problem, item_of_demand) = translate::to_problem(counters, selection, options)?;
    let Workload { jobs, job_of_demand, capacity } =
        prepare::make_jobs(&problem, selection, &item_of_demand, options.cap);
    let blame = Blame { problem: &problem, capacity: &capacity, requests: &selection.requests };

    // Pass groups never share a pass, so each is solved separately and their passes are joined.
    let mut solver = GroupSolver::new(&blame, options);
    let mut assignment = Assignment::default();
    let mut causes = Vec::new();
    for group in jobs.chunk_by(|a, b| a.pass_group == b.pass_group) {
        assignment.append(&solver.solve(group, &mut causes));
    }
    if options.one_pass && assignment.passes > 1 {
        return Err(PlanError::NotOnePass { causes: blame.obstacles_to_one_pass() });
    }

    let entries = entry_ranges(&jobs);
    let mut pass_of_demand = Vec::with_capacity(job_of_demand.len());
    for (&job, &item) in job_of_demand.iter().zip(&item_of_demand) {
        // The job of a demand always covers the demand's item.
        let position = jobs[job].position_covering(&problem, item).unwrap_or(0);
        pass_of_demand.push(assignment.pass_of_entry[entries[job].start + position]);
    }
    Ok(Schedule { pass_of_demand, causes })
}
