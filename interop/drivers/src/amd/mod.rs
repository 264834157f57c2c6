//! AMD's GPUs, under Linux's amdgpu driver.

mod partition;
#[cfg(feature = "pm4")]
pub mod pm4;
mod topology;

pub use partition::{PartitionError, partition_of};
pub use topology::{DeviceInfo, DeviceInfoError};
