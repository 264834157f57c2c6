//! The proofs of a lower bound for one pass group, which allow for jobs that exceed the cap.

use alloc::vec;
use alloc::vec::Vec;

use super::board::Board;
use super::bound::{Bound, forced_bundles};
use super::job::Job;
use super::pack::{Bundle, items_of};
use super::problem::{Item, Problem, ResourceKind, Token};

/// One way to prove that a pass group needs a number of passes.
pub struct Proof<'a> {
    pub bound: Bound,
    /// The capacities that `bound` assumes.
    capacity: &'a [u32],
    /// Oversize jobs that each need a pass of their own, on top of the passes of `bound`.
    pub lone_jobs: Vec<&'a Job>,
}

impl<'a> Proof<'a> {
    /// Lists the proofs that apply to the jobs of one pass group. The highest of them counts.
    pub fn all(problem: &'a Problem, capacity: &'a [u32], jobs: &'a [Job]) -> Vec<Self> {
        let proof = |capacity, bundles, lone_jobs| Self {
            bound: Bound::by_counting(problem, capacity, bundles),
            capacity,
            lone_jobs,
        };
        let bundles = forced_bundles(problem, jobs);
        let oversize_jobs = jobs.iter().filter(|job| job.is_oversize);
        let oversize_tokens: Vec<_> =
            oversize_jobs.clone().map(|job| problem.tokens_of(&job.items)).collect();
        if oversize_tokens.is_empty() {
            return vec![proof(capacity, bundles, Vec::new())];
        }

        // An oversize job gets a pass above the cap, so the cap gives no bound for that pass.
        // Make two proofs: one without the bundles that such a pass could take, and one without
        // the cap.
        let hosts = |items: &[usize]| count_hosts(problem, &oversize_tokens, items);
        let mut capped_bundles = bundles.clone();
        capped_bundles.retain(|bundle| hosts(&bundle.items) == 0);
        drop_plain_events_without_their_mode(problem, &mut capped_bundles);
        // A job is always a host of its own items, so one host means that there is no other.
        let lone_jobs = oversize_jobs.filter(|job| job.spread == 1 && hosts(&job.items) == 1);
        vec![
            proof(capacity, capped_bundles, lone_jobs.collect()),
            proof(&problem.hardware_capacity, bundles, Vec::new()),
        ]
    }

    pub fn passes(&self) -> usize {
        self.bound.terms.passes() + self.lone_jobs.len()
    }

    /// Tries to raise the proof to `goal` passes within this many steps. Returns the steps taken.
    pub fn raise(&mut self, problem: &Problem, goal: usize, steps: u64) -> u64 {
        let mut board = Board::new(problem, self.capacity);
        self.bound.raise(&mut board, goal - self.lone_jobs.len(), steps);
        board.steps
    }
}

/// Removes each overconstrained item whose slot belongs to a mode that the bundles lack. Counting
/// would charge for that slot, although the hardware may be able to read the event from another.
fn drop_plain_events_without_their_mode(problem: &Problem, bundles: &mut [Bundle]) {
    let mut mode_items = items_of(bundles);
    mode_items.retain(|&item| problem.items[item].event.mode().is_some());
    let mode_tokens = problem.tokens_of(&mode_items);
    let is_slot_of_no_mode = |token: &Token| {
        let is_slot = problem.resources[token.resource as usize] == ResourceKind::Slots;
        is_slot && mode_tokens.binary_search(token).is_err()
    };
    let is_overcharged = |item: &Item| {
        problem.overconstrained_events.contains(&item.event)
            && item.tokens.iter().any(is_slot_of_no_mode)
    };
    for bundle in bundles {
        bundle.items.retain(|&item| !is_overcharged(&problem.items[item]));
    }
}

/// Counts the oversize jobs whose pass could take these items without a further hardware counter.
/// Counting stops at 2. `oversize_tokens` has the sorted tokens of each oversize job.
fn count_hosts(problem: &Problem, oversize_tokens: &[Vec<Token>], items: &[usize]) -> usize {
    let tokens = items.iter().flat_map(|&item| &problem.items[item].tokens);
    let cap_tokens = tokens.filter(|token| Some(token.resource as usize) == problem.cap_resource);
    let mut hosts = 0;
    for host_tokens in oversize_tokens {
        if cap_tokens.clone().all(|token| host_tokens.binary_search(token).is_ok()) {
            hosts += 1;
            if hosts == 2 {
                break;
            }
        }
    }
    hosts
}
