//! A consumer that reads only the JSON gets the runtime's answers.

use std::hash::{DefaultHasher, Hash, Hasher};

use gpu_counters::plan::PlanOptions;
use gpu_counters::{Counter, Counters, DeviceId, Event, Level, Timed, Trend};
use serde_json::{Value, json};

use super::consumer::{Chip, Sample, list, named, text, wide};
use super::support::{INVENTED, SHIPPED, Subject};

/// Readings of up to 64 bits, whose sums an f64 would round.
pub struct MadeUp {
    is_cut_down: bool,
}

pub const WHOLE: MadeUp = MadeUp { is_cut_down: false };

impl Sample for MadeUp {
    fn reading(&self, block: &str, event: &str, instance: u32) -> u64 {
        let mut hasher = DefaultHasher::new();
        (block, event, instance).hash(&mut hasher);
        hasher.finish()
    }

    fn is_fused_off(&self, instance: u32, instance_count: u32) -> bool {
        self.is_cut_down && instance_count > 4 && instance.is_multiple_of(5)
    }

    fn duration_ns(&self) -> u64 {
        1_234_567
    }

    fn supplied(&self, constant: &Value) -> u64 {
        // A mask has holes, and low bits that an f64 would lose.
        let is_mask = ["slice_mask", "subslice_mask", "fuses"].contains(&text(&constant["name"]));
        let value = if is_mask { 0xefff_ffff_ffff_fbf7 } else { 2 };
        value.clamp(wide(&constant["min"]), wide(&constant["max"]))
    }
}

fn device_id(subject: &Subject, generation: &Value, device: &Value) -> DeviceId {
    let vendor = named(&subject.json["vendors"], &generation["vendor"]);
    let (vendor_id, id) = (vendor["id"].as_u64().unwrap() as u32, wide(&device["id"]));
    if vendor["platform"] == true {
        return DeviceId::platform(vendor_id, id);
    }
    // An entry without revisions stands for those that no entry lists, such as this one.
    let revision = device["revisions"][0].as_u64().unwrap_or(0xfb);
    DeviceId::new(vendor_id, id as u32).with_revision(revision as u8)
}

/// Picks the ASICs of a generation to compare on. All of them would take minutes.
type Pick = fn(&Value) -> Vec<&Value>;

fn usable_asics(generation: &Value) -> impl Iterator<Item = &Value> {
    let is_usable = |asic: &&Value| asic["unsupported"].is_null() && asic["devices"] != json!([]);
    list(&generation["asics"]).iter().filter(is_usable)
}

pub fn last_asic(generation: &Value) -> Vec<&Value> {
    Vec::from_iter(usable_asics(generation).last())
}

fn one_of_each_variant(generation: &Value) -> Vec<&Value> {
    let first_of = |name: &Value| usable_asics(generation).find(|asic| asic["variant"] == *name);
    list(&generation["variants"]).iter().filter_map(first_of).collect()
}

