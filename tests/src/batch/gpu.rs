//! The GPUs that these tests run on, and short ways to call a batch.

use gpu_counters::batch::{Batch, Word};
use gpu_counters::{Catalog, Counter, Counters, HardwareCounter};
use gpu_counters_codegen::Sources;

/// The most instances that a block has in a random formula.
pub const LANES: usize = 70;

/// The length of every sample, which the shipped rates read.
pub const DURATION_NS: u64 = 16_666_667;

const ROCKET: &str = "format: 1
vendors: { acme: { id: 0xac3e, name: Acme } }
apis: { compute: Acme Compute }
groups: [All]
constants:
  lanes: { description: Lanes of a core. }
  unstated: { description: Known to nobody. }
generation: rocket
vendor: acme
offers: [compute]
blocks:
  CLOCK: { instances: 1, slots: 8, events: { T: 0 } }
  CORE:
    instances: 7
    slots: 8
    events: { A: 0, B: 1, B2: { same_as: B }, LEVEL: { id: 2, signed_delta: true } }
  CACHE: { instances: 7, slots: 8, events: { H: 0 } }
  LANE: { instances: 70, slots: 8, events: { X: 0 } }
  HUGE: { instances: 4096, slots: 8, events: { X: 0 } }
asics:
  r1: { topology: { lanes: 32 }, devices: [{ id: 1, name: Rocket }] }
defaults: { group: All, unit: items }
counters:
";

/// Builds an invented GPU whose counters `C0`, `C1` and so on have these formulas.
pub fn gpu(formulas: &[impl AsRef<str>]) -> (Counters, Vec<Counter>) {
    let mut yaml = ROCKET.to_owned();
    for (number, formula) in formulas.iter().enumerate() {
        let formula = formula.as_ref();
        yaml += &format!("  C{number}: {{ formula: \"{formula}\", description: A test. }}\n");
    }
    let checked = Sources::new().text("gpu.yaml", &yaml).check();
    let catalog = checked.unwrap_or_else(|errors| panic!("{errors}")).leak_catalog();
    let counters = catalog.by_generation("rocket", "compute").unwrap();
    let find = |number| counters.find_public(&format!("C{number}")).unwrap();
    let selection = (0..formulas.len()).map(find).collect();
    (counters, selection)
}

/// Lists the counters of every shipped generation and API, on the generation's first device if it
/// has one. Constants that the device does not tell are invented.
pub fn shipped() -> Vec<Counters> {
    let catalog = Catalog::builtin();
    let mut tables = Vec::new();
    for generation in catalog.generations() {
        for api in generation.apis() {
            let found = match generation.devices().next() {
                Some(device) => catalog.by_device(device.id(), api),
                None => catalog.by_generation(generation.name(), api),
            };
            let mut counters = found.unwrap();
            for name in catalog.constants() {
                // A constant that can be none of these stays unknown.
                for value in [4, 1, 128] {
                    if counters.constant(name).is_none() {
                        counters.set_constant(name, value).ok();
                    }
                }
            }
            // A counter has a formula only within its set, and one set keeps the tests quick.
            let first_set = counters.metric_sets().next();
            tables.push(
                first_set.map_or(counters.clone(), |set| counters.in_metric_set(set).unwrap()),
            );
        }
    }
    tables
}

pub fn hardware(counters: &Counters, event: &str, instance: u32) -> HardwareCounter {
    counters.hardware_counter(counters.find_event(event).unwrap(), instance).unwrap()
}

/// Evaluates a batch of `counter_count` counters, given a column for each of its inputs.
pub fn run<W: Word>(batch: &mut Batch, columns: &[Vec<W>], counter_count: usize) -> Vec<Vec<f64>> {
    let columns: Vec<&[W]> = columns.iter().map(Vec::as_slice).collect();
    let samples = columns.first().map_or(0, |column| column.len());
    let mut outputs = vec![vec![f64::NAN; samples]; counter_count];
    batch.evaluate_timed(&columns, &vec![DURATION_NS; samples], &mut outputs).unwrap();
    outputs
}
