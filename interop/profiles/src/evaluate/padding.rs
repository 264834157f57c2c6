//! Notices values that are changed by zeros which stand for instances that the chip lacks.
//!
//! Some tools write a column for every instance of the table, and 0 for those that are not there.
//! Such readings are evaluated as they are, so the caller has to be told where that matters.

use gpu_counters::{Block, Counter, Counters, Formula, Reduction, Term};
use gpu_counters_text::wording::listed;

use super::recipe::{Recipe, Subject};
use crate::sample::{Device, Sample};

/// Watches one counter on one device.
pub struct PaddingWatch {
    counter: Counter,
    /// The sizes that the chip may have, the smallest first.
    sizes: Vec<ChipSize>,
}

struct ChipSize {
    /// The number of instances of each block that the input has too many columns for.
    counts: Vec<(Block, u32)>,
    /// The device's counters, with only those instances.
    counters: Counters,
}

impl PaddingWatch {
    /// Returns `None` if no padding can change the recipe's value on this device.
    pub fn new(recipe: &Recipe, device: &Device) -> Option<Self> {
        let Subject::Public(counter) = recipe.subject else { return None };
        let mut blocks = device.oversized_blocks.clone();
        blocks.retain(|&block| {
            recipe.needs.iter().any(|need| need.event.block().unfiltered() == block)
        });
        if blocks.is_empty() || !zeros_can_change(counter.formula()) {
            return None;
        }
        // On a cut-down chip the zeros begin after the working instances if the tool renumbers them,
        // and otherwise after the fused-off ones too.
        let sizes = [Counters::working_instances, Counters::instances_on_chip]
            .map(|count_of| ChipSize::new(&device.counters, &blocks, count_of));
        Some(Self { counter, sizes: sizes.into_iter().flatten().collect() })
    }

    /// Returns a warning if the sample is padded, and the counter's `value` differs without that.
    pub fn check(&self, recipe: &Recipe, sample: &Sample, value: f64) -> Option<String> {
        let size = self.sizes.iter().find(|size| size.has_only_zeros_beyond(recipe, sample))?;
        let readings = sample.choose(recipe.needs.as_slice().into(), false);
        let on_chip = size.counters.evaluate(self.counter, &readings).ok()?;
        if on_chip == value {
            return None;
        }
        let flags =
            size.counts.iter().map(|(block, count)| format!("`--set {block}.instances={count}`"));
        Some(format!(
            "{}: {} is {value} because it counts the zeros of instances that the chip lacks; \
             with {} it is {on_chip}",
            sample.place,
            self.counter,
            listed(flags)
        ))
    }
}

impl ChipSize {
    fn new(
        table: &Counters,
        blocks: &[Block],
        count_of: fn(&Counters, Block) -> Option<u32>,
    ) -> Option<Self> {
        let mut size = Self { counts: Vec::new(), counters: table.clone() };
        for &block in blocks {
            let count = count_of(table, block)?;
            size.counters.set_instances(block, count).ok()?;
            size.counts.push((block, count));
        }
        Some(size)
    }

    fn has_only_zeros_beyond(&self, recipe: &Recipe, sample: &Sample) -> bool {
        for need in &recipe.needs {
            let block = need.event.block().unfiltered();
            let Some(&(_, count)) = self.counts.iter().find(|(sized, _)| *sized == block) else {
                continue;
            };
            let readings = sample.merged.instances(&sample.device.layout, need.event);
            // An instance without a reading is NaN.
            if readings.iter().skip(count as usize).any(|reading| reading.abs() > 0.0) {
                return false;
            }
        }
        true
    }
}

/// Tells whether further instances that read 0 can change the formula's value. They cannot change
/// the sum or the maximum of an event, and most formulas have no other reduction.
fn zeros_can_change(formula: Formula) -> bool {
    let is_event = |operand: Formula| matches!(operand.term(), Term::Event(_));
    match formula.term() {
        Term::Reduce(Reduction::Sum | Reduction::Max) => !formula.operands().all(is_event),
        Term::Reduce(_) => true,
        _ => formula.operands().any(zeros_can_change),
    }
}
