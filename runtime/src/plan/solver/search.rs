//! The local search for fewer passes within one pass group.
//!
//! It takes a pass away from the best plan, which leaves the jobs of that pass waiting. In each
//! round it then lifts some jobs out of a few passes, and puts the lifted and the waiting jobs back
//! in a new order. A job's weight grows while it waits, and a round is kept unless it leaves more
//! weight waiting than before. So jobs that are hard to place come to displace the easy ones.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::ops::Range;

use super::board::Board;
use super::greedy;
use super::job::{Assignment, Job, entry_items, entry_ranges};
use super::place::Placer;
use super::problem::{ANY_STAGE, Item};
use crate::plan::order::Order;

/// The pass of an entry whose job is waiting or lifted.
const NO_PASS: usize = usize::MAX;

/// One round lifts jobs out of at most this many passes.
const MAX_LIFTED_PASSES: usize = 4;

/// Which jobs a round lifts out of the passes that it has picked.
#[derive(Clone, Copy)]
enum Lift {
    Everything,
    /// The jobs that use a resource which the waiting job needs.
    Rivals,
    /// Those, and also the jobs that fix the stage of the pass.
    RivalsAndStaged,
}

impl Lift {
    /// A round picks one of these, so it lifts just the rivals half of the time.
    const CHOICES: [Self; 4] =
        [Self::Everything, Self::RivalsAndStaged, Self::Rivals, Self::Rivals];

    fn takes(self, item: &Item, resource: usize) -> bool {
        match self {
            Self::Everything => true,
            Self::Rivals => item.uses(resource),
            Self::RivalsAndStaged => item.uses(resource) || item.stage != ANY_STAGE,
        }
    }
}

pub struct Search<'a> {
    /// The valid plan with the fewest passes so far.
    pub best: Assignment,
    placer: Placer<'a>,
    jobs: &'a [Job],
    entries_of_job: Vec<Range<usize>>,
    item_of_entry: Vec<usize>,
    /// This many passes, at the start, hold the oversize jobs. Those jobs never move.
    oversize_passes: usize,
    /// A plan with one pass less than the best. It lacks the waiting jobs.
    current: Assignment,
    waiting: Vec<usize>,
    weight_of_job: Vec<u64>,
    /// Within a round: the pass of each entry.
    trial: Vec<usize>,
    /// Within a round: the jobs to put back, which include the waiting ones.
    lifted: Vec<usize>,
    /// Within a round: the lifted jobs that found no room.
    left_over: Vec<usize>,
}

impl<'a> Search<'a> {
    /// Starts a search from the greedy plan.
    pub fn new(board: Board<'a>, jobs: &'a [Job]) -> Self {
        let entries_of_job = entry_ranges(jobs);
        let item_of_entry = entry_items(jobs);
        let mut placer = Placer::new(board, &item_of_entry);
        let (best, oversize_passes) = greedy::first_plan(&mut placer, jobs, &entries_of_job);
        Self {
            best,
            placer,
            jobs,
            entries_of_job,
            item_of_entry,
            oversize_passes,
            current: Assignment::default(),
            waiting: Vec::new(),
            weight_of_job: vec![1; jobs.len()],
            trial: Vec::new(),
            lifted: Vec::new(),
            left_over: Vec::new(),
        }
    }

    pub fn steps(&self) -> u64 {
        self.placer.board.steps
    }

    /// Adds work that was not done on the search's board to its count of steps.
    pub fn count_steps(&mut self, steps: u64) {
        self.placer.board.steps += steps;
    }

    /// Searches until the best plan has `goal` passes, or the count of steps reaches `last_step`.
    pub fn improve(&mut self, goal: usize, last_step: u64) {
        while self.best.passes > goal.max(self.oversize_passes) && self.steps() < last_step {
            if self.waiting.is_empty() {
                self.drop_emptiest_pass();
            } else {
                self.run_round();
            }
            if self.waiting.is_empty() {
                self.best.clone_from(&self.current);
            }
        }
    }

