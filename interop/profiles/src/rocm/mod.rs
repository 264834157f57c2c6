//! What ROCm's profilers write: their columns, their folders, their databases and their notes on
//! the machine.

mod accumulator;
pub mod database;
mod dialect;
pub mod files;
mod listings;
pub mod machine;
mod merged;
pub mod topology;

pub use accumulator::{accumulated_name, name_accumulators};
pub use dialect::{API, Dialect, LAUNCH_COLUMNS, Role};
pub use listings::Listings;
pub use merged::{Provenance, split_passes};
