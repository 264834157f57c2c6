//! Takes from one sample the numbers that a prepared selection starts from.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::block_sums::{self, COLUMNS};
use super::schedule::{Origin, Slot};
use super::sequence::Sequence;
use crate::eval::block_counts::BlockCounts;
use crate::eval::sample;
use crate::vector::Path;
use crate::{Block, Checked, Counters, Event, Input, Readings, Reduction};

/// Fills a slot with a reduction of an input, or with its reading on one instance.
#[derive(Clone, Copy)]
struct Read {
    target: Slot,
    input: Input,
    by: Reduction,
    instance: Option<u32>,
}

/// The reads of one event. They are together, so that the sample is asked for each event once.
#[derive(Clone)]
struct EventReads {
    event: Event,
    reads: Vec<Read>,
}

/// The events of one block of which only the sum over all instances is needed.
#[derive(Clone)]
struct BlockSums {
    block: Block,
    instances: usize,
    /// A bit for the [column](BlockCounts) of each event.
    needed: u128,
    first_column: usize,
    /// A slot for each column from the first on, whether it is needed or not.
    slots: Range<usize>,
    /// The same work, for a sample that does not give whole blocks.
    events: Vec<EventReads>,
}

/// All that a selection takes from a sample.
#[derive(Clone)]
pub(super) struct Inputs {
    blocks: Vec<BlockSums>,
    others: Vec<EventReads>,
    /// The slot of the sample's length, if a counter reads it.
    duration: Option<Slot>,
    /// The slot of each read, and after them that of the sample's length.
    pub slots: Vec<Slot>,
    pub slot_count: usize,
}

impl Inputs {
    /// Gives each read a slot.
    pub fn new(counters: &Counters, reads: &[super::schedule::Read], has_duration: bool) -> Self {
        // At first a read's slot is its position. Those that a block's sums serve then move.
        let mut slots: Vec<Slot> = (0..=reads.len() as Slot).collect();
        let mut slot_count = slots.len();
        let (mut blocks, mut others) = (Vec::<BlockSums>::new(), Vec::new());
        for of_event in group_by_event(reads) {
            let Some((instances, column)) = of_event.as_plain_sum(counters) else {
                others.push(of_event);
                continue;
            };
            let block = of_event.event.block;
            let position =
                blocks.iter().position(|sums| sums.block == block).unwrap_or_else(|| {
                    let (slots, events) = (0..0, Vec::new());
                    blocks.push(BlockSums {
                        block,
                        instances,
                        needed: 0,
                        first_column: 0,
                        slots,
                        events,
                    });
                    blocks.len() - 1
                });
            let sums = &mut blocks[position];
            // Two events can have one id, as when they differ in their mode, but never one slot.
            let is_taken = sums.needed >> column & 1 == 1;
            sums.needed |= 1 << column;
            if is_taken { &mut others } else { &mut sums.events }.push(of_event);
        }
        for sums in &mut blocks {
            sums.take_slots_from(slot_count, &mut slots);
            slot_count = sums.slots.end;
        }
        let duration = has_duration.then_some(reads.len() as Slot);
        Self { blocks, others, duration, slots, slot_count }
    }

    /// Fills the slots. `spoil` gets each that has no exact value in this sample.
    #[inline(always)]
    pub fn take<'a>(
        &self,
        counters: &Counters,
        readings: &(impl Readings<'a> + ?Sized),
        path: Path,
        sequence: &mut Sequence,
        spoil: &mut impl FnMut(Slot),
    ) {
        for sums in &self.blocks {
            let counts = readings.read_block(sums.block);
            if !counts.is_some_and(|counts| sums.take_at_once(counts, path, sequence)) {
                take_events(&sums.events, counters, readings, sequence, spoil);
            }
        }
        if !self.others.is_empty() {
            take_events(&self.others, counters, readings, sequence, spoil);
        }
        if let Some(slot) = self.duration {
            match sample::possible_duration(readings.duration_ns()) {
                Some(duration) => sequence.store(slot, duration),
                None => spoil(slot),
            }
        }
    }
}

fn group_by_event(reads: &[super::schedule::Read]) -> Vec<EventReads> {
    let mut events: Vec<EventReads> = Vec::new();
    for (target, read) in (0..).zip(reads) {
        let (input, instance) = match read.origin {
            Origin::Reduction(input) => (input, None),
            Origin::Element(input, instance) => (input, Some(instance)),
            Origin::Hardware(_) => continue,
        };
        let read = Read { target, input, by: read.by, instance };
        match events.iter_mut().rfind(|of_event| of_event.event == input.event) {
            Some(of_event) => of_event.reads.push(read),
            None => events.push(EventReads { event: input.event, reads: vec![read] }),
        }
    }
    events
}

#[inline(never)]
fn take_events<'a>(
    events: &[EventReads],
    counters: &Counters,
    readings: &(impl Readings<'a> + ?Sized),
    sequence: &mut Sequence,
    spoil: &mut impl FnMut(Slot),
) {
    for EventReads { event, reads } in events {
        let reading = readings.read(*event);
        for &Read { target, input, by, instance } in reads {
            let result: Result<Checked, _> = match instance {
                Some(instance) => sample::element(counters, input, instance, reading),
                None => sample::reduce(counters, by, input, reading),
            };
            match result {
                // The schedule takes an average as a sum divided by a count, which would round
                // an estimate in another way.
                Ok(value) if !value.is_estimate() => sequence.store(target, value.value()),
                _ => spoil(target),
            }
        }
    }
}

impl EventReads {
    /// Returns the number of instances and the event's column, if all that is read is one sum over
    /// a block without holes.
    fn as_plain_sum(&self, counters: &Counters) -> Option<(usize, usize)> {
        let [Read { input, by: Reduction::Sum, instance: None, .. }] = self.reads[..] else {
            return None;
        };
        let instances = counters.unbroken_range(input).len();
        let is_plain = input.is_whole() && instances > 0;
        Some((instances, BlockCounts::column_of(self.event)?)).filter(|_| is_plain)
    }
}

impl BlockSums {
    /// Takes a slot for each column, and moves the reads there. `slots` has the slot of each read.
    fn take_slots_from(&mut self, first_slot: usize, slots: &mut [Slot]) {
        self.first_column = self.needed.trailing_zeros() as usize / COLUMNS * COLUMNS;
        let end_column = (self.needed.ilog2() as usize + 1).next_multiple_of(COLUMNS);
        self.slots = first_slot..first_slot + end_column - self.first_column;
        for EventReads { event, reads } in &mut self.events {
            let column = BlockCounts::column_of(*event).unwrap_or(self.first_column);
            for read in reads {
                let slot = (first_slot + column - self.first_column) as Slot;
                slots[read.target as usize] = slot;
                read.target = slot;
            }
        }
    }

    /// Sums all columns in one sweep. Returns `false` where the events have to be read one by one.
    #[inline(always)]
    fn take_at_once(&self, counts: BlockCounts<'_>, path: Path, sequence: &mut Sequence) -> bool {
        let Some(sums) = sequence.slots_mut().get_mut(self.slots.clone()) else { return false };
        self.needed & !counts.known == 0
            && path.run(
                #[inline(always)]
                || block_sums::sum(counts.rows, self.instances, self.first_column, sums),
            )
    }
}
