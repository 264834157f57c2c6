//! One instance of a block: where it sits on the chip, and its counters.

use crate::chip::{Chip, Fuses, Place};
use crate::description::{Behaviour, Count, Field, Level, ResultControl, Slot, has_bit};

/// A result register shows this until the first sample, and so do the bits beyond a count's width.
const JUNK: u64 = 0xdead_beef_dead_beef;

/// In the index's unit field, each workgroup processor takes this many codes.
const CODES_PER_PROCESSOR: u32 = 4;

/// The code of the first workgroup processor on the second side of the SPI.
const SECOND_SIDE: u32 = 32;

/// The fields of the index register that pick a unit. It ignores the levels that it does not list.
type Address = Vec<(Level, u32)>;

pub struct Counter {
    slot: Slot,
    /// The value of the select register, once it is written. Some blocks have one for each SIMD.
    pub selects: Vec<Option<u32>>,
    /// Whether its select was written since the counters were last switched off.
    pub is_in_use: bool,
    pub count: u64,
    /// What the count was at the last SAMPLE event.
    pub captured: u64,
    /// What the result registers show.
    pub sampled: u64,
}

impl Counter {
    /// Tells whether the counter obeys its unit's result control, and not the global control.
    pub fn has_own_control(&self) -> bool {
        self.slot.before_read.is_some()
    }

    /// Returns the id of the selected event. There is none if the SIMDs' selects differ, or if the
    /// bits outside the id are not exactly `enable_bits`.
    pub fn event(&self, enable_bits: u32) -> Option<u32> {
        let select = self.selects[0]?;
        let simds_agree = self.selects.iter().all(|&other| other == Some(select));
        let event = Field(0, self.slot.event_bits.unwrap_or(8)).of(select);
        (simds_agree && select == event | enable_bits).then_some(event)
    }

    /// Returns the value of a result register, if the counter has one at this offset.
    fn read(&self, offset: u32) -> Option<u32> {
        let unused_bits = u64::MAX.checked_shl(self.slot.result_bits.unwrap_or(64)).unwrap_or(0);
        let result = (self.sampled & !unused_bits) | (JUNK & unused_bits);
        if offset == self.slot.low {
            Some(result as u32)
        } else {
            (self.slot.high == Some(offset)).then_some((result >> 32) as u32)
        }
    }
}

pub struct Unit {
    /// Its number among the block's instances.
    pub instance: u32,
    pub address: Address,
    pub place: Place,
    pub is_fused_off: bool,
    pub counters: Vec<Counter>,
    /// The value of its result control register, in a block whose slots share result registers.
    pub result_control: u32,
}

impl Unit {
    /// Writes one of the unit's registers. `unit_field` picks a SIMD, and `None` picks all.
    pub fn write(
        &mut self,
        offset: u32,
        value: u32,
        unit_field: Option<u32>,
        layout: ResultControl,
    ) {
        for counter in &mut self.counters {
            if offset == counter.slot.select {
                counter.is_in_use = true;
                let simds = counter.selects.len();
                match unit_field {
                    Some(field) => counter.selects[field as usize % simds] = Some(value),
                    None => counter.selects.fill(Some(value)),
                }
            } else if offset == counter.slot.low {
                counter.count = value.into();
            } else if counter.slot.result_control() == Some(offset) {
                self.result_control = value;
                if has_bit(value, layout.clear_bit) {
                    counter.count = 0;
                }
                counter.sampled = counter.count;
            }
        }
    }

    /// Reads a result register. If slots share it, it shows the slot that the result control picks.
    pub fn read(&self, offset: u32, layout: ResultControl) -> Option<u32> {
        let picked = layout.select.of(self.result_control) as usize;
        let numbered = self.counters.iter().enumerate();
        let mut shown =
            numbered.filter(|(number, counter)| !counter.has_own_control() || *number == picked);
        shown.find_map(|(_, counter)| counter.read(offset))
    }
}

/// Builds the units of one block, in the order of their instance numbers. A fused-off unit keeps
/// its number, and a fused-off engine has no units.
pub fn build(
    behaviour: &Behaviour,
    chip: &Chip,
    fuses: &Fuses,
    block: &str,
    slots: &[Slot],
) -> Option<Vec<Unit>> {
    let (level, count) = behaviour.units.get(block)?;
    let (count_name, count) = match count {
        Count::Fixed(count) => ("", *count),
        Count::OfChip(name) => {
            (name.as_str(), chip.count(name).or(behaviour.default_counts.get(name).copied())?)
        }
    };

    let mut units = Vec::new();
    for (instance, place) in (0..).zip(places(chip, *level, count)) {
        let mut address = vec![(Level::Engine, place.engine), (Level::Array, place.array)];
        address.retain(|(outer_level, _)| outer_level <= level);
        address.push((Level::Unit, unit_code(behaviour, block, place.number)));
        let new_counter = |slot: &Slot| Counter {
            slot: slot.clone(),
            selects: vec![None; behaviour.simds_of(block) as usize],
            is_in_use: false,
            // Until a reset clears it, each counter has junk of its own.
            count: JUNK ^ u64::from(slot.select + instance),
            captured: JUNK,
            sampled: JUNK,
        };
        let counters = slots.iter().map(new_counter).collect();
        let array = Place { number: 0, ..place };
        let lacks_array = *level == Level::Array && fuses.contains(&("arrays_per_engine", array));
        let is_fused_off = lacks_array || fuses.contains(&(count_name, place));
        units.push(Unit { instance, address, place, is_fused_off, counters, result_control: 0 });
    }
    Some(units)
}

/// Lists the places of a block that has `count` units in each member of a level.
fn places(chip: &Chip, level: Level, count: u32) -> Vec<Place> {
    let engines = if level >= Level::Engine { chip.engines.as_slice() } else { &[0] };
    let arrays = if level >= Level::Array { chip.arrays_per_engine } else { 1 };
    let mut places = Vec::new();
    for &engine in engines {
        for array in 0..arrays {
            places.extend((0..count).map(|number| Place { engine, array, number }));
        }
    }
    places
}

/// Returns the value of the index's unit field for the unit with this number in its place.
fn unit_code(behaviour: &Behaviour, block: &str, number: u32) -> u32 {
    let Some(units_per_processor) = behaviour.grouped.get(block) else { return number };
    let processor = number / units_per_processor;
    let first_code = match processor.checked_sub(behaviour.first_side) {
        None => CODES_PER_PROCESSOR * processor,
        Some(on_second_side) => SECOND_SIDE + CODES_PER_PROCESSOR * on_second_side,
    };
    first_code + number % units_per_processor
}
