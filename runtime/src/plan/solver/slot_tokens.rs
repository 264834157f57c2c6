//! The tokens of the slots that the events of a family take.
//!
//! A lane is a set of slots that is programmed as a unit, and is one resource. A block normally
//! has one lane. If per-instance demands name some of its instances, it has a lane for each of
//! those. Such a demand takes a slot in its own lane, and any other demand takes one in every lane.

use alloc::vec::Vec;
use core::ops::Range;

use super::problem::{Problem, ResourceKind, Token};
use crate::Block;
use crate::plan::order::distinct;
use crate::plan::selection::Demand;

/// The lanes of every block that the selection uses.
pub struct Lanes {
    streaming: bool,
    blocks: Vec<BlockLanes>,
}

struct BlockLanes {
    /// The block without a stage filter, since its filters share its slots.
    block: Block,
    /// The instances that have a lane of their own, sorted.
    instances: Vec<u32>,
    /// The resource of each lane. It is empty until the block's first family is added.
    resources: Range<usize>,
}

impl Lanes {
    pub fn new(demands: &[Demand], streaming: bool) -> Self {
        let mut lanes = Self { streaming, blocks: Vec::new() };
        for demand in demands.iter().filter(|demand| demand.is_per_instance) {
            lanes.of_block(demand.event.block).instances.push(demand.instances.start);
        }
        for block in &mut lanes.blocks {
            block.instances = distinct(core::mem::take(&mut block.instances));
        }
        lanes
    }

    fn of_block(&mut self, block: Block) -> &mut BlockLanes {
        let block = block.unfiltered();
        // Demands are sorted by block, so the one that is wanted is usually the last.
        let known = self.blocks.iter().rposition(|lanes| lanes.block == block);
        let index = known.unwrap_or(self.blocks.len());
        if known.is_none() {
            self.blocks.push(BlockLanes { block, instances: Vec::new(), resources: 0..0 });
        }
        &mut self.blocks[index]
    }

    /// Adds the slot tokens of a family. With `keep_separate`, its events share no slot.
    pub fn add_family<'a>(
        &'a mut self,
        problem: &mut Problem,
        family: &'a [Demand],
        keep_separate: bool,
    ) -> SlotTokens<'a> {
        let block = family[0].event.block;
        let slots = if self.streaming { block.streaming_slots() } else { block.slots() };
        let lanes = self.of_block(block);
        if lanes.resources.is_empty() {
            let first_resource = problem.resources.len();
            for _ in 0..lanes.instances.len().max(1) {
                problem.add_resource(ResourceKind::Slots, slots);
            }
            lanes.resources = first_resource..problem.resources.len();
        }

        // The first slot of a mode counts the plain event, which then needs no slot of its own.
        let has_plain_and_mode = !family[0].has_mode() && family[family.len() - 1].has_mode();
        let plain_is_shared = has_plain_and_mode && !keep_separate;
        let mut events = Vec::new();
        for demands in family.chunk_by(Demand::same_event).skip(plain_is_shared.into()) {
            let slot_count = if demands[0].has_mode() { 2 } else { 1 };
            let mut tokens = Vec::new();
            for _ in 0..slot_count {
                tokens.extend(lanes.resources.clone().map(|lane| problem.add_token(lane, 1)));
            }
            events.push(EventSlots { demands, tokens });
        }

        // The hardware could read the plain event from any mode's first slot, or on one lane only.
        // Its tokens tie it to one mode, on all lanes.
        let has_choice = events.len() > 1 || lanes.resources.len() > 1;
        if plain_is_shared && has_choice {
            problem.overconstrained_events.push(family[0].event);
        }
        SlotTokens { lanes, events }
    }
}

/// The slots of one event.
struct EventSlots<'a> {
    demands: &'a [Demand],
    /// A token for each lane of the first slot. Under a mode, those of the second slot follow.
    tokens: Vec<Token>,
}

impl EventSlots<'_> {
    fn is_read_by(&self, request: usize) -> bool {
        self.demands.iter().any(|demand| demand.request == request)
    }
}

/// The slots of one family.
pub struct SlotTokens<'a> {
    lanes: &'a BlockLanes,
    events: Vec<EventSlots<'a>>,
}

impl SlotTokens<'_> {
    /// Returns the tokens of the slots that a demand of the family takes.
    pub fn of(&self, demand: &Demand) -> &[Token] {
        let own_slots = self.events.iter().find(|slots| slots.demands[0].same_event(demand));
        let Some(slots) = own_slots else { return self.shared_first_slot(demand.request) };
        if demand.is_per_instance
            && !demand.has_mode()
            && let Ok(lane) = self.lanes.instances.binary_search(&demand.instances.start)
        {
            return &slots.tokens[lane..=lane];
        }
        &slots.tokens
    }

    /// Picks the mode from whose first slot a request reads the plain event. A mode that the same
    /// request reads is best, since that slot then costs the request nothing more.
    fn shared_first_slot(&self, request: usize) -> &[Token] {
        let own_mode = self.events.iter().find(|slots| slots.is_read_by(request));
        let mode = own_mode.unwrap_or(&self.events[0]);
        &mode.tokens[..self.lanes.resources.len()]
    }
}
