//! The keys `asics` and `topology_bounds`.

use schemars::JsonSchema;
use serde::Deserialize;

use super::value::{Formula, List, Map};
use crate::diagnostic::{Spanned, Text};

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Asic {
    /// The chip's name; the ASIC's unless stated.
    pub chip: Option<Text>,
    /// One of the generation's `variants`.
    pub variant: Option<Text>,
    /// Its constants.
    pub topology: Map<Spanned<u64>>,
    /// Constants gained after a release: an overlay's `topology` of the generation wins over them.
    pub added_topology: Map<Spanned<u64>>,
    /// Constants that it lacks on purpose, so that the caller has to give them.
    pub caller_supplies: Option<List<Text>>,
    /// Why lookup refuses its devices, such as that its counters are unverified.
    pub unsupported: Option<Text>,
    /// The products.
    pub devices: Vec<Device>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Device {
    /// The device id.
    pub id: Spanned<u64>,
    /// The bits of a raw id that are compared with `id`; all unless stated. Only for a `platform` vendor.
    pub mask: Option<Spanned<u64>>,
    /// The revisions that have this name and ASIC; every one unless stated.
    #[serde(default)]
    pub revisions: List<Spanned<u8>>,
    /// The product's name.
    pub name: Text,
    /// The chip's name, where it is not the ASIC's chip.
    pub chip: Option<Text>,
    /// `true` for an id gained after a release: an overlay's entry for that id wins over it.
    pub added: Option<Spanned<bool>>,
}

/// The values that a constant can have on a chip, given the chip's other constants.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Bounds {
    /// A topology formula for its least value.
    pub min: Option<Formula>,
    /// A topology formula for its greatest value.
    pub max: Option<Formula>,
}

impl Device {
    /// Returns the bits of a raw id that are compared with `id`.
    pub fn compared_bits(&self) -> u64 {
        self.mask.map_or(u64::MAX, |mask| *mask)
    }

    /// Says whether some raw id matches both entries.
    pub fn overlaps(&self, other: &Self) -> bool {
        (*self.id ^ *other.id) & self.compared_bits() & other.compared_bits() == 0
    }

    /// Says whether this entry compares all the bits that the other does, and more.
    pub fn is_more_specific_than(&self, other: &Self) -> bool {
        let (own_bits, other_bits) = (self.compared_bits(), other.compared_bits());
        own_bits != other_bits && own_bits & other_bits == other_bits
    }
}
