//! The key `blocks`.

use gpu_counters::Rollup;
use schemars::JsonSchema;
use serde::Deserialize;

use super::errata::Erratum;
use super::value::{Either, Formula, List, Map, PerApi, Word};
use crate::diagnostic::{Spanned, Text};

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Block {
    /// The most instances that the generation has, or a topology formula.
    pub instances: Option<PerApi<Formula>>,
    /// A topology formula for how many of those a chip has, fused-off ones among them included.
    pub present: Option<PerApi<Formula>>,
    /// A topology formula for how many of the present ones are switched on; all unless stated.
    pub working: Option<PerApi<Formula>>,
    /// How many events it counts at a time. Not needed with `collection: all`.
    pub slots: Option<PerApi<Spanned<u8>>>,
    /// How many events it streams at a time; 0 unless stated.
    pub streaming_slots: Option<PerApi<Spanned<u8>>>,
    /// The width of the field that takes an event's id, for a block without register facts.
    pub event_bits: Option<Spanned<u8>>,
    /// The APIs that show the block; all unless stated.
    pub apis: Option<List<Text>>,
    /// The shader stages that it can be filtered by. `SQ` with `ps` also gives `SQ_PS`.
    pub stages: Option<PerApi<List<Text>>>,
    /// It cannot share a pass with a stage other than `all`.
    pub isolated: Option<Spanned<bool>>,
    /// The APIs that show fewer instances than the hardware has.
    pub partial: Option<List<Text>>,
    /// Mode to the event that must sit in the next slot.
    pub modes: Option<Map<Text>>,
    /// Each an id, or a map.
    pub events: Map<Either<Spanned<u32>, Event>>,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Event {
    /// What selects the event; what the block's full list says, unless stated.
    pub id: Option<Spanned<u32>>,
    /// In place of `id`: the event that this is a second name for.
    pub same_as: Option<Text>,
    /// In place of `id`, with `mode`: the event that is counted.
    pub of: Option<Text>,
    /// One of the block's `modes`.
    pub mode: Option<Text>,
    /// Other spellings that lookup accepts.
    pub aliases: Option<List<Text>>,
    /// How samples combine; `sum` unless stated.
    pub rollup: Option<Word<Rollup>>,
    /// A streamed reading is a signed change.
    pub signed_delta: Option<Spanned<bool>>,
    /// It shares a pass only with events of the same group.
    pub pass_group: Option<Text>,
    /// What it counts, in at most 255 bytes.
    pub description: Option<Text>,
    /// Its known faults. A list replaces an inherited one, and `[]` drops it.
    pub errata: Option<Vec<Erratum>>,
}

impl Block {
    /// Lists the names of its stage filters, given its own name.
    pub fn filter_names(&self, name: &str) -> Vec<String> {
        let stages = self.stages.iter().flat_map(PerApi::values).flat_map(|stages| stages.iter());
        stages.map(|stage| format!("{name}_{}", stage.to_uppercase())).collect()
    }
}

impl Event {
    /// Says whether the entry states one of the keys that select an event.
    pub fn says_what_is_counted(&self) -> bool {
        self.id.is_some() || self.same_as.is_some() || self.of.is_some()
    }
}

impl Either<Spanned<u32>, Event> {
    /// Returns the entry as a map, however it was written.
    pub fn long(&self) -> Event {
        match self {
            Self::Short(id) => Event { id: Some(*id), ..Event::default() },
            Self::Long(event) => event.clone(),
        }
    }
}
