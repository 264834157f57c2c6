//! Everything that each graphics generation can count, from the plan through registers to values.

use std::collections::BTreeMap;

use gpu_counters::collect::{CollectError, Collector};
use gpu_counters::plan::{PlanOptions, Request};
use gpu_counters::{Block, Catalog, Counters, Event, Timed};
use gpu_counters_simulator::Chip;

use super::rig::{self, Rig, chip, counters_in, counters_of};
use super::truth::{collectable_counters, expected, programmable_blocks};
use crate::toy::amd_definitions;

/// Collects the passes in reverse. Each draws another frame, so a reading from the wrong pass
/// gives a wrong value.
fn collect(counters: &Counters, chip: &Chip, requests: Vec<Request>) -> Collector {
    let options = PlanOptions::new().search_steps(0).slots_per_instance(true);
    let plan = counters.plan(requests, &options).unwrap();
    let mut collector = Collector::new(counters, plan).unwrap();
    let mut rig = Rig::new(chip);
    for pass in (0..collector.plan().passes().len()).rev() {
        collector.begin_pass(&mut rig, pass).unwrap();
        rig.draw(pass);
        collector.end_pass(&mut rig).unwrap();
    }
    collector
}

fn check_public_counters(counters: &Counters, chip: &Chip) {
    let public = collectable_counters(counters);
    let mut collector = collect(counters, chip, public.iter().map(Request::from).collect());
    let fitted = collector.registers().counters().clone();
    for counter in public {
        let mut counts = BTreeMap::new();
        for source in collector.plan().counter(counter).unwrap().sources() {
            let (pass, event) = (source.pass(), source.event());
            let instances = 0..counters.instance_count(event.block()).unwrap();
            let each = instances.map(|instance| expected(counters, pass, event, instance));
            counts.insert(event, each.collect::<Vec<_>>());
        }
        let read = |event| counts.get(&event).map(Vec::as_slice);
        let first_pass = collector.plan().counter(counter).unwrap().passes().min().unwrap_or(0);
        let value = fitted.evaluate(counter, &Timed::new(&read, rig::duration_ns(first_pass)));
        assert_eq!(collector.value(counter), Ok::<_, CollectError>(value.unwrap()), "{counter}");
    }
}

/// Checks the readings of every event, and returns how many instances of each block were read.
fn check_every_event(counters: &Counters, chip: &Chip) -> BTreeMap<&'static str, usize> {
    let events = programmable_blocks(counters).into_iter().flat_map(Block::events);
    check_events(counters, chip, events.collect())
}

/// Checks the last events of each block of the full list, one more than fit into a pass. Returns how
/// many instances of each block were read.
fn check_full_list(counters: &Counters, chip: &Chip) -> BTreeMap<&'static str, usize> {
    let mut events = Vec::new();
    for block in programmable_blocks(counters) {
        let on_chip: Vec<_> = block.events().filter(|&event| counters.has_event(event)).collect();
        // Only four slots of SQWGP take ids above 473, and a pass with more of them is refused.
        let is_great = |&event: &Event| {
            block.unfiltered().name() == "SQWGP" && counters.event_id(event).unwrap() > 473
        };
        let (great, others): (Vec<_>, Vec<_>) = on_chip.into_iter().rev().partition(is_great);
        let candidates = great.into_iter().take(4).chain(others);
        events.extend(candidates.take(block.slots() as usize + 1));
    }
    check_events(counters, chip, events)
}

/// Checks the readings of these events, and returns how many instances of each block were read.
fn check_events(
    counters: &Counters,
    chip: &Chip,
    events: Vec<Event>,
) -> BTreeMap<&'static str, usize> {
    let collector = collect(counters, chip, events.iter().map(Request::from).collect());
    let mut instances = BTreeMap::new();
    for event in events {
        let pass = collector.plan().counter(event).unwrap().sources()[0].pass();
        let readings = collector.readings(event).unwrap();
        for &(counter, count) in &readings {
            assert_eq!(count, expected(counters, pass, event, counter.instance()), "{counter}");
        }
        instances.insert(event.block().name(), readings.len());
    }
    instances
}

/// Checks hardware counters. Neighbouring instances count different events, so they share slots.
fn check_single_instances(counters: &Counters, chip: &Chip, instances: &BTreeMap<&str, usize>) {
    let mut wanted = Vec::new();
    for block in
        programmable_blocks(counters).into_iter().filter(|&block| block == block.unfiltered())
    {
        let events = block.events().cycle().take(instances[block.name()]);
        for (instance, event) in (0..).zip(events) {
            wanted.push(counters.hardware_counter(event, instance).unwrap());
        }
    }
    let mut collector = collect(counters, chip, wanted.iter().map(Request::from).collect());
    for counter in wanted {
        let pass = collector.plan().counter(counter).unwrap().sources()[0].pass();
        let count = expected(counters, pass, counter.event(), counter.instance());
        assert_eq!(collector.value(counter), Ok(count as f64), "{counter}");
    }
}

/// Runs all the checks on a chip. `instances` says how many some of its blocks must have.
fn check(asic: &str, api: &str, chip: &Chip, instances: &[(&str, usize)]) {
    let counters = counters_of(asic, api, chip);
    check_public_counters(&counters, chip);
    let read = check_every_event(&counters, chip);
    check_single_instances(&counters, chip, &read);

    let full = counters_in(Catalog::builtin().with_all_events().unwrap(), asic, api, chip);
    let mut read_in_full = check_full_list(&full, chip);
    for &(block, count) in instances {
        assert_eq!(read_in_full[block], count, "{block}");
    }
    read_in_full.retain(|block, _| read.contains_key(block));
    assert_eq!(read_in_full, read);
}