    /// Sets the current plan to the best plan without its emptiest pass, whose jobs then wait.
    fn drop_emptiest_pass(&mut self) {
        self.count_steps(self.item_of_entry.len() as u64);
        let mut price_of_pass = vec![0; self.best.passes];
        for (&item, &pass) in self.item_of_entry.iter().zip(&self.best.pass_of_entry) {
            price_of_pass[pass] += self.placer.item_price(item);
        }
        let last = self.best.passes - 1;
        let movable_passes = self.oversize_passes..=last;
        let dropped = movable_passes.min_by_key(|&pass| price_of_pass[pass]).unwrap_or(last);

        self.current.clone_from(&self.best);
        self.current.passes -= 1;
        for (job, entries) in self.entries_of_job.iter().enumerate() {
            let passes = &mut self.current.pass_of_entry[entries.clone()];
            if passes.contains(&dropped) {
                passes.fill(NO_PASS);
                self.waiting.push(job);
            }
        }
        // The last pass takes the number of the dropped one, so that the numbers have no gap.
        for pass in &mut self.current.pass_of_entry {
            if *pass == last {
                *pass = dropped;
            }
        }
    }

    /// Makes one attempt to find room for a waiting job.
    fn run_round(&mut self) {
        let target = self.placer.random.pick(&self.waiting);
        self.trial.clone_from(&self.current.pass_of_entry);
        self.lifted.clone_from(&self.waiting);
        self.lift_jobs_for(target);

        self.placer.board.reset(self.current.passes);
        for (&item, &pass) in self.item_of_entry.iter().zip(&self.trial) {
            if pass != NO_PASS {
                self.placer.board.force_add(pass, item);
            }
        }

        self.order_lifted(target);
        if self.try_put_back() {
            core::mem::swap(&mut self.current.pass_of_entry, &mut self.trial);
            core::mem::swap(&mut self.waiting, &mut self.left_over);
        }
        for &job in &self.waiting {
            self.weight_of_job[job] += 1;
        }
    }

    /// Picks a few passes at random, and lifts the jobs there that may be in the target's way.
    fn lift_jobs_for(&mut self, target: usize) {
        let items = &self.placer.board.problem.items;
        let random = &mut self.placer.random;
        let wanted_item = random.pick(&self.jobs[target].items);
        let wanted_resource = random.pick(&items[wanted_item].tokens).resource as usize;
        let lift = random.pick(&Lift::CHOICES);
        let pass_count = 1 + random.below(MAX_LIFTED_PASSES);
        let mut picked_passes = [NO_PASS; MAX_LIFTED_PASSES];
        picked_passes[..pass_count].fill_with(|| random.below(self.current.passes));

        let is_in_the_way = |(&item, pass): (&usize, &usize)| {
            let is_picked = *pass != NO_PASS && picked_passes.contains(pass);
            is_picked && lift.takes(&items[item], wanted_resource)
        };
        for (index, (job, entries)) in self.jobs.iter().zip(&self.entries_of_job).enumerate() {
            let passes = &mut self.trial[entries.clone()];
            if !job.is_oversize && job.items.iter().zip(&*passes).any(is_in_the_way) {
                passes.fill(NO_PASS);
                self.lifted.push(index);
            }
        }
    }

    /// Orders the lifted jobs by weight, by size or at random. Half of the time, the target then
    /// moves to the front.
    fn order_lifted(&mut self, target: usize) {
        let random = &mut self.placer.random;
        random.shuffle(&mut self.lifted);
        match random.below(3) {
            0 => self.lifted.order_by_key(|&job| Reverse(self.weight_of_job[job])),
            1 => self.lifted.order_by_key(|&job| Reverse(self.jobs[job].items.len())),
            _ => {}
        }
        if random.below(2) == 0 {
            self.lifted.order_by_key(|&job| job != target);
        }
    }

    /// Puts the lifted jobs back, and lists those that find no room in `left_over`. Returns false
    /// as soon as they weigh more than the jobs that waited before the round.
    fn try_put_back(&mut self) -> bool {
        let weight_before: u64 = self.waiting.iter().map(|&job| self.weight_of_job[job]).sum();
        let mut weight_after = 0;
        self.left_over.clear();
        for &job in &self.lifted {
            let passes = &mut self.trial[self.entries_of_job[job].clone()];
            if self.placer.try_place(&self.jobs[job], passes) {
                continue;
            }
            passes.fill(NO_PASS);
            self.left_over.push(job);
            weight_after += self.weight_of_job[job];
            if weight_after > weight_before {
                return false;
            }
        }
        true
    }
}
