//! Carries what is known of a chip over to other tables of the same generation.

use crate::instances::Presence;
use crate::tables::sets::NO_SET;
use crate::{Counters, Generation};

impl Counters {
    /// Returns the same chip in `generation`, whose definitions must differ from this one's only in
    /// their counters. Returns `None` if it lacks the chip's API, ASIC, variant or metric set.
    #[doc(hidden)]
    pub fn transferred_to(&self, generation: Generation) -> Option<Self> {
        let (old, new) = (self.generation.tables, generation.tables);
        // The ASIC and the constants keep their indices.
        if old.asics.count() != new.asics.count() || old.constants.count() != new.constants.count()
        {
            return None;
        }
        let mut moved = Self {
            generation,
            api: generation.apis().position(|api| api == self.api())? as u8,
            presence: Presence::new(),
            set: NO_SET,
            ..self.clone()
        };
        if let Some(variant) = self.variant() {
            moved.set_variant(variant).ok()?;
        }
        if let Some(set) = self.metric_set() {
            moved.set = generation.find_metric_set(set.name())?.index;
        }
        // A new counter can bring a block out of the full lists, and so shift the others.
        moved.presence.is_fitted = self.presence.is_fitted;
        for block in self.blocks().filter(|&block| block == block.unfiltered()) {
            let (end, mask) = self.presence.stated(block.index());
            if end > 0 {
                let index = moved.block(block.name())?.index();
                moved.presence = moved.presence.with(index, end, mask)?;
            }
        }
        moved.judge_conditions();
        moved.count_instances();
        Some(moved)
    }
}
