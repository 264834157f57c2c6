//! The numbered counters of one generation and API, and what C is told of each.
//!
//! Callers keep GPUPerfAPI's strings after closing a context, so a listing lasts as long as the
//! process. There are at most two for each generation, variant and API.

mod block;
mod found;
mod public;
mod texts;

use std::sync::{Mutex, OnceLock, PoisonError};

use gpu_counters::{Counter, Counters, HardwareCounter};

use crate::abi::HwCounter;
use crate::status::{Result, Status};
pub use block::Hardware;
use block::ListedBlock;
use found::Found;
pub use public::Public;

/// Stands in a table of positions for what is not listed.
const UNLISTED: u16 = u16::MAX;

static LISTINGS: Mutex<Vec<&'static Listing>> = Mutex::new(Vec::new());

pub struct Listing {
    /// Only its tables and its variant count. Each context has a topology of its own.
    counters: Counters,
    pub streaming: bool,
    public: Vec<Public>,
    /// Where each counter stands in `public`, by `Counter::index`.
    public_positions: Vec<u16>,
    blocks: Vec<ListedBlock>,
    /// Where each block stands in `blocks`, by `Block::index`.
    block_positions: Vec<u16>,
    found: OnceLock<Found>,
}

impl Listing {
    pub fn of(counters: &Counters, streaming: bool) -> Result<&'static Self> {
        let key = |counters: &Counters| (counters.generation(), counters.api(), counters.variant());
        let mut listings = LISTINGS.lock().unwrap_or_else(PoisonError::into_inner);
        let fits = |it: &&Self| it.streaming == streaming && key(&it.counters) == key(counters);
        if let Some(listing) = listings.iter().copied().find(fits) {
            return Ok(listing);
        }
        let listing = Box::leak(Box::new(Self::new(counters, streaming)?));
        listings.push(listing);
        Ok(listing)
    }

    fn new(counters: &Counters, streaming: bool) -> Result<Self> {
        let offered = if streaming { Counter::is_streaming } else { Counter::is_discrete };
        let public = counters.public().filter(|&it| offered(it));
        let public: Vec<_> = public.map(|it| Public::new(it, counters.generation())).collect();
        let mut blocks = Vec::new();
        for block in counters.blocks() {
            let first = blocks.last().map_or(0, ListedBlock::end);
            blocks.push(ListedBlock::new(counters, block, first)?);
        }
        Ok(Self {
            counters: counters.clone(),
            streaming,
            public_positions: positions(public.iter().map(|it| it.counter.index())),
            public,
            block_positions: positions(blocks.iter().map(|it| it.block.index())),
            blocks,
            found: OnceLock::new(),
        })
    }

    pub fn public(&self) -> &[Public] {
        &self.public
    }

    #[inline]
    pub fn public_position(&self, counter: Counter) -> Option<u32> {
        let position = *self.public_positions.get(counter.index())?;
        (position != UNLISTED).then_some(position.into())
    }

    pub fn hardware_count(&self) -> u32 {
        self.blocks.last().map_or(0, ListedBlock::end)
    }

    /// Hardware counters stand by block, instance and event.
    pub fn hardware(&'static self, position: u32) -> Option<Hardware> {
        let block = self.blocks.get(self.blocks.partition_point(|it| it.end() <= position))?;
        block.at(&self.counters, position)
    }

    #[inline]
    pub fn hardware_position(&self, counter: HardwareCounter) -> Option<u32> {
        Some(self.block_of(counter)?.position(counter))
    }

    /// The position of a hardware counter whose name has been [remembered](Self::remember).
    #[inline]
    pub fn recall(&self, name: &[u8]) -> Option<u32> {
        let named =
            |block, place| ListedBlock::position_if_named(self.blocks.get(block)?, place, name);
        self.found.get()?.find(name, named)
    }

    /// Other spellings are not remembered, so the memory is bounded.
    pub fn remember(&self, name: &[u8], counter: HardwareCounter) -> Option<()> {
        let block = usize::from(*self.block_positions.get(counter.event().block().index())?);
        let place = self.blocks.get(block)?.place_if_named(&self.counters, counter, name)?;
        self.found
            .get_or_init(|| Found::for_names(self.hardware_count()))
            .insert(name, block, place);
        Some(())
    }

    /// How the ABI names a hardware counter.
    pub fn numbers(&self, counter: HardwareCounter) -> Result<HwCounter> {
        self.block_of(counter).ok_or(Status::Failed)?.numbers(&self.counters, counter)
    }

    /// The hardware counter that has these numbers.
    pub fn find_numbered(&self, numbers: HwCounter) -> Option<HardwareCounter> {
        self.blocks.iter().find_map(|block| block.find_numbered(&self.counters, numbers))
    }

    #[inline]
    fn block_of(&self, counter: HardwareCounter) -> Option<&ListedBlock> {
        let position = *self.block_positions.get(counter.event().block().index())?;
        self.blocks.get(usize::from(position))
    }
}

/// The inverse of a rising list of indices.
fn positions(indices: impl Iterator<Item = usize>) -> Vec<u16> {
    let mut positions = Vec::new();
    for (position, index) in (0..).zip(indices) {
        positions.resize(index, UNLISTED);
        positions.push(position);
    }
    positions
}
