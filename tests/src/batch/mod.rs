//! Batch evaluation gives the bits and the errors of one-sample evaluation, on every path.

mod levels;
mod random;
mod refusals;

use std::collections::BTreeMap;

use gpu_counters::batch::{Batch, Flat, Word};
use gpu_counters::{Counter, Counters, EvalError, Event, HardwareCounter};
use gpu_counters_codegen::Sources;

/// An invented GPU whose counters `C0`, `C1` and so on have these formulas.
fn gpu(formulas: &[impl AsRef<str>]) -> (Counters, Vec<Counter>) {
    let mut yaml = String::from(
        "format: 1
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
",
    );
    for (at, formula) in formulas.iter().enumerate() {
        yaml +=
            &format!("  C{at}: {{ formula: \"{}\", description: A test. }}\n", formula.as_ref());
    }
    let checked = Sources::new().text("gpu.yaml", &yaml).check();
    let catalog = checked.unwrap_or_else(|errors| panic!("{errors}")).leak_catalog();
    let counters = catalog.by_generation("rocket", "compute").unwrap();
    let named = |at| counters.find_public(&format!("C{at}")).unwrap();
    let selection = (0..formulas.len()).map(named).collect();
    (counters, selection)
}

fn hardware(counters: &Counters, event: &str, instance: u32) -> HardwareCounter {
    counters.hardware_counter(counters.find_event(event).unwrap(), instance).unwrap()
}

/// An output for each of `counters`, from a column for each of the batch's inputs.
fn run<W: Word>(batch: &mut Batch, columns: &[Vec<W>], counters: usize) -> Vec<Vec<f64>> {
    let columns: Vec<&[W]> = columns.iter().map(Vec::as_slice).collect();
    let mut outputs = vec![vec![f64::NAN; columns[0].len()]; counters];
    batch.evaluate(&columns, &mut outputs).unwrap();
    outputs
}

/// What one-sample evaluation gives for one row of the columns.
fn one_sample<W: Word>(
    counters: &Counters,
    selection: &[Counter],
    inputs: &[HardwareCounter],
    row: impl Iterator<Item = W>,
) -> Result<Vec<f64>, EvalError> {
    let mut readings: BTreeMap<Event, Vec<u64>> = BTreeMap::new();
    for (input, word) in inputs.iter().zip(row) {
        let (counts, instance) = (readings.entry(input.event()).or_default(), input.instance());
        counts.resize(counts.len().max(instance as usize + 1), 0xdead_beef);
        counts[instance as usize] = word.into();
    }
    let read = |event: Event| readings.get(&event).map(Vec::as_slice);
    selection.iter().map(|&counter| counters.evaluate(counter, &read)).collect()
}

#[test]
fn sums_of_the_most_instances_do_not_wrap() {
    fn check<W: Word>(most: W) {
        let (counters, selection) = gpu(&["sum(HUGE.X)", "avg(HUGE.X)"]);
        let mut batch = Batch::new(&counters, selection).unwrap();
        let most_as_f64 = most.into() as f64;
        let outputs = run(&mut batch, &vec![vec![most; 2]; 4096], 2);
        assert_eq!(outputs, [[most_as_f64 * 4096.0; 2], [most_as_f64; 2]]);
    }
    check(u16::MAX);
    check(u32::MAX);
    check(u64::MAX);
}

#[test]
fn sums_in_one_sample_are_exact_on_both_sides_of_the_quick_way() {
    let (counters, selection) = gpu(&["sum(HUGE.X)"]);
    for count in [(1 << 51) - 1, 1 << 51, (1 << 52) - 1, 1 << 52] {
        let counts = [count; 4096];
        let sum = counters.evaluate(selection[0], &|_: Event| Some(&counts[..]));
        assert_eq!(sum, Ok(count as f64 * 4096.0));
    }
}

#[test]
fn the_shortcut_for_one_sample_reads_every_count_of_every_length() {
    let (mut counters, selection) = gpu(&["sum(LANE.X)", "max(LANE.X)", "min(LANE.X)"]);
    for length in 2..=21 {
        counters.set_instances(counters.block("LANE").unwrap(), length as u32).unwrap();
        let flat = |&counter| Flat::new(&counters, counter, &|it| Some(it.instance())).unwrap();
        let flats: Vec<Flat> = selection.iter().map(flat).collect();
        for (place, odd) in (0..length).flat_map(|at| [3, 1 << 40, 1 << 63].map(|odd| (at, odd))) {
            let mut counts = [8u64; 22];
            counts[place] = odd;
            let expected = [odd + 8 * (length as u64 - 1), odd.max(8), odd.min(8)];
            let values = Vec::from_iter(flats.iter().map(|flat| flat.evaluate(&counts)));
            assert_eq!(values, expected.map(|it| Some(it as f64)), "{place} of {length}");
        }
    }
}

#[test]
fn work_that_counters_share_is_done_once() {
    let shared = "(sum(CORE.A) + max(CORE.A / CORE.B)) / CLOCK.T";
    let (counters, all) = gpu(&[shared.to_owned(), format!("-({shared})"), "avg(CORE.A)".into()]);
    let prepared = |count| Batch::new(&counters, all[..count].iter().copied()).unwrap();
    // A negation and an output; then a count, a division and an output.
    assert_eq!(prepared(2).step_count(), prepared(1).step_count() + 2);
    assert_eq!(prepared(3).step_count(), prepared(2).step_count() + 3);
    assert_eq!(prepared(3).inputs().len(), 7 + 7 + 1);
}

#[test]
fn scratch_does_not_grow_with_the_instances_of_a_body() {
    let (counters, all) = gpu(&["max(CORE.A * 2 + 1)", "max(HUGE.X * 2 + 1)"]);
    let scratch = |at: usize| Batch::new(&counters, [all[at]]).unwrap().scratch_bytes();
    assert_eq!(scratch(0), scratch(1));
}

#[test]
fn a_hardware_counter_gives_its_readings_under_either_name() {
    let (counters, _) = gpu(&["CLOCK.T"]);
    let names = [hardware(&counters, "CORE_B2", 3), hardware(&counters, "CORE_B", 3)];
    let mut batch = Batch::new(&counters, names).unwrap();
    assert_eq!(batch.inputs(), &names[1..]);
    assert_eq!(run(&mut batch, &[vec![7, u32::MAX]], 2), [[7.0, 4_294_967_295.0]; 2]);
}

#[test]
fn the_portable_path_can_be_forced() {
    let (counters, selection) = gpu(&["CLOCK.T"]);
    let mut batch = Batch::new(&counters, selection).unwrap();
    #[cfg(target_arch = "x86_64")]
    assert_eq!(batch.instruction_set() == "avx2", is_x86_feature_detected!("avx2"));
    batch.set_portable(true);
    assert_eq!(batch.instruction_set(), "portable");
}
