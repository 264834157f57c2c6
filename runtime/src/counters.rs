//! One device's counters through one API, and their listings.

use core::fmt;

use crate::instances::Presence;
use crate::offer::Offer;
use crate::tables::limits::INSTANCES;
use crate::tables::sets::{ANY_SET, NO_SET};
use crate::topology::Topology;
use crate::{AnyCounter, Block, Collection, Counter, Event, Generation, HardwareCounter};

/// How a lookup found its counters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Match {
    /// The device is listed with this revision.
    Exact,
    /// The device is listed, but the revision is not listed or was not given.
    Device,
    /// The lookup was by generation.
    Generation,
    /// The API's counters [differ by chip](Generation::chip_of), and the lookup left several chips.
    /// The counters are those of one of them, without its topology.
    AssumedChip,
}

/// The counters that a device or a generation offers through one API, with what is known of its
/// topology. A [`Catalog`](crate::Catalog) gives them.
#[derive(Clone)]
pub struct Counters {
    pub(crate) generation: Generation,
    pub(crate) api: u8,
    pub(crate) matched: Match,
    /// `None` where the lookup left more than one.
    pub(crate) asic: Option<u16>,
    pub(crate) variant: Option<u16>,
    pub(crate) topology: Topology,
    pub(crate) presence: Presence,
    /// The index of the metric set that they are narrowed to, or [`NO_SET`].
    pub(crate) set: u8,
    /// A bit for each of the generation's conditions that is known to be false on this chip.
    pub(crate) false_conditions: u128,
}

impl Counters {
    /// Returns the generation.
    pub fn generation(&self) -> Generation {
        self.generation
    }

    /// Returns the name of the API.
    pub fn api(&self) -> &'static str {
        self.generation.apis().nth(self.api.into()).unwrap_or_default()
    }

    /// Returns how the lookup matched.
    pub fn matched(&self) -> Match {
        self.matched
    }

    /// Returns how the hardware collects events.
    pub fn collection(&self) -> Collection {
        self.generation.collection()
    }

    /// Returns whether counters can be streamed through this API.
    pub fn can_stream(&self) -> bool {
        self.generation.tables.apis.fields(self.api.into()).is_some_and(|api| api.streaming)
    }

    /// Lists the public counters, group by group. One that this chip is
    /// [known to lack](Self::has_counter) is left out.
    ///
    /// ```
    /// # use gpu_counters::{Catalog, Unit, api, generation, names};
    /// let counters = Catalog::builtin().by_generation(generation::GFX9, api::VULKAN)?;
    /// let mut shares = counters.public().filter(|counter| counter.unit() == Unit::Percentage);
    /// assert!(shares.any(|counter| Some(counter) == counters.get(names::GPUBusy)));
    /// # Ok::<(), gpu_counters::LookupError>(())
    /// ```
    pub fn public(&self) -> impl Iterator<Item = Counter> + Clone + use<> {
        self.offer().all()
    }

    #[inline]
    pub(crate) fn offer(&self) -> Offer {
        Offer::new(self.generation.tables, self.api, self.set, self.false_conditions)
    }

    /// Lists the blocks that this API shows.
    pub fn blocks(&self) -> impl Iterator<Item = Block> + Clone + use<> {
        let (tables, api) = (self.generation.tables, self.api);
        let indices = 0..tables.blocks.count() as u8;
        indices.map(move |index| Block { tables, api, index }).filter(|block| block.is_shown())
    }

    /// Finds the block of that name: the exact name first, then the only one that differs in
    /// letter case.
    pub fn block(&self, name: &str) -> Option<Block> {
        let mut alike = self.blocks().filter(|block| block.name().eq_ignore_ascii_case(name));
        let exact = alike.clone().find(|block| block.name() == name);
        exact.or_else(|| alike.next().filter(|_| alike.next().is_none()))
    }

    #[inline]
    pub(crate) fn block_at(&self, index: u8) -> Block {
        Block { tables: self.generation.tables, api: self.api, index }
    }

    /// Returns that event on that instance, unless the block is known to have fewer instances.
    #[inline]
    pub fn hardware_counter(&self, event: Event, instance: u32) -> Option<HardwareCounter> {
        let count = self.presence.named(event.block.unfiltered().index()).unwrap_or(INSTANCES);
        (self.owns(event.block) && instance < count).then_some(HardwareCounter { event, instance })
    }

    /// Returns whether a block came from counters of this generation and API.
    #[inline]
    pub(crate) fn owns(&self, block: Block) -> bool {
        core::ptr::eq(block.tables, self.generation.tables) && block.api == self.api
    }

    /// Returns whether a counter came from counters of this generation and API, and from no other
    /// metric set.
    #[inline]
    pub(crate) fn offers(&self, counter: impl Into<AnyCounter>) -> bool {
        match counter.into() {
            AnyCounter::Public(counter) => {
                core::ptr::eq(counter.tables, self.generation.tables)
                    && counter.api == self.api
                    && (counter.set == self.set || self.set == NO_SET || counter.set == ANY_SET)
            }
            AnyCounter::Hardware(counter) => {
                self.hardware_counter(counter.event, counter.instance).is_some()
            }
        }
    }
}

impl fmt::Debug for Counters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Counters")
            .field("generation", &self.generation)
            .field("api", &self.api())
            .field("matched", &self.matched)
            .finish_non_exhaustive()
    }
}
