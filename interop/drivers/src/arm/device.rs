//! From the registers that the kernel reports to the counters of the chip.

use gpu_counters::{Catalog, Counters, DeviceId};

use super::error::DeviceInfoError;

/// Arm's id in the catalog, which is also its vendor id in Vulkan.
pub const VENDOR_ID: u32 = 0x13b5;
/// The one API of Arm's generations.
const API: &str = "hwcnt";

/// The registers that identify a Mali GPU and give its size, as the kernel reports them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DeviceInfo {
    /// The whole of `GPU_ID`, in its form of 32 or of 64 bits.
    pub gpu_id: u64,
    /// `SHADER_PRESENT`, which has a bit for each core that exists. It may have holes.
    pub core_mask: u64,
    /// `L2_FEATURES`, which has the width of the external bus.
    pub l2_features: u32,
    /// `MEM_FEATURES`, which has the number of L2 slices.
    pub mem_features: u32,
}

impl DeviceInfo {
    /// Finds the chip's counters, and sets `shader_cores`, `l2_slices` and `bus_bits`.
    pub fn counters(&self, catalog: Catalog) -> Result<Counters, DeviceInfoError> {
        let mut counters = catalog.by_device(DeviceId::platform(VENDOR_ID, self.gpu_id), API)?;
        let log2_bits = self.l2_features >> 24;
        let bus_bits = 1u64.checked_shl(log2_bits);
        let bus_bits = bus_bits.ok_or(DeviceInfoError::BusTooWide { log2_bits })?;
        counters.set_constant("shader_cores", self.shader_cores().into())?;
        counters.set_constant("l2_slices", self.l2_slices().into())?;
        counters.set_constant("bus_bits", bus_bits)?;
        Ok(counters)
    }

    /// Counts the cores that exist.
    pub fn shader_cores(&self) -> u32 {
        self.core_mask.count_ones()
    }

    /// Returns the number of L2 slices, from 1 to 16.
    pub fn l2_slices(&self) -> u32 {
        (self.mem_features >> 8 & 0xf) + 1
    }
}
