//! The size and shape of a simulated chip.

use std::collections::BTreeSet;

/// The chip to simulate.
#[derive(Clone, Debug)]
pub struct Chip {
    /// Its generation, such as `gfx11`.
    pub generation: &'static str,
    /// The physical numbers of the shader engines that are switched on.
    pub engines: Vec<u32>,
    /// The shader arrays of each engine.
    pub arrays_per_engine: u32,
    /// Its other counts, by the names in `behaviour.yaml`.
    pub counts: Vec<(&'static str, u32)>,
}

impl Chip {
    /// Returns the count of that name.
    pub fn count(&self, name: &str) -> Option<u32> {
        let found = self.counts.iter().find(|(key, _)| *key == name);
        found.map(|&(_, count)| count)
    }
}

/// Where a unit sits, in physical numbers. A level that its block does not have is 0.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub engine: u32,
    pub array: u32,
    /// Its number within the array, the engine or the device.
    pub number: u32,
}

/// The units that are fused off. Each is given by the name of the count that includes it, such as
/// `l2_channels`, and by its place.
pub type Fuses = BTreeSet<(&'static str, Place)>;
