//! The chip's variant, and the ids of events, which can depend on it.

use crate::tables::rows::ABSENT;
use crate::{Counters, Event, TopologyError};

impl Counters {
    /// Returns the variant, where it is known. A lookup that leaves several gives `default`
    /// if all chips of the generation agree on this catalog's events.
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

    /// Returns the number that selects the event in its block. It fails where the chip lacks the
    /// event, and where the variant is not known and the variants disagree.
    pub fn event_id(&self, event: Event) -> Result<u32, TopologyError> {
        self.require_event(event)?;
        match (self.variant, event.ids()) {
            (Some(variant), _) => Ok(event.id_on(variant)),
            (None, (default_id, [])) => Ok(default_id),
            (None, _) => Err(TopologyError::VariantNeeded { event, generation: self.generation }),
        }
    }

    /// Returns whether the chip has the event. Where the variant is not known, it is enough that
    /// some variant has it.
    pub fn has_event(&self, event: Event) -> bool {
        self.require_event(event).is_ok()
    }

    /// Fails unless the chip [has the event](Self::has_event). The error names the chips that do.
    pub fn require_event(&self, event: Event) -> Result<(), TopologyError> {
        if !self.owns(event.block) {
            return Err(TopologyError::ForeignBlock { block: event.block });
        }
        let is_absent = match self.variant {
            Some(variant) => event.id_on(variant) == ABSENT,
            None => matches!(event.ids(), (ABSENT, [])),
        };
        if is_absent {
            return Err(TopologyError::AbsentEvent { event, generation: self.generation });
        }
        Ok(())
    }
}
