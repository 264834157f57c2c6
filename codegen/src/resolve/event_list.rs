//! The full list of one block's events.

use std::sync::Arc;

use gpu_counters::__private::ABSENT;

use crate::load::schema::registers::BlockRegisters;
use crate::load::schema::{Block, Map};

#[derive(Clone, Default)]
pub(crate) struct EventList {
    /// The block's keys and its registers, where only the list has the block.
    pub block: Option<Block>,
    pub registers: Option<BlockRegisters>,
    /// Each event's id on the default variant, in the order of the ids. An event that only other
    /// variants have is `ABSENT`. Heirs share this map, since it is large.
    pub ids: Arc<Map<u32>>,
    /// The ids that differ on each variant.
    pub variants: Map<Map<u32>>,
    /// The list was written for an ancestor, so nothing confirms its ids for this generation.
    pub is_inherited: bool,
}

impl EventList {
    /// Returns the list as an heir gets it, which is without the variants.
    pub(super) fn inherited(&self) -> Self {
        Self { variants: Map::new(), is_inherited: true, ..self.clone() }
    }

    /// Returns the id that an event has on a variant, or `ABSENT`.
    pub fn id_on(&self, variant: &str, event: &str) -> u32 {
        let of_variant = self.variants.get(variant).and_then(|ids| ids.get(event));
        of_variant.or(self.ids.get(event)).copied().unwrap_or(ABSENT)
    }

    pub(super) fn remove(&mut self, event: &str) {
        if self.ids.contains_key(event) {
            Arc::make_mut(&mut self.ids).shift_remove(event);
        }
        for ids in self.variants.values_mut() {
            ids.shift_remove(event);
        }
    }
}
