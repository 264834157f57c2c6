//! The invented GPUs and the helpers that the planner's tests share.

use gpu_counters::Counters;
use gpu_counters::plan::{Plan, PlanOptions, Request, Slot};
use gpu_counters_codegen::Sources;
use proptest::test_runner::{Config, RngSeed};

/// The start of every invented GPU's definitions.
const HEAD: &str = "
format: 1
vendors: { acme: { id: 0xac3e, name: Acme } }
apis: { compute: Acme Compute }
groups: [All]
constants: { ids: { description: Staged ids. }, cores: { description: Cores. } }
generation: rocket
vendor: acme
offers: [compute]
streaming_apis: [compute]
defaults: { group: All, unit: items }
";

/// A GPU that is small enough to work its plans out by eye.
pub const ROCKET: &str = "
staged_event_limit: ids
topology: { ids: 2 }
blocks:
  A:
    instances: 4
    slots: 2
    streaming_slots: 4
    events: { W: 10, X: 11, Y: 12, Z: 13, TWIN: { same_as: X } }
  TEX: { instances: 2, slots: 2, isolated: true, events: { X: 0 } }
  S: { instances: 2, slots: 3, stages: [ps], events: { X: 0, Y: 1, Z: 2 } }
  M:
    instances: 2
    slots: 4
    streaming_slots: 1
    modes: { FINE: F, COARSE: C }
    events: { X: 3, F: 8, C: 9, XF: { of: X, mode: FINE }, XC: { of: X, mode: COARSE } }
  CORE: { instances: cores, slots: 1, events: { X: 0 } }
counters:
  XY: { formula: sum(A.X) / sum(A.Y), description: A ratio., streaming: true }
  XZ: { formula: sum(A.X) / sum(A.Z), description: A ratio., streaming: true }
  YZ: { formula: sum(A.Y) / sum(A.Z), description: A ratio. }
  Three: { formula: sum(A.X + A.Y + A.Z), description: A sum. }
  Front: { formula: 'sum(A[..2].X)', description: A slice. }
  Live: { formula: sum(A.W), description: A level., discrete: false, streaming: true }
";

/// Loads an invented GPU whose generation has these keys.
pub fn gpu(keys: &str) -> Counters {
    let yaml = format!("{HEAD}{keys}");
    let checked = Sources::new().text("gpu.yaml", &yaml).check();
    let definitions = checked.unwrap_or_else(|errors| panic!("{errors}\n{yaml}"));
    definitions.leak_catalog().by_generation("rocket", "compute").unwrap()
}

pub fn rocket() -> Counters {
    gpu(ROCKET)
}

/// Looks up names that are separated by spaces. Each is a counter or else an event.
pub fn requests(counters: &Counters, names: &str) -> Vec<Request> {
    names.split_whitespace().map(|name| request(counters, name)).collect()
}

fn request(counters: &Counters, name: &str) -> Request {
    match counters.find(name) {
        Some(counter) => counter.into(),
        None => counters.find_event(name).unwrap_or_else(|| panic!("no {name}")).into(),
    }
}

pub fn plan(counters: &Counters, names: &str, options: PlanOptions) -> Plan {
    counters.plan(requests(counters, names), &options).unwrap()
}

/// Plans, and describes the slots of each pass in a line. The lines are sorted.
pub fn describe_passes(counters: &Counters, names: &str, options: PlanOptions) -> Vec<String> {
    let mut lines = Vec::new();
    for pass in plan(counters, names, options).passes() {
        let slots: Vec<_> = pass.slots().iter().map(describe_slot).collect();
        lines.push(slots.join("; "));
    }
    lines.sort();
    lines
}

/// Writes a slot as `number event=id instances`, in parentheses if it is not read.
fn describe_slot(slot: &Slot) -> String {
    let instances = slot.instances().map_or("all".into(), |instances| format!("{instances:?}"));
    let text = format!("{} {}={} {instances}", slot.number(), slot.event(), slot.event_id());
    if slot.is_read() { text } else { format!("({text})") }
}

/// Returns the number of hardware counters of each pass, in ascending order.
pub fn pass_sizes(plan: &Plan) -> Vec<usize> {
    let mut sizes: Vec<_> =
        plan.passes().iter().map(|pass| pass.hardware_counters().unwrap()).collect();
    sizes.sort();
    sizes
}

/// Configures a property test to try the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() }
}
