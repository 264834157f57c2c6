//! What a collection scheme decides: which pass counts each demand, and why so many are needed.

use alloc::vec::Vec;

use super::Cause;

pub(super) struct Schedule {
    /// The pass of each demand of the selection. The numbers may have gaps.
    pub pass_of_demand: Vec<usize>,
    /// The causes whose passes add up to the lower bound.
    pub causes: Vec<Cause>,
}
