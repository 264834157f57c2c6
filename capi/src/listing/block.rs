//! One block's hardware counters. Their strings and infos are made when the first is asked for.

use std::ffi::c_char;
use std::sync::OnceLock;

use gpu_counters::{Block, Counters, Event, HardwareCounter};

use super::texts::Texts;
use crate::abi::{CounterInfo, HwCounter};
use crate::descriptions::{self, key};
use crate::numbering::{TIMESTAMPS, block_number, first_timestamp_number, stage_number};
use crate::status::{Result, Status};

pub struct ListedBlock {
    pub block: Block,
    /// The position of its first counter among all hardware counters.
    first: u32,
    instances: u32,
    events: u32,
    numbers: Numbers,
    names: OnceLock<Texts>,
    groups: OnceLock<Texts>,
    /// For the events whose meaning is not known.
    plain_descriptions: OnceLock<Texts>,
    infos: OnceLock<Result<Vec<CounterInfo>>>,
}

#[derive(Clone, Copy)]
enum Numbers {
    Block { block: u32, stage: u32 },
    Timestamps { first: u32 },
}

impl ListedBlock {
    pub fn new(counters: &Counters, block: Block, first: u32) -> Result<Self> {
        let numbers = if block.name() == TIMESTAMPS {
            let first = first_timestamp_number(counters.generation(), counters.api());
            Numbers::Timestamps { first }
        } else {
            let numbers = block_number(block).zip(stage_number(block));
            let (block, stage) = numbers.ok_or(Status::HardwareNotSupported)?;
            Numbers::Block { block, stage }
        };
        Ok(Self {
            block,
            first,
            instances: counters.instance_count(block)?,
            events: block.events().len() as u32,
            numbers,
            names: OnceLock::new(),
            groups: OnceLock::new(),
            plain_descriptions: OnceLock::new(),
            infos: OnceLock::new(),
        })
    }

    /// One past the position of its last counter.
    pub fn end(&self) -> u32 {
        self.first + self.instances * self.events
    }

    #[inline]
    pub fn position(&self, counter: HardwareCounter) -> u32 {
        self.first + counter.instance() * self.events + counter.event().index() as u32
    }

    /// The position of the counter at that place, where the names are made and it has this one.
    #[inline]
    pub fn position_if_named(&self, place: usize, name: &[u8]) -> Option<u32> {
        self.names.get()?.is(place, name).then_some(self.first + place as u32)
    }

    /// The counter's place, where this is its name letter for letter.
    pub fn place_if_named(
        &self,
        counters: &Counters,
        counter: HardwareCounter,
        name: &[u8],
    ) -> Option<usize> {
        let place = (self.position(counter) - self.first) as usize;
        self.names(counters).is(place, name).then_some(place)
    }

    fn names(&self, counters: &Counters) -> &Texts {
        self.names.get_or_init(|| self.each(counters).collect())
    }

    pub fn at(&'static self, counters: &'static Counters, position: u32) -> Option<Hardware> {
        let place = position - self.first;
        let event = self.block.events().nth((place % self.events) as usize)?;
        let counter = counters.hardware_counter(event, place / self.events)?;
        Some(Hardware { counter, counters, block: self, place: place as usize })
    }

    pub fn numbers(&self, counters: &Counters, counter: HardwareCounter) -> Result<HwCounter> {
        let (instance, event_id) = (counter.instance(), counters.event_id(counter.event())?);
        Ok(match self.numbers {
            Numbers::Block { block, stage } => {
                HwCounter { is_timing: 0, block, instance, event_id, stage }
            }
            Numbers::Timestamps { first } => {
                let block = first + event_id;
                HwCounter { is_timing: 1, block, instance: 0, event_id: 0, stage: 0 }
            }
        })
    }

    /// As in GPUPerfAPI, `is_timing` is never read, nor the stage of a block that has none.
    pub fn find_numbered(&self, counters: &Counters, wanted: HwCounter) -> Option<HardwareCounter> {
        let (id, instance) = match self.numbers {
            Numbers::Timestamps { first } => (wanted.block.checked_sub(first)?, 0),
            Numbers::Block { block, stage } => {
                let fits = || block == wanted.block;
                let staged_alike = || stage == wanted.stage || self.block.stage().is_none();
                (fits() && staged_alike()).then_some((wanted.event_id, wanted.instance))?
            }
        };
        let event = self.block.events().find(|&event| counters.event_id(event) == Ok(id))?;
        counters.hardware_counter(event.canonical(), instance)
    }

    fn each(&self, counters: &Counters) -> impl Iterator<Item = HardwareCounter> {
        (0..self.instances).flat_map(move |instance| {
            self.block.events().filter_map(move |event| counters.hardware_counter(event, instance))
        })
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

    /// Its block and instance, as they stand in its name.
    pub fn group(self) -> *const c_char {
        let ListedBlock { block, instances, groups, .. } = self.block;
        let groups = groups.get_or_init(|| match instances {
            1 => [block].into_iter().collect(),
            _ => (0..*instances).map(|instance| format!("{block}{instance}")).collect(),
        });
        groups.get(self.counter.instance() as usize)
    }

    pub fn description(self) -> *const c_char {
        let (event, block) = (self.counter.event(), self.block.block);
        descriptions::find(self.counters.generation(), key::of_event(event)).unwrap_or_else(|| {
            let describe =
                |event: Event| format!("The event {} of the block {block}.", event.name());
            let all = || block.events().map(describe).collect();
            self.block.plain_descriptions.get_or_init(all).get(event.index())
        })
    }

    pub fn info(self) -> Result<&'static CounterInfo> {
        let Self { block, counters, .. } = self;
        let infos = block.infos.get_or_init(|| {
            let numbers = block.each(counters).map(|counter| block.numbers(counters, counter));
            let numbers = numbers.collect::<Result<Vec<_>>>()?.leak();
            Ok(numbers.iter().map(CounterInfo::Hardware).collect())
        });
        infos.as_ref().map(|infos| &infos[self.place]).map_err(|&status| status)
    }
}
