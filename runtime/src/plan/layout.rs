//! From a pass for each demand to numbered slots, and each counter's way to them.

use alloc::vec::Vec;

use super::selection::{EVERY, Selection, Use, plain};
use super::{Pass, PlannedCounter, Slot, Source};
use crate::plan::order::Order;
use crate::{Counters, Event, TopologyError};

/// `pass_of` has a pass for each demand. Passes that no demand uses are left out.
pub(super) fn lay_out(
    counters: &Counters,
    selection: &Selection,
    pass_of: &[usize],
) -> Result<(Vec<Pass>, Vec<PlannedCounter>), TopologyError> {
    let mut uses = selection.uses();
    uses.order_by_key(|it| pass_of[it.index]);
    let unplanned = |&request| PlannedCounter { request, sources: Vec::new() };
    let planned = selection.requests.iter().map(unplanned).collect();
    let mut layout = Layout { counters, passes: Vec::new(), slots: Vec::new(), planned };
    for in_pass in uses.chunk_by(|a, b| pass_of[a.index] == pass_of[b.index]) {
        let mut blocks = in_pass.chunk_by(|a, b| a.family.0 == b.family.0);
        blocks.try_for_each(|in_block| layout.block(in_block))?;
        layout.passes.push(Pass { slots: core::mem::take(&mut layout.slots) });
    }
    Ok((layout.passes, layout.planned))
}

struct Layout<'a> {
    counters: &'a Counters,
    passes: Vec<Pass>,
    /// Of the pass in hand.
    slots: Vec<Slot>,
    planned: Vec<PlannedCounter>,
}

impl Layout<'_> {
    /// Slots that span the block come first, and then those of single instances.
    fn block(&mut self, uses: &[Use]) -> Result<(), TopologyError> {
        let first_slot = self.slots.len();
        let mut local = Vec::new();
        for family in uses.chunk_by(|a, b| a.family == b.family) {
            if family.iter().all(|it| it.demand.is_local && it.form == 0) {
                local.extend_from_slice(family);
                continue;
            }
            for readers in family.chunk_by(|a, b| a.form == b.form) {
                if readers[0].form != 0 {
                    self.feed_mode(first_slot, readers)?;
                }
                self.read(self.slots.len() - first_slot, readers)?;
            }
        }
        let spanning = self.slots.len() - first_slot;
        let numbered = number_by_instance(local);
        for slot in numbered.chunk_by(|(a, x), (b, y)| (a, x.family) == (b, y.family)) {
            let readers: Vec<_> = slot.iter().map(|&(_, reader)| reader).collect();
            self.read(spanning + slot[0].0, &readers)?;
        }
        Ok(())
    }

    /// Makes sure that the last slot counts the plain event of the mode that these demands read.
    fn feed_mode(&mut self, first_slot: usize, readers: &[Use]) -> Result<(), TopologyError> {
        let event = plain(readers[0].demand.event);
        let instances = wanted_instances(self.counters, readers);
        match self.slots.last_mut().filter(|last| last.event == event) {
            Some(shared) => shared.instances = union(shared.instances.take(), &instances),
            None => self.push(event, self.slots.len() - first_slot, instances, false)?,
        }
        Ok(())
    }

    /// Adds the slot of the one event that these demands read.
    fn read(&mut self, number: usize, readers: &[Use]) -> Result<(), TopologyError> {
        let event = readers[0].demand.event;
        let source = Source { event, pass: self.passes.len(), slot: self.slots.len() };
        for reader in readers {
            let sources = &mut self.planned[reader.demand.request].sources;
            if sources.last() != Some(&source) {
                sources.push(source);
            }
        }
        self.push(event, number, wanted_instances(self.counters, readers), true)
    }

    fn push(
        &mut self,
        event: Event,
        number: usize,
        instances: Option<Vec<u32>>,
        read: bool,
    ) -> Result<(), TopologyError> {
        let mut slot = Slot { event, event_id: 0, number: number as u32, instances, read };
        slot.event_id = self.counters.event_id(slot.programmed_event())?;
        self.slots.push(slot);
        Ok(())
    }
}

/// Numbers the events of each instance from 0, and sorts the demands by number and event.
fn number_by_instance(mut uses: Vec<Use<'_>>) -> Vec<(usize, Use<'_>)> {
    let instance = |it: &Use| it.demand.instances.start;
    uses.order_by_key(instance);
    let mut numbered = Vec::new();
    for on_instance in uses.chunk_by(|a, b| instance(a) == instance(b)) {
        for (number, readers) in on_instance.chunk_by(|a, b| a.family == b.family).enumerate() {
            numbered.extend(readers.iter().map(|&reader| (number, reader)));
        }
    }
    numbered.order_by_key(|(number, it)| (*number, it.family));
    numbered
}

fn wanted_instances(counters: &Counters, readers: &[Use]) -> Option<Vec<u32>> {
    let present = counters.instances(readers[0].demand.event.block).ok();
    let ranges = readers.iter().map(|it| it.demand.instances.clone());
    if ranges.clone().any(|range| range.end == EVERY) {
        let mut all = Vec::with_capacity(present?.len());
        all.extend(present?.iter());
        return Some(all);
    }
    let exists = |instance: &u32| present.is_none_or(|present| present.contains(*instance));
    Some(sorted_set(ranges.flatten().filter(exists).collect()))
}

fn union(first: Option<Vec<u32>>, second: &Option<Vec<u32>>) -> Option<Vec<u32>> {
    Some(sorted_set([first?.as_slice(), second.as_ref()?].concat()))
}

fn sorted_set(mut instances: Vec<u32>) -> Vec<u32> {
    instances.order();
    instances.dedup();
    instances
}
