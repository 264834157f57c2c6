//! The hardware counters of one block. Their strings and infos are built on first use.

use std::ffi::c_char;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU8, Ordering};

use gpu_counters::__private::pattern::Name;
use gpu_counters::{Block, Counters, Event, HardwareCounter};

use super::texts::Texts;
use crate::abi::CounterInfo;
use crate::descriptions;
use crate::numbering::BlockNumbers;
use crate::status::Result;

/// Caching a block's names touches many new pages, which a caller who wants a few should not pay for.
const PARSES_BEFORE_CACHING: u8 = 8;

pub struct ListedBlock {
    pub block: Block,
    /// The position of its first counter among all hardware counters.
    start: u32,
    instance_count: u32,
    event_count: u32,
    /// One for each counter.
    names: OnceLock<Texts>,
    /// How many lookups have parsed one of the names, up to [`PARSES_BEFORE_CACHING`].
    parsed_names: AtomicU8,
    /// It is boxed to keep the list of blocks, which opening a context builds, on few pages.
    details: OnceLock<Box<Details>>,
}

/// What few callers ask about a block's counters.
#[derive(Default)]
struct Details {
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
    pub fn new(counters: &Counters, block: Block, start: u32) -> Self {
        Self {
            block,
            start,
            instance_count: listed_instances(counters, block),
            event_count: block.events().len() as u32,
            names: OnceLock::new(),
            parsed_names: AtomicU8::new(0),
            details: OnceLock::new(),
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

    /// Counts a lookup that has parsed one of its names. Returns true once, when it is time to
    /// cache them.
    pub fn count_parsed_name(&self) -> bool {
        let next = |count: u8| (count < PARSES_BEFORE_CACHING).then(|| count + 1);
        let before = self.parsed_names.fetch_update(Ordering::Relaxed, Ordering::Relaxed, next);
        before == Ok(PARSES_BEFORE_CACHING - 1)
    }

    /// Returns the counter at a position within this block's range.
    pub fn get(&'static self, counters: &'static Counters, position: u32) -> Option<Hardware> {
        let place = position - self.start;
        let event = self.block.events().nth((place % self.event_count) as usize)?;
        let counter = counters.hardware_counter(event, place / self.event_count)?;
        Some(Hardware { counter, counters, block: self, place: place as usize })
    }

    /// Lists the counters of its first instance. Those of the others differ only in the instance,
    /// so their names and ids need no search.
    fn first_counters(&self, counters: &Counters) -> Vec<HardwareCounter> {
        self.block.events().filter_map(|event| counters.hardware_counter(event, 0)).collect()
    }

    /// Returns the names of its counters, in the order of their places.
    pub fn names(&self, counters: &Counters) -> &Texts {
        self.names.get_or_init(|| self.build_names(counters))
    }

    fn details(&self) -> &Details {
        self.details.get_or_init(Box::default)
    }

    fn build_names(&self, counters: &Counters) -> Texts {
        let first_counters = self.first_counters(counters).into_iter();
        let first_names: Vec<_> = first_counters.map(HardwareCounter::name_parts).collect();
        let mut names = Texts::default();
        for instance in 0..self.instance_count {
            for &name in &first_names {
                names.push(&Name { instance, ..name });
            }
        }
        names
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

    fn build_infos(&self, counters: &Counters, numbers: BlockNumbers) -> Result<Vec<CounterInfo>> {
        let mut first_numbers = Vec::new();
        for counter in self.first_counters(counters) {
            first_numbers.push(numbers.of_counter(counters, counter)?);
        }
        let mut all = Vec::with_capacity((self.end() - self.start) as usize);
        for instance in 0..self.instance_count {
            all.extend(first_numbers.iter().map(|first| first.on_instance(instance)));
        }
        Ok(all.leak().iter().map(CounterInfo::Hardware).collect())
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
        let groups = self.block.details().groups.get_or_init(|| self.block.build_groups());
        groups.get(self.counter.instance() as usize)
    }

    pub fn description(self) -> *const c_char {
        let event = self.counter.event();
        if let Some(description) = descriptions::of_event(self.counters.generation(), event) {
            return description;
        }
        let block = self.block;
        let defaults =
            block.details().default_descriptions.get_or_init(|| block.build_default_descriptions());
        defaults.get(event.index())
    }

    pub(super) fn info(self, numbers: BlockNumbers) -> Result<&'static CounterInfo> {
        let build = || self.block.build_infos(self.counters, numbers);
        match self.block.details().infos.get_or_init(build) {
            Ok(infos) => Ok(&infos[self.place]),
            Err(status) => Err(*status),
        }
    }
}
