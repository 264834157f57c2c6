//! What a collection scheme decides: which pass counts each demand, and why so many are needed.

use alloc::vec;
use alloc::vec::Vec;

use super::order::distinct;
use super::selection::Selection;
use super::{Cause, Limit};

pub(super) struct Schedule {
    /// The pass of each demand of the selection. The numbers may have gaps.
    pub pass_of_demand: Vec<usize>,
    /// The causes whose passes add up to the lower bound.
    pub causes: Vec<Cause>,
}

impl Schedule {
    /// Puts every demand in one pass, for hardware that counts all its events at once.
    pub fn all_at_once(selection: &Selection) -> Self {
        let readers = distinct(selection.demands.iter().map(|demand| demand.request).collect());
        let counters: Vec<_> = readers.iter().map(|&request| selection.requests[request]).collect();
        let mut causes = Vec::new();
        // A selection that reads no event needs no pass.
        if !counters.is_empty() {
            let limit = Limit::AllAtOnce;
            causes.push(Cause { limit, passes: 1, pass_group: None, stage: None, counters });
        }
        Self { pass_of_demand: vec![0; selection.demands.len()], causes }
    }
}
