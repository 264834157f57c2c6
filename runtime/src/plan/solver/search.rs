//! The search for fewer passes, within one pass group.
//!
//! It starts from a greedy plan and takes a pass away. The jobs of that pass wait while the search
//! lifts related jobs out of a few passes and puts them all back in another order. A job weighs
//! more the longer it waits, and a change stands if no more weight waits than before, so the jobs
//! that are hard to place come to displace the easy ones.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::ops::Range;

use super::board::Board;
use super::greedy::Greedy;
use super::jobs::{Job, places};
use super::model::ANY_STAGE;
use super::place::Placer;
use crate::plan::order::Order;

const NOWHERE: usize = usize::MAX;

/// A pass for each item of each job, job after job.
#[derive(Clone, Default)]
pub struct Assignment {
    pub passes: usize,
    pub at: Vec<usize>,
}

pub struct Search<'a> {
    pub placer: Placer<'a>,
    /// The valid plan with the fewest passes so far.
    pub best: Assignment,
    jobs: &'a [Job],
    /// Each job's part of an assignment.
    places: Vec<Range<usize>>,
    /// The first passes hold oversize jobs, which never move.
    pinned_passes: usize,
    /// A plan with fewer passes, but for the jobs that wait.
    current: Assignment,
    waiting: Vec<usize>,
    weights: Vec<u64>,
    trial: Vec<usize>,
    lifted: Vec<usize>,
}

impl<'a> Search<'a> {
    /// Starts from the greedy plan.
    pub fn new(board: Board<'a>, jobs: &'a [Job]) -> Self {
        let (mut placer, places) = (Placer::new(board, jobs), places(jobs));
        let Greedy { at, pinned_passes, .. } = Greedy::run(&mut placer, jobs, &places);
        let (current, waiting, trial, lifted) = Default::default();
        let best = Assignment { passes: placer.board.passes(), at };
        let weights = vec![1; jobs.len()];
        Self { placer, best, jobs, places, pinned_passes, current, waiting, weights, trial, lifted }
    }

    pub fn steps(&self) -> u64 {
        self.placer.board.steps
    }

    /// Searches until the best plan has `goal` passes, or until the step count is `last_step`.
    pub fn improve(&mut self, goal: usize, last_step: u64) {
        while self.best.passes > goal.max(self.pinned_passes) && self.steps() < last_step {
            if self.waiting.is_empty() {
                self.drop_a_pass();
            } else {
                self.rearrange();
            }
            if self.waiting.is_empty() {
                self.best.clone_from(&self.current);
            }
        }
    }

    /// Makes the current plan the best one without its emptiest pass.
    fn drop_a_pass(&mut self) {
        self.placer.board.steps += self.best.at.len() as u64;
        let mut fill = vec![0; self.best.passes];
        let items = self.jobs.iter().flat_map(|job| &job.items);
        items.zip(&self.best.at).for_each(|(&item, &pass)| fill[pass] += self.placer.value(item));
        let last = self.best.passes - 1;
        let dropped = (self.pinned_passes..=last).min_by_key(|&pass| fill[pass]).unwrap_or(last);
        self.current.clone_from(&self.best);
        self.current.passes = last;
        for (job, place) in self.places.iter().enumerate() {
            let at = &mut self.current.at[place.clone()];
            if at.contains(&dropped) {
                at.fill(NOWHERE);
                self.waiting.push(job);
            }
            at.iter_mut().filter(|pass| **pass == last).for_each(|pass| *pass = dropped);
        }
    }

    /// One try at making room for a job that waits.
    fn rearrange(&mut self) {
        let target = self.placer.random.pick(&self.waiting);
        self.trial.clone_from(&self.current.at);
        self.lifted.clone_from(&self.waiting);
        self.lift_around(target);

        let board = &mut self.placer.board;
        board.reset(self.current.passes);
        let items = self.jobs.iter().flat_map(|job| &job.items);
        let placed = items.zip(&self.trial).filter(|(_, pass)| **pass != NOWHERE);
        placed.for_each(|(&item, &pass)| board.force(pass, item));

        self.order_lifted(target);
        let mut allowance = Some(self.waiting.iter().map(|&job| self.weights[job]).sum::<u64>());
        self.lifted.retain(|&job| {
            let at = &mut self.trial[self.places[job].clone()];
            let waits = allowance.is_none() || !self.placer.place(&self.jobs[job], at);
            if waits {
                at.fill(NOWHERE);
                allowance = allowance.and_then(|left| left.checked_sub(self.weights[job]));
            }
            waits
        });
        if allowance.is_some() {
            core::mem::swap(&mut self.current.at, &mut self.trial);
            core::mem::swap(&mut self.waiting, &mut self.lifted);
        }
        self.waiting.iter().for_each(|&job| self.weights[job] += 1);
    }

    /// Lifts out of a few passes the jobs that may stand in the target's way.
    fn lift_around(&mut self, target: usize) {
        let Placer { board, random, .. } = &mut self.placer;
        let items = &board.model.items;
        let wanted = random.pick(&self.jobs[target].items);
        let resource = random.pick(&items[wanted].tokens).resource as usize;
        let reach = random.below(4);
        let in_the_way = |item: usize| match reach {
            0 => true,
            1 => items[item].uses(resource) || items[item].stage != ANY_STAGE,
            _ => items[item].uses(resource),
        };
        let mut passes = [NOWHERE; 4];
        let count = 1 + random.below(passes.len());
        passes[..count].fill_with(|| random.below(self.current.passes));
        for (index, (job, place)) in self.jobs.iter().zip(&self.places).enumerate() {
            let at = &mut self.trial[place.clone()];
            let hit = |(&item, pass): (&usize, &usize)| {
                *pass != NOWHERE && passes.contains(pass) && in_the_way(item)
            };
            if !job.is_oversize && job.items.iter().zip(&*at).any(hit) {
                at.fill(NOWHERE);
                self.lifted.push(index);
            }
        }
    }

    fn order_lifted(&mut self, target: usize) {
        let random = &mut self.placer.random;
        random.shuffle(&mut self.lifted);
        match random.below(3) {
            0 => self.lifted.order_by_key(|&job| Reverse(self.weights[job])),
            1 => self.lifted.order_by_key(|&job| Reverse(self.jobs[job].items.len())),
            _ => {}
        }
        if random.one_in(2) {
            self.lifted.order_by_key(|&job| job != target);
        }
    }
}
