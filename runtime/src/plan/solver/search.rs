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
use super::jobs::Job;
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
    /// Makes the greedy plan.
    pub fn new(board: Board<'a>, jobs: &'a [Job]) -> Self {
        let mut end = 0;
        let place = |job: &Job| {
            end += job.items.len();
            end - job.items.len()..end
        };
        let places = jobs.iter().map(place).collect();
        let (current, waiting, trial, lifted) = Default::default();
        let mut search = Self {
            placer: Placer::new(board, jobs),
            best: Assignment { passes: 0, at: vec![NOWHERE; end] },
            jobs,
            places,
            pinned_passes: 0,
            current,
            waiting,
            weights: vec![1; jobs.len()],
            trial,
            lifted,
        };
        search.pin_oversize();
        search.fill_greedily();
        search.best.passes = search.placer.board.passes();
        search
    }

    pub fn steps(&self) -> u64 {
        self.placer.board.steps
    }

    /// A part above the cap leaves no room in its pass. The largest go first, to serve the others.
    fn pin_oversize(&mut self) {
        let model = self.placer.board.model;
        let Some(cap) = model.cap_resource() else { return };
        let oversize = self.jobs.iter().enumerate().filter(|(_, job)| job.is_oversize);
        let mut parts: Vec<_> =
            oversize.flat_map(|(index, job)| (0..job.spread).map(move |it| (index, it))).collect();
        parts.order_by_cached_key(|&(job, part)| {
            Reverse(model.load(self.jobs[job].part(part))[cap])
        });
        for (job, part) in parts {
            self.place_part(job, part);
        }
        self.pinned_passes = self.placer.board.passes();
    }

    fn fill_greedily(&mut self) {
        let jobs = self.jobs;
        let mut order: Vec<_> = (0..jobs.len()).filter(|&job| !jobs[job].is_oversize).collect();
        order.order_by_cached_key(|&job| {
            let is_free = self.placer.board.model.items[jobs[job].items[0]].stage == ANY_STAGE;
            let value: u64 = jobs[job].items.iter().map(|&item| self.placer.value(item)).sum();
            (is_free, Reverse(value))
        });
        for job in order {
            let at = &mut self.best.at[self.places[job].clone()];
            if jobs[job].spread == 1 || !self.placer.place(&jobs[job], at, false) {
                (0..jobs[job].spread).for_each(|part| self.place_part(job, part));
            }
        }
    }

    /// Places a part of the job's own split, in a new pass if need be.
    fn place_part(&mut self, index: usize, part: usize) {
        let job = &self.jobs[index];
        let items: Vec<_> = job.part(part).collect();
        let pass = self.placer.place_whole(&items, false).unwrap_or_else(|| {
            let pass = self.placer.board.open();
            items.iter().for_each(|&item| self.placer.board.force(pass, item));
            pass
        });
        let at = self.best.at[self.places[index].clone()].iter_mut().enumerate();
        at.filter(|&(position, _)| job.part_of(position) == part).for_each(|(_, at)| *at = pass);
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
            let waits = allowance.is_none() || !self.placer.place(&self.jobs[job], at, true);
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