#[test]
fn gfx6() {
    let instances =
        [("SQ", 2), ("SX", 4), ("TA", 32), ("CB", 8), ("TCC", 12), ("TD", 32), ("TCA", 2)];
    check("tahiti_xt", "dx11", &chip("gfx6", &[0, 1], 2, [8, 2, 12, 1]), &instances);
}

#[test]
fn gfx7() {
    let instances = [("SQ_PS", 4), ("TCP", 44), ("DB", 16), ("IA", 2), ("WD", 1)];
    check("hawaii", "vulkan", &chip("gfx7", &[0, 1, 2, 3], 1, [11, 4, 16, 1]), &instances);
}

#[test]
fn gfx8_with_a_variant() {
    let instances = [("VGT", 2), ("TA", 16), ("TCC", 4), ("IA", 1)];
    check("baffin", "opengl", &chip("gfx8", &[0, 1], 1, [8, 2, 4, 1]), &instances);
}

#[test]
fn gfx9_with_either_set_of_gcea_addresses() {
    let mut vega10 = chip("gfx9", &[0, 1, 2, 3], 1, [16, 4, 16, 16]);
    vega10.counts.push(("early_gcea", 1));
    check("gfx9_0_0", "vulkan", &vega10, &[("GCEA", 16), ("TA", 64)]);
    check("gfx9_0_c", "dx12", &chip("gfx9", &[0], 1, [8, 2, 4, 2]), &[("GCEA", 2), ("SX", 1)]);
}

#[test]
fn gfx10_with_units_on_both_sides_of_the_spi() {
    let instances = [
        ("TA", 24),
        ("PA_SU", 2),
        ("PA_SC", 4),
        ("GL1C", 8),
        ("GE", 1),
        ("TD", 24),
        ("GL1A", 2),
        ("GL2A", 2),
    ];
    check("gfx10_1_2_xt", "vulkan", &chip("gfx10", &[0], 2, [12, 4, 8, 8]), &instances);
}

#[test]
fn gfx103_with_a_fused_off_engine() {
    let instances = [("TD", 60), ("PA_SU", 3), ("GE_SE", 3), ("SX", 6), ("UTCL1", 6), ("CHC", 4)];
    check("gfx10_3_0", "dx12", &chip("gfx103", &[0, 2, 3], 2, [10, 2, 16, 16]), &instances);
}

#[test]
fn gfx11() {
    let instances = [
        ("SQG_CS", 6),
        ("SQWGP", 48),
        ("TA", 96),
        ("GL1C", 48),
        ("GCEA", 24),
        ("PC", 6),
        ("GL2A", 4),
    ];
    let chip = chip("gfx11", &[0, 1, 2, 3, 4, 5], 2, [8, 2, 24, 24]);
    check("gfx11_0_0", "vulkan", &chip, &instances);
}

#[test]
fn gfx12() {
    let instances = [
        ("SQWGP_PS", 16),
        ("GC_EA_SE", 16),
        ("GC_EA_CPWD", 1),
        ("GE2_SE", 2),
        ("GRBMSE", 2),
        ("GL1XA", 2),
        ("GL1XC", 8),
        ("UTCL1", 4),
    ];
    check("gfx12_0_0_xt", "dx12", &chip("gfx12", &[0, 1], 2, [8, 2, 16, 1]), &instances);
}

#[test]
fn a_masked_instance_is_not_read_and_keeps_its_neighbours_in_place() {
    let chip = chip("gfx11", &[0, 1], 2, [8, 2, 8, 8]);
    let mut counters = counters_of("gfx11_0_2", "vulkan", &chip);
    counters.set_instance_mask(counters.block("TA").unwrap(), &[0xff3f_ff3f]).unwrap();
    counters.set_instance_mask(counters.block("SQWGP").unwrap(), &[0xf7f7]).unwrap();
    check_public_counters(&counters, &chip);
    assert_eq!(check_every_event(&counters, &chip)["TA"], 28);
}

#[test]
fn the_simulator_notices_wrong_facts() {
    // Each heir of Gfx11 overrides its register facts with one of these. Only the first is right.
    let facts = [
        "{}",
        "{ hold: [] }",
        "{ stop: [[0x36020, 2]] }",
        "{ stage_masks: { all: 0x15 } }",
        "{ scopes: { compute_unit: { codes: [1, 0] } } }",
        "{ blocks: { TA: { with: 0x1000 } } }",
    ];
    let heir = |(index, facts)| {
        let yaml =
            format!("{{ format: 1, generation: heir{index}, extends: gfx11, registers: {facts} }}");
        (format!("{index}.yaml"), yaml)
    };
    let heirs = facts.iter().enumerate().map(heir);
    let sources = heirs.fold(amd_definitions(), |sources, (name, yaml)| sources.text(name, yaml));
    let catalog = sources.check().unwrap().leak_catalog();

    let chip = chip("gfx11", &[0], 1, [2, 1, 2, 2]);
    let first_count = |generation: &str| {
        let mut counters = catalog.by_generation(generation, "vulkan").unwrap();
        let arrays = [("shader_engines", 1), ("shader_arrays", 1), ("fused_shader_engines", 0)];
        for (name, value) in arrays.into_iter().chain([("compute_units_per_array", 2)]) {
            counters.set_constant(name, value).unwrap();
        }
        let busy = counters.find_event("TA_PERF_SEL_TA_BUSY").unwrap();
        collect(&counters, &chip, vec![busy.into()]).readings(busy).unwrap()[0].1
    };
    let right = first_count("gfx11");
    for (index, facts) in facts.iter().enumerate() {
        assert_eq!(first_count(&format!("heir{index}")) == right, index == 0, "{facts}");
    }
}
