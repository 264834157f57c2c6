//! Asking what a device supports, and opening and closing contexts.

use crate::abi::{ENABLE_HARDWARE_COUNTERS, HIDE_DERIVED_COUNTERS, HardwareInfo, SampleTypeInfo};
use crate::context::Context;
use crate::numbering::APIS;
use crate::pointer::{In, Out};
use crate::registry::Handle;
use crate::status::{Status, answer, require};
use crate::support::{AMD, find_counters, sample_types};

/// `kAmdProprietaryDriver`, the last `GpaDriverType`.
const PROPRIETARY_DRIVER: u32 = 1;

#[unsafe(no_mangle)]
pub extern "C" fn GpaCounterLibGetSupportedSampleTypes(
    api: u32,
    info: In<SampleTypeInfo>,
    types: Out<u32>,
) -> Status {
    answer(|| {
        let api = APIS.get(api as usize).ok_or(Status::ApiNotSupported)?;
        types.check()?;
        let &SampleTypeInfo { vendor, device, revision, driver_type, driver_version } =
            info.get()?;
        require(vendor == AMD, Status::HardwareNotSupported)?;
        require(driver_type <= PROPRIETARY_DRIVER, Status::InvalidParameter)?;
        let [major, minor, _] = driver_version;
        let driver = (cfg!(windows) && driver_type == PROPRIETARY_DRIVER).then_some([major, minor]);
        let counters = find_counters(vendor, device, revision, api);
        let supported = counters.map_or(0, |counters| sample_types(&counters, device, driver));
        types.set(supported)?;
        require(supported != 0, Status::HardwareNotSupported)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn GpaCounterLibOpenCounterContext(
    api: u32,
    sample_type: u32,
    hardware: HardwareInfo,
    flags: u32,
    handle: Out<Handle>,
) -> Status {
    answer(|| {
        handle.check()?;
        let shown = flags & (HIDE_DERIVED_COUNTERS | ENABLE_HARDWARE_COUNTERS);
        require(shown != HIDE_DERIVED_COUNTERS, Status::InvalidParameter)?;
        // A thread trace (2) has no counters. One beside a stream (3) has the stream's.
        let streaming = match sample_type {
            0 => false,
            1 | 3 => true,
            _ => return Err(Status::InvalidParameter),
        };
        let api = APIS.get(api as usize).ok_or(Status::HardwareNotSupported)?;
        let counters = find_counters(hardware.vendor, hardware.device, hardware.revision, api)?;
        // GPUPerfAPI reads neither of the two where the other says that there are none.
        let attributes = match hardware.attribute_count as usize {
            count if count == 0 || hardware.attributes.is_null() => &[],
            count => hardware.attributes.slice(count)?,
        };
        handle.set(Handle::open(Context::new(counters, streaming, flags, attributes)?)?)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn GpaCounterLibCloseCounterContext(handle: Handle) -> Status {
    answer(|| handle.close())
}
