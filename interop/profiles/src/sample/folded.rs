//! Turns the instances of rocprof v1 and v2 into the reductions that the definitions mean.
//!
//! Those profilers give a block 16 instances at most. Where the chip has more, in several shader
//! engines or dies, they *fold* them: instance N is the sum of the Nth unit of each. The definitions
//! follow rocprofv3, which has an instance for each unit. The sum is the same either way. The
//! maximum and the minimum are too high, by about the number of engines or dies.

use std::collections::{BTreeMap, BTreeSet};

use gpu_counters::{Counters, Event, Reduction};
use gpu_counters_text::wording::listed;

use super::meaning::{Fold, Meaning};
use crate::table::Number;

const FOLDED_INSTANCES: u32 = 16;

/// The blocks that are folded, and the constant that says how many units make one instance.
const FOLDED_BLOCKS: [(&str, &str); 4] = [
    ("TA", "shader_engines"),
    ("TD", "shader_engines"),
    ("TCP", "shader_engines"),
    ("TCC", "xccs"),
];

fn constant_of(event: Event) -> Option<&'static str> {
    let block = event.block().unfiltered().name();
    FOLDED_BLOCKS.iter().find(|(name, _)| *name == block).map(|&(_, constant)| constant)
}

/// Tells whether an instance of the event is the sum of several units. The number of engines may
/// be unknown, but is never 1 where it is. A chip that counts no dies has one.
fn is_folded(event: Event, counters: &Counters) -> bool {
    constant_of(event).is_some_and(|constant| match counters.constant(constant) {
        Some(units) => units > 1,
        None => constant != "xccs",
    })
}

/// Gives the folded columns their true meaning. Returns a warning if there are any.
pub fn fold_columns(columns: &mut [(&str, Meaning)], counters: &Counters) -> Option<String> {
    // rocprofiler-compute has the profiler give some events for each die, and numbers them through.
    let mut unfolded = BTreeSet::new();
    for (_, meaning) in &*columns {
        if let Meaning::Instance(event, FOLDED_INSTANCES..) = *meaning {
            unfolded.insert(event);
        }
    }
    let mut blocks = BTreeSet::new();
    for (_, meaning) in columns {
        let (event, fold) = match *meaning {
            Meaning::Instance(event, instance) if !unfolded.contains(&event) => {
                (event, Fold::Instance(instance))
            }
            Meaning::Reduced(event, by @ (Reduction::Max | Reduction::Min), _) => {
                (event, Fold::Reduced(by))
            }
            Meaning::Given(Some(counter)) => match counter.as_reduction() {
                Some((Reduction::Avg, event)) => (event, Fold::Reduced(Reduction::Avg)),
                _ => continue,
            },
            _ => continue,
        };
        if is_folded(event, counters) {
            *meaning = Meaning::Folded(event, fold);
            blocks.insert(event.block().unfiltered().name());
        }
    }
    (!blocks.is_empty()).then(|| {
        format!(
            "rocprof v1 and v2 give {} as {FOLDED_INSTANCES} instances, each a sum over all shader \
             engines or dies; a maximum or a minimum is divided by their number, and is an estimate",
            listed(blocks.iter())
        )
    })
}

/// The columns of one folded event, by their positions.
#[derive(Default)]
pub struct FoldedColumns {
    instances: BTreeMap<u32, usize>,
    reductions: Vec<(Reduction, usize)>,
}

/// How to compute one reduction of an event from folded columns.
pub struct Unfolding {
    pub event: Event,
    pub by: Reduction,
    sources: Vec<usize>,
    multiplier: f64,
    divisor: f64,
}

impl FoldedColumns {
    pub fn add(&mut self, fold: Fold, position: usize) {
        match fold {
            Fold::Instance(instance) => _ = self.instances.insert(instance, position),
            Fold::Reduced(by) => self.reductions.push((by, position)),
        }
    }

    /// Lists the ways to the event's sum, maximum and minimum. The better of two comes first.
    pub fn unfoldings(&self, event: Event, counters: &Counters) -> Vec<Unfolding> {
        let stated = counters.instance_count(event.block()).unwrap_or(FOLDED_INSTANCES);
        let instance_count = stated.min(FOLDED_INSTANCES);
        let units = constant_of(event).and_then(|constant| counters.constant(constant));
        let all_instances: Option<Vec<_>> =
            (0..instance_count).map(|instance| self.instances.get(&instance).copied()).collect();

        let mut unfoldings = Vec::new();
        let mut add = |by, sources, multiplier: u32| {
            let divisor = if by == Reduction::Sum { Some(1) } else { units };
            if let Some(divisor) = divisor.map(|units| units as f64) {
                unfoldings.push(Unfolding {
                    event,
                    by,
                    sources,
                    multiplier: multiplier.into(),
                    divisor,
                });
            }
        };
        if let Some(instances) = all_instances {
            for by in [Reduction::Sum, Reduction::Max, Reduction::Min] {
                add(by, instances.clone(), 1);
            }
        }
        for &(by, position) in &self.reductions {
            match by {
                Reduction::Avg => add(Reduction::Sum, vec![position], instance_count),
                _ => add(by, vec![position], 1),
            }
        }
        unfoldings
    }
}

impl Unfolding {
    /// Computes the reduction, if `number_at` gives a number for each position that it needs.
    pub fn compute(&self, number_at: impl Fn(usize) -> Option<f64>) -> Option<Number> {
        let numbers: Option<Vec<_>> = self.sources.iter().copied().map(number_at).collect();
        let combine = |total: f64, next: f64| match self.by {
            Reduction::Max => total.max(next),
            Reduction::Min => total.min(next),
            _ => total + next,
        };
        let reduced = numbers?.into_iter().reduce(combine)?;
        Some(Number::of_real(reduced * self.multiplier / self.divisor))
    }
}
