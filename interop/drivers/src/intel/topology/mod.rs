//! From what the kernel reports of a GPU to the counters of that very chip.

mod device;
mod error;
mod i915;
mod platform;
mod units;
mod xe;

pub use device::DeviceInfo;
pub use error::DeviceInfoError;
pub use units::Topology;
pub use xe::Cores;
