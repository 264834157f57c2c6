//! The size of each block on one chip, as its topology gives it.

use crate::tables::rows::NONE;
use crate::{Block, Counters};

impl Counters {
    /// Marks as absent the instances that the chip lacks, in every block for which
    /// [`Self::instances_on_chip`] knows. The other blocks keep all the instances of the table.
    ///
    /// The sizes follow later calls of [`Self::set_constant`]. A count or a mask that the caller
    /// sets wins, whether it is set before or after.
    ///
    /// ```
    /// # use gpu_counters::{Catalog, DeviceId, api};
    /// let rx_7600 = DeviceId::new(0x1002, 0x7480).with_revision(0xcf);
    /// let mut counters = Catalog::builtin().by_device(rx_7600, api::VULKAN)?;
    /// let texture_units = counters.block("TA").ok_or("no such block")?;
    /// assert_eq!(counters.instances(texture_units)?.len(), 96);
    /// counters.fit_to_chip();
    /// assert_eq!(counters.instances(texture_units)?.len(), 32);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn fit_to_chip(&mut self) {
        self.presence.is_fitted = true;
        self.count_instances();
    }

    /// Returns how many of the block's instances the chip has, where its topology tells. They are
    /// the first ones. On a cut-down chip, some of them may be fused off.
    pub fn instances_on_chip(&self, block: Block) -> Option<u32> {
        let limits = block.unfiltered().limits();
        let on_chip = self.computed_count(block, limits.present)?;
        // Constants that leave no room for the working instances are those of another chip.
        let working = self.computed_count(block, limits.working).unwrap_or(0);
        (working <= on_chip).then_some(on_chip)
    }

    /// Returns how many of the block's instances are switched on, where the topology tells. If that
    /// is fewer than [`Self::instances_on_chip`], only the kernel knows which ones they are.
    pub fn working_instances(&self, block: Block) -> Option<u32> {
        match block.unfiltered().limits().working {
            NONE => self.instances_on_chip(block),
            formula => self.computed_count(block, formula),
        }
    }

    /// Lists the constants that [`Self::working_instances`] is computed from. One may come twice.
    pub fn size_constants(&self, block: Block) -> impl Iterator<Item = &'static str> {
        let limits = block.unfiltered().limits();
        let formula = if limits.working == NONE { limits.present } else { limits.working };
        self.constants_read_by(if self.owns(block) { formula } else { NONE })
    }

    /// Computes a count of instances. One that the table has no names for counts as unknown.
    fn computed_count(&self, block: Block, formula: u16) -> Option<u32> {
        let named = self.instance_count(block).ok()?;
        let count = self.topology.compute(self.generation, formula)?;
        (1..=named.into()).contains(&count).then_some(count as u32)
    }
}
