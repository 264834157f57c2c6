//! Asking what a device supports, and opening and closing contexts.

use crate::abi::{ENABLE_HARDWARE_COUNTERS, HIDE_DERIVED_COUNTERS, HardwareInfo, SampleTypeInfo};
use crate::attributes;
use crate::context::Context;
use crate::pointer::{In, Out};
use crate::registry::Handle;
use crate::scope::{AMD, APIS};
use crate::status::{Status, answer, require};
use crate::support::{find_counters, sample_types};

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
        let supported = match find_counters(vendor, device, revision, api) {
            Ok(counters) => sample_types(&counters, device, driver),
            Err(_) => 0,
        };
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
        let shows_nothing =
            flags & (HIDE_DERIVED_COUNTERS | ENABLE_HARDWARE_COUNTERS) == HIDE_DERIVED_COUNTERS;
        require(!shows_nothing, Status::InvalidParameter)?;
        // A thread trace (2) has no counters. A stream with a thread trace (3) has a stream's.
        let streaming = match sample_type {
            0 => false,
            1 | 3 => true,
            _ => return Err(Status::InvalidParameter),
        };
        let api = APIS.get(api as usize).ok_or(Status::HardwareNotSupported)?;
        let mut counters = find_counters(hardware.vendor, hardware.device, hardware.revision, api)?;
        // As in GPUPerfAPI, either a null pointer or a count of 0 means that there is no attribute.
        if hardware.attribute_count != 0 && !hardware.attributes.is_null() {
            let given = hardware.attributes.slice(hardware.attribute_count as usize)?;
            attributes::apply(given, &mut counters)?;
        }
        let context = Context::new(&counters, streaming, flags)?;
        handle.set(Handle::open(context)?)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn GpaCounterLibCloseCounterContext(handle: Handle) -> Status {
    answer(|| handle.close())
}
