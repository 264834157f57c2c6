//! The first valid plan: each job in turn goes where it costs least, or into new passes.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::ops::Range;

use super::job::{Assignment, Job};
use super::place::Placer;
use super::problem::{ANY_STAGE, Problem};
use crate::plan::order::Order;

/// Places every job on the placer's empty board. Also returns how many passes hold oversize jobs.
/// Those are the first passes.
pub fn first_plan(
    placer: &mut Placer,
    jobs: &[Job],
    entries: &[Range<usize>],
) -> (Assignment, usize) {
    let problem = placer.board.problem;
    let entry_count = entries.last().map_or(0, |range| range.end);
    let mut pass_of_entry = vec![0; entry_count];
    let mut greedy = Greedy {
        placer,
        is_token_placed: vec![false; problem.token_count],
        first_pass_with_room: vec![0; problem.resources.len()],
    };

    for (job, part) in oversize_parts(problem, jobs) {
        greedy.place_part(&jobs[job], part, &mut pass_of_entry[entries[job].clone()]);
    }
    let oversize_passes = greedy.placer.board.passes();

    let mut other_jobs: Vec<_> = (0..jobs.len()).filter(|&job| !jobs[job].is_oversize).collect();
    other_jobs.order_by_cached_key(|&job| greedy.rank(&jobs[job]));
    for job in other_jobs {
        greedy.place_job(&jobs[job], &mut pass_of_entry[entries[job].clone()]);
    }
    (Assignment { passes: greedy.placer.board.passes(), pass_of_entry }, oversize_passes)
}

/// Lists the parts of the oversize jobs as pairs of job and part. A pass above the cap takes no
/// further hardware counter, so the largest parts come first, where smaller ones can reuse them.
fn oversize_parts(problem: &Problem, jobs: &[Job]) -> Vec<(usize, usize)> {
    let mut parts = Vec::new();
    let Some(cap) = problem.cap_resource else { return parts };
    for (index, job) in jobs.iter().enumerate() {
        if job.is_oversize {
            parts.extend((0..job.spread).map(|part| (index, part)));
        }
    }
    parts.order_by_cached_key(|&(job, part)| {
        let load = problem.load(&jobs[job].items_of_part(part));
        Reverse(load[cap])
    });
    parts
}

struct Greedy<'a, 'problem> {
    placer: &'a mut Placer<'problem>,
    /// For each token, whether any pass has it.
    is_token_placed: Vec<bool>,
    /// For each resource, a pass such that all earlier passes have none of the resource left.
    first_pass_with_room: Vec<usize>,
}

impl Greedy<'_, '_> {
    /// Returns a key that sorts the hardest jobs first: those with a stage, then the most costly.
    fn rank(&self, job: &Job) -> (bool, Reverse<u64>) {
        let has_no_stage = self.placer.board.problem.items[job.items[0]].stage == ANY_STAGE;
        let price = job.items.iter().map(|&item| self.placer.item_price(item)).sum();
        (has_no_stage, Reverse(price))
    }

    fn place_job(&mut self, job: &Job, pass_of_item: &mut [usize]) {
        if job.spread > 1 && self.placer.try_place(job, pass_of_item) {
            self.note_tokens(&job.items);
            return;
        }
        // The job's own split always works, because each of its parts fits in an empty pass.
        for part in 0..job.spread {
            self.place_part(job, part, pass_of_item);
        }
    }

    /// Places one part of the job's own split, in a new pass if no other has room.
    fn place_part(&mut self, job: &Job, part: usize, pass_of_item: &mut [usize]) {
        let items = job.items_of_part(part);
        let candidates = self.note_tokens(&items)..self.placer.board.passes();
        let existing_pass = self.placer.place_in_cheapest(&items, candidates);
        let pass = existing_pass.unwrap_or_else(|| self.placer.board.open_pass(&items));
        for (position, pass_of_item) in pass_of_item.iter_mut().enumerate() {
            if job.part_at(position) == part {
                *pass_of_item = pass;
            }
        }
    }

    /// Marks the items' tokens as placed, and returns the first pass that may have room for those
    /// that are new. Without this shortcut, a plan of thousands of passes takes quadratic time.
    fn note_tokens(&mut self, items: &[usize]) -> usize {
        let board = &self.placer.board;
        let mut first_candidate = 0;
        for token in items.iter().flat_map(|&item| &board.problem.items[item].tokens) {
            let was_placed = core::mem::replace(&mut self.is_token_placed[token.id as usize], true);
            if was_placed {
                continue;
            }
            let resource = token.resource as usize;
            let pass = &mut self.first_pass_with_room[resource];
            while *pass < board.passes() && board.used(*pass, resource) >= board.capacity[resource]
            {
                *pass += 1;
            }
            first_candidate = first_candidate.max(*pass);
        }
        first_candidate
    }
}
