//! All hardware counters of a listing, ordered by block, instance and event.
//!
//! A counter's *position* counts from the first hardware counter, and its *place* from the first
//! counter of its block.

use std::sync::OnceLock;

use gpu_counters::{Counters, HardwareCounter};

use super::block::{Hardware, ListedBlock};
use super::name_cache::NameCache;
use crate::abi::{CounterInfo, HwCounter};
use crate::numbering::{BlockNumbers, Numbering};
use crate::status::{Result, Status};

pub struct HardwareList {
    /// Those of the first context. Only their tables, variant and instance counts may be used,
    /// since each context has constants of its own.
    pub(super) counters: Counters,
    blocks: Vec<ListedBlock>,
    /// The index in `blocks` of each block that the API shows, indexed by `Block::index`.
    block_indices: Vec<Option<u16>>,
    /// One for each of `blocks`.
    block_numbers: OnceLock<Vec<BlockNumbers>>,
    name_cache: OnceLock<NameCache>,
}

impl HardwareList {
    pub(super) fn new(counters: &Counters) -> Self {
        let capacity = counters.blocks().size_hint().1.unwrap_or(0);
        let mut blocks = Vec::with_capacity(capacity);
        let mut block_indices = Vec::with_capacity(capacity);
        // Blocks come in the order of their indices.
        for block in counters.blocks() {
            block_indices.resize(block.index(), None);
            block_indices.push(Some(blocks.len() as u16));
            let start = blocks.last().map_or(0, ListedBlock::end);
            blocks.push(ListedBlock::new(counters, block, start));
        }
        Self {
            counters: counters.clone(),
            blocks,
            block_indices,
            block_numbers: OnceLock::new(),
            name_cache: OnceLock::new(),
        }
    }

    /// Tells whether `counters` has exactly these hardware counters, with the same event ids.
    pub(super) fn fits(&self, counters: &Counters) -> bool {
        self.counters.generation() == counters.generation()
            && self.counters.api() == counters.api()
            && self.counters.variant() == counters.variant()
            && self.blocks.iter().all(|block| block.has_instances_of(counters))
    }

    pub fn len(&self) -> u32 {
        self.blocks.last().map_or(0, ListedBlock::end)
    }

    /// Returns the counter at a position.
    pub fn get(&'static self, position: u32) -> Option<Hardware> {
        let block_index = self.blocks.partition_point(|block| block.end() <= position);
        self.blocks.get(block_index)?.get(&self.counters, position)
    }

    #[inline]
    pub fn position(&self, counter: HardwareCounter) -> Option<u32> {
        self.blocks.get(self.block_index(counter)?)?.position(counter)
    }

    /// Returns the position of a counter whose name [`Self::note_parsed`] has stored.
    #[inline]
    pub fn cached_position(&self, name: &[u8]) -> Option<u32> {
        self.name_cache.get()?.find(name, |block_index, place| {
            self.blocks.get(block_index)?.position_if_named(place, name)
        })
    }

    /// Notes that a counter's name had to be parsed. After a few of one block, all the exact names
    /// of that block go into the cache, since storing a name costs far less than parsing it.
    pub fn note_parsed(&self, counter: HardwareCounter) {
        let Some(block_index) = self.block_index(counter) else { return };
        let block = &self.blocks[block_index];
        // Both are built at once, because only a counter's first lookup may allocate.
        let names = block.names(&self.counters);
        let cache = self.name_cache.get_or_init(|| NameCache::with_room_for(self.len()));
        if block.count_parsed_name() {
            for (place, name) in names.iter().enumerate() {
                cache.insert(name, block_index, place);
            }
        }
    }

    /// Returns the numbers by which the ABI refers to a counter.
    pub fn numbers(&self, counter: HardwareCounter) -> Result<HwCounter> {
        self.numbers_of_block(counter)?.of_counter(&self.counters, counter)
    }

    /// Returns the numbers of each counter. Neighbours of one event share the search for its id.
    pub fn numbers_of_all(&self, counters: &[HardwareCounter]) -> Result<Vec<HwCounter>> {
        let mut all = Vec::with_capacity(counters.len());
        for of_event in counters.chunk_by(|a, b| a.event() == b.event()) {
            let first = self.numbers(of_event[0])?;
            all.extend(of_event.iter().map(|counter| first.on_instance(counter.instance())));
        }
        Ok(all)
    }

    pub fn info(&self, hardware: Hardware) -> Result<&'static CounterInfo> {
        hardware.info(self.numbers_of_block(hardware.counter)?)
    }

    /// Finds the counter that has these numbers.
    pub fn find_numbered(&self, wanted: HwCounter) -> Option<HardwareCounter> {
        let mut numbered = self.blocks.iter().zip(self.block_numbers());
        numbered.find_map(|(listed, numbers)| numbers.find(&self.counters, listed.block, wanted))
    }

    fn numbers_of_block(&self, counter: HardwareCounter) -> Result<BlockNumbers> {
        let block_index = self.block_index(counter).ok_or(Status::Failed)?;
        Ok(self.block_numbers()[block_index])
    }

    fn block_numbers(&self) -> &[BlockNumbers] {
        self.block_numbers.get_or_init(|| {
            let mut numbering = Numbering::new(&self.counters);
            self.blocks.iter().map(|listed| numbering.next(listed.block)).collect()
        })
    }

    #[inline]
    fn block_index(&self, counter: HardwareCounter) -> Option<usize> {
        self.block_indices.get(counter.event().block().index())?.map(usize::from)
    }
}
