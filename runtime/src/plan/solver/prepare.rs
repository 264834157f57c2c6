//! Makes the jobs of a selection, and finds how many passes each may be spread over.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::board::Board;
use super::count::Terms;
use super::job::Job;
use super::pack::{Bundle, Packing, pack};
use super::problem::{ANY_STAGE, Problem};
use crate::plan::options::Cap;
use crate::plan::order::Order;
use crate::plan::selection::Selection;

/// The most steps for one attempt to split one job into a given number of parts.
const SPLIT_STEPS: u64 = 200_000;

/// The jobs to pack, and the room that a pass has for them.
pub struct Workload {
    /// The jobs, sorted by pass group.
    pub jobs: Vec<Job>,
    /// For each demand, the job that covers its item.
    pub job_of_demand: Vec<usize>,
    /// How much of each resource a pass has, with the cap that is in force.
    pub capacity: Vec<u32>,
}

/// Makes the jobs, and settles the cap. A soft cap depends on the size of the largest job.
pub fn make_jobs(
    problem: &Problem,
    selection: &Selection,
    item_of_demand: &[usize],
    cap: Option<Cap>,
) -> Workload {
    let (mut jobs, mut job_of_demand) = group_into_jobs(problem, selection, item_of_demand);
    let mut uncapped_board = Board::new(problem, &problem.hardware_capacity);
    let sizes: Vec<u32> = jobs.iter_mut().map(|job| set_spread(&mut uncapped_board, job)).collect();

    let cap = match cap {
        Some(Cap::Strict(cap)) => cap,
        Some(Cap::Soft(cap)) => sizes.iter().copied().fold(cap, u32::max),
        None => u32::MAX,
    };
    let mut capacity = problem.hardware_capacity.clone();
    if let Some(resource) = problem.cap_resource {
        capacity[resource] = cap;
    }
    let mut capped_board = Board::new(problem, &capacity);
    for (job, size) in jobs.iter_mut().zip(sizes) {
        if size > cap {
            split_under_cap(&mut capped_board, job);
        }
    }

    let jobs = drop_served_jobs(problem, jobs, &mut job_of_demand);
    Workload { jobs, job_of_demand, capacity }
}

/// A demand, with the keys that decide its job. The fields are in the order of sorting.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct SortedDemand {
    request: usize,
    pass_group: usize,
    /// Reversed, so that items without a stage come last.
    stage: Reverse<u8>,
    item: usize,
    index: usize,
}

/// Makes a job of each piece of a request that can never share a pass with its other pieces. Also
/// returns the job of each demand.
fn group_into_jobs(
    problem: &Problem,
    selection: &Selection,
    item_of_demand: &[usize],
) -> (Vec<Job>, Vec<usize>) {
    let mut demands = Vec::with_capacity(item_of_demand.len());
    for (index, &item) in item_of_demand.iter().enumerate() {
        let request = selection.demands[index].request;
        let pass_group = problem.items[item].pass_group;
        let stage = Reverse(problem.items[item].stage);
        demands.push(SortedDemand { request, pass_group, stage, item, index });
    }
    demands.order();

    let mut jobs = Vec::new();
    let mut job_of_demand = vec![0; demands.len()];
    for in_group in demands.chunk_by(|a, b| a.request == b.request && a.pass_group == b.pass_group)
    {
        // An item without a stage can join any of the stages, which links them into one job.
        let is_linked = in_group.iter().any(|demand| demand.stage == Reverse(ANY_STAGE));
        for in_job in in_group.chunk_by(|a, b| is_linked || a.stage == b.stage) {
            for demand in in_job {
                job_of_demand[demand.index] = jobs.len();
            }
            let mut items: Vec<_> = in_job.iter().map(|demand| demand.item).collect();
            items.dedup();
            let SortedDemand { request, pass_group, .. } = in_job[0];
            let split = Vec::new();
            jobs.push(Job { request, pass_group, items, spread: 1, split, is_oversize: false });
        }
    }
    (jobs, job_of_demand)
}

