//! Evaluation gives the bits, the marks and the errors of the Rust runtime.

use std::collections::{BTreeSet, HashMap};

use gpu_counters::{Counters, DeviceId, Event, api};

use super::invented::INVENTED;
use super::probe::{ADRENO, Probe, SHIPPED};
use super::script::Script;
use crate::amd_values::{self, Expected, GENERATIONS, TIMESTAMP_FREQUENCY, hash};
use crate::reference::{cdna_values, sheet};

pub fn events_read(counters: &Counters) -> BTreeSet<Event> {
    counters.public().flat_map(|counter| counter.inputs()).map(|input| input.event()).collect()
}

/// Opens a device as the tests of expected values do.
fn open(script: &mut Script, pci: &str, api: &str) -> Counters {
    assert!(script.open_device(amd_values::device_id(pci), api));
    script.set_constant("timestamp_frequency", TIMESTAMP_FREQUENCY);
    script.counters().clone()
}

#[test]
fn every_expected_value_of_the_graphics_generations_has_the_same_bits() {
    let mut script = Script::new(&SHIPPED);
    for generation in GENERATIONS {
        let expected = Expected::load(generation);
        for (column, &sample) in expected.samples.iter().enumerate() {
            script.clear_sample();
            // A reading follows from the event's id and its block's size, which tables mostly share.
            let mut made_from = HashMap::new();
            for ((device, api), values) in &expected.tables {
                let counters = open(&mut script, device, api);
                for event in events_read(&counters) {
                    let Ok(id) = counters.event_id(event) else { continue };
                    let source = (id, counters.instance_count(event.block()).unwrap());
                    let key = (event.block().index(), event.index());
                    if made_from.insert(key, source) != Some(source) {
                        let counts = amd_values::made_up_readings(&counters, sample, event);
                        script.set_reading(event, counts);
                    }
                }
                let answer = script.compare_values();
                script.expect("leftovers", "0");
                let items: BTreeSet<_> =
                    answer.split(';').filter_map(|item| Some(item.rsplit_once(' ')?.0)).collect();
                for (name, by_sample) in values {
                    let counter = counters.find_public(name).unwrap();
                    let item = format!("{counter} OK {:x}", by_sample[column].to_bits());
                    assert!(items.contains(item.as_str()), "{device} {api}: {name} is not AMD's");
                }
            }
        }
    }
    script.run();
}

#[test]
fn every_expected_value_of_the_instinct_generations_has_the_same_bits() {
    let mut script = Script::new(&SHIPPED);
    for column in sheet::columns("cdna-values.txt") {
        let counters = open(&mut script, &column.device, api::ROCM);
        for (sample, facts) in column.paragraphs.iter().enumerate() {
            script.clear_sample();
            for event in events_read(&counters) {
                script.set_reading(event, cdna_values::made_up_readings(&counters, sample, event));
            }
            assert!(script.compare_values().matches(" OK ").count() >= facts.len());
            script.expect("leftovers", "0");
        }
    }
    script.run();
}

/// Gives the chip holes, and a sample with counts of every size and with some readings missing.
pub fn scramble(script: &mut Script, seed: u32) {
    let draw = |what: &dyn std::fmt::Display| hash(&format!("{seed}/{what}"));
    for block in script.counters().blocks() {
        let size = script.counters().instance_count(block).unwrap_or(0).min(63);
        match draw(&block) % 3 {
            0 if size > 1 => script.set_mask(block, &[(draw(&block) >> 8) % (1 << size)]),
            1 if seed % 4 == 1 => script.set_instances(block, 2),
            _ => {}
        }
    }
    script.clear_sample();
    if !seed.is_multiple_of(3) {
        script.set_duration(draw(&"duration") % 3 * 1000);
    }
    for event in events_read(script.counters()) {
        let size = u64::from(script.counters().instance_count(event.block()).unwrap_or(3));
        let choice = draw(&event);
        let length = match choice % 12 {
            0 => continue,
            1 => (choice >> 8) % size,
            _ => size,
        };
        let shift = [0, 12, 44, 62, 63][(choice >> 16) as usize % 5];
        let count = |instance: u64| choice.wrapping_mul(instance * 2 + 1).rotate_left(23) >> shift;
        script.set_reading(event, (0..length).map(count).collect());
    }
}

#[test]
fn random_formulas_with_absent_instances_and_missing_readings_give_the_same_results() {
    let mut script = Script::new(&INVENTED);
    let mut answers = String::new();
    for seed in 0..60 {
        // The generation alone leaves some constants and sizes unknown.
        match seed % 5 {
            0 => assert!(script.open_generation("toy1", "draw")),
            _ => assert!(script.open_device(DeviceId::new(0xac3e, 0x200), "draw")),
        }
        scramble(&mut script, seed);
        answers += &script.compare_values();
    }
    script.run();
    let kinds = [
        "MISSING_EVENT",
        "MISSING_INSTANCES",
        "MISSING_CONSTANT",
        "MISSING_DURATION",
        "UNKNOWN_INSTANCES",
        "NO_INSTANCE",
        "NOT_FINITE",
        "OK 0 1",
    ];
    for kind in kinds {
        assert!(answers.contains(kind), "no case gives {kind}");
    }
}

#[test]
fn a_selection_survives_unknown_counters_and_bodies_that_it_has_no_room_for() {
    let mut script = Script::new(&INVENTED);
    assert!(script.open_generation("toy1", "draw"));
    let lanes = script.counters().find_public("Lanes").unwrap();
    let event = lanes.inputs().next().unwrap().event();
    script.set_instances(event.block(), 4096);
    script.set_reading(event, (0..4096).collect());
    assert!(script.compare_values().contains("Lanes OK"));
    script.ask("leftovers");
    script.expect("misprepare Lanes", "NOT_FOUND BUFFER_TOO_SMALL");
    assert_ne!(script.run(), ["0"]);
}

#[test]
fn shipped_counters_with_absent_instances_and_missing_readings_give_the_same_results() {
    compare_scrambled(&SHIPPED);
    compare_scrambled(&ADRENO);
}

fn compare_scrambled(probe: &Probe) {
    let mut script = Script::new(probe);
    for generation in &probe.generations {
        let (api, device) = (generation.apis().next().unwrap(), generation.devices().last());
        for seed in 0..3 {
            match device.filter(|_| seed > 0) {
                Some(device) => assert!(script.open_device(device.id(), api)),
                None => assert!(script.open_generation(generation.name(), api)),
            }
            scramble(&mut script, seed);
            script.compare_values();
        }
    }
    script.run();
}
