//! One device's counters through one API: the listings, and the topology that a driver corrects.

use core::fmt;
use core::ops::Range;

use crate::instances::Presence;
use crate::tables::limits::INSTANCES;
use crate::tables::program::Op;
use crate::tables::rows::{InstanceCount, NONE};
use crate::topology::Topology;
use crate::{
    Block, Counter, Event, Generation, HardwareCounter, Input, Instances, LookupError,
    TopologyError,
};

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
}

/// The counters that a device or a generation offers through one API, with what is known of its
/// topology. A [`Catalog`](crate::Catalog) gives them.
#[derive(Clone)]
pub struct Counters {
    pub(crate) generation: Generation,
    pub(crate) api: u8,
    pub(crate) topology: Topology,
    presence: Presence,
    matched: Match,
    variant: Option<u16>,
}

impl Counters {
    /// Knows what all of `asics` agree on.
    pub(crate) fn new(
        generation: Generation,
        api: &str,
        matched: Match,
        asics: impl Iterator<Item = u16> + Clone,
    ) -> Result<Self, LookupError> {
        let same = |name: &&str| name.eq_ignore_ascii_case(api);
        let Some(index) = generation.apis().position(|name| same(&name)) else {
            return Err(match generation.catalog.apis().find(same) {
                Some(api) => LookupError::ApiNotOffered { generation, api },
                None => LookupError::UnknownApi,
            });
        };
        let variant_of = |asic: u16| generation.tables.asics.get(asic.into()).map(|row| *row);
        let mut variants = asics.clone().filter_map(variant_of);
        let variant = variants.next().filter(|&first| variants.all(|other| other == first));
        let mut counters = Self {
            generation,
            api: index as u8,
            topology: Topology::agreed(generation, asics),
            presence: Presence::new(),
            matched,
            variant,
        };
        counters.count_instances();
        Ok(counters)
    }

    /// The generation.
    pub fn generation(&self) -> Generation {
        self.generation
    }

