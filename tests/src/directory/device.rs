//! Directories of devices: an invented GPU in detail, and every shipped one.

use std::collections::BTreeSet;

use gpu_counters::directory::{ByteOrder, DeviceDirectory, Packet, Selection};
use gpu_counters::plan::PlanOptions;
use gpu_counters::{AnyCounter, Block, Catalog, Counters};
use gpu_counters_codegen::Sources;

const GPU: &str = r#"
format: 1
vendors: { acme: { id: 0xac3e, name: Acme } }
apis: { compute: Acme Compute }
groups: [Timing, CORE]
constants: { tiles: { description: Tiles. } }
generation: rocket1
vendor: acme
offers: [compute]
blocks:
  CLOCK: { instances: 1, slots: 1, events: { CYCLES: 0 } }
  CORE:
    instances: 4
    slots: 2
    events: { BUSY: 7, OPS: { id: 8, description: Operations. }, DEPTH: { id: 9, rollup: mean } }
  TILE: { instances: tiles, slots: 3, events: { A: 0, B: 1, C: 2, D: 3, E: 4, F: 5, G: 6, H: 7,
    I: 8, J: 9, K: 10, L: 11, M: 12, N: 13, O: 14, P: 15 } }
defaults: { group: CORE, unit: items }
counters:
  Busy:
    formula: max(CORE.BUSY) / CLOCK.CYCLES * 100
    group: Timing
    unit: percentage
    description: Share of each µs with work.
  Idle: { formula: "max(max(CLOCK.CYCLES - CORE.BUSY), 0)", unit: cycles, description: d }
  Ops: { formula: sum(CORE.OPS), description: d }
  OpsPerCycle: { formula: sum(CORE.OPS) / CLOCK.CYCLES, description: d }
  Queued: { formula: sum(CORE.DEPTH), description: d }
  Traffic: { formula: sum(CORE.OPS) * 64, unit: bytes, description: d }
asics:
  r100: { devices: [{ id: 0x0100, name: Rocket 100 }] }
"#;

fn rocket() -> Counters {
    let catalog = Sources::new().text("gpu.yaml", GPU).check().unwrap().leak_catalog();
    catalog.by_generation("rocket1", "compute").unwrap()
}

fn named(counters: &Counters, name: &str) -> AnyCounter {
    counters.find(name).unwrap()
}

#[test]
fn groups_blocks_and_instances_become_categories_sets_and_cores() {
    let gpu = DeviceDirectory::new(&rocket(), "Fus\u{e9}e");
    let directory = gpu.directory();
    let device = &directory.devices()[0];
    assert_eq!((device.name(), device.cores()), ("Fus?e", 4));
    let sets: Vec<_> =
        directory.counter_sets().iter().map(|set| (set.name(), set.count())).collect();
    assert_eq!(sets, [("CLOCK", 1), ("CORE", 2)]);

    let mut rows = Vec::new();
    for category in directory.categories() {
        for counter in category.counters() {
            let (uids, set) = (counter.uids(), counter.counter_set().unwrap_or(0));
            let scale = format!("{} {} {}", counter.class(), counter.multiplier(), counter.units());
            rows.push(format!(
                "{}/{} {uids:?} {set} {}",
                category.name(),
                counter.name(),
                scale.trim()
            ));
        }
    }
    let expected = [
        "Timing/Busy 1..=1 0 absolute 0.0001 percentage",
        "CORE/Idle 2..=2 0 delta 1 cycles",
        "CORE/Ops 3..=3 0 delta 1 items",
        "CORE/OpsPerCycle 4..=4 0 absolute 0.001 items",
        "CORE/Queued 5..=5 0 absolute 0.001 items",
        "CORE/Traffic 6..=6 0 delta 32 bytes",
        "CLOCK/CLOCK_CYCLES 7..=7 2 delta 1",
        "CORE_events/CORE_BUSY 8..=11 3 delta 1",
        "CORE_events/CORE_OPS 12..=15 3 delta 1",
        "CORE_events/CORE_DEPTH 16..=19 3 absolute 1",
    ];
    assert_eq!(rows, expected);
    assert_eq!(directory.counters().next().unwrap().description(), "Share of each ?s with work.");
}

#[test]
fn a_block_is_omitted_where_its_instances_are_unknown_or_too_many() {
    let mut counters = rocket();
    let omitted = |counters: &Counters| {
        format!("{:?}", DeviceDirectory::new(counters, "gpu").omitted_blocks())
    };
    assert_eq!(omitted(&counters), "[TILE]");
    // 19 other uids leave room for 4,094 instances of 16 events.
    counters.set_constant("tiles", 4094).unwrap();
    assert_eq!(omitted(&counters), "[]");
    let last = named(&counters, "TILE4093_P");
    assert_eq!(DeviceDirectory::new(&counters, "gpu").uid(last), Some(65_523));
    counters.set_constant("tiles", 4095).unwrap();
    assert_eq!(omitted(&counters), "[TILE]");
}

