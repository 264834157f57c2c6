//! What the definitions say of the atoms of a term, on one generation and API.

use super::chips::Chip;
use super::term::{Atom, Reading, Term};
use crate::model::{Constant, ConstantQuantity, Generation, Instances, Limits, Meaning, Quantity};

#[derive(Clone, Copy)]
pub(super) struct Facts<'a> {
    pub constants: &'a [Constant],
    pub generation: &'a Generation,
    pub api: usize,
    pub chips: &'a [Chip<'a>],
}

impl<'a> Facts<'a> {
    pub fn meaning(&self, reading: &Reading) -> Option<&'a Meaning> {
        self.generation.blocks[reading.block].events[reading.event].meaning.as_ref()
    }

    pub fn counts(&self, reading: &Reading) -> Option<Quantity> {
        self.meaning(reading).map(|meaning| meaning.counts)
    }

    pub fn is_clock(&self, reading: &Reading) -> bool {
        self.meaning(reading).is_some_and(|meaning| meaning.is_clock)
    }

    pub fn is_unit_count(&self, constant: usize) -> bool {
        self.constants[constant].counts == Some(ConstantQuantity::Units)
    }

    /// Lists the constants that count units and have a value on some chip.
    pub fn unit_counts(&self) -> impl Iterator<Item = usize> {
        let has_value =
            |&constant: &usize| self.chips.iter().any(|chip| chip.constant(constant).is_some());
        (0..self.constants.len()).filter(|&constant| self.is_unit_count(constant)).filter(has_value)
    }

    /// Tells whether the definitions say what each of a term's events and constants counts.
    pub fn is_annotated(&self, term: &Term) -> bool {
        !term.has(&|atom| match atom {
            Atom::Reading(reading) => self.meaning(reading).is_none(),
            Atom::Constant(index) => self.constants[*index].counts.is_none(),
            Atom::Unknown(_) => true,
            Atom::Instances { .. } | Atom::Seconds | Atom::Outcome(_) | Atom::Divisor(_) => false,
        })
    }

    /// Tells whether a term comes from a sample, and the definitions say what all of it counts.
    pub fn is_known_measure(&self, term: &Term) -> bool {
        term.is_measured() && self.is_annotated(term)
    }

    /// Returns the block that a stage filter belongs to, or else the block itself.
    pub fn base(&self, block: usize) -> usize {
        self.generation.blocks[block].base
    }

    /// Returns the atom for the number of instances that a reading is taken from.
    pub fn instances_of(&self, reading: &Reading) -> Atom {
        Atom::Instances { block: self.base(reading.block), slice: reading.slice }
    }

    pub fn limits(&self, block: usize) -> Option<&'a Limits> {
        self.generation.blocks[block].limits[self.api].as_ref()
    }

    /// Returns a block's number of instances, where that is the same on all chips' tables.
    pub fn fixed_instances(&self, block: usize) -> Option<u32> {
        match self.limits(block)?.instances {
            Instances::Fixed(count) => Some(count),
            Instances::Formula(_) => None,
        }
    }

    /// Tells whether a term reads a block of which the API shows only some instances.
    pub fn is_partial(&self, term: &Term) -> bool {
        let is_partial = |block: usize| self.limits(block).is_some_and(|limits| limits.partial);
        term.has(&|atom| matches!(atom, Atom::Reading(reading) if is_partial(reading.block)))
    }

    /// Returns an atom's value on a chip, if it depends on the chip alone.
    pub fn value_on(&self, chip: &Chip<'_>, atom: &Atom) -> Option<f64> {
        match atom {
            Atom::Constant(index) => chip.constant(*index),
            Atom::Instances { block, slice } => {
                let working = chip.instances(self.limits(*block)?)?;
                Some(slice.map_or(working, |count| working.min(f64::from(count))))
            }
            _ => None,
        }
    }

    /// Tells whether two readings are of one event, perhaps under different stage filters.
    pub fn is_same_event(&self, first: &Reading, second: &Reading) -> bool {
        self.base(first.block) == self.base(second.block) && first.event == second.event
    }

    /// Tells whether one event's count is a part of another's, directly or through further wholes.
    /// The count of one stage is a part of the count of all stages.
    pub fn is_part_of(&self, part: &Reading, whole: &Reading) -> bool {
        if whole.block != part.block && whole.block != self.base(part.block) {
            return false;
        }
        if part.event == whole.event {
            return part.block != whole.block;
        }
        let events = &self.generation.blocks[part.block].events;
        let whole_of = |&event: &usize| {
            events.get_index_of(events[event].meaning.as_ref()?.part_of.as_deref()?)
        };
        // The limit ends the walk where the wholes go in a circle.
        let mut wholes = std::iter::successors(Some(part.event), whole_of).take(events.len());
        wholes.any(|event| event == whole.event)
    }

    pub fn block_name(&self, block: usize) -> &'a str {
        &self.generation.blocks[block].name
    }

    pub fn constant_name(&self, constant: usize) -> &'a str {
        &self.constants[constant].name
    }

    /// Returns an event's name as a formula has it.
    pub fn name(&self, reading: &Reading) -> String {
        let block = &self.generation.blocks[reading.block];
        format!("{}.{}", block.name, block.event_name(reading.event))
    }
}
