//! The hardware counters of one block. Their strings and infos are built on first use.

use std::ffi::c_char;
use std::sync::OnceLock;

use gpu_counters::{Block, Counters, Event, HardwareCounter};

use super::texts::Texts;
use crate::abi::{CounterInfo, HwCounter};
use crate::descriptions;
use crate::numbering::BlockNumbers;
use crate::status::Result;

pub struct ListedBlock {
    block: Block,
    /// The position of its first counter among all hardware counters.
    start: u32,
    instance_count: u32,
    event_count: u32,
    numbers: BlockNumbers,
    /// One for each counter.
    names: OnceLock<Texts>,
    /// One for each counter.
    infos: OnceLock<Result<Vec<CounterInfo>>>,
    /// One for each instance.
    groups: OnceLock<Texts>,
    /// One for each event, used where the definitions have no description.
    default_descriptions: OnceLock<Texts>,
}

/// Counts the instances to list. A block whose count follows an unknown constant lists none.
fn listed_instances(counters: &Counters, block: Block) -> u32 {
    counters.instance_count(block).unwrap_or(0)
}

impl ListedBlock {
    pub fn new(counters: &Counters, block: Block, numbers: BlockNumbers, start: u32) -> Self {
        Self {
            block,
            start,
            instance_count: listed_instances(counters, block),
            event_count: block.events().len() as u32,
            numbers,
            names: OnceLock::new(),
            infos: OnceLock::new(),
            groups: OnceLock::new(),
            default_descriptions: OnceLock::new(),
        }
    }

    /// Tells whether `counters` gives this block as many instances as are listed.
    pub fn has_instances_of(&self, counters: &Counters) -> bool {
        listed_instances(counters, self.block) == self.instance_count
    }

    /// Returns the position after that of its last counter.
    pub fn end(&self) -> u32 {
        self.start + self.instance_count * self.event_count
    }

    #[inline]
    pub fn position(&self, counter: HardwareCounter) -> Option<u32> {
        let place = counter.instance() * self.event_count + counter.event().index() as u32;
        (counter.instance() < self.instance_count).then_some(self.start + place)
    }

    /// Returns the position of the counter at `place`, if the names are built and it has this one.
    #[inline]
    pub fn position_if_named(&self, place: usize, name: &[u8]) -> Option<u32> {
        self.names.get()?.equals(place, name).then_some(self.start + place as u32)
    }

    /// Returns a counter's place, if `name` is its name letter for letter.
    pub fn place_if_named(
        &self,
        counters: &Counters,
        counter: HardwareCounter,
        name: &[u8],
    ) -> Option<usize> {
        let place = (self.position(counter)? - self.start) as usize;
        self.names(counters).equals(place, name).then_some(place)
    }

    /// Returns the counter at a position within this block's range.
    pub fn get(&'static self, counters: &'static Counters, position: u32) -> Option<Hardware> {
        let place = position - self.start;
        let event = self.block.events().nth((place % self.event_count) as usize)?;
        let counter = counters.hardware_counter(event, place / self.event_count)?;
        Some(Hardware { counter, counters, block: self, place: place as usize })
    }

    /// Returns the numbers by which the ABI refers to a counter of this block.
    pub fn numbers(&self, counters: &Counters, counter: HardwareCounter) -> Result<HwCounter> {
        let event_id = counters.event_id(counter.event())?;
        Ok(match self.numbers {
            BlockNumbers::Hardware { block, stage } => {
                HwCounter { is_timing: 0, block, instance: counter.instance(), event_id, stage }
            }
            BlockNumbers::Timestamps { first } => {
                let block = first + event_id;
                HwCounter { is_timing: 1, block, instance: 0, event_id: 0, stage: 0 }
            }
        })
    }

    /// Finds the counter of this block that has these numbers.
    ///
    /// As in GPUPerfAPI, `is_timing` is ignored, and so is the stage if the block has no stages.
    pub fn find_numbered(&self, counters: &Counters, wanted: HwCounter) -> Option<HardwareCounter> {
        let (event_id, instance) = match self.numbers {
            BlockNumbers::Timestamps { first } => (wanted.block.checked_sub(first)?, 0),
            BlockNumbers::Hardware { block, stage } => {
                if block != wanted.block || stage != wanted.stage && self.block.stage().is_some() {
                    return None;
                }
                (wanted.event_id, wanted.instance)
            }
        };
        let event = self.block.events().find(|&event| counters.event_id(event) == Ok(event_id))?;
        counters.hardware_counter(event.canonical(), instance)
    }

    /// Lists its counters in the order of their places.
    fn all_counters(&self, counters: &Counters) -> Vec<HardwareCounter> {
        let mut all = Vec::new();
        for instance in 0..self.instance_count {
            for event in self.block.events() {
                all.extend(counters.hardware_counter(event, instance));
            }
        }
        all
    }

    fn names(&self, counters: &Counters) -> &Texts {
        self.names.get_or_init(|| Texts::from_iter(self.all_counters(counters)))
    }

    fn build_groups(&self) -> Texts {
        let block = self.block;
        match self.instance_count {
            1 => Texts::from_iter([block]),
            count => (0..count).map(|instance| format!("{block}{instance}")).collect(),
        }
    }

    fn build_default_descriptions(&self) -> Texts {
        let block = self.block;
        let describe = |event: Event| format!("The event {} of the block {block}.", event.name());
        block.events().map(describe).collect()
    }

    fn build_infos(&self, counters: &Counters) -> Result<Vec<CounterInfo>> {
        let mut numbers = Vec::new();
        for counter in self.all_counters(counters) {
            numbers.push(self.numbers(counters, counter)?);
        }
        Ok(numbers.leak().iter().map(CounterInfo::Hardware).collect())
    }
}

/// A hardware counter in its listing.
#[derive(Clone, Copy)]
pub struct Hardware {
    pub counter: HardwareCounter,
    counters: &'static Counters,
    block: &'static ListedBlock,
    /// Its place among the block's counters.
    place: usize,
}

impl Hardware {
    pub fn name(self) -> *const c_char {
        self.block.names(self.counters).get(self.place)
    }

    /// Returns its block and instance, as they stand in its name.
    pub fn group(self) -> *const c_char {
        let groups = self.block.groups.get_or_init(|| self.block.build_groups());
        groups.get(self.counter.instance() as usize)
    }

    pub fn description(self) -> *const c_char {
        let event = self.counter.event();
        if let Some(description) = descriptions::of_event(self.counters.generation(), event) {
            return description;
        }
        let block = self.block;
        let defaults =
            block.default_descriptions.get_or_init(|| block.build_default_descriptions());
        defaults.get(event.index())
    }

    pub fn info(self) -> Result<&'static CounterInfo> {
        match self.block.infos.get_or_init(|| self.block.build_infos(self.counters)) {
            Ok(infos) => Ok(&infos[self.place]),
            Err(status) => Err(*status),
        }
    }
}
