//! Each group's countables, and the registers that a plan gives its slots.

use gpu_counters::plan::{PlanOptions, Request};
use gpu_counters::registers::RegisterOptions;
use gpu_counters::{Block, Catalog, Counters, api};

use super::sheet;

const WORD_BYTES: u32 = 4;

/// Fills all the block's slots in one pass, and compares its writes and reads with those of `free_slots`.
fn compare_slots(counters: &Counters, block: Block, pipes: &[&str], free_slots: &[Vec<u32>]) {
    let place = format!("{block} of {}", counters.generation());
    assert_eq!(block.slots() as usize, free_slots.len(), "{place}");
    let requests = block.events().take(free_slots.len()).map(Request::Event);
    let plan = counters.plan(requests, &PlanOptions::new().one_pass(true)).unwrap();
    let options = RegisterOptions::new().pipes(true).first_reads(true);
    let registers = counters.registers_with(&plan, options).unwrap();
    let pass = &registers.passes()[0];

    let (mut writes, mut results) = (Vec::new(), Vec::new());
    for (slot, offsets) in plan.passes()[0].slots().iter().zip(free_slots) {
        let (&low, selects) = offsets.split_last().unwrap();
        writes.extend(selects.iter().map(|&select| (select, slot.event_id())));
        results.push((low, Some(low + WORD_BYTES), 64, true));
    }
    let reads = pass.readouts().iter();
    let reads = reads.map(|read| (read.low(), read.high(), read.bits(), read.is_free_running()));
    assert_eq!(Vec::from_iter(reads), results, "{place}");
    assert_eq!(pass.configuration(), if pipes.is_empty() { &writes[..] } else { &[] }, "{place}");
    let by_pipe = pass.pipe_configuration().iter().map(|own| (own.pipe(), own.writes()));
    assert!(by_pipe.eq(pipes.iter().map(|&pipe| (pipe, &writes[..]))), "{place}");
}

#[test]
fn every_group_has_the_kernels_ids_and_its_free_slots_on_its_pipes() {
    let catalog = Catalog::builtin().with_all_events().unwrap();
    let lines = sheet::lines(include_str!("../../data/adreno/groups.txt"));
    let (groups, _) = lines.as_chunks();
    assert_eq!(groups.len(), 15 + 15 + 28 + 28);
    for [group, slots, ids] in groups {
        let [_, generation, name, pipe, reserved @ ..] = &group[..] else { panic!("{group:?}") };
        let counters = catalog.by_generation(generation, api::PERFETTO).unwrap();
        let block = counters.block(name).unwrap();
        for (event, id) in ids[1..].iter().map(|word| word.split_once('=').unwrap()) {
            let found = block.event(event).map(|event| counters.event_id(event).unwrap());
            assert_eq!(found, id.parse().ok(), "{name}.{event} of {generation}");
        }

        let mut free_slots = Vec::new();
        for (number, slot) in slots[1..].iter().enumerate() {
            if !reserved.contains(&number.to_string().as_str()) {
                let offsets = slot.split(',').map(|word| sheet::hex(word) as u32 * WORD_BYTES);
                free_slots.push(offsets.collect());
            }
        }
        let pipes = match (*generation, *pipe) {
            ("a5xx" | "a6xx", _) => vec![],
            (_, "-") => vec!["BR", "BV"],
            (_, pipe) => vec![pipe],
        };
        compare_slots(&counters, block, &pipes, &free_slots);
    }
}
