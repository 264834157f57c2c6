//! The chip's variant, and the ids of events, which can depend on it.

use crate::tables::rows::VariantId;
use crate::{Counters, Event, TopologyError};

impl Counters {
    /// Returns the variant, where it is known.
    pub fn variant(&self) -> Option<&'static str> {
        self.generation.variants().nth(self.variant?.into())
    }

    /// Says which of the generation's [variants](crate::Generation::variants) the chip is.
    pub fn set_variant(&mut self, name: &str) -> Result<(), TopologyError> {
        let generation = self.generation;
        let index = generation.tables.variants.position(name);
        self.variant = Some(index.ok_or(TopologyError::UnknownVariant { generation })? as u16);
        Ok(())
    }

    /// Returns the number that selects the event in its block. It fails where the variant is not
    /// known and the variants disagree.
    pub fn event_id(&self, event: Event) -> Result<u32, TopologyError> {
        if !self.owns(event.block) {
            return Err(TopologyError::ForeignBlock { block: event.block });
        }
        let counted = event.slot_pair().map_or(event.canonical(), |[first, _]| first);
        let default_id = counted.fields().map_or(0, |fields| fields.id);

        let block = counted.block.unfiltered().index;
        let is_about_event =
            |row: &&VariantId| row.block == block && counted.sibling(row.key) == Some(counted);
        let mut stated = self.generation.tables.variant_ids.iter().filter(is_about_event);
        match self.variant {
            Some(variant) => {
                let of_variant = stated.find(|row| row.variant == variant);
                Ok(of_variant.map_or(default_id, |row| row.id))
            }
            None if stated.all(|row| row.id == default_id) => Ok(default_id),
            None => Err(TopologyError::VariantNeeded { event, generation: self.generation }),
        }
    }
}
