//! What the search moves about: a counter's items, and how many passes they may be spread over.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::ops::Range;

use super::board::Board;
use super::bound::passes_by_count;
use super::model::{ANY_STAGE, Model};
use super::pack::{Packing, Set, pack};
use crate::plan::options::Cap;
use crate::plan::order::Order;
use crate::plan::selection::Selection;

/// The steps for finding the fewest passes of one counter, where first fit may have missed them.
const SPLIT_STEPS: u64 = 200_000;

/// Items of one request and one pass group.
pub struct Job {
    pub request: usize,
    /// By stage, those of any stage last.
    pub items: Vec<usize>,
    /// The fewest passes that it needs alone, and so the most that it may read.
    pub spread: usize,
    /// One way to that number: a part for each item. Empty where it is 1.
    split: Vec<usize>,
    /// Whether it cannot keep both to its spread and to the cap.
    pub is_oversize: bool,
}

impl Job {
    pub fn part_of(&self, position: usize) -> usize {
        self.split.get(position).copied().unwrap_or(0)
    }

    pub fn part(&self, part: usize) -> impl Iterator<Item = usize> {
        let numbered = self.items.iter().enumerate();
        numbered.filter(move |&(position, _)| self.part_of(position) == part).map(|(_, &item)| item)
    }

    /// The place of the first item that covers another job's item.
    pub fn cover_of(&self, model: &Model, item: usize) -> Option<usize> {
        let covers = |&own: &usize| own == item || model.items[own].covers(&model.items[item]);
        self.items.iter().position(covers)
    }
}

/// Where each job's items are, in a list of the items of all jobs.
pub fn places(jobs: &[Job]) -> Vec<Range<usize>> {
    let mut end = 0;
    let place = |job: &Job| {
        end += job.items.len();
        end - job.items.len()..end
    };
    jobs.iter().map(place).collect()
}

pub struct Jobs {
    /// By pass group. None can be served by another.
    pub jobs: Vec<Job>,
    /// For each demand, the job that covers it.
    pub job_of: Vec<usize>,
    /// The capacities, with the cap that is in force.
    pub capacity: Vec<u32>,
}

impl Jobs {
    pub fn new(model: &Model, selection: &Selection, item_of: &[usize], cap: Option<Cap>) -> Self {
        let (mut jobs, mut job_of) = gather(model, selection, item_of);
        let mut board = Board::new(model, &model.capacity);
        let sizes: Vec<_> = jobs.iter_mut().map(|job| split_alone(&mut board, job)).collect();
        let cap = match cap {
            Some(Cap::Strict(cap)) => cap,
            Some(Cap::Soft(cap)) => sizes.iter().copied().fold(cap, u32::max),
            None => u32::MAX,
        };
        let capacity = model.capped(cap);
        let mut board = Board::new(model, &capacity);
        for (job, _) in jobs.iter_mut().zip(sizes).filter(|&(_, size)| size > cap) {
            split_under_cap(&mut board, job);
        }
        let jobs = drop_served(model, jobs, &mut job_of);
        Self { jobs, job_of, capacity }
    }
}

/// Makes a job of each part of a request that can share no pass with the rest of it.
fn gather(model: &Model, selection: &Selection, item_of: &[usize]) -> (Vec<Job>, Vec<usize>) {
    let item = |demand: &usize| &model.items[item_of[*demand]];
    let request = |demand: &usize| selection.demands[*demand].request;
    let mut demands: Vec<_> = (0..item_of.len()).collect();
    let (mut jobs, mut job_of) = (Vec::new(), vec![0; item_of.len()]);
    for demands in demands.chunk_by_mut(|a, b| request(a) == request(b)) {
        demands.order_by_key(|it| (item(it).group, Reverse(item(it).stage), item_of[*it]));
        for group in demands.chunk_by(|a, b| item(a).group == item(b).group) {
            let is_mixed = group.iter().any(|demand| item(demand).stage == ANY_STAGE);
            for part in group.chunk_by(|a, b| is_mixed || item(a).stage == item(b).stage) {
                part.iter().for_each(|&demand| job_of[demand] = jobs.len());
                let mut items: Vec<_> = part.iter().map(|&demand| item_of[demand]).collect();
                items.dedup();
                let request = request(&part[0]);
                jobs.push(Job { request, items, spread: 1, split: Vec::new(), is_oversize: false });
            }
        }
    }
    (jobs, job_of)
}

fn singles(job: &Job) -> Vec<Set> {
    job.items.iter().map(|&item| Set { items: vec![item], tie: None }).collect()
}

/// Finds the job's spread, and gives the hardware counters of its largest part.
fn split_alone(board: &mut Board, job: &mut Job) -> u32 {
    board.reset(1);
    if !board.add_all(0, &job.items) {
        job.split = job.items.iter().map(|&item| board.first_fit(&[item])).collect();
        job.spread = board.passes();
        let least = passes_by_count(board.model, board.capacity, &job.items);
        while job.spread > least {
            let fewer = job.spread - 1;
            let Packing::Found(split) = pack(board, &singles(job), fewer, SPLIT_STEPS) else {
                break;
            };
            (job.spread, job.split) = (split.iter().max().map_or(1, |last| last + 1), split);
        }
        board.reset(job.spread);
        job.items.iter().zip(&job.split).for_each(|(&item, &part)| board.force(part, item));
    }
    let Some(cap) = board.model.cap_resource() else { return 0 };
    (0..job.spread).map(|part| board.used(part, cap)).max().unwrap_or(0)
}

fn split_under_cap(board: &mut Board, job: &mut Job) {
    match (job.spread > 1).then(|| pack(board, &singles(job), job.spread, SPLIT_STEPS)) {
        Some(Packing::Found(split)) => job.split = split,
        _ => job.is_oversize = true,
    }
}

/// Drops each job that a larger one serves wherever that goes, and points its demands there.
fn drop_served(model: &Model, jobs: Vec<Job>, job_of: &mut [usize]) -> Vec<Job> {
    let tokens = |job: &Job| job.items.iter().map(|&item| model.items[item].tokens.len()).sum();
    let mut numbered: Vec<_> = jobs.into_iter().enumerate().collect();
    numbered.order_by_cached_key(|(_, job)| {
        (model.items[job.items[0]].group, Reverse::<usize>(tokens(job)))
    });
    let mut host_of = vec![0; numbered.len()];
    let mut kept: Vec<Job> = Vec::new();
    let mut holders = vec![Vec::new(); model.token_count];
    for (index, job) in numbered {
        let ids = || job.items.iter().flat_map(|&item| &model.items[item].tokens).map(|it| it.id);
        let rarest = ids().map(|id| &holders[id as usize]).min_by_key(|jobs| jobs.len());
        let serves = |host: &Job| {
            (host.spread <= job.spread || job.items.len() == 1)
                && job.items.iter().all(|&item| host.cover_of(model, item).is_some())
        };
        let host = rarest.into_iter().flatten().copied().find(|&host: &usize| serves(&kept[host]));
        host_of[index] = host.unwrap_or(kept.len());
        if host.is_none() {
            ids().for_each(|id| holders[id as usize].push(kept.len()));
            kept.push(job);
        }
    }
    job_of.iter_mut().for_each(|job| *job = host_of[*job]);
    kept
}
