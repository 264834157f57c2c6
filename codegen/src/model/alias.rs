//! The names that people use for generations and chips.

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
