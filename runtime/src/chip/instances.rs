//! How many instances each block has on the chip, and which of them are present.

use core::ops::Range;

use crate::tables::limits::INSTANCES;
use crate::tables::rows::InstanceCount;
use crate::{Block, Collection, Counters, HardwareCounter, Input, Instances, TopologyError};

impl Counters {
    /// Lists the hardware counters, by block, instance and event. Absent instances are among them.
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
            let count = self.presence.named(block.unfiltered().index()).unwrap_or(0);
            let counters = (0..count).flat_map(move |instance| counters_on(block, instance));
            counters.filter(|counter| self.has_event(counter.event))
        }))
    }

    /// Returns how many instances of the block have a name, whether they are present or absent.
    pub fn instance_count(&self, block: Block) -> Result<u32, TopologyError> {
        let count = self.presence.named(block.unfiltered().index());
        count.filter(|_| self.owns(block)).ok_or_else(|| self.unknown_instances(block))
    }

    /// Returns the instances of the block that are present. All are, unless the caller has said
    /// otherwise, or has called [`Self::fit_to_chip`].
    #[inline]
    pub fn instances(&self, block: Block) -> Result<Instances<'_>, TopologyError> {
        let present = self.presence.present(block.unfiltered().index());
        present.filter(|_| self.owns(block)).ok_or_else(|| self.unknown_instances(block))
    }

    /// Returns the present instances whose readings a formula's input needs.
    #[inline]
    pub fn instances_read(&self, input: Input) -> Result<Instances<'_>, TopologyError> {
        Ok(self.instances(input.event.block)?.within(input.start.into(), input.end.into()))
    }

    /// Gives the result of [`Self::instances_read`] more quickly, for an input of these counters.
    /// The range is empty where the instances have holes or are not known.
    #[inline(always)]
    pub(crate) fn unbroken_range(&self, input: Input) -> Range<usize> {
        let end = self.presence.unbroken_end(input.event.block.unfiltered().index());
        input.start.into()..input.end.min(end).into()
    }

    /// Explains why the number of a block's instances is not known.
    #[cold]
    fn unknown_instances(&self, block: Block) -> TopologyError {
        let formula = match block.limits().instances {
            InstanceCount::Formula(formula) if self.owns(block) => formula,
            _ => return TopologyError::ForeignBlock { block },
        };
        let mut constants = self.generation.tables.formula_constants(formula);
        let missing = constants.find(|&index| self.topology.get(index.into()).is_none());
        let constant = missing.map(|index| self.generation.tables.constant_name(index));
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
        let last_used = mask.iter().enumerate().rfind(|(_, word)| **word != 0);
        let end = match last_used {
            Some((position, word)) => (position as u64 + 1) * 64 - u64::from(word.leading_zeros()),
            None => 0,
        };
        // A mask without holes says no more than its end does, so it is not kept.
        let present_count: u64 = mask.iter().map(|word| u64::from(word.count_ones())).sum();
        let kept_words = if present_count == end { 0 } else { end.div_ceil(64) as usize };
        self.set_presence(block, end, mask.get(..kept_words).unwrap_or_default())
    }

    /// Returns the constant that alone decides a block's instances, on hardware that
    /// [counts all at once](Collection::All). Such a block takes no count and no mask.
    #[doc(hidden)]
    pub fn constant_of_instances(&self, block: Block) -> Option<&'static str> {
        let tables = self.generation.tables;
        let InstanceCount::Formula(formula) = block.limits().instances else { return None };
        let constant = tables.formula_constants(formula).next();
        let constant =
            constant.filter(|_| tables.collection == Collection::All && self.owns(block));
        Some(tables.constant_name(constant?))
    }

    fn set_presence(&mut self, block: Block, end: u64, mask: &[u64]) -> Result<(), TopologyError> {
        if !self.owns(block) {
            return Err(TopologyError::ForeignBlock { block });
        }
        if let Some(name) = self.constant_of_instances(block) {
            return Err(TopologyError::InstancesFollowConstant { block, name });
        }
        let max = match block.limits().instances {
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

    /// Works out again how many instances of each block have a name, and how many are present.
    pub(crate) fn count_instances(&mut self) {
        for block in self.blocks() {
            let count = match block.limits().instances {
                InstanceCount::Hidden => 0,
                InstanceCount::Fixed(count) => count,
                InstanceCount::Formula(formula) => {
                    let computed = self.topology.compute(self.generation, formula);
                    let possible = computed.filter(|&count| count <= INSTANCES.into());
                    // The caller may know of more instances than the formula gives.
                    let stated = self.presence.stated_end(block.index());
                    stated.max(possible.unwrap_or(0) as u16)
                }
            };
            self.presence.set_named(block.index(), count);
            if self.presence.is_fitted
                && let Some(on_chip) = self.instances_on_chip(block)
            {
                self.presence.set_default_end(block.index(), on_chip as u16);
            }
        }
    }
}

fn counters_on(block: Block, instance: u32) -> impl Iterator<Item = HardwareCounter> + Clone {
    block.events().map(move |event| HardwareCounter { event, instance })
}