/// Sets the job's spread and split. Returns the hardware counters of its largest part, or 0 if
/// there is no cap.
fn set_spread(board: &mut Board, job: &mut Job) -> u32 {
    board.reset(1);
    if !board.try_add_all(0, &job.items) {
        job.split = job.items.iter().map(|&item| board.first_fit(item)).collect();
        job.spread = board.passes();

        // First fit can waste passes, so look for fewer parts until counting rules that out.
        let fewest_by_count =
            Terms::by_counting(board.problem, board.capacity, &job.items).passes();
        while job.spread > fewest_by_count
            && let Some(split) = find_split(board, job, job.spread - 1)
        {
            job.spread = split.iter().max().map_or(1, |last_part| last_part + 1);
            job.split = split;
        }

        board.reset(job.spread);
        for (&item, &part) in job.items.iter().zip(&job.split) {
            board.force_add(part, item);
        }
    }
    let Some(cap) = board.problem.cap_resource else { return 0 };
    (0..job.spread).map(|part| board.used(part, cap)).max().unwrap_or(0)
}

/// Looks for another split of a job whose present one exceeds the cap. If it finds none, the job
/// is oversize.
fn split_under_cap(board: &mut Board, job: &mut Job) {
    if job.spread > 1
        && let Some(split) = find_split(board, job, job.spread)
    {
        job.split = split;
    } else {
        job.is_oversize = true;
    }
}

/// Searches for a way to divide the job into at most this many parts that each fit a pass.
fn find_split(board: &mut Board, job: &Job, parts: usize) -> Option<Vec<usize>> {
    let alone = |&item| Bundle { items: vec![item], tie: None };
    let bundles: Vec<_> = job.items.iter().map(alone).collect();
    match pack(board, &bundles, parts, SPLIT_STEPS) {
        Packing::Found(split) => Some(split),
        Packing::Impossible | Packing::GaveUp => None,
    }
}

/// Drops each job that can read everything from the passes of a larger job, its host, and points
/// its demands at the host. Returns the other jobs, sorted by pass group and then largest first.
fn drop_served_jobs(problem: &Problem, jobs: Vec<Job>, job_of_demand: &mut [usize]) -> Vec<Job> {
    let mut numbered: Vec<_> = jobs.into_iter().enumerate().collect();
    numbered
        .order_by_cached_key(|(_, job)| (job.pass_group, Reverse(token_ids(problem, job).count())));

    let mut kept: Vec<Job> = Vec::new();
    let mut new_index = vec![0; numbered.len()];
    let mut jobs_with_token: Vec<Vec<usize>> = vec![Vec::new(); problem.token_count];
    for (old_index, job) in numbered {
        // A host has every token of the job, so it is enough to try those that have the rarest.
        let lists = token_ids(problem, &job).map(|id| jobs_with_token[id].as_slice());
        let candidates = lists.min_by_key(|list| list.len()).unwrap_or_default();
        if let Some(&host) = candidates.iter().find(|&&host| serves(problem, &kept[host], &job)) {
            new_index[old_index] = host;
            continue;
        }
        new_index[old_index] = kept.len();
        for id in token_ids(problem, &job) {
            jobs_with_token[id].push(kept.len());
        }
        kept.push(job);
    }
    for job in job_of_demand {
        *job = new_index[*job];
    }
    kept
}

/// Lists the token ids of the job's items, with repetitions.
fn token_ids<'a>(problem: &'a Problem, job: &'a Job) -> impl Iterator<Item = usize> + use<'a> {
    let tokens = job.items.iter().flat_map(|&item| &problem.items[item].tokens);
    tokens.map(|token| token.id as usize)
}

/// Tells whether the guest can read all its items from the host's passes and still keep to its own
/// spread, wherever the host is placed.
fn serves(problem: &Problem, host: &Job, guest: &Job) -> bool {
    let keeps_spread = host.spread <= guest.spread || guest.items.len() == 1;
    keeps_spread && guest.items.iter().all(|&item| host.position_covering(problem, item).is_some())
}
