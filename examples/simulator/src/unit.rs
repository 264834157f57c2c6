//! One instance of a block: where it sits, and its counters.

use crate::Chip;
use crate::description::{Behaviour, Count, Field, Level, Slot};

/// What a counter holds until something resets it, and what bits beyond its width read as.
const JUNK: u64 = 0xdead_beef_dead_beef;

pub struct Counter {
    pub slot: Slot,
    /// One for each SIMD, in a block that has them.
    pub selects: Vec<Option<u32>>,
    pub count: u64,
    /// What the result registers show.
    pub sampled: u64,
}

impl Counter {
    /// The event that it counts: none where the selects differ, lack an enable bit or have a stray one.
    pub fn event(&self, enables: u32) -> Option<u32> {
        let select = self.selects[0].filter(|_| self.selects.is_sorted_by(|a, b| a == b))?;
        let event = Field(0, self.slot.event_bits.unwrap_or(8)).of(select);
        (select == event | enables).then_some(event)
    }

    pub fn result(&self) -> u64 {
        let beyond = u64::MAX.checked_shl(self.slot.result_bits.unwrap_or(64)).unwrap_or(0);
        self.sampled & !beyond | JUNK & beyond
    }
}

pub struct Unit {
    /// Its number among the block's instances.
    pub instance: u32,
    /// The index fields that pick it. It ignores the levels that it does not have.
    pub address: Vec<(Level, u32)>,
    pub counters: Vec<Counter>,
    pub result_control: u32,
}

/// The units of one block, in the order of their numbers.
pub fn build(behaviour: &Behaviour, chip: &Chip, block: &str, slots: &[Slot]) -> Option<Vec<Unit>> {
    let (level, count) = behaviour.units.get(block)?;
    let count = match count {
        Count::Fixed(count) => *count,
        Count::OfChip(name) => chip.count(name)?,
    };
    let mut places = vec![Vec::new()];
    if *level >= Level::Engine {
        places = chip.engines.iter().map(|&engine| vec![(Level::Engine, engine)]).collect();
    }
    if *level >= Level::Array {
        places = subdivide(&places, Level::Array, 0..chip.arrays_per_engine);
    }
    let code = |unit: u32| match behaviour.grouped.get(block) {
        None => unit,
        Some(size) => {
            let (group, member) = (unit / size, unit % size);
            match group.checked_sub(behaviour.first_side) {
                None => member + 4 * group,
                Some(on_second_side) => member + 4 * on_second_side + 32,
            }
        }
    };
    let counter = |slot: &Slot| Counter {
        slot: slot.clone(),
        selects: vec![None; behaviour.simds.get(block).map_or(1, |&simds| simds as usize)],
        count: JUNK,
        sampled: JUNK,
    };
    let unit = |(instance, address)| Unit {
        instance,
        address,
        counters: slots.iter().map(counter).collect(),
        result_control: 0,
    };
    Some((0..).zip(subdivide(&places, Level::Unit, (0..count).map(code))).map(unit).collect())
}

fn subdivide(
    places: &[Vec<(Level, u32)>],
    level: Level,
    codes: impl Iterator<Item = u32> + Clone,
) -> Vec<Vec<(Level, u32)>> {
    let within = places.iter().flat_map(|place| codes.clone().map(move |code| (place, code)));
    within.map(|(place, code)| [place.as_slice(), &[(level, code)]].concat()).collect()
}
