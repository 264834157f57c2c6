//! Which devices can be profiled, and with which kinds of samples.

use gpu_counters::{Catalog, Counters, DeviceId, api, generation};

use crate::abi::{DISCRETE, STREAMING, THREAD_TRACE};
use crate::status::{Result, Status, require};

pub const AMD: u32 = 0x1002;

// GPUPerfAPI 4.3 has these lists of device ids.
/// APUs without a stable power state.
const NO_PROFILING: [u32; 3] = [0x13c0, 0x1506, 0x164e];
const PHOENIX: [u32; 2] = [0x15bf, 0x15c8];
const NO_STREAMING: [u32; 14] = [
    0x163f, 0x164d, 0x1681, 0x1900, 0x1901, 0x73c0, 0x73c1, 0x73c3, 0x73df, 0x7420, 0x7421, 0x7422,
    0x7423, 0x743f,
];

/// A revision beyond a byte is one that nobody knows, such as the ABI's "any".
pub fn find_counters(vendor: u32, device: u32, revision: u32, api: &str) -> Result<Counters> {
    require(!NO_PROFILING.contains(&device), Status::HardwareNotSupported)?;
    let id = DeviceId::new(vendor, device);
    let id = u8::try_from(revision).map_or(id, |revision| id.with_revision(revision));
    Catalog::builtin().by_device(id, api).map_err(|_| Status::HardwareNotSupported)
}

/// `windows_driver` is the major and minor version, where they are to be checked.
pub fn sample_types(counters: &Counters, device: u32, windows_driver: Option<[u32; 2]>) -> u32 {
    let driver_before = |version| windows_driver.is_some_and(|driver| driver < version);
    let phoenix = PHOENIX.contains(&device);
    if driver_before([19, 30]) || phoenix && driver_before([22, 41]) {
        return 0;
    }
    if phoenix || counters.api() != api::DX12 || !counters.can_stream() {
        return DISCRETE;
    }
    let gfx11 = counters.generation().name() == generation::GFX11;
    if NO_STREAMING.contains(&device) || gfx11 && driver_before([23, 10]) {
        return DISCRETE | THREAD_TRACE;
    }
    DISCRETE | STREAMING | THREAD_TRACE
}
