//! Jobs, which the search moves between passes, and assignments, which say where they are.

use alloc::vec::Vec;
use core::ops::Range;

use super::problem::Problem;

/// Items of one request that are placed together. They all have the same pass group.
pub struct Job {
    pub request: usize,
    pub pass_group: usize,
    /// Its items, grouped by stage. Those that have no stage come last.
    pub items: Vec<usize>,
    /// The most passes that it may be spread over, which is the fewest that it needs by itself.
    pub spread: usize,
    /// One way to divide it into `spread` parts that each fit a pass: the part of each item. It is
    /// empty if the spread is 1.
    pub split: Vec<usize>,
    /// Whether it has to exceed the cap in order to keep to its spread.
    pub is_oversize: bool,
}

impl Job {
    /// Returns the part that the item at this position in `items` belongs to.
    pub fn part_at(&self, position: usize) -> usize {
        self.split.get(position).copied().unwrap_or(0)
    }

    pub fn items_of_part(&self, part: usize) -> Vec<usize> {
        let positions = (0..self.items.len()).filter(|&position| self.part_at(position) == part);
        positions.map(|position| self.items[position]).collect()
    }

    /// Finds the position of the first item that covers `wanted`, which may be another job's item.
    pub fn position_covering(&self, problem: &Problem, wanted: usize) -> Option<usize> {
        let wanted_item = &problem.items[wanted];
        self.items.iter().position(|&own| own == wanted || problem.items[own].covers(wanted_item))
    }
}

/// Lists the items of all jobs, job after job. A position in this list is called an entry. An item
/// that two jobs share has two entries, because the jobs may read it in different passes.
pub fn entry_items(jobs: &[Job]) -> Vec<usize> {
    let mut items = Vec::new();
    for job in jobs {
        items.extend_from_slice(&job.items);
    }
    items
}

/// Returns the entries of each job.
pub fn entry_ranges(jobs: &[Job]) -> Vec<Range<usize>> {
    let mut ranges = Vec::with_capacity(jobs.len());
    let mut start = 0;
    for job in jobs {
        let end = start + job.items.len();
        ranges.push(start..end);
        start = end;
    }
    ranges
}

/// A pass for each entry of a list of jobs.
#[derive(Clone, Default)]
pub struct Assignment {
    pub passes: usize,
    pub pass_of_entry: Vec<usize>,
}

impl Assignment {
    /// Appends the assignment of the jobs that follow, whose passes come after the present ones.
    pub fn append(&mut self, next: &Self) {
        self.pass_of_entry.extend(next.pass_of_entry.iter().map(|pass| self.passes + pass));
        self.passes += next.passes;
    }
}
