//! All hardware counters of a listing, ordered by block, instance and event.
//!
//! A counter's *position* counts from the first hardware counter, and its *place* from the first
//! counter of its block.

use std::sync::OnceLock;

use gpu_counters::{Counters, HardwareCounter};

use super::block::{Hardware, ListedBlock};
use super::name_cache::NameCache;
use crate::abi::HwCounter;
use crate::numbering::Numbering;
use crate::status::{Result, Status};

pub struct HardwareList {
    /// Those of the first context. Only their tables, variant and instance counts may be used,
    /// since each context has constants of its own.
    pub(super) counters: Counters,
    blocks: Vec<ListedBlock>,
    /// The index in `blocks` of each block that the API shows, indexed by `Block::index`.
    block_indices: Vec<Option<u16>>,
    name_cache: OnceLock<NameCache>,
}

impl HardwareList {
    pub(super) fn new(counters: &Counters) -> Self {
        let mut numbering = Numbering::new(counters);
        let capacity = counters.blocks().size_hint().1.unwrap_or(0);
        let mut blocks = Vec::with_capacity(capacity);
        let mut block_indices = Vec::with_capacity(capacity);
        // Blocks come in the order of their indices.
        for block in counters.blocks() {
            block_indices.resize(block.index(), None);
            block_indices.push(Some(blocks.len() as u16));
            let start = blocks.last().map_or(0, ListedBlock::end);
            blocks.push(ListedBlock::new(counters, block, numbering.next(block), start));
        }
        Self { counters: counters.clone(), blocks, block_indices, name_cache: OnceLock::new() }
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

    /// Returns the position of a counter whose name [`Self::cache_name`] has stored.
    #[inline]
    pub fn cached_position(&self, name: &[u8]) -> Option<u32> {
        self.name_cache.get()?.find(name, |block_index, place| {
            self.blocks.get(block_index)?.position_if_named(place, name)
        })
    }

    /// Stores a counter's exact name. Other spellings are not stored, which bounds the memory.
    pub fn cache_name(&self, name: &[u8], counter: HardwareCounter) {
        if let Some(block_index) = self.block_index(counter)
            && let Some(place) =
                self.blocks[block_index].place_if_named(&self.counters, counter, name)
        {
            let cache = self.name_cache.get_or_init(|| NameCache::with_room_for(self.len()));
            cache.insert(name, block_index, place);
        }
    }

    /// Returns the numbers by which the ABI refers to a counter.
    pub fn numbers(&self, counter: HardwareCounter) -> Result<HwCounter> {
        let block_index = self.block_index(counter).ok_or(Status::Failed)?;
        self.blocks[block_index].numbers(&self.counters, counter)
    }

    /// Finds the counter that has these numbers.
    pub fn find_numbered(&self, numbers: HwCounter) -> Option<HardwareCounter> {
        self.blocks.iter().find_map(|block| block.find_numbered(&self.counters, numbers))
    }

    #[inline]
    fn block_index(&self, counter: HardwareCounter) -> Option<usize> {
        self.block_indices.get(counter.event().block().index())?.map(usize::from)
    }
}
