//! AMD's GPUs, under Linux's amdgpu driver.

mod partition;
mod topology;

pub use partition::{PartitionError, partition_of};
pub use topology::{DeviceInfo, DeviceInfoError};
