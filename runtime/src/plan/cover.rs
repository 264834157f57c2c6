//! Finds the fewest sets that cover a selection.
//!
//! A *need* is the sets of which one must be chosen, as a bit for each. The search is a branch and
//! bound. Needs that share no set take a set each, which gives the bound.

use alloc::vec::Vec;

use super::order::{Order, distinct};

/// The search looks at this many needs before it settles for the best cover so far.
const DEFAULT_STEPS: u64 = 10_000_000;

pub(super) struct Cover {
    /// A bit for each chosen set.
    pub sets: u128,
    pub lower_bound: usize,
    /// Needs that share no set. There are as many as the bound, unless only the search has proved it.
    pub disjoint_needs: Vec<u128>,
}

/// Covers needs, of which none may be empty. The same needs give the same cover, in any order.
pub(super) fn fewest_sets(needs: Vec<u128>, steps: Option<u64>) -> Cover {
    let needs = essential(needs);
    let mut search = Search { best: greedy(&needs), steps_left: steps.unwrap_or(DEFAULT_STEPS) };
    let is_proved = search.improve(&needs, 0);
    let disjoint_needs = Vec::from_iter(disjoint(&needs));
    let lower_bound = if is_proved { size(search.best) } else { disjoint_needs.len() };
    Cover { sets: search.best, lower_bound, disjoint_needs }
}

fn size(sets: u128) -> usize {
    sets.count_ones() as usize
}

/// Lists each set of a mask, as a mask of its own.
pub(super) fn members(sets: u128) -> impl DoubleEndedIterator<Item = u128> {
    (0..u128::BITS).map(|position| 1 << position).filter(move |set| sets & set != 0)
}

/// Drops each need that is met whenever a narrower one is, and puts the narrowest first.
fn essential(needs: Vec<u128>) -> Vec<u128> {
    let mut needs = distinct(needs);
    needs.order_by_key(|&need| size(need));
    let mut kept: Vec<u128> = Vec::new();
    for need in needs {
        if kept.iter().all(|narrower| narrower & !need != 0) {
            kept.push(need);
        }
    }
    kept
}

/// Takes the set that meets the most open needs, again and again. Of equal ones it takes the first.
fn greedy(needs: &[u128]) -> u128 {
    let mut chosen = 0;
    loop {
        let open = needs.iter().filter(|&need| need & chosen == 0);
        let candidates = open.clone().fold(0, |sets, need| sets | need);
        let met_by = |set: &u128| open.clone().filter(|&need| need & set != 0).count();
        match members(candidates).rev().max_by_key(met_by) {
            Some(set) => chosen |= set,
            None => return chosen,
        }
    }
}

/// Picks needs of which no two share a set.
fn disjoint(needs: &[u128]) -> impl Iterator<Item = u128> {
    let mut taken = 0;
    needs.iter().copied().filter(move |need| {
        let is_new = need & taken == 0;
        taken |= if is_new { *need } else { 0 };
        is_new
    })
}

struct Search {
    best: u128,
    steps_left: u64,
}

impl Search {
    /// Looks for a smaller cover that has the `chosen` sets. `open` has the other needs, narrowest
    /// first. Returns `false` if it ran out of steps.
    fn improve(&mut self, open: &[u128], chosen: u128) -> bool {
        if size(chosen) + disjoint(open).count() >= size(self.best) {
            return true;
        }
        let Some(&narrowest) = open.first() else {
            self.best = chosen;
            return true;
        };
        // A cover with a set that was tried has been seen, so later branches do without it.
        let mut tried = 0;
        for set in members(narrowest) {
            let Some(steps_left) = self.steps_left.checked_sub(open.len() as u64) else {
                return false;
            };
            self.steps_left = steps_left;
            let unmet = open.iter().filter(|&need| need & set == 0);
            let mut still_open = Vec::from_iter(unmet.map(|need| need & !tried));
            still_open.order_by_key(|&need| size(need));
            if !self.improve(&still_open, chosen | set) {
                return false;
            }
            tried |= set;
        }
        true
    }
}
