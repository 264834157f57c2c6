//! What can be collected on a chip, and what the made-up frames really raise there.

use gpu_counters::plan::PlanOptions;
use gpu_counters::registers::RegisterError;
use gpu_counters::{Block, Counter, Counters, Event};
use gpu_counters_simulator::Signal;

use super::rig;

/// Works out what a frame raises on one instance, without using any register.
pub fn expected(counters: &Counters, frame: usize, event: Event, instance: u32) -> u64 {
    let (block, generation) = (event.block().unfiltered().name(), counters.generation().name());
    if block == "GPUTime" {
        return rig::timestamp(event.name());
    }
    let all_stages: &[_] = match generation {
        "gfx11" | "gfx12" => &["ps", "gs", "hs", "cs"],
        _ => &["ps", "vs", "gs", "es", "hs", "ls", "cs"],
    };
    // These blocks have no stage filter of their own, and count for the stages of the pass.
    let windowed = generation != "gfx6" && ["TA", "TD", "TCP"].contains(&block);
    let stages: Vec<_> = match event.block().stage() {
        None if !windowed => vec![None],
        None | Some("all") => all_stages.iter().copied().map(Some).collect(),
        stage => vec![stage],
    };
    let event = counters.event_id(event).unwrap();
    stages
        .into_iter()
        .map(|stage| rig::raised(frame, Signal { block, instance, event, stage }))
        .sum()
}

/// Tells whether the definitions say how to program a block. An author may add one without.
fn has_register_facts(counters: &Counters, block: Block) -> bool {
    let plan = counters.plan(block.events().next(), &PlanOptions::new()).unwrap();
    !matches!(counters.registers(&plan), Err(RegisterError::NoFacts { .. }))
}

/// Lists the blocks that have events and register facts.
pub fn programmable_blocks(counters: &Counters) -> Vec<Block> {
    let with_events = counters.blocks().filter(|block| block.events().len() > 0);
    with_events.filter(|&block| has_register_facts(counters, block)).collect()
}

/// Lists the discrete public counters, without those that read a block with no register facts.
pub fn collectable_counters(counters: &Counters) -> Vec<Counter> {
    let blocks = programmable_blocks(counters);
    let mut public: Vec<Counter> = Vec::new();
    for counter in counters.public().filter(|counter| counter.is_discrete()) {
        if counter.inputs().all(|input| blocks.contains(&input.event().block())) {
            public.push(counter);
        }
    }
    public
}
