//! The first valid plan: each job in turn, the dearest first, where it costs least.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::ops::Range;

use super::jobs::Job;
use super::model::ANY_STAGE;
use super::place::Placer;
use crate::plan::order::Order;

pub struct Greedy {
    /// A pass for each item of each job.
    pub at: Vec<usize>,
    /// The first passes hold the oversize jobs.
    pub pinned_passes: usize,
    /// By token: whether a job that has it was placed.
    seen: Vec<bool>,
    /// By resource: the passes before this one have none of it left.
    first_with_room: Vec<usize>,
}

impl Greedy {
    pub fn run(placer: &mut Placer, jobs: &[Job], places: &[Range<usize>]) -> Self {
        let model = placer.board.model;
        let mut greedy = Self {
            at: vec![0; places.last().map_or(0, |place| place.end)],
            pinned_passes: 0,
            seen: vec![false; model.token_count],
            first_with_room: vec![0; model.resources.len()],
        };
        let (oversize, mut others): (Vec<_>, _) =
            (0..jobs.len()).partition(|&it| jobs[it].is_oversize);

        // A part above the cap leaves no room in its pass. The largest go first, to serve others.
        let parts = oversize.iter().flat_map(|&job| (0..jobs[job].spread).map(move |it| (job, it)));
        let mut parts: Vec<_> = parts.collect();
        parts.order_by_cached_key(|&(job, part)| {
            Reverse(model.cap_resource().map(|cap| model.load(jobs[job].part(part))[cap]))
        });
        for (job, part) in parts {
            greedy.place_part(placer, &jobs[job], part, places[job].start);
        }
        greedy.pinned_passes = placer.board.passes();

        others.order_by_cached_key(|&job| {
            let is_free = model.items[jobs[job].items[0]].stage == ANY_STAGE;
            (is_free, Reverse(jobs[job].items.iter().map(|&item| placer.value(item)).sum::<u64>()))
        });
        for (job, place) in others.into_iter().map(|job| (&jobs[job], places[job].clone())) {
            if job.spread > 1 && placer.place(job, &mut greedy.at[place.clone()]) {
                greedy.see(placer, &job.items);
            } else {
                (0..job.spread).for_each(|part| greedy.place_part(placer, job, part, place.start));
            }
        }
        greedy
    }

    /// Places a part of the job's own split, in a new pass if need be.
    fn place_part(&mut self, placer: &mut Placer, job: &Job, part: usize, start: usize) {
        let items: Vec<_> = job.part(part).collect();
        let candidates = self.see(placer, &items)..placer.board.passes();
        let pass =
            placer.place_whole(&items, candidates).unwrap_or_else(|| placer.board.open(&items));
        let positions = (0..job.items.len()).filter(|&position| job.part_of(position) == part);
        positions.for_each(|position| self.at[start + position] = pass);
    }

    /// Notes the items' tokens, and gives the first pass that may have room for the new ones.
    /// Without it, a plan of thousands of passes would take quadratic time.
    fn see(&mut self, placer: &Placer, items: &[usize]) -> usize {
        let board = &placer.board;
        let mut first = 0;
        for token in items.iter().flat_map(|&item| &board.model.items[item].tokens) {
            if !core::mem::replace(&mut self.seen[token.id as usize], true) {
                let resource = token.resource as usize;
                let pass = &mut self.first_with_room[resource];
                while *pass < board.passes()
                    && board.used(*pass, resource) >= board.capacity[resource]
                {
                    *pass += 1;
                }
                first = first.max(*pass);
            }
        }
        first
    }
}
