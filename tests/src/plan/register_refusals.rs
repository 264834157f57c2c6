//! The messages with which a plan's registers are refused, for the faults of a plan or an API.

use gpu_counters::Counters;
use gpu_counters::plan::{Plan, PlanOptions};

use super::rig::{gpu, plan};

const KEYS: &str = "
blocks:
  CORE: { instances: 4, slots: 2, streaming_slots: 2, events: { BUSY: 1, IDLE: 2 } }
registers:
  steering: { offset: 0x10, broadcast: 0xff }
  scopes: { core: { count: cores, shift: 0, bits: 2 } }
  blocks: { CORE: { scope: core, slots: [{ select: 0x20, low: 0x24 }] } }
";

fn chip(keys: &str, cores: u64) -> Counters {
    let mut counters = gpu(keys);
    counters.set_constant("cores", cores).unwrap();
    counters
}

fn refusal(counters: &Counters, plan: &Plan) -> String {
    counters.registers(plan).unwrap_err().to_string()
}

#[test]
fn the_event_without_a_register_is_named() {
    let counters = chip(KEYS, 4);
    assert_eq!(
        refusal(&counters, &plan(&counters, "CORE_BUSY CORE_IDLE", PlanOptions::new())),
        "a pass has 2 events of CORE, which has registers for 1: none is left for CORE.IDLE"
    );
}

#[test]
fn a_hardware_counter_beyond_the_topology_is_named() {
    let counters = chip(KEYS, 2);
    assert_eq!(
        refusal(&counters, &plan(&counters, "CORE3_BUSY", PlanOptions::new())),
        "CORE3_BUSY is on an instance that this topology does not have"
    );
}

#[test]
fn a_stale_plan_names_the_event_that_changed() {
    let whole = chip(KEYS, 4);
    let mut smaller = whole.clone();
    smaller.set_instances(whole.block("CORE").unwrap(), 3).unwrap();
    assert_eq!(
        refusal(&whole, &plan(&smaller, "CORE_IDLE", PlanOptions::new())),
        "the instances or the id of CORE.IDLE changed after planning: plan again"
    );
}

#[test]
fn a_partial_table_names_the_api_and_the_block() {
    let counters = chip(&KEYS.replace("instances: 4,", "instances: 4, partial: [compute],"), 4);
    assert_eq!(
        refusal(&counters, &plan(&counters, "CORE_BUSY", PlanOptions::new())),
        "compute on rocket shows fewer instances of CORE than the hardware has, \
         so its readings cannot be mapped to registers: use another API"
    );
}
