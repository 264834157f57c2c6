//! The names that people use for generations and chips.

use schemars::JsonSchema;
use serde::Serialize;

use crate::model;

/// A name that people use. Letter case, spaces, `-`, `_` and `.` make no difference to it. It covers
/// its generations wholly, unless it has `devices` or `device_ids`.
#[derive(Serialize, JsonSchema)]
pub(super) struct Alias<'a> {
    name: &'a str,
    generations: &'a [String],
    /// Its only generation, or the one that people usually mean. Without one, they have to choose.
    usual: Option<&'a str>,
    /// It covers the devices whose `chip`, ASIC or `name` is one of these.
    devices: &'a [String],
    /// It covers the devices whose `id` is one of these.
    device_ids: &'a [u32],
}

impl<'a> Alias<'a> {
    pub fn new(source: &'a model::Alias) -> Self {
        Self {
            name: &source.name,
            generations: &source.generations,
            usual: source.usual.map(|index| source.generations[index].as_str()),
            devices: &source.devices,
            device_ids: &source.device_ids,
        }
    }
}