/// Calls `compare` on some ASICs of each generation, through each API.
pub fn on_chips(pick: Pick, sample: &MadeUp, mut compare: impl FnMut(&Chip<'_>, &Counters)) {
    for subject in [&*INVENTED, &*SHIPPED] {
        for generation in list(&subject.json["generations"]) {
            for asic in pick(generation) {
                let id = device_id(subject, generation, &asic["devices"][0]);
                for api in list(&generation["apis"]).iter().map(|api| text(&api["name"])) {
                    let chip = Chip { generation, asic, api, sample };
                    let mut counters = subject.catalog.by_device(id, api).unwrap();
                    tell_the_runtime(&chip, &mut counters);
                    compare(&chip, &counters);
                }
            }
        }
    }
}

/// Gives the runtime the constants and the fuses that the consumer gets from its sample.
fn tell_the_runtime(chip: &Chip<'_>, counters: &mut Counters) {
    for constant in list(&chip.generation["constants"]) {
        let name = text(&constant["name"]);
        if constant["formula"].is_null() && chip.asic["topology"].get(name).is_none() {
            counters.set_constant(name, chip.sample.supplied(constant)).unwrap();
        }
    }
    for block in counters.blocks() {
        let Ok(count) = counters.instance_count(block) else { continue };
        let mut mask = vec![0u64; count.div_ceil(64) as usize];
        for instance in (0..count).filter(|&instance| !chip.sample.is_fused_off(instance, count)) {
            mask[instance as usize / 64] |= 1 << (instance % 64);
        }
        if (0..count).any(|instance| chip.sample.is_fused_off(instance, count)) {
            counters.set_instance_mask(block, &mask).unwrap();
        }
    }
}

pub fn runtime_value(counters: &Counters, counter: Counter, sample: &dyn Sample) -> Option<f64> {
    let mut columns = Vec::new();
    for event in counter.inputs().map(|input| input.event()) {
        let instances = 0..counters.instance_count(event.block()).ok()?;
        let read = |instance| sample.reading(event.block().name(), event.name(), instance);
        columns.push((event, Vec::from_iter(instances.map(read))));
    }
    let readings: Vec<(Event, &[u64])> =
        columns.iter().map(|(event, column)| (*event, column.as_slice())).collect();
    counters.evaluate(counter, &Timed::new(&readings, sample.duration_ns())).ok()
}

/// Lists the counters that the chip has on its API or in one set, each with its form there.
pub fn offered<'a>(chip: &Chip<'a>, set: Option<&str>) -> Vec<(&'a Value, &'a Value)> {
    let with_form = |counter: &'a Value| Some((counter, chip.form(counter, set)?));
    list(&chip.generation["counters"]).iter().filter_map(with_form).collect()
}

#[test]
fn every_counter_has_the_runtime_s_bits() {
    for is_cut_down in [false, true] {
        let (mut values, mut failures) = (0, 0);
        on_chips(last_asic, &MadeUp { is_cut_down }, |chip, counters| {
            // A counter of metric sets has a value only within a set, which `sets.rs` compares.
            if chip.generation["collection"] == "sets" {
                return;
            }
            for (counter, form) in offered(chip, None) {
                let name = text(&counter["name"]);
                let expected =
                    runtime_value(counters, counters.find_public(name).unwrap(), chip.sample);
                let value = chip.evaluate(&form["formula"]);
                let place = (name, chip.api, &chip.asic["name"]);
                assert_eq!(value.map(f64::to_bits), expected.map(f64::to_bits), "{place:?}");
                values += usize::from(value.is_some());
                failures += usize::from(value.is_none());
            }
        });
        assert!(values > 10 * failures, "{values} values, {failures} failures");
        // The invented counter `OfOneChannel` reads an instance that is fused off.
        assert!(failures > 0 || !is_cut_down);
    }
}

#[test]
fn counters_and_constants_are_the_runtime_s() {
    on_chips(last_asic, &WHOLE, |chip, counters| {
        for constant in list(&chip.generation["constants"]) {
            let name = &constant["name"];
            assert_eq!(chip.constant(name), counters.constant(text(name)), "{name}");
        }
        let offered = offered(chip, None);
        assert_eq!(offered.len(), counters.public().count());
        for ((counter, form), expected) in offered.into_iter().zip(counters.public()) {
            assert_eq!(counter["name"], expected.name());
            assert_eq!(counter["uuid"], expected.uuid().to_string());
            assert_eq!(form["group"], expected.group());
            assert_eq!(form["unit"], expected.unit().name());
            assert_eq!(form["description"], expected.description());
            assert_eq!(form["trend"].as_str(), expected.trend().map(Trend::name));
            assert_eq!(form["title"].as_str(), expected.title());
            assert_eq!(form["level"].as_str(), expected.level().map(Level::name));
            let holds = |erratum: &&Value| list(&erratum["apis"]).iter().any(|api| api == chip.api);
            let errata = list(&counter["errata"]).iter().filter(holds);
            let descriptions = errata.map(|erratum| text(&erratum["description"]));
            assert!(descriptions.eq(expected.errata().map(|erratum| erratum.description())));
        }
    });
}

