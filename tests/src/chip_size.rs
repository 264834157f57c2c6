//! How many instances of each block a known chip has.

use gpu_counters::plan::PlanOptions;
use gpu_counters::{Catalog, Counters, DeviceId, Event, api};
use gpu_counters_codegen::Sources;

use crate::toy::{TOY, file, toy_with};

fn amd(device: u32, revision: u8, api: &str) -> Counters {
    let id = DeviceId::new(0x1002, device).with_revision(revision);
    Catalog::builtin().by_device(id, api).unwrap()
}

/// Counts the present instances of a block.
fn present(counters: &Counters, block: &str) -> usize {
    counters.instances(counters.block(block).unwrap()).unwrap().len()
}

/// The figures are PAL's, and the kernel's for the Steam Deck.
#[test]
fn fitted_counters_have_the_instances_of_their_chip() {
    let rx_7600 = [("TA", 32), ("SQWGP_PS", 16), ("SPI", 2), ("SX", 4), ("CB", 8), ("GL2C", 8)];
    let rx_6800 = [("TCP", 60), ("PA_SU", 3), ("PA_SC", 12), ("GL1C", 24), ("DB", 12)];
    let chips = [
        (0x7480, 0xcf, &rx_7600[..]),
        (0x73bf, 0xc3, &rx_6800),
        (0x1435, 0xae, &[("TA", 8), ("CB", 2), ("GL2C", 4)]),
        (0x1636, 0xc1, &[("TA", 8), ("TCC", 4), ("GCEA", 2), ("SQ", 1)]),
        (0x67df, 0xe7, &[("TA", 36), ("DB", 8), ("TCC", 8), ("VGT", 4)]),
        (0x6818, 0x00, &[("TA", 20), ("SX", 4), ("TCC", 8)]),
    ];
    for (device, revision, blocks) in chips {
        let mut counters = amd(device, revision, api::DX11);
        counters.fit_to_chip();
        for &(block, count) in blocks {
            assert_eq!(present(&counters, block), count, "{block} of {device:x}");
        }
    }
}

#[test]
fn a_size_that_is_not_certain_stays_unknown() {
    for (case, counters, block, on_chip, working) in [
        ("fused-off units", amd(0x744c, 0xcc, api::VULKAN), "TA", Some(96), Some(84)),
        ("the same on a W7500", amd(0x7489, 0x00, api::VULKAN), "TA", Some(32), Some(28)),
        ("no figures of the arrays", amd(0x7590, 0xc0, api::VULKAN), "TA", None, Some(32)),
        ("two chips under one id", amd(0x15d8, 0xc1, api::VULKAN), "TCC", None, None),
        ("a partial block", amd(0x7480, 0xcf, api::OPENCL), "CB", None, None),
        ("sources that disagree", amd(0x7550, 0xc0, api::VULKAN), "PA_SC", None, None),
    ] {
        let block = counters.block(block).unwrap();
        let found = (counters.instances_on_chip(block), counters.working_instances(block));
        assert_eq!(found, (on_chip, working), "{case}");

        let mut fitted = counters.clone();
        fitted.fit_to_chip();
        let kept = on_chip.unwrap_or(counters.instance_count(block).unwrap());
        assert_eq!(present(&fitted, block.name()), kept as usize, "{case}");
    }
}

/// A block's `present` and its register scope state the same fact, each for its own use.
#[test]
fn a_block_has_the_instances_that_its_registers_reach() {
    let catalog = Catalog::builtin().with_all_events().unwrap();
    let mut devices = Vec::from_iter(catalog.devices());
    devices.dedup_by_key(|device| device.asic());
    let mut compared = 0;
    for device in devices {
        let Ok(mut counters) = catalog.by_device(device.id(), api::DX11) else { continue };
        counters.set_constant("fused_shader_engines", 0).unwrap();
        for block in counters.blocks().filter(|&block| block == block.unfiltered()) {
            let Some(on_chip) = counters.instances_on_chip(block) else { continue };
            let event = block.events().find(|&event| counters.event_id(event).is_ok());
            let plan = counters.plan(event, &PlanOptions::new()).unwrap();
            let Ok(registers) = counters.registers(&plan) else { continue };
            let reached = present(registers.counters(), block.name());
            assert_eq!(reached, on_chip as usize, "{block} of {}", device.asic());
            compared += 1;
        }
    }
    assert!(compared > 0);
}

/// A formula that names a single instance or a slice must still have a value on a small chip.
#[test]
fn every_counter_has_a_value_on_a_fitted_chip() {
    let catalog = Catalog::builtin();
    let mut devices = Vec::from_iter(catalog.devices());
    devices.dedup_by_key(|device| device.asic());
    let ones = [1; 128];
    let read = |_: Event| Some(&ones[..]);
    for device in devices {
        let Ok(table) = catalog.by_device(device.id(), api::DX11) else { continue };
        let mut fitted = table.clone();
        fitted.fit_to_chip();
        for counter in table.public().filter(|&counter| table.evaluate(counter, &read).is_ok()) {
            assert_eq!(fitted.evaluate(counter, &read).err(), None, "{counter} on {device:?}");
        }
    }
}

/// The toy's L2 has one instance for each core.
const SIZED: &str = "
generation: toy1
replace: { blocks: [L2] }
blocks: { L2: { present: cores } }
counters: { MeanHits: { formula: avg(L2.HIT), group: Memory, unit: items, description: Mean. } }";

fn two_cores() -> Counters {
    toy_with(&[SIZED]).by_device(DeviceId::new(0xac3e, 0x100).with_revision(0), "draw").unwrap()
}

#[test]
fn only_fitted_counters_leave_out_the_padding() {
    let mut counters = two_cores();
    let mean = counters.find_public("MeanHits").unwrap();
    let padded = [(counters.find_event("L2_HIT").unwrap(), &[30, 50, 0, 0, 0, 0, 0, 0][..])];
    assert_eq!(counters.evaluate(mean, &padded), Ok(10.0));
    counters.fit_to_chip();
    assert_eq!(counters.evaluate(mean, &padded), Ok(40.0));
    assert!(counters.find("L27_HIT").is_some(), "an absent instance keeps its name");
}

#[test]
fn the_size_follows_the_constants_and_gives_way_to_the_caller() {
    let mut counters = two_cores();
    let cache = counters.block("L2").unwrap();
    counters.fit_to_chip();
    // The table has no names for nine, so that size is not known.
    for (cores, instances) in [(3, 3), (9, 8), (1, 1)] {
        counters.set_constant("cores", cores).unwrap();
        assert_eq!(present(&counters, "L2"), instances);
    }
    counters.set_instance_mask(cache, &[0b1010_0001]).unwrap();
    counters.fit_to_chip();
    assert!(counters.instances(cache).unwrap().iter().eq([0, 5, 7]));
}

#[test]
fn an_added_constant_gives_way_to_an_overlay() {
    let release = TOY.replace("  small:\n", "  small:\n    added_topology: { lanes: 5 }\n");
    for (overlay, lanes) in [
        ("", 5),
        ("replace: { settings: [topology] }\ntopology: { lanes: 6 }", 6),
        ("replace: { asics: [small] }\nasics: { small: { topology: { lanes: 7 } } }", 7),
    ] {
        let overlay = file(&format!("generation: toy1\n{overlay}"));
        let sources = Sources::new().text("toy.yaml", &release).text("overlay.yaml", overlay);
        let small = DeviceId::new(0xac3e, 0x100).with_revision(0);
        let counters = sources.check().unwrap().leak_catalog().by_device(small, "draw").unwrap();
        assert_eq!(counters.constant("lanes"), Some(lanes));
    }
}
