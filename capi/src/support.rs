//! Which devices can be profiled, and with which kinds of samples.

use gpu_counters::{Counters, DeviceId};

use crate::abi::{DISCRETE, STREAMING, THREAD_TRACE};
use crate::status::{Result, Status, require};
use crate::tables::{CATALOG, api, generation};

// These three lists of device ids are facts from GPUPerfAPI 4.3. An id that it does not know is
// listed with the other ids of its chip.

/// APUs that have no stable power state.
pub const NO_PROFILING: [u32; 3] = [0x13c0, 0x1506, 0x164e];
const PHOENIX: [u32; 3] = [0x15bf, 0x15c8, 0x164f];
const NO_STREAMING: [u32; 21] = [
    0x1435, 0x163f, 0x164d, 0x1681, 0x1900, 0x1901, 0x73c0, 0x73c1, 0x73c3, 0x73da, 0x73db, 0x73dc,
    0x73dd, 0x73de, 0x73df, 0x7420, 0x7421, 0x7422, 0x7423, 0x7424, 0x743f,
];

/// Finds a device's counters. A revision beyond a byte, such as the ABI's "any", counts as unknown.
pub fn find_counters(vendor: u32, device: u32, revision: u32, api: &str) -> Result<Counters> {
    require(!NO_PROFILING.contains(&device), Status::HardwareNotSupported)?;
    let mut id = DeviceId::new(vendor, device);
    if let Ok(revision) = u8::try_from(revision) {
        id = id.with_revision(revision);
    }
    CATALOG.by_device(id, api).map_err(|_| Status::HardwareNotSupported)
}

/// Returns a device's `GpaContextSampleTypeFlags`.
///
/// `windows_driver` is the major and minor version of AMD's Windows driver, if that is in use.
pub fn sample_types(counters: &Counters, device: u32, windows_driver: Option<[u32; 2]>) -> u32 {
    let driver_before = |version| matches!(windows_driver, Some(driver) if driver < version);
    let is_phoenix = PHOENIX.contains(&device);
    if driver_before([19, 30]) || is_phoenix && driver_before([22, 41]) {
        return 0;
    }
    if is_phoenix || counters.api() != api::DX12 || !counters.can_stream() {
        return DISCRETE;
    }
    let is_gfx11 = counters.generation().name() == generation::GFX11;
    if NO_STREAMING.contains(&device) || is_gfx11 && driver_before([23, 10]) {
        return DISCRETE | THREAD_TRACE;
    }
    DISCRETE | STREAMING | THREAD_TRACE
}
