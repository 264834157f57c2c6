//! The keys that hold beyond one generation.

use std::ops::RangeInclusive;

use gpu_counters::{Level, Trend, Unit};
use schemars::JsonSchema;
use serde::Deserialize;

use super::value::{List, PerApi, Word};
use crate::diagnostic::{Spanned, Text};
use crate::model::ConstantQuantity;

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Vendor {
    /// The vendor's id; on PCI, its PCI id.
    pub id: Spanned<u32>,
    /// Its name for people.
    pub name: Text,
    /// `true` where the ids of its devices are not PCI ids. They may then have 64 bits and a `mask`.
    pub platform: Option<Spanned<bool>>,
    /// `true` where its devices are "hardware not supported" in a build that has none of its generations.
    pub optional: Option<Spanned<bool>>,
    /// A UUID from which the UUIDs of its counters derive. Never change it after a release.
    pub uuid_namespace: Option<Text>,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Constant {
    /// What it counts.
    pub description: Option<Text>,
    /// The least possible value; 1 unless stated.
    pub min: Option<Spanned<u64>>,
    /// The greatest possible value.
    pub max: Option<Spanned<u64>>,
    /// The kind of thing that it counts. The checks of meaning read this.
    pub counts: Option<Word<ConstantQuantity>>,
}

impl Constant {
    /// Returns the values that the constant can have.
    pub fn bounds(&self) -> RangeInclusive<u64> {
        self.min.map_or(1, |min| *min)..=self.max.map_or(u64::MAX, |max| *max)
    }
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct GlossaryEntry {
    /// One of `groups`.
    pub group: Option<PerApi<Text>>,
    /// What the value measures.
    pub unit: Option<PerApi<Word<Unit>>>,
    /// What the formula measures, in at most 255 bytes.
    pub description: Option<PerApi<Text>>,
    /// Whether a higher or a lower value is better.
    pub trend: Option<PerApi<Word<Option<Trend>>>>,
    /// The counter's name for people, on one line.
    pub title: Option<PerApi<Text>>,
    /// Whom the counter is meant for.
    pub level: Option<PerApi<Word<Level>>>,
    /// Former names, oldest first. The counter keeps the UUID of the first.
    pub renamed_from: Option<List<Text>>,
}
