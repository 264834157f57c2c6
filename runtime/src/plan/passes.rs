//! A finished plan: what to program in each pass, and where each counter finds its readings.

use alloc::vec::Vec;

use super::order::Order;
use super::{Cause, Request};
use crate::{Block, Event};

/// The passes that collect a selection of counters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub(super) passes: Vec<Pass>,
    pub(super) counters: Vec<PlannedCounter>,
    pub(super) causes: Vec<Cause>,
    pub(super) streaming: bool,
}

impl Plan {
    /// The passes. They may run in any order.
    pub fn passes(&self) -> &[Pass] {
        &self.passes
    }

    /// Each request once: public counters in the order of the listing, then hardware counters,
    /// then events.
    pub fn counters(&self) -> &[PlannedCounter] {
        &self.counters
    }

    /// Where a counter finds its readings, if it was requested.
    pub fn counter(&self, request: impl Into<Request>) -> Option<&PlannedCounter> {
        let found = self.counters.binary_search_by_key(&request.into(), |it| it.request);
        self.counters.get(found.ok()?)
    }

    /// No plan under the same options has fewer passes than this.
    pub fn lower_bound(&self) -> usize {
        self.causes.iter().map(Cause::passes).sum()
    }

    /// The causes of the lower bound. No pass can serve two, so their passes add up to it.
    pub fn causes(&self) -> &[Cause] {
        &self.causes
    }

    /// Whether its slots are streaming slots.
    pub fn is_streaming(&self) -> bool {
        self.streaming
    }
}

/// What is counted during one run of the workload.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pass {
    pub(super) slots: Vec<Slot>,
}

impl Pass {
    /// What to program, by block and then by slot number.
    pub fn slots(&self) -> &[Slot] {
        &self.slots
    }

    /// The shader stage of its staged blocks; `None` where it has none.
    pub fn stage(&self) -> Option<&'static str> {
        self.slots.iter().find_map(|slot| slot.block().stage())
    }

    /// How many hardware counters it uses, which is what a cap limits; `None` where an instance
    /// count is not known.
    pub fn hardware_counters(&self) -> Option<usize> {
        let mut count = 0;
        // Two modes of one event each have it in a slot, and it is still one hardware counter.
        for block in self.slots.chunk_by(|a, b| a.block() == b.block()) {
            let mut counters = Vec::new();
            for slot in block {
                counters.extend(slot.instances()?.iter().map(|&it| (slot.event.index(), it)));
            }
            counters.order();
            counters.dedup();
            count += counters.len();
        }
        Some(count)
    }
}

/// One slot of a block in one pass.
///
/// An event under a mode has two in a row: one for the plain event, then its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slot {
    pub(super) event: Event,
    pub(super) event_id: u32,
    pub(super) number: u32,
    pub(super) instances: Option<Vec<u32>>,
    pub(super) read: bool,
}

impl Slot {
    /// The block, under its stage filter if it has one.
    pub fn block(&self) -> Block {
        self.event.block()
    }

    /// Its place among the block's slots, from 0.
    pub fn number(&self) -> u32 {
        self.number
    }

    /// The [canonical](Event::canonical) event whose reading it gives.
    pub fn event(&self) -> Event {
        self.event
    }

    /// The event to program. Under a mode it is the second of the [pair](Event::slot_pair), and
    /// otherwise [`event`](Self::event).
    pub fn programmed_event(&self) -> Event {
        self.event.slot_pair().map_or(self.event, |[_, second]| second)
    }

    /// The id of the event to program.
    pub fn event_id(&self) -> u32 {
        self.event_id
    }

    /// The instances that are wanted and present, rising. `None` stands for all of them, where
    /// their number is not known.
    pub fn instances(&self) -> Option<&[u32]> {
        self.instances.as_deref()
    }

    /// Whether a counter needs its reading. A slot that only feeds a mode in the next is not read.
    pub fn is_read(&self) -> bool {
        self.read
    }
}

/// A request, and where its readings come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlannedCounter {
    pub(super) request: Request,
    pub(super) sources: Vec<Source>,
}

impl PlannedCounter {
    /// What was requested.
    pub fn request(&self) -> Request {
        self.request
    }

    /// The passes that it reads, rising.
    pub fn passes(&self) -> impl Iterator<Item = usize> + Clone {
        self.sources.chunk_by(|a, b| a.pass == b.pass).flat_map(<[_]>::first).map(|it| it.pass)
    }

    /// One source for each event that it reads, by pass and slot. An event may be in other passes
    /// too, but this counter is computed from these.
    pub fn sources(&self) -> &[Source] {
        &self.sources
    }

    /// Where it reads that event.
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
    /// The [canonical](Event::canonical) event.
    pub fn event(self) -> Event {
        self.event
    }

    /// An index into [`Plan::passes`].
    pub fn pass(self) -> usize {
        self.pass
    }

    /// An index into that pass's [`slots`](Pass::slots).
    pub fn slot(self) -> usize {
        self.slot
    }
}
