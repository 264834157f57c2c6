//! Opens files of readings: which device their rows came from, and what their columns are.

mod agents;
mod devices;
mod duration;
mod options;
mod source;
mod spelling;
mod wide;

pub use devices::Devices;
pub use duration::between_timestamps;
pub use options::{Options, Target};
pub use source::Source;
pub use spelling::warn_of_misspellings;
pub use wide::Wide;
