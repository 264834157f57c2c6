//! Every ASIC of the catalog works from its device info alone.

use gpu_counters::plan::PlanOptions;
use gpu_counters::{Catalog, Device, Event, Timed, api};
use gpu_counters_drivers::amd::DeviceInfo;

use crate::chips::{set_array, whole};

/// Makes up what the kernel reports of a device, from the catalog's figures as far as they go. The
/// first compute units and, if there are others, the first render backend and L2 channel are off.
fn cut_down(device: Device) -> Option<DeviceInfo> {
    let constant =
        |name| device.constants().find(|found| found.0 == name).map(|found| found.1 as u32);
    let engines = constant("physical_shader_engines").or(constant("shader_engines"))?;
    let family = match (device.generation().name(), engines) {
        ("gfx6", _) => 110,
        ("gfx7", _) => 120,
        ("gfx8", _) => 130,
        ("gfx9", 1) => 142,
        ("gfx9", _) => 141,
        ("gfx103", 1) => 144,
        ("gfx10" | "gfx103", _) => 143,
        ("gfx11", 1) => 150,
        ("gfx11", _) => 145,
        ("gfx12", _) => 152,
        _ => return None,
    };
    let arrays = constant("shader_arrays").zip(constant("shader_engines"));
    let sizes = [
        engines,
        arrays.map_or(2, |(arrays, engines)| arrays / engines),
        constant("compute_units_per_array").unwrap_or(4),
        constant("render_backends_per_array").unwrap_or(1),
        constant("l2_channels").unwrap_or(2),
    ];
    let id = device.id();
    let ids = [id.platform_id() as u32, id.revision().unwrap_or(0).into(), family];
    let mut info = whole(ids, sizes);
    if info.num_cu_per_sh > 2 {
        set_array(&mut info, 0, 0, (1 << sizes[2]) - 4);
    }
    info.enabled_rb_pipes_mask -= u32::from(info.num_rb_pipes > 1);
    info.tcc_disabled_mask = u64::from(family >= 143);
    Some(info)
}

fn one_chip_of_each_asic(catalog: Catalog) -> Vec<(Device, DeviceInfo)> {
    let mut devices = Vec::from_iter(catalog.devices());
    devices.sort_by_key(|device| device.asic());
    devices.dedup_by_key(|device| device.asic());
    let chips = devices.into_iter().filter_map(|device| Some((device, cut_down(device)?)));
    let chips = Vec::from_iter(chips);
    assert!(chips.len() > 50);
    chips
}

#[test]
fn every_api_of_every_asic_takes_its_device_info() {
    let catalog = Catalog::builtin().with_all_events().unwrap();
    for (device, info) in one_chip_of_each_asic(catalog) {
        for api in device.generation().apis() {
            assert_eq!(info.counters(catalog, api).err(), None, "{} under {api}", device.asic());
        }
    }
}

#[test]
fn every_counter_has_registers_and_a_value_with_no_further_constant() {
    let ones = [1; 128];
    let read = |_: Event| Some(&ones[..]);
    for (device, info) in one_chip_of_each_asic(Catalog::builtin()) {
        let counters = info.counters(Catalog::builtin(), api::DX11).unwrap();
        let discrete = counters.public().filter(|counter| counter.is_discrete());
        let plan = counters.plan(discrete.clone(), &PlanOptions::new().search_steps(0)).unwrap();
        assert_eq!(counters.registers(&plan).err(), None, "{}", device.asic());
        for counter in discrete {
            let error = counters.evaluate(counter, &Timed::new(&read, 1000)).err();
            assert_eq!(error, None, "{counter} on {}", device.asic());
        }
    }
}
