//! Lookup, topology and the description of counters are those of the Rust runtime.

use std::collections::BTreeSet;

use gpu_counters::{DeviceId, Match};

use super::invented::INVENTED;
use super::probe::{ADRENO, INTEL, Probe, SHIPPED};
use super::script::Script;

#[test]
fn every_device_opens_or_is_refused_as_in_rust() {
    for probe in [&*SHIPPED, &*INVENTED, &*INTEL, &*ADRENO] {
        let mut script = Script::new(probe);
        let mut seen_topologies = BTreeSet::new();
        let devices = probe.catalog.devices().chain(probe.catalog.unsupported_devices());
        for device in devices.filter(|device| probe.generations.contains(&device.generation())) {
            let api = device.generation().apis().next().unwrap();
            let (vendor, id) = (device.id().vendor(), device.id().platform_id());
            let any_revision = DeviceId::platform(vendor, id | !device.id_mask());
            for id in [device.id(), any_revision, any_revision.with_revision(0x77)] {
                if !script.open_device(id, api) {
                    continue;
                }
                let constants = Vec::from_iter(script.counters().constants());
                if seen_topologies.insert((device.asic(), constants)) {
                    script.compare_topology();
                    script.fit_to_chip();
                    script.compare_topology();
                }
            }
        }
        for (vendor, id) in [(0x1002, 0x1), (0x10de, 0x2204), (0x0bad, 0x1), (0x7, 0x744c)] {
            assert!(!script.open_device(DeviceId::new(vendor, id), "vulkan"));
        }
        script.run();
    }
}

#[test]
fn every_generation_and_api_describes_its_counters_as_in_rust() {
    for probe in [&*SHIPPED, &*INVENTED, &*INTEL, &*ADRENO] {
        let mut script = Script::new(probe);
        let generations = probe.generations.iter().map(|generation| generation.name());
        for generation in generations.chain(["nvidia", "rival", "unheard_of"]) {
            for api in probe.catalog.apis().chain(["unheard_of"]) {
                // The C tables do not lead from a generation to those of its chips.
                let found = probe.catalog.by_generation(generation, api);
                if found.is_ok_and(|counters| counters.matched() == Match::AssumedChip) {
                    continue;
                }
                if script.open_generation(generation, api) {
                    script.compare_topology();
                    script.compare_counters();
                }
            }
        }
        script.run();
    }
}

#[test]
fn an_optional_vendor_without_tables_is_not_supported() {
    let tiger_lake = "device 8086 9a49 ffff oa";
    let mut script = Script::new(&SHIPPED);
    for command in [tiger_lake, "device 8086 1 ffff oa", "generation intel oa"] {
        script.expect(command, "UNSUPPORTED_HARDWARE Intel");
    }
    script.expect("generation tglgt2 oa", "NOT_COMPILED_IN tglgt2");
    script.run();

    let mut script = Script::new(&INTEL);
    if INTEL.generations.iter().all(|generation| generation.name() != "tglgt2") {
        script.expect(tiger_lake, "NOT_COMPILED_IN tglgt2");
    }
    script.expect("device 8086 1 ffff oa", "UNKNOWN_DEVICE");
    script.expect("device 1002 744c c8 vulkan", "NOT_COMPILED_IN gfx11");
    script.run();
}

#[test]
fn an_erratum_of_one_asic_shows_only_there() {
    let mut script = Script::new(&INVENTED);
    for (id, erratum_count) in [(0x7002_0000, 1), (0x7f02_0000, 0)] {
        assert!(script.open_device(DeviceId::platform(0x7e7a, id), "compute"));
        let counters = script.counters();
        assert_eq!(counters.errata(counters.public().next().unwrap()).count(), erratum_count);
        script.compare_counters();
    }
    script.run();
}

fn change_topology(probe: &Probe, generation: &str, api: &str) {
    let mut script = Script::new(probe);
    assert!(script.open_generation(generation, api));
    script.fit_to_chip();
    let constants = script.counters().generation().constants();
    for (name, value) in
        constants.chain(["unheard_of"]).flat_map(|name| [(name, 0), (name, 80), (name, 4)])
    {
        script.set_constant(name, value);
        script.compare_topology();
    }
    for block in script.counters().blocks() {
        for count in [0, 3, 4097] {
            script.set_instances(block, count);
        }
        for mask in [&[][..], &[0, 0], &[0b101, 0], &[1; 65], &[0b110, 1 << 5], &[0b11]] {
            script.set_mask(block, mask);
            script.compare_topology();
        }
    }
    script.set_variant("unheard_of");
    script.run();
}

#[test]
fn constants_and_instances_change_or_are_refused_as_in_rust() {
    change_topology(&SHIPPED, "gfx11", "vulkan");
    change_topology(&SHIPPED, "gfx942", "rocm");
    change_topology(&INVENTED, "toy1", "draw");
    change_topology(&INVENTED, "zeta1", "compute");
}