#[test]
fn blocks_and_events_are_the_runtime_s() {
    on_chips(one_of_each_variant, &WHOLE, |chip, counters| {
        let is_shown = |block: &&Value| block["limits"].get(chip.api).is_some();
        let shown = Vec::from_iter(list(&chip.generation["blocks"]).iter().filter(is_shown));
        assert_eq!(shown.len(), counters.blocks().count());
        for (block, expected) in shown.into_iter().zip(counters.blocks()) {
            let limits = &block["limits"][chip.api];
            assert_eq!(block["name"], expected.name());
            assert_eq!(block["stage"].as_str(), expected.stage());
            assert_eq!(limits["slots"], expected.slots());
            assert_eq!(limits["streaming_slots"], expected.streaming_slots());
            let count = counters.instance_count(expected).ok().map(u64::from);
            assert_eq!(chip.whole(&limits["instances"]), count);

            let events = list(&chip.unfiltered(block)["events"]);
            assert_eq!(events.len(), expected.events().len());
            // Events are the same on every API, so one is enough.
            if block["filter_of"].is_null() && chip.generation["apis"][0]["name"] == chip.api {
                for (event, expected) in events.iter().zip(expected.events()) {
                    assert_eq!(event["name"], expected.name());
                    let id = counters.event_id(expected).ok().map(u64::from);
                    assert_eq!(chip.event_id(event), id, "{expected}");
                }
            }
        }
    });
}

#[test]
fn the_register_facts_give_the_runtime_s_selects_and_results() {
    let mut compared = 0;
    on_chips(last_asic, &WHOLE, |chip, counters| {
        let Some(banks) = chip.generation["registers"]["banks"].as_array() else { return };
        let Some(counter) = counters.public().last() else { return };
        let Ok(plan) = counters.plan([counter], &PlanOptions::new()) else { return };
        let Ok(registers) = counters.registers(&plan) else { return };
        let applies = |when: &Value| {
            when.is_null() || chip.constant(&when["constant"]) == Some(wide(&when["value"]))
        };
        for pass in registers.passes() {
            for readout in pass.readouts() {
                let event = readout.counter().event();
                let block = event.block().unfiltered().name();
                let bank =
                    banks.iter().find(|bank| bank["block"] == block && applies(&bank["when"]));
                let mut slots = list(&bank.unwrap()["slots"]).iter();
                let id = u64::from(counters.event_id(event).unwrap());
                let fits = |slot: &Value| {
                    let shift = slot["event_field"]["shift"].as_u64().unwrap();
                    let value = id << shift | slot["with"].as_u64().unwrap();
                    let write = (slot["select"].as_u64().unwrap() as u32, value as u32);
                    let result = json!([slot["low"], slot["high"], slot["result_bits"]]);
                    pass.configuration().contains(&write)
                        && result == json!([readout.low(), readout.high(), readout.bits()])
                };
                assert!(slots.any(fits), "{event}");
                compared += 1;
            }
        }
    });
    assert!(compared > 0);
}

#[test]
fn the_devices_are_the_runtime_s() {
    for generation in list(&SHIPPED.json["generations"]) {
        let mut listed = Vec::new();
        for asic in list(&generation["asics"]).iter().filter(|asic| asic["unsupported"].is_null()) {
            for device in list(&asic["devices"]) {
                let (id, mask) = (wide(&device["id"]), wide(&device["mask"]));
                let names = [&asic["name"], &device["name"], &device["chip"]].map(text);
                let revisions = list(&device["revisions"]).iter().map(Value::as_u64);
                let every_revision = (revisions.len() == 0).then_some(None);
                listed.extend(revisions.chain(every_revision).map(|one| (id, mask, one, names)));
            }
        }
        let devices = SHIPPED.catalog.generation(text(&generation["name"])).unwrap().devices();
        let expected = devices.map(|device| {
            let (id, names) = (device.id(), [device.asic(), device.name(), device.chip()]);
            (id.platform_id(), device.id_mask(), id.revision().map(u64::from), names)
        });
        assert_eq!(listed, Vec::from_iter(expected));
    }
}
