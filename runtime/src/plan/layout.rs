//! From a pass for each demand to numbered slots, and each counter's way to them.

use alloc::vec::Vec;

use super::selection::{Demand, EVERY, Selection};
use super::{Pass, PlannedCounter, Slot, Source};
use crate::{Counters, Event, TopologyError};

/// The event in the first slot of a mode's pair, or else the event itself.
pub(super) fn plain(event: Event) -> Event {
    event.slot_pair().map_or(event, |[first, _]| first.canonical())
}

/// `pass_of` has a pass for each demand. Passes that no demand uses are left out.
pub(super) fn lay_out(
    counters: &Counters,
    selection: &Selection,
    pass_of: &[usize],
) -> Result<(Vec<Pass>, Vec<PlannedCounter>), TopologyError> {
    let mut placed: Vec<Placed> = (selection.demands.iter().zip(pass_of))
        .map(|(demand, &pass)| {
            let (event, plain) = (demand.event, plain(demand.event));
            let mode = if plain == event { 0 } else { event.index + 1 };
            Placed { pass, block: event.block.index, plain: plain.index, mode, demand }
        })
        .collect();
    placed.sort_unstable_by_key(|it| (it.pass, it.block, it.plain, it.mode));

    let unplanned = |&request| PlannedCounter { request, sources: Vec::new() };
    let mut planned: Vec<_> = selection.requests.iter().map(unplanned).collect();
    let mut passes = Vec::new();
    for in_pass in placed.chunk_by(|a, b| a.pass == b.pass) {
        let mut slots = Vec::new();
        for readers in in_pass.chunk_by(|a, b| a.demand.event == b.demand.event) {
            push_slots(counters, &mut slots, readers)?;
            for Placed { demand, .. } in readers {
                let (pass, slot) = (passes.len(), slots.len() - 1);
                let source = Source { event: demand.event, pass, slot };
                let sources = &mut planned[demand.request].sources;
                if sources.last() != Some(&source) {
                    sources.push(source);
                }
            }
        }
        passes.push(Pass { slots });
    }
    Ok((passes, planned))
}

/// Sorts an event just before its forms under a mode.
struct Placed<'a> {
    pass: usize,
    block: u8,
    plain: u16,
    mode: u16,
    demand: &'a Demand,
}

/// Adds the slot or slots of the one event that these demands read.
fn push_slots(
    counters: &Counters,
    slots: &mut Vec<Slot>,
    readers: &[Placed],
) -> Result<(), TopologyError> {
    let event = readers[0].demand.event;
    let instances = wanted_instances(counters, readers);
    if event.slot_pair().is_some() {
        match slots.last_mut().filter(|last| last.event == plain(event)) {
            Some(shared) => shared.instances = union(shared.instances.take(), &instances),
            None => push_slot(counters, slots, plain(event), instances.clone(), false)?,
        }
    }
    push_slot(counters, slots, event, instances, true)
}

fn push_slot(
    counters: &Counters,
    slots: &mut Vec<Slot>,
    event: Event,
    instances: Option<Vec<u32>>,
    read: bool,
) -> Result<(), TopologyError> {
    let before = slots.last().filter(|last| last.block() == event.block);
    let number = before.map_or(0, |last| last.number + 1);
    let mut slot = Slot { event, event_id: 0, number, instances, read };
    slot.event_id = counters.event_id(slot.programmed_event())?;
    slots.push(slot);
    Ok(())
}

fn wanted_instances(counters: &Counters, readers: &[Placed]) -> Option<Vec<u32>> {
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
    instances.sort_unstable();
    instances.dedup();
    instances
}
