//! Notices values that are changed by zeros which stand for instances that the chip lacks.
//!
//! Some tools write a column for every instance of the table, and 0 for those that are missing or
//! fused off. Such readings are evaluated as they are, so the caller has to be told where that
//! matters. An idle instance reads 0 too, so the advice waits until all samples have been seen.

use std::collections::BTreeSet;

use gpu_counters::{Block, Counter, Counters, Formula, Reduction, Term};
use gpu_counters_text::wording::listed;

use super::recipe::{Recipe, Subject};
use crate::place::Place;
use crate::sample::{Device, Sample, mask_of};

/// Watches one counter on one device.
pub struct PaddingWatch {
    counter: Counter,
    blocks: Vec<PaddedBlock>,
    /// The device's counters, with only the likely instances of each of the `blocks`.
    without_padding: Option<Counters>,
    change: Option<Change>,
}

/// A block of which the input has more instances than the chip has working ones.
struct PaddedBlock {
    block: Block,
    working: u32,
    /// Whether the chip is known to have no fused-off instance, so that the first ones all work.
    is_whole: bool,
    /// The instances that have read more than 0 so far.
    active: BTreeSet<u32>,
}

/// A value that the padding has changed.
struct Change {
    place: Place,
    value: f64,
    without_padding: f64,
    /// The value over the active instances alone. The catalog gives some cut-down products the size
    /// of the whole chip, and then this is the true one.
    of_active: Option<f64>,
}

impl PaddingWatch {
    /// Returns `None` if no padding can change the recipe's value on this device.
    pub fn new(recipe: &Recipe, device: &Device) -> Option<Self> {
        let Subject::Public(counter) = recipe.subject else { return None };
        let is_read = |block: &Block| {
            recipe.needs.iter().any(|need| need.event.block().unfiltered() == *block)
        };
        let read_blocks = device.fit.oversized.iter().copied().filter(is_read);
        let blocks: Vec<_> =
            read_blocks.filter_map(|block| PaddedBlock::new(block, &device.counters)).collect();
        if blocks.is_empty() || !zeros_can_change(counter.formula()) {
            return None;
        }
        let without_padding = narrow(&device.counters, &blocks, PaddedBlock::likely_instances);
        Some(Self { counter, blocks, without_padding, change: None })
    }

    /// Learns which instances are active in a sample, and whether the padding changes its `value`.
    pub fn observe(&mut self, recipe: &Recipe, sample: &Sample, value: f64) {
        let mut has_learnt = false;
        for block in &mut self.blocks {
            has_learnt |= block.add_active_instances(recipe, sample);
        }
        // If more instances are active than the chip should have, the zeros were only idle ones.
        if !self.blocks.iter().all(PaddedBlock::can_be_padded) {
            self.blocks.retain(PaddedBlock::can_be_padded);
            self.change = None;
        }
        let table = &sample.device.counters;
        if has_learnt {
            self.without_padding = narrow(table, &self.blocks, PaddedBlock::likely_instances);
            if let Some(outdated) = &mut self.change {
                outdated.of_active = None;
            }
        } else if self.change.is_some() {
            return;
        }

        let Some(counters) = &self.without_padding else { return };
        let readings = sample.choose(recipe.needs.as_slice().into(), false);
        if let Ok(without_padding) = counters.evaluate(self.counter, &readings)
            && without_padding != value
        {
            let only_active = narrow(table, &self.blocks, |block| block.active.clone());
            let of_active =
                only_active.and_then(|only| only.evaluate(self.counter, &readings).ok());
            let place = sample.place.clone();
            self.change = Some(Change { place, value, without_padding, of_active });
        }
    }

    /// Returns a warning if the padding has changed a value.
    pub fn warning(&self) -> Option<String> {
        let Change { place, value, without_padding, of_active } = self.change.as_ref()?;
        let remedies = listed(self.blocks.iter().map(PaddedBlock::remedy));
        let mut warning = format!(
            "{place}: {} is {value} because it counts the zeros of instances that the chip lacks; \
             with {remedies} it is {without_padding}",
            self.counter
        );
        if let Some(of_active) = of_active.filter(|of_active| of_active != without_padding) {
            let settings = listed(self.blocks.iter().map(|block| block.setting(&block.active)));
            warning += &format!(
                ". If all that never read more than 0 are fused off, with {settings} it is {of_active}"
            );
        }
        Some(warning)
    }
}

impl PaddedBlock {
    fn new(block: Block, counters: &Counters) -> Option<Self> {
        let working = counters.working_instances(block)?;
        let is_whole = counters.instances_on_chip(block) == Some(working);
        Some(Self { block, working, is_whole, active: BTreeSet::new() })
    }

    /// Adds the instances that are active in a sample, and tells whether any of them is new.
    fn add_active_instances(&mut self, recipe: &Recipe, sample: &Sample) -> bool {
        let known = self.active.len();
        let events = recipe.needs.iter().map(|need| need.event);
        for event in events.filter(|event| event.block().unfiltered() == self.block) {
            let readings = sample.merged.instances(&sample.device.layout, event);
            // An instance without a reading is NaN.
            let active = (0..).zip(readings).filter(|(_, reading)| reading.abs() > 0.0);
            self.active.extend(active.map(|(instance, _)| instance));
        }
        self.active.len() > known
    }

    fn can_be_padded(&self) -> bool {
        self.active.len() <= self.working as usize
    }

    /// Returns the active instances, and the first idle ones that make up the working number.
    fn likely_instances(&self) -> BTreeSet<u32> {
        let idle = (0..).filter(|instance| !self.active.contains(instance));
        let candidates = self.active.iter().copied().chain(idle);
        candidates.take(self.working as usize).collect()
    }

    /// Words the setting that leaves out the padding. It gives no value that would be a guess.
    fn remedy(&self) -> String {
        let Self { block, working, .. } = *self;
        let all_are_active = self.active.len() == working as usize;
        let are_the_first = self.active.last().is_none_or(|&last| last < working);
        if all_are_active || (are_the_first && self.is_whole) {
            return self.setting(&self.likely_instances());
        }
        format!("a `--set {block}.mask=` of the {working} that work (the zeros do not show which)")
    }

    /// Words the setting that keeps these instances: a count if it can, and otherwise a mask.
    fn setting(&self, instances: &BTreeSet<u32>) -> String {
        let (block, count) = (self.block, instances.len());
        match instances.last() {
            Some(&last) if last as usize >= count => {
                format!("`--set {block}.mask={}`", hexadecimal(&mask_of(instances)))
            }
            _ => format!("`--set {block}.instances={count}`"),
        }
    }
}

/// Returns the counters with only the `kept` instances of each block. Returns `None` if there is no
/// block, or if a mask cannot be set.
fn narrow(
    table: &Counters,
    blocks: &[PaddedBlock],
    kept: fn(&PaddedBlock) -> BTreeSet<u32>,
) -> Option<Counters> {
    let mut counters = table.clone();
    for padded in blocks {
        counters.set_instance_mask(padded.block, &mask_of(&kept(padded))).ok()?;
    }
    (!blocks.is_empty()).then_some(counters)
}

/// Writes a mask, whose lowest word is first, as one number.
fn hexadecimal(mask: &[u64]) -> String {
    let digits: String = mask.iter().rev().map(|word| format!("{word:016x}")).collect();
    format!("0x{}", digits.trim_start_matches('0'))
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
