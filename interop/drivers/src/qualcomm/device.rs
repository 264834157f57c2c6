//! Finds a chip from the two ids that the kernel reports.

use gpu_counters::{Catalog, Counters, DeviceId, LookupError};

/// Qualcomm's id in the catalog, which is also its vendor id in Vulkan.
pub const VENDOR_ID: u32 = 0x5143;

/// The catalog lists a chip that has a decimal id under this patch level, which is the lowest byte.
const ANY_PATCH: u64 = 0xff;

/// What the kernel says that the GPU is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DeviceInfo {
    /// The decimal id of an older chip, such as 630. It is 0 on a newer one.
    pub gpu_id: u32,
    /// All 64 bits of the chip id, with the speed bin.
    pub chip_id: u64,
}

impl DeviceInfo {
    /// Finds the counters that the chip offers through an API. Where both the kernel and the catalog
    /// have a decimal id, only those are compared, as in Mesa.
    pub fn counters(self, catalog: Catalog, api: &str) -> Result<Counters, LookupError> {
        let device = |chip_id| DeviceId::platform(VENDOR_ID, chip_id);
        let is_listed = |chip_id| {
            let found = catalog.generation_of(device(chip_id));
            !matches!(found, Err(LookupError::UnknownDevice { .. }))
        };
        let decimal_id = chip_id_of(self.gpu_id);
        // The decimal id decides if the catalog has it. It also decides if the chip id leads to a chip
        // with a decimal id of its own: the two ids then disagree, and the lookup fails.
        let goes_by_decimal_id =
            self.gpu_id != 0 && (is_listed(decimal_id) || is_listed(self.chip_id | ANY_PATCH));
        let chip_id = if goes_by_decimal_id { decimal_id } else { self.chip_id };
        catalog.by_device(device(chip_id), api)
    }
}

/// Spells a decimal id as a chip id, which has a byte for each of its three digits.
fn chip_id_of(gpu_id: u32) -> u64 {
    let [core, major, minor] = [gpu_id / 100, gpu_id / 10 % 10, gpu_id % 10].map(u64::from);
    core.min(u8::MAX.into()) << 24 | major << 16 | minor << 8 | ANY_PATCH
}
