//! A finished plan: what to program in each pass, and where each counter finds its readings.

use alloc::vec::Vec;

use super::order::distinct;
use super::{Cause, Request};
use crate::{Block, Counter, Event, MetricSet};

/// The passes that collect a selection of counters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub(super) passes: Vec<Pass>,
    pub(super) counters: Vec<PlannedCounter>,
    pub(super) causes: Vec<Cause>,
    pub(super) streaming: bool,
}

impl Plan {
    /// Returns the passes. They may run in any order.
    pub fn passes(&self) -> &[Pass] {
        &self.passes
    }

    /// Returns each request once: public counters in the order of the listing, then hardware
    /// counters, then events.
    pub fn counters(&self) -> &[PlannedCounter] {
        &self.counters
    }

    /// Finds where a counter gets its readings. Returns `None` if it was not requested.
    pub fn counter(&self, request: impl Into<Request>) -> Option<&PlannedCounter> {
        let index = self.counters.binary_search_by_key(&request.into(), PlannedCounter::request);
        self.counters.get(index.ok()?)
    }

    /// Returns a number of passes that no plan with the same options can go below.
    pub fn lower_bound(&self) -> usize {
        self.causes.iter().map(Cause::passes).sum()
    }

    /// Returns the causes of the lower bound. Two causes never share a pass, so their passes add
    /// up to the bound.
    pub fn causes(&self) -> &[Cause] {
        &self.causes
    }

    /// Tells whether the plan uses the streaming slots.
    pub fn is_streaming(&self) -> bool {
        self.streaming
    }
}

/// What is counted during one run of the workload.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pass {
    pub(super) slots: Vec<Slot>,
    pub(super) metric_set: Option<MetricSet>,
}

impl Pass {
    /// Returns the set to activate, where the hardware [counts in sets](crate::Collection::Sets).
    /// The slots are then the raw counters that are read, and need no programming of their own.
    pub fn metric_set(&self) -> Option<MetricSet> {
        self.metric_set
    }

    /// Returns the slots to program, sorted by block and then by slot number.
    pub fn slots(&self) -> &[Slot] {
        &self.slots
    }

    /// Returns the shader stage of the pass, or `None` if it uses no block with a stage.
    pub fn stage(&self) -> Option<&'static str> {
        self.slots.iter().find_map(|slot| slot.block().stage())
    }

    /// Counts the hardware counters of the pass, which is the number that a cap limits. Returns
    /// `None` if a block's number of instances is not known.
    pub fn hardware_counters(&self) -> Option<usize> {
        let mut count = 0;
        for in_block in self.slots.chunk_by(|a, b| a.block() == b.block()) {
            let mut counters = Vec::new();
            for slot in in_block {
                let event = slot.event.index();
                counters.extend(slot.instances()?.iter().map(|&instance| (event, instance)));
            }
            // A plain event that feeds two modes is in two slots, but counts only once.
            count += distinct(counters).len();
        }
        Some(count)
    }
}

/// One slot of a block in one pass.
///
/// An event under a mode takes two slots in a row: one for the plain event, then its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slot {
    pub(super) event: Event,
    pub(super) event_id: u32,
    pub(super) number: u32,
    pub(super) instances: Option<Vec<u32>>,
    pub(super) read: bool,
}

impl Slot {
    /// Returns the block, under its stage filter if it has one.
    pub fn block(&self) -> Block {
        self.event.block()
    }

    /// Returns the slot's number within its block, counted from 0.
    pub fn number(&self) -> u32 {
        self.number
    }

    /// Returns the [canonical](Event::canonical) event whose reading the slot gives.
    pub fn event(&self) -> Event {
        self.event
    }

    /// Returns the event to program. That is [`event`](Self::event), except under a mode, where it
    /// is the second event of the [pair](Event::slot_pair).
    pub fn programmed_event(&self) -> Event {
        self.event.slot_pair().map_or(self.event, |[_, second]| second)
    }

    /// Returns the id of the event to program.
    pub fn event_id(&self) -> u32 {
        self.event_id
    }

    /// Returns the instances that are wanted and present, in ascending order. `None` means that
    /// all instances are wanted and their number is not known.
    pub fn instances(&self) -> Option<&[u32]> {
        self.instances.as_deref()
    }

    /// Tells whether the instance is among those that are wanted.
    #[cfg(feature = "registers")]
    pub(crate) fn covers(&self, instance: u32) -> bool {
        self.instances().is_none_or(|wanted| wanted.binary_search(&instance).is_ok())
    }

    /// Tells whether any counter needs the slot's reading. None does if the slot only feeds the
    /// mode in the next slot.
    pub fn is_read(&self) -> bool {
        self.read
    }
}

/// A request, and where its readings come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlannedCounter {
    pub(super) request: Request,
    pub(super) counter: Option<Counter>,
    pub(super) sources: Vec<Source>,
}

impl PlannedCounter {
    /// Returns what was requested.
    pub fn request(&self) -> Request {
        self.request
    }

    /// Returns the public counter to evaluate the readings with. In a plan of metric sets, it has
    /// the formula of the set in which it is read. Returns `None` for any other kind of request.
    pub fn counter(&self) -> Option<Counter> {
        self.counter
    }

    /// Lists the passes that the counter reads, in ascending order.
    pub fn passes(&self) -> impl Iterator<Item = usize> + Clone {
        let by_pass = self.sources.chunk_by(|a, b| a.pass == b.pass);
        by_pass.flat_map(<[_]>::first).map(|source| source.pass)
    }

    /// Returns one source for each event that the counter reads, sorted by pass and slot. Other
    /// passes may count the same events, but the counter must be computed from these sources.
    pub fn sources(&self) -> &[Source] {
        &self.sources
    }

    /// Finds where the counter reads that event.
    pub fn source(&self, event: Event) -> Option<Source> {
        let event = event.canonical();
        self.sources.iter().copied().find(|source| source.event == event)
    }
}

/// Where a counter reads one event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Source {
    pub(super) event: Event,
    pub(super) pass: usize,
    pub(super) slot: usize,
}

impl Source {
    /// Returns the [canonical](Event::canonical) event.
    pub fn event(self) -> Event {
        self.event
    }

    /// Returns an index into [`Plan::passes`].
    pub fn pass(self) -> usize {
        self.pass
    }

    /// Returns an index into that pass's [`slots`](Pass::slots).
    pub fn slot(self) -> usize {
        self.slot
    }
}
