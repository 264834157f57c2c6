//! Which devices open, and which kinds of samples they take.

use std::collections::BTreeSet;

use gpu_counters::{Catalog, DeviceId, api};

use super::harness::*;
use crate::abi::SampleTypeInfo;
use crate::calls::open::GpaCounterLibGetSupportedSampleTypes;
use crate::scope::AMD;
use crate::status::{Result, Status};
use crate::support::{NO_PROFILING, sample_types};

fn supported(vendor: u32, device: u32, api: u32, driver_type: u32) -> Result<u32> {
    let driver_version = [25, 10, 0];
    let info = SampleTypeInfo { vendor, device, revision: 0xc1, driver_type, driver_version };
    fetch(0, |out| GpaCounterLibGetSupportedSampleTypes(api, input(&info), out))
}

#[test]
fn sample_types_follow_the_device_and_the_api() {
    for (device, api, expected) in [
        (0x73bf, DX12, Ok(7)),
        (0x73bf, VULKAN, Ok(1)),
        (0x73df, DX12, Ok(5)),
        (0x15bf, DX12, Ok(1)),
        (0x687f, DX12, Ok(1)),
        (0x6798, OPENGL, Ok(1)),
        (0x6798, VULKAN, Err(Status::HardwareNotSupported)),
        (0x164e, VULKAN, Err(Status::HardwareNotSupported)),
        (0x740f, VULKAN, Err(Status::HardwareNotSupported)),
        (0x13fe, VULKAN, Err(Status::HardwareNotSupported)),
        (0x1435, DX12, Ok(5)),
        (0x0001, VULKAN, Err(Status::HardwareNotSupported)),
    ] {
        assert_eq!(supported(AMD, device, api, 1), expected, "{device:x}");
        assert_eq!(
            open([device, 0xc1], api, DISCRETE_SAMPLES, 0, &[]).err(),
            expected.err(),
            "{device:x}"
        );
    }
    assert_eq!(supported(0x10de, 0x73bf, VULKAN, 0), Err(Status::HardwareNotSupported));
    assert_eq!(supported(0x8086, 0x9a49, VULKAN, 0), Err(Status::HardwareNotSupported));
    assert_eq!(supported(AMD, 0x73bf, 4, 0), Err(Status::ApiNotSupported));
    assert_eq!(supported(AMD, 0x73bf, VULKAN, 2), Err(Status::InvalidParameter));
}

#[test]
fn old_windows_drivers_take_fewer_kinds() {
    let types = |device, driver| {
        let counters = Catalog::builtin().by_device(DeviceId::new(AMD, device), api::DX12);
        sample_types(&counters.unwrap(), device, Some(driver))
    };
    assert_eq!([types(0x73bf, [19, 29]), types(0x73bf, [19, 30])], [0, 7]);
    assert_eq!([types(0x15bf, [22, 40]), types(0x15bf, [22, 41])], [0, 1]);
    assert_eq!([types(0x744c, [23, 9]), types(0x744c, [23, 10])], [5, 7]);
}

/// A pass needs the ids of its events and the limit on shader events. A caller may not know the
/// revision, so the snapshot lists each device whose revisions differ in one of these.
#[test]
fn every_device_opens_without_a_revision() {
    let mut device_ids = BTreeSet::new();
    for device in Catalog::builtin().devices() {
        let has_direct3d = device.generation().apis().any(|name| name == api::DX11);
        if device.id().vendor() == AMD && has_direct3d {
            device_ids.insert(device.id().device());
        }
    }
    assert!(device_ids.contains(&NAVI31[0]));

    let mut report = String::from("Devices that cannot be planned without a revision:");
    for id in device_ids.into_iter().filter(|id| !NO_PROFILING.contains(id)) {
        let opened = open([id, u32::MAX], DX11, DISCRETE_SAMPLES, 0, &[]).unwrap();
        let counters = &opened.0.context().unwrap().counters;
        let mut events = counters.blocks().flat_map(|block| block.events());
        let lacks_an_id = events.any(|event| counters.event_id(event).is_err());
        if lacks_an_id || counters.staged_event_limit().is_err() {
            report += &format!(" {id:04x}");
        }
    }
    insta::assert_snapshot!(report);
}
