//! Lower bounds by counting: items need at least their load divided by the capacity of a pass.

use alloc::vec::Vec;

use super::problem::{ANY_STAGE, Problem};
use crate::plan::order::{Order, distinct};

/// A claim that some items need at least a number of passes.
#[derive(Clone, Copy)]
pub struct Term {
    pub passes: usize,
    /// The claim is about the items of this stage. [`ANY_STAGE`] stands for all items.
    pub stage: u8,
    /// If this is set, the claim is only about the items that use this resource.
    pub resource: Option<usize>,
    /// Whether the claim was proved by an exhaustive search, and not by counting.
    pub by_packing: bool,
}

impl Term {
    /// Tells whether the claim is about this item.
    pub fn concerns(self, problem: &Problem, item: usize) -> bool {
        let item = &problem.items[item];
        let has_stage = self.stage == ANY_STAGE || item.stage == self.stage;
        has_stage && self.resource.is_none_or(|resource| item.uses(resource))
    }
}

/// Two lower bounds for the same items.
pub struct Terms {
    /// A term for each stage. Stages never share a pass, so these add up.
    pub by_stage: Vec<Term>,
    /// A term for all items together.
    pub overall: Term,
}

impl Terms {
    pub fn by_counting(problem: &Problem, capacity: &[u32], items: &[usize]) -> Self {
        let stage_of = |item: &usize| problem.items[*item].stage;
        let mut items = distinct(items.to_vec());
        items.order_by_key(stage_of);

        let mut by_stage = Vec::new();
        for in_stage in items.chunk_by(|a, b| stage_of(a) == stage_of(b)) {
            let stage = stage_of(&in_stage[0]);
            if stage != ANY_STAGE {
                by_stage.push(count_scarcest(problem, capacity, in_stage, stage));
            }
        }
        Self { by_stage, overall: count_scarcest(problem, capacity, &items, ANY_STAGE) }
    }

    /// Returns the terms of the higher of the two bounds.
    pub fn strongest(&self) -> &[Term] {
        if total_passes(&self.by_stage) > self.overall.passes {
            &self.by_stage
        } else {
            core::slice::from_ref(&self.overall)
        }
    }

    /// Returns the higher of the two bounds.
    pub fn passes(&self) -> usize {
        total_passes(self.strongest())
    }
}

fn total_passes(terms: &[Term]) -> usize {
    terms.iter().map(|term| term.passes).sum()
}

/// Returns the term of the resource whose load is highest in proportion to its capacity.
fn count_scarcest(problem: &Problem, capacity: &[u32], items: &[usize], stage: u8) -> Term {
    let load = problem.load(items);
    // A cap can be 0.
    let capacity_of = |resource: usize| capacity[resource].max(1);
    // Cross-multiplying compares two ratios without rounding them.
    let cross = |a: usize, b: usize| u64::from(load[a]) * u64::from(capacity_of(b));
    let loaded = (0..load.len()).filter(|&resource| load[resource] > 0);
    let scarcest = loaded.max_by(|&a, &b| cross(a, b).cmp(&cross(b, a)));
    let passes = scarcest.map_or(0, |resource| load[resource].div_ceil(capacity_of(resource)));
    Term { passes: passes as usize, stage, resource: scarcest, by_packing: false }
}
