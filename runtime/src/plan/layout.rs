//! Turns a schedule into a plan: numbers the slots of each pass, and tells each request which
//! slots it reads.

use alloc::vec::Vec;

use super::order::{Order, distinct};
use super::schedule::Schedule;
use super::selection::{Demand, OPEN_END, Selection, plain_event};
use super::{Pass, Plan, PlanOptions, PlannedCounter, Request, Slot, Source};
use crate::{Counters, Event, TopologyError};

/// Builds the plan of a schedule. A pass that has no demand is left out.
pub(super) fn lay_out(
    counters: &Counters,
    selection: &Selection,
    schedule: Schedule,
    options: &PlanOptions,
) -> Result<Plan, TopologyError> {
    let Schedule { pass_of_demand, causes } = schedule;
    let without_sources = |&request| {
        let counter = if let Request::Public(counter) = request { Some(counter) } else { None };
        PlannedCounter { request, counter, sources: Vec::new() }
    };
    let plan = Plan {
        passes: Vec::new(),
        counters: selection.requests.iter().map(without_sources).collect(),
        causes,
        streaming: options.streaming,
    };
    let mut layout = Layout { counters, plan, slots: Vec::new() };

    // The sort is stable, so the demands of a pass stay sorted by block, family and event.
    let mut by_pass: Vec<usize> = (0..selection.demands.len()).collect();
    by_pass.order_by_key(|&index| pass_of_demand[index]);
    for indices in by_pass.chunk_by(|&a, &b| pass_of_demand[a] == pass_of_demand[b]) {
        let demands: Vec<_> = indices.iter().map(|&index| &selection.demands[index]).collect();
        layout.add_pass(&demands)?;
    }
    Ok(layout.plan)
}

struct Layout<'a> {
    counters: &'a Counters,
    plan: Plan,
    /// The slots of the pass that is being laid out.
    slots: Vec<Slot>,
}

impl Layout<'_> {
    fn add_pass(&mut self, demands: &[&Demand]) -> Result<(), TopologyError> {
        for in_block in demands.chunk_by(|a, b| a.same_block(b)) {
            self.add_block(in_block)?;
        }
        self.plan.passes.push(Pass { slots: core::mem::take(&mut self.slots), metric_set: None });
        Ok(())
    }

    /// Adds the slots of one block. Slots that span all instances get the lowest numbers, and
    /// per-instance slots follow.
    fn add_block(&mut self, demands: &[&Demand]) -> Result<(), TopologyError> {
        let block_start = self.slots.len();
        let mut per_instance = Vec::new();
        for family in demands.chunk_by(|a, b| a.same_family(b)) {
            if family.iter().all(|demand| demand.is_per_instance && !demand.has_mode()) {
                per_instance.extend_from_slice(family);
                continue;
            }
            for readers in family.chunk_by(|a, b| a.same_event(b)) {
                if readers[0].has_mode() {
                    self.feed_mode(self.slots.len() - block_start, readers)?;
                }
                self.add_read_slot(self.slots.len() - block_start, readers)?;
            }
        }

        let spanning_slots = self.slots.len() - block_start;
        let numbered = number_within_instances(per_instance);
        let same_slot = |a: &NumberedDemand, b: &NumberedDemand| a.slot_key() == b.slot_key();
        for in_slot in numbered.chunk_by(same_slot) {
            let readers: Vec<_> = in_slot.iter().map(|reader| reader.demand).collect();
            self.add_read_slot(spanning_slots + in_slot[0].number, &readers)?;
        }
        Ok(())
    }

    /// Makes the last slot count the plain event, because a mode works on the slot before its own.
    /// If the last slot has another event, a new slot with this number is added.
    fn feed_mode(&mut self, number: usize, readers: &[&Demand]) -> Result<(), TopologyError> {
        let event = plain_event(readers[0].event);
        let instances = wanted_instances(self.counters, readers);
        match self.slots.last_mut() {
            Some(last) if last.event == event => {
                last.instances = union(last.instances.as_deref(), instances.as_deref());
                Ok(())
            }
            _ => self.add_slot(event, number, instances, false),
        }
    }

    /// Adds a slot for the event that the demands share, and makes it a source of their requests.
    fn add_read_slot(&mut self, number: usize, readers: &[&Demand]) -> Result<(), TopologyError> {
        let event = readers[0].event;
        let source = Source { event, pass: self.plan.passes.len(), slot: self.slots.len() };
        for reader in readers {
            // A formula that reads two slices of one event has two demands, but one source.
            let sources = &mut self.plan.counters[reader.request].sources;
            if sources.last() != Some(&source) {
                sources.push(source);
            }
        }
        let instances = wanted_instances(self.counters, readers);
        self.add_slot(event, number, instances, true)
    }

    fn add_slot(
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

/// A per-instance demand, with the number of its event among the events of its instance.
struct NumberedDemand<'a> {
    number: usize,
    demand: &'a Demand,
}

impl NumberedDemand<'_> {
    /// Returns a key that is equal for the demands that share a [`Slot`].
    fn slot_key(&self) -> (usize, (u8, u16)) {
        (self.number, self.demand.family)
    }
}

/// Numbers the events of each instance from 0. Returns the demands sorted by number and event.
fn number_within_instances(mut demands: Vec<&Demand>) -> Vec<NumberedDemand<'_>> {
    demands.order_by_key(|demand| demand.instances.start);
    let mut numbered = Vec::new();
    for on_instance in demands.chunk_by(|a, b| a.instances.start == b.instances.start) {
        let families = on_instance.chunk_by(|a, b| a.same_family(b));
        for (number, readers) in families.enumerate() {
            numbered.extend(readers.iter().map(|&demand| NumberedDemand { number, demand }));
        }
    }
    numbered.order_by_key(NumberedDemand::slot_key);
    numbered
}

/// Lists the instances that the demands want and the chip has. Returns `None` if they want every
/// instance and the number of instances is not known.
fn wanted_instances(counters: &Counters, readers: &[&Demand]) -> Option<Vec<u32>> {
    let present = counters.instances(readers[0].event.block).ok();
    if readers.iter().any(|reader| reader.instances.end == OPEN_END) {
        let present = present?;
        let mut all = Vec::with_capacity(present.len());
        all.extend(present.iter());
        return Some(all);
    }
    let mut wanted = Vec::new();
    for reader in readers {
        wanted.extend(reader.instances.clone());
    }
    if let Some(present) = present {
        wanted.retain(|&instance| present.contains(instance));
    }
    Some(distinct(wanted))
}

/// Joins two lists of instances, where `None` stands for every instance.
fn union(first: Option<&[u32]>, second: Option<&[u32]>) -> Option<Vec<u32>> {
    Some(distinct([first?, second?].concat()))
}