#[test]
fn a_selection_is_trimmed_and_planned() {
    let mut counters = rocket();
    counters.set_instance_mask(counters.block("CORE").unwrap(), &[0b1101]).unwrap();
    let gpu = DeviceDirectory::new(&counters, "gpu");
    assert_eq!(gpu.counter(10), Some(named(&counters, "CORE2_BUSY")));
    assert_eq!(gpu.uid(named(&counters, "CORE1_BUSY")), None);

    let accepted = gpu.accept(&Selection::new(1_000, [10, 5, 0, 9, 3, 20, 65_535, 3]), 10_000);
    assert_eq!(accepted, Selection::new(10_000, [3, 5, 10]));
    let plan = gpu.plan(&accepted, &PlanOptions::new()).unwrap();
    let requests: Vec<_> =
        plan.counters().iter().map(|planned| planned.request().to_string()).collect();
    assert_eq!(requests, ["Ops", "Queued", "CORE2_BUSY"]);
    assert_eq!(plan.passes().len(), 2);

    assert_eq!(gpu.accept(&Selection::stop(), 10_000), Selection::new(0, []));
    let paused = gpu.accept(&Selection::new(0, [3]), 10_000);
    assert!(gpu.plan(&paused, &PlanOptions::new()).unwrap().passes().is_empty());
}

#[test]
fn values_are_scaled_rounded_and_saturated() {
    let counters = rocket();
    let gpu = DeviceDirectory::new(&counters, "gpu");
    let most = f64::from(u32::MAX);
    let cases = [
        ("Busy", 33.333_36, 333_334, false),
        ("Traffic", 1e10, 312_500_000, false),
        ("Ops", 2.5, 3, false),
        ("Ops", -0.25, 0, false),
        ("Ops", -1.0, 0, true),
        ("Ops", f64::NEG_INFINITY, 0, true),
        ("CORE3_OPS", most, u32::MAX, false),
        ("CORE3_OPS", most + 1.0, u32::MAX, true),
        ("Ops", f64::INFINITY, u32::MAX, true),
    ];
    for (name, value, integer, saturated) in cases {
        let counter = named(&counters, name);
        let scaled = gpu.capture(9, [(counter, value)]);
        assert_eq!(scaled.capture().values(), [(gpu.uid(counter).unwrap(), integer)], "{value}");
        assert_eq!(scaled.saturated() == [counter], saturated, "{value}");
    }

    let (ops, foreign) = (named(&counters, "Ops"), named(&rocket(), "Ops"));
    let scaled = gpu.capture(9, [(ops, f64::NAN), (foreign, 1.0)]);
    assert_eq!((scaled.capture().values(), scaled.dropped()), (&[][..], &[ops, foreign][..]));
}

#[test]
fn every_shipped_device_has_a_directory_through_every_api() {
    let mut seen = BTreeSet::new();
    for device in Catalog::builtin().devices() {
        for api in device.generation().apis() {
            let counters = Catalog::builtin().by_device(device.id(), api).unwrap();
            let shape: Vec<_> =
                counters.blocks().map(|block| counters.instance_count(block).ok()).collect();
            // Devices of one generation with the same instance counts have the same directory.
            if !seen.insert((device.generation().name(), api, shape)) {
                continue;
            }
            let gpu = DeviceDirectory::new(&counters, device.name());
            // Only an unknown number of instances may keep a block out, never a lack of uids.
            let with_events = counters.blocks().filter(|block| block.events().len() > 0);
            let unknown = with_events.filter(|&block| counters.instance_count(block).is_err());
            assert_eq!(gpu.omitted_blocks(), Vec::from_iter(unknown), "{} {api}", device.name());
            let directory = gpu.directory();
            assert_eq!(directory.check(), Ok(()));
            let uids = directory.counters().flat_map(|counter| counter.uids());
            let of_block = |block: Block| {
                block.events().len() * counters.instance_count(block).unwrap_or(0) as usize
            };
            // The raw counters of metric sets are left out.
            let blocks = counters.blocks().filter(|_| counters.metric_sets().next().is_none());
            let listed = counters.public().count() + blocks.map(of_block).sum::<usize>();
            assert_eq!(uids.count(), listed, "{} {api}", device.name());
            let bytes = directory.encode(ByteOrder::Little).unwrap();
            let decoded = Packet::decode(&bytes, ByteOrder::Little).unwrap();
            assert_eq!(decoded, Packet::Directory(directory.clone()));
        }
    }
    assert!(!seen.is_empty());
}
