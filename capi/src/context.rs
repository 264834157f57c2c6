//! An open context: a listing, the part of it that the caller's flags show, and a topology.

use std::sync::OnceLock;

use gpu_counters::batch::Flat;
use gpu_counters::{AnyCounter, Counters, HardwareCounter};

use crate::abi::{ENABLE_HARDWARE_COUNTERS, HIDE_DERIVED_COUNTERS};
use crate::listing::{Hardware, Listing, Public};
use crate::status::{Result, Status, require};

/// What a handle stands for. Its answers never change once it is made.
pub struct Context {
    pub counters: Counters,
    pub listing: &'static Listing,
    /// The public counters, which take the first indices. It is empty if the flags hide them.
    pub public: &'static [Public],
    shows_hardware: bool,
    /// For each of `public`, its formula compiled for this context's topology.
    pub compiled: Vec<OnceLock<Option<Compiled>>>,
}

/// A public counter's formula, compiled for one sample in the caller's order of readings.
#[derive(Clone)]
pub struct Compiled {
    pub input_count: u32,
    pub formula: Flat,
}

/// The counter that an index stands for.
#[derive(Clone, Copy)]
pub enum Entry {
    Public(&'static Public),
    Hardware(Hardware),
}

impl Context {
    /// Makes a context, or refuses one that would show no counter.
    ///
    /// It is boxed at once, because each move of so large a value touches a new page of the stack.
    pub fn new(counters: &Counters, streaming: bool, flags: u32) -> Result<Box<Self>> {
        let listing = Listing::of(counters, streaming);
        let public = if flags & HIDE_DERIVED_COUNTERS == 0 { listing.public() } else { &[] };
        let shows_hardware = flags & ENABLE_HARDWARE_COUNTERS != 0;
        let compiled = vec![OnceLock::new(); public.len()];
        let counters = counters.clone();
        let context = Box::new(Self { counters, listing, public, shows_hardware, compiled });
        require(context.len() > 0, Status::HardwareNotSupported)?;
        Ok(context)
    }

    /// Tells whether every call gives the same answer on both contexts.
    pub fn is_equivalent(&self, other: &Self) -> bool {
        std::ptr::eq(self.listing, other.listing)
            && self.public.len() == other.public.len()
            && self.shows_hardware == other.shows_hardware
            && self.counters.constants().eq(other.counters.constants())
    }

    /// Counts the counters that the flags show.
    pub fn len(&self) -> u32 {
        let hardware_count = if self.shows_hardware { self.listing.hardware.len() } else { 0 };
        self.public.len() as u32 + hardware_count
    }

    /// Returns the counter at an index.
    #[inline]
    pub fn entry(&self, index: u32) -> Result<Entry> {
        if let Some(public) = self.public.get(index as usize) {
            return Ok(Entry::Public(public));
        }
        require(self.shows_hardware, Status::CounterNotFound)?;
        let position = index - self.public.len() as u32;
        self.listing.hardware.get(position).map(Entry::Hardware).ok_or(Status::CounterNotFound)
    }

    /// Returns the index of the counter that has this name, if the flags show it.
    #[inline]
    pub fn find(&self, name: &[u8]) -> Option<u32> {
        match self.listing.hardware.cached_position(name) {
            Some(position) => self.shows_hardware.then_some(self.public.len() as u32 + position),
            None => self.find_uncached(name),
        }
    }

    #[inline(never)]
    fn find_uncached(&self, name: &[u8]) -> Option<u32> {
        let counter = self.counters.find_bytes(name)?;
        let index = self.index_of(counter)?;
        if let AnyCounter::Hardware(counter) = counter {
            self.listing.hardware.note_parsed(counter);
        }
        Some(index)
    }

    /// Returns the index of a counter, if the flags show it.
    #[inline]
    pub fn index_of(&self, counter: AnyCounter) -> Option<u32> {
        match counter {
            AnyCounter::Public(counter) if !self.public.is_empty() => {
                self.listing.public_position(counter)
            }
            AnyCounter::Hardware(counter) if self.shows_hardware => self.hardware_index(counter),
            _ => None,
        }
    }

    /// Returns the index that a hardware counter has, or would have if the flags showed it.
    #[inline]
    pub fn hardware_index(&self, counter: HardwareCounter) -> Option<u32> {
        Some(self.public.len() as u32 + self.listing.hardware.position(counter)?)
    }
}
