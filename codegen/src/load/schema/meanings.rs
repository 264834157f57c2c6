//! The key `meanings`.

use schemars::JsonSchema;
use serde::Deserialize;

use super::value::{Either, Formula, List, Map, Word};
use crate::diagnostic::{Spanned, Text};
use crate::model::Quantity;

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct BlockMeanings {
    /// What the events that `blocks` declares count, unless an entry of `events` says otherwise.
    pub default: Option<MeaningEntry>,
    /// Event names, with spaces between them and `*` for any text, to what those events count.
    pub events: Map<MeaningEntry>,
}

/// A map, or a word that is short for its key `counts`.
pub(crate) type MeaningEntry = Either<Word<Quantity>, Meaning>;

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Meaning {
    /// The kind of thing. An entry with this key drops what earlier entries say of the event.
    pub counts: Option<Word<Quantity>>,
    /// The bytes that one count moves.
    pub bytes: Option<Spanned<u32>>,
    /// The most that it counts in one cycle, on each instance or on each of `per`.
    pub rate: Option<Spanned<f64>>,
    /// A topology formula for the units of the chip that each count at `rate`, which is then 1 unless stated.
    pub per: Option<Formula>,
    /// The event of the same block whose count includes this one's. Of several, the first that the block has.
    pub part_of: Option<List<Text>>,
    /// It counts all cycles, or all in which the GPU is busy.
    pub clock: Option<Spanned<bool>>,
}

impl Meaning {
    /// Takes over the keys of a later entry. One that states `counts` starts afresh.
    pub fn take_over(&mut self, later: &Self) {
        let earlier = if later.counts.is_some() { Self::default() } else { std::mem::take(self) };
        *self = Self {
            counts: later.counts.or(earlier.counts),
            bytes: later.bytes.or(earlier.bytes),
            rate: later.rate.or(earlier.rate),
            per: later.per.clone().or(earlier.per),
            part_of: later.part_of.clone().or(earlier.part_of),
            clock: later.clock.or(earlier.clock),
        };
    }
}

impl MeaningEntry {
    /// Returns the entry as a map, however it was written.
    pub fn long(&self) -> Meaning {
        match self {
            Self::Short(counts) => Meaning { counts: Some(*counts), ..Meaning::default() },
            Self::Long(meaning) => meaning.clone(),
        }
    }
}
