//! What an open context knows: a listing, the part of it that the flags show, and a topology.

use std::sync::OnceLock;

use gpu_counters::batch::Flat;
use gpu_counters::{AnyCounter, Counters, HardwareCounter};

use crate::abi::{ENABLE_HARDWARE_COUNTERS, HIDE_DERIVED_COUNTERS, HardwareAttribute};
use crate::listing::{Hardware, Listing, Public};
use crate::status::{Result, Status, require};

/// Its answers never change once it is made.
pub struct Context {
    pub counters: Counters,
    pub listing: &'static Listing,
    /// Empty where the flags hide them. Their indices come first.
    pub public: &'static [Public],
    pub shows_hardware: bool,
    /// For each of `public`, its number of inputs and its shortcut through one sample, which
    /// depends on the topology.
    pub shortcuts: Vec<OnceLock<Option<(u32, Flat)>>>,
}

/// What a counter's index stands for.
#[derive(Clone, Copy)]
pub enum Entry {
    Public(&'static Public),
    Hardware(Hardware),
}

impl Context {
    pub fn new(
        mut counters: Counters,
        streaming: bool,
        flags: u32,
        attributes: &[HardwareAttribute],
    ) -> Result<Self> {
        apply_attributes(&mut counters, attributes)?;
        let listing = Listing::of(&counters, streaming)?;
        let public = if flags & HIDE_DERIVED_COUNTERS == 0 { listing.public() } else { &[] };
        let shows_hardware = flags & ENABLE_HARDWARE_COUNTERS != 0;
        let shortcuts = vec![OnceLock::new(); public.len()];
        let context = Self { counters, listing, public, shortcuts, shows_hardware };
        require(context.len() > 0, Status::HardwareNotSupported)?;
        Ok(context)
    }

    /// Whether every call gives the same answer on both.
    pub fn is_like(&self, other: &Self) -> bool {
        std::ptr::eq(self.listing, other.listing)
            && (self.public.len(), self.shows_hardware)
                == (other.public.len(), other.shows_hardware)
            && self.counters.constants().eq(other.counters.constants())
    }

    pub fn len(&self) -> u32 {
        let hardware = if self.shows_hardware { self.listing.hardware_count() } else { 0 };
        self.public.len() as u32 + hardware
    }

    #[inline]
    pub fn entry(&self, index: u32) -> Result<Entry> {
        if let Some(public) = self.public.get(index as usize) {
            return Ok(Entry::Public(public));
        }
        let hardware = self.listing.hardware(index - self.public.len() as u32);
        hardware.filter(|_| self.shows_hardware).map(Entry::Hardware).ok_or(Status::CounterNotFound)
    }

    /// The index of the counter that has this name, where the flags show it.
    #[inline]
    pub fn find(&self, name: &[u8]) -> Option<u32> {
        match self.listing.recall(name) {
            Some(position) => self.shows_hardware.then_some(self.public.len() as u32 + position),
            None => self.find_anew(name),
        }
    }

    #[inline(never)]
    fn find_anew(&self, name: &[u8]) -> Option<u32> {
        let counter = self.counters.find_bytes(name)?;
        let index = self.index_of(counter)?;
        if let AnyCounter::Hardware(counter) = counter {
            self.listing.remember(name, counter);
        }
        Some(index)
    }

    /// The index of a counter that the flags show.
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

    /// The index that a hardware counter has, or would have if the flags showed it.
    #[inline]
    pub fn hardware_index(&self, counter: HardwareCounter) -> Option<u32> {
        Some(self.public.len() as u32 + self.listing.hardware_position(counter)?)
    }
}

/// The one constant that no table has.
pub const FREQUENCY: &str = "timestamp_frequency";

/// The constant that a `GpaHardwareAttributeType` sets; `None` for those that GPUPerfAPI ignores.
fn constant_of(kind: u32) -> Result<Option<&'static str>> {
    Ok(Some(match kind {
        0 => "shader_engines",
        1 => "shader_arrays",
        2 => "simds",
        3 => "compute_units",
        7 => FREQUENCY,
        11 => "waves_per_simd",
        4..=6 | 8..=10 => return Ok(None),
        _ => return Err(Status::InvalidParameter),
    }))
}

fn apply_attributes(counters: &mut Counters, attributes: &[HardwareAttribute]) -> Result {
    // In GPUPerfAPI a listed device keeps its SIMD count when only its compute units are given.
    if let Some(simds) = counters.constant("simds").filter(|_| !attributes.is_empty()) {
        counters.set_constant("simds", simds)?;
    }
    for attribute in attributes {
        // Callers pass 0 for what their driver did not report.
        if let Some(constant) = constant_of(attribute.kind)?.filter(|_| attribute.value != 0) {
            counters.set_constant(constant, attribute.value.into())?;
        }
    }
    Ok(())
}
