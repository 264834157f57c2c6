//! Chips, and the devices built from them.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Serialize;

use super::names::Names;
use super::wide::U64;
use crate::model;

/// The devices that have one topology and one variant.
#[derive(Serialize, JsonSchema)]
pub(super) struct Asic<'a> {
    /// An overlay's ASIC can have the name of a shipped one. An erratum then means both.
    name: &'a str,
    variant: &'a str,
    /// The constants that it states. Others follow from their formulas, or come from the caller.
    topology: IndexMap<&'a str, U64>,
    /// Why its devices are to be refused, if they are.
    unsupported: Option<&'a str>,
    devices: Vec<Device<'a>>,
}

/// It matches the hardware whose raw id gives `raw & mask == id`. Of two that match, the one with
/// more bits in its mask wins, and then the one that lists the revision.
#[derive(Serialize, JsonSchema)]
struct Device<'a> {
    id: U64,
    mask: U64,
    /// Empty where it stands for every revision.
    revisions: &'a [u8],
    name: &'a str,
    chip: &'a str,
}

impl<'a> Asic<'a> {
    pub fn new(source: &'a model::Asic, names: Names<'a>) -> Self {
        let named = |&(constant, value): &(usize, u64)| (names.constant(constant), value.into());
        Self {
            name: &source.name,
            variant: names.variant(source.variant),
            topology: source.topology.iter().map(named).collect(),
            unsupported: source.unsupported.as_deref(),
            devices: source.devices.iter().map(Device::new).collect(),
        }
    }
}

impl<'a> Device<'a> {
    fn new(source: &'a model::Device) -> Self {
        Self {
            id: source.id.into(),
            mask: source.mask.into(),
            revisions: &source.revisions,
            name: &source.name,
            chip: &source.chip,
        }
    }
}
