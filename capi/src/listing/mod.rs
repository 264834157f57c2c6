//! The numbered counters of one generation and API, and what C is told about each.

mod block;
mod hardware;
mod inputs;
mod name_cache;
mod public;
mod texts;

use std::sync::{Mutex, PoisonError};

use gpu_counters::{Counter, Counters};

pub use block::Hardware;
pub use hardware::HardwareList;
pub use inputs::Inputs;
pub use public::Public;

static LISTINGS: Mutex<Vec<&'static Listing>> = Mutex::new(Vec::new());

/// The counters of one generation, API, variant, set of instance counts and kind of sample.
///
/// Callers keep GPUPerfAPI's strings after they close a context, so a listing is never freed.
/// Contexts share it.
pub struct Listing {
    pub streaming: bool,
    pub hardware: HardwareList,
    public: Vec<Public>,
    /// The position in `public` of each counter that is listed, indexed by `Counter::index`.
    public_positions: Vec<Option<u16>>,
}

impl Listing {
    /// Returns the listing that fits these counters, and builds it if there is none yet.
    pub fn of(counters: &Counters, streaming: bool) -> &'static Self {
        let mut listings = LISTINGS.lock().unwrap_or_else(PoisonError::into_inner);
        for &listing in listings.iter() {
            if listing.streaming == streaming && listing.hardware.fits(counters) {
                return listing;
            }
        }
        let listing = Box::leak(Box::new(Self::new(counters, streaming)));
        listings.push(listing);
        listing
    }

    fn new(counters: &Counters, streaming: bool) -> Self {
        let has_sample_type = if streaming { Counter::is_streaming } else { Counter::is_discrete };
        // The ABI has no place for a sample's length.
        let is_offered = |counter: Counter| has_sample_type(counter) && !counter.needs_duration();
        let capacity = counters.public().size_hint().1.unwrap_or(0);
        let mut public = Vec::with_capacity(capacity);
        let mut public_positions = Vec::with_capacity(capacity);
        // Counters come in the order of their indices.
        for counter in counters.public().filter(|&counter| is_offered(counter)) {
            public_positions.resize(counter.index(), None);
            public_positions.push(Some(public.len() as u16));
            public.push(Public::new(counter, counters.generation()));
        }
        Self { streaming, hardware: HardwareList::new(counters), public, public_positions }
    }

    pub fn public(&self) -> &[Public] {
        &self.public
    }

    /// Returns a counter's position among the public ones, if it offers this kind of sample.
    #[inline]
    pub fn public_position(&self, counter: Counter) -> Option<u32> {
        self.public_positions.get(counter.index())?.map(u32::from)
    }
}