    /// The API.
    pub fn api(&self) -> &'static str {
        self.generation.apis().nth(self.api.into()).unwrap_or_default()
    }

    /// How the lookup matched.
    pub fn matched(&self) -> Match {
        self.matched
    }

    /// Whether counters can be streamed through this API.
    pub fn can_stream(&self) -> bool {
        self.generation.tables.apis.get(self.api.into()).is_some_and(|api| api.streaming)
    }

    /// The public counters, group by group.
    ///
    /// ```
    /// # use gpu_counters::{Catalog, Unit, api, generation};
    /// let counters = Catalog::builtin().by_generation(generation::GFX9, api::VULKAN)?;
    /// let mut shares = counters.public().filter(|counter| counter.unit() == Unit::Percentage);
    /// assert!(shares.any(|counter| counter.name() == "GPUBusy"));
    /// # Ok::<(), gpu_counters::LookupError>(())
    /// ```
    pub fn public(&self) -> impl Iterator<Item = Counter> + Clone + use<> {
        let (tables, api) = (self.generation.tables, self.api);
        let rows = tables.counters.iter().enumerate();
        rows.filter(move |(_, row)| row.apis >> (api % 16) & 1 == 1)
            .map(move |(index, row)| Counter { tables, row, index: index as u16, api })
    }

    /// The blocks that this API shows.
    pub fn blocks(&self) -> impl Iterator<Item = Block> + Clone + use<> {
        let first = self.block_at(0);
        let indices = 0..self.generation.tables.blocks.count() as u8;
        indices.map(move |index| Block { index, ..first }).filter(|block| block.is_shown())
    }

    /// The block of that name, in any letter case where no block has it exactly.
    pub fn block(&self, name: &str) -> Option<Block> {
        let mut alike = self.blocks().filter(|block| block.name().eq_ignore_ascii_case(name));
        let exact = alike.clone().find(|block| block.name() == name);
        exact.or_else(|| alike.next().filter(|_| alike.next().is_none()))
    }

    #[inline]
    pub(crate) fn block_at(&self, index: u8) -> Block {
        Block { tables: self.generation.tables, api: self.api, index }
    }

    /// The hardware counters, by block, instance and event. Absent instances are among them.
    ///
    /// It fails where a block's instance count follows a topology that is not known.
    ///
    /// ```
    /// # use gpu_counters::{Catalog, api, generation};
    /// let counters = Catalog::builtin().by_generation(generation::GFX9, api::VULKAN)?;
    /// let busy = counters.find_event("TA_PERF_SEL_TA_BUSY").ok_or("no such event")?;
    /// assert_eq!(counters.hardware()?.filter(|counter| counter.event() == busy).count(), 64);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hardware(&self) -> Result<impl Iterator<Item = HardwareCounter> + Clone, TopologyError> {
        self.blocks().try_for_each(|block| self.instance_count(block).map(drop))?;
        Ok(self.blocks().flat_map(move |block| {
            let instances = 0..self.presence.named(block.unfiltered().index()).unwrap_or(0);
            instances.flat_map(move |instance| {
                block.events().map(move |event| HardwareCounter { event, instance })
            })
        }))
    }

    /// That event on that instance, unless the block is known to have fewer instances.
    #[inline]
    pub fn hardware_counter(&self, event: Event, instance: u32) -> Option<HardwareCounter> {
        let count = self.presence.named(event.block.unfiltered().index()).unwrap_or(INSTANCES);
        (self.owns(event.block) && instance < count).then_some(HardwareCounter { event, instance })
    }

    #[inline]
    pub(crate) fn owns(&self, block: Block) -> bool {
        core::ptr::eq(block.tables, self.generation.tables) && block.api == self.api
    }

    /// Whether a counter came from these counters, or from others of this generation and API.
    #[inline]
    pub(crate) fn offers(&self, counter: impl Into<crate::AnyCounter>) -> bool {
        match counter.into() {
            crate::AnyCounter::Public(counter) => {
                core::ptr::eq(counter.tables, self.generation.tables) && counter.api == self.api
            }
            crate::AnyCounter::Hardware(counter) => {
                self.hardware_counter(counter.event, counter.instance).is_some()
            }
        }
    }

    /// The variant, where it is known.
    pub fn variant(&self) -> Option<&'static str> {
        self.generation.variants().nth(self.variant?.into())
    }

    /// Says which of the generation's [variants](Generation::variants) the chip is.
    pub fn set_variant(&mut self, name: &str) -> Result<(), TopologyError> {
        let index = self.generation.tables.variants.position(name);
        let generation = self.generation;
        self.variant = Some(index.ok_or(TopologyError::UnknownVariant { generation })? as u16);
        Ok(())
    }

    /// What selects the event in its block. It fails where the variant is not known and the
    /// variants disagree.
    pub fn event_id(&self, event: Event) -> Result<u32, TopologyError> {
        if !self.owns(event.block) {
            return Err(TopologyError::ForeignBlock { block: event.block });
        }
        let counted = event.slot_pair().map_or(event.canonical(), |[first, _]| first);
        let (row, default) = (counted.row_index(), counted.row().map_or(0, |row| row.id));
        let mut changed = self.generation.tables.variant_ids.iter().filter(|r| r.1 as usize == row);
        match self.variant {
            Some(variant) => Ok(changed.find(|r| r.0 == variant).map_or(default, |r| r.2)),
            None if changed.all(|r| r.2 == default) => Ok(default),
            None => Err(TopologyError::VariantNeeded { event, generation: self.generation }),
        }
    }

    /// A topology constant's value, where it is known.
    pub fn constant(&self, name: &str) -> Option<u64> {
        self.topology.get(self.generation.catalog.tables.constants.position(name)?)
    }

    /// The constants that are known, by name.
    pub fn constants(&self) -> impl Iterator<Item = (&'static str, u64)> + Clone {
        let names = self.generation.catalog.constants().enumerate();
        names.filter_map(|(index, name)| Some((name, self.topology.get(index)?)))
    }

    #[inline]
    pub(crate) fn constant_at(&self, index: u16) -> Result<u64, TopologyError> {
        self.topology.get(index.into()).ok_or_else(|| self.missing_constant(index))
    }

    #[cold]
    fn missing_constant(&self, index: u16) -> TopologyError {
        TopologyError::MissingConstant { name: self.constant_name(index) }
    }

    pub(crate) fn constant_name(&self, index: u16) -> &'static str {
        self.generation.catalog.tables.constants.get(index.into()).map_or("", |row| row.name())
    }

    /// Supplies or overrides a constant. The constants and instance counts that the definitions
    /// derive from it follow, unless they were set themselves. An impossible value changes nothing.
    ///
    /// ```
    /// # use gpu_counters::{Catalog, api, generation};
    /// let mut counters = Catalog::builtin().by_generation(generation::GFX9, api::VULKAN)?;
    /// counters.set_constant("shader_engines", 4)?;
    /// assert!(counters.set_constant("shader_engines", 0).is_err());
    /// assert_eq!(counters.constant("shader_engines"), Some(4));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_constant(&mut self, name: &str, value: u64) -> Result<(), TopologyError> {
        let constants = &self.generation.catalog.tables.constants;
        let found = constants.iter().enumerate().find(|(_, row)| row.name() == name);
        let (index, row) = found.ok_or(TopologyError::UnknownConstant)?;
        if !(row.min..=row.max).contains(&value) {
            let (name, min, max) = (row.name(), row.min, row.max);
            return Err(TopologyError::ImpossibleValue { name, value, min, max });
        }
        self.topology.pin(index, value);
        self.topology.derive(self.generation);
        self.count_instances();
        Ok(())
    }

    /// How many distinct event ids the staged blocks can count in one pass, where that is limited.
    pub fn staged_event_limit(&self) -> Result<Option<u64>, TopologyError> {
        match self.generation.tables.staged_event_limit {
            NONE => Ok(None),
            constant => self.constant_at(constant).map(Some),
        }
    }

    /// How many instances of the block have a name: those that are present, and the absent ones.
    pub fn instance_count(&self, block: Block) -> Result<u32, TopologyError> {
        let count = self.presence.named(block.unfiltered().index());
        count.filter(|_| self.owns(block)).ok_or_else(|| self.unknown_instances(block))
    }

    /// The instances of the block that are present: all, unless the caller has said otherwise.
    #[inline]
    pub fn instances(&self, block: Block) -> Result<Instances<'_>, TopologyError> {
        let present = self.presence.present(block.unfiltered().index());
        present.filter(|_| self.owns(block)).ok_or_else(|| self.unknown_instances(block))
    }

    /// The present instances whose readings a formula's input needs.
    #[inline]
    pub fn instances_read(&self, input: Input) -> Result<Instances<'_>, TopologyError> {
        Ok(self.instances(input.event.block)?.within(input.start.into(), input.end.into()))
    }

    /// The short way to [`Self::instances_read`], for an input of these counters. The range is
    /// empty where that has holes or fails.
    #[inline(always)]
    pub(crate) fn unbroken_range(&self, input: Input) -> Range<usize> {
        let end = self.presence.unbroken_end(input.event.block.unfiltered().index());
        input.start.into()..input.end.min(end).into()
    }

    #[cold]
    fn unknown_instances(&self, block: Block) -> TopologyError {
        let (true, InstanceCount::Formula(formula)) = (self.owns(block), block.limits().instances)
        else {
            return TopologyError::ForeignBlock { block };
        };
        let mut ops = Topology::program(self.generation, formula).into_iter().flat_map(|p| p.ops());
        let missing = ops.find_map(|op| match op {
            Op::Constant { index } if self.topology.get(index.into()).is_none() => Some(index),
            _ => None,
        });
        let constant = missing.map(|index| self.constant_name(index));
        TopologyError::UnknownInstances { block: block.unfiltered(), constant }
    }

    /// Says that only the first `count` instances of the block exist, on a smaller or harvested
    /// chip. The others drop out of every reduction. It holds for the block's stage filters too.
    ///
    /// ```
    /// # use gpu_counters::{Catalog, api, generation};
    /// let mut counters = Catalog::builtin().by_generation(generation::GFX9, api::VULKAN)?;
    /// let texture_units = counters.block("TA").ok_or("no such block")?;
    /// counters.set_instances(texture_units, 56)?;
    /// assert!(!counters.instances(texture_units)?.contains(56));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_instances(&mut self, block: Block, count: u32) -> Result<(), TopologyError> {
        self.set_presence(block, count.into(), &[])
    }

    /// Says which instances of the block exist: instance `i` is bit `i % 64` of word `i / 64`.
    ///
    /// ```
    /// # use gpu_counters::{Catalog, api, generation};
    /// let mut counters = Catalog::builtin().by_generation(generation::GFX9, api::VULKAN)?;
    /// let texture_units = counters.block("TA").ok_or("no such block")?;
    /// counters.set_instance_mask(texture_units, &[0b1101])?;
    /// assert!(counters.instances(texture_units)?.iter().eq([0, 2, 3]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_instance_mask(&mut self, block: Block, mask: &[u64]) -> Result<(), TopologyError> {
        let last = mask.iter().enumerate().rfind(|(_, word)| **word != 0);
        let end =
            last.map_or(0, |(at, word)| (at as u64 + 1) * 64 - u64::from(word.leading_zeros()));
        let ones: u64 = mask.iter().map(|word| u64::from(word.count_ones())).sum();
        let words = if ones == end { 0 } else { end.div_ceil(64) as usize };
        self.set_presence(block, end, mask.get(..words).unwrap_or_default())
    }

    fn set_presence(&mut self, block: Block, end: u64, mask: &[u64]) -> Result<(), TopologyError> {
        let max = match block.limits().instances {
            _ if !self.owns(block) => return Err(TopologyError::ForeignBlock { block }),
            InstanceCount::Fixed(count) => count.into(),
            _ => INSTANCES,
        };
        if !(1..=max.into()).contains(&end) {
            return Err(TopologyError::ImpossibleInstances { block, count: end, max });
        }
        let presence = self.presence.with(block.unfiltered().index(), end as u16, mask);
        self.presence = presence.ok_or(TopologyError::TooManyMasks { block })?;
        self.count_instances();
        Ok(())
    }

    fn count_instances(&mut self) {
        for block in self.blocks() {
            let count = match block.limits().instances {
                InstanceCount::Hidden => 0,
                InstanceCount::Fixed(count) => count,
                InstanceCount::Formula(formula) => {
                    let computed = self.topology.compute(self.generation, formula);
                    let computed = computed.filter(|&count| count <= INSTANCES.into());
                    (computed.unwrap_or(0) as u16).max(self.presence.stated_end(block.index()))
                }
            };
            self.presence.set_named(block.index(), count);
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
