//! The names that people use for generations and chips.

use super::device::{Asic, Device};

/// A name for one or more generations, or for some of their devices.
pub struct Alias {
    pub name: String,
    /// The names of its generations. There is at least one.
    pub generations: Vec<String>,
    /// The index in `generations` of the only one, or of the one that people usually mean.
    pub usual: Option<usize>,
    /// The chips, ASICs and products to which it is narrowed.
    pub devices: Vec<String>,
    /// The ids to which it is narrowed, besides what `devices` names.
    pub device_ids: Vec<u32>,
}

impl Alias {
    /// Tells whether it stands for whole generations, and not only for some of their devices.
    pub fn covers_whole_generations(&self) -> bool {
        self.devices.is_empty() && self.device_ids.is_empty()
    }

    /// Tells whether a device goes by this name.
    pub fn covers(&self, generation: &str, asic: &Asic, device: &Device) -> bool {
        let is_chosen = self.covers_whole_generations()
            || self.devices.iter().any(|name| asic.names_of(device).contains(&name))
            || self.device_ids.iter().any(|&id| u64::from(id) == device.id);
        is_chosen && self.generations.iter().any(|name| name == generation)
    }
}
