//! Notices a block that has fewer instances than the chip's constants give it.
//!
//! A table can hold a full chip's constants for a cut-down product. If the caller corrects only a
//! block's instances, a formula sums over the small chip and still divides by the size of the full one.

use std::collections::BTreeSet;

use gpu_counters::{Block, Counter, Counters, Formula, Term};
use gpu_counters_text::wording::{counted, listed};

type ConstantNames = BTreeSet<&'static str>;

/// A count of instances that is below the block's working ones.
pub struct Shortfall<'a> {
    counters: &'a Counters,
    block: Block,
    count: usize,
    working: usize,
    /// The constants that `working` is computed from. There is at least one.
    constants: ConstantNames,
}

impl<'a> Shortfall<'a> {
    /// Returns `None` unless constants give the block more than `count` working instances.
    pub fn new(counters: &'a Counters, block: Block, count: usize) -> Option<Self> {
        let working = counters.working_instances(block)? as usize;
        let constants: ConstantNames = counters.size_constants(block).collect();
        let falls_short = count < working && !constants.is_empty();
        falls_short.then_some(Self { counters, block, count, working, constants })
    }

    /// Words the flag that brings the constants into line with the count.
    pub fn remedy(&self) -> String {
        if let Some((name, value)) = self.fitting_constant() {
            return format!("`--set {name}={value}`");
        }
        let flags: Vec<_> = self.constants.iter().map(|name| format!("`--set {name}=N`")).collect();
        flags.join(" or ")
    }

    /// Finds the value that gives the count, if the block's size is proportional to one constant.
    fn fitting_constant(&self) -> Option<(&'static str, u64)> {
        let name = *self.constants.first().filter(|_| self.constants.len() == 1)?;
        let scaled = self.counters.constant(name)?.checked_mul(self.count as u64)?;
        let value = scaled / self.working as u64;
        let mut corrected = self.counters.clone();
        corrected.set_constant(name, value).ok()?;
        let working = corrected.working_instances(self.block)?;
        (working as usize == self.count).then_some((name, value))
    }

    /// Returns a warning if some of the selected counters depend on a constant behind the size.
    fn warning(&self, selected: &[Counter]) -> Option<String> {
        let behind_size = with_sources(self.counters, self.constants.iter().copied().collect());
        let mut affected = selected.to_vec();
        affected.retain(|counter| {
            let behind_value = with_sources(self.counters, constants_in(counter.formula()));
            !behind_value.is_disjoint(&behind_size)
        });
        if affected.is_empty() {
            return None;
        }
        Some(format!(
            "{} is set to {}, but has {} by {}, and that size still goes into {}; if the chip is \
             smaller, also give {}",
            self.block,
            counted(self.count, "instance"),
            self.working,
            listed(self.constants.iter().map(|name| format!("`{name}`"))),
            listed(affected.iter()),
            self.remedy()
        ))
    }
}

/// Returns a warning for each block that the caller has made smaller than the constants say, where
/// that matters to the selected counters.
pub fn warnings(counters: &Counters, selected: &[Counter]) -> Vec<String> {
    let mut warnings = Vec::new();
    for block in counters.blocks().filter(|&block| block == block.unfiltered()) {
        let Ok(present) = counters.instances(block) else { continue };
        let shortfall = Shortfall::new(counters, block, present.len());
        warnings.extend(shortfall.and_then(|shortfall| shortfall.warning(selected)));
    }
    warnings
}

/// Lists the constants that a formula reads. One may come twice.
pub fn constants_in(formula: Formula) -> Vec<&'static str> {
    match formula.term() {
        Term::Constant(name) => vec![name],
        _ => formula.operands().flat_map(constants_in).collect(),
    }
}

/// Returns these constants and all that they are derived from, directly or through others.
fn with_sources(counters: &Counters, mut unvisited: Vec<&'static str>) -> ConstantNames {
    let mut found = ConstantNames::new();
    while let Some(name) = unvisited.pop() {
        if found.insert(name) {
            unvisited.extend(counters.constant_sources(name));
        }
    }
    found
}
