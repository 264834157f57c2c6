//! The sample's length as an input of formulas, in each way to evaluate.

use gpu_counters::batch::{Batch, Prepared};
use gpu_counters::directory::{Class, DeviceDirectory};
use gpu_counters::{Counter, Counters, EvalError, Event, Reading, Readings, Timed};
use gpu_counters_codegen::Sources;

use crate::toy::file;

const GPU: &str = "
format: 1
vendors: { acme: { id: 1, name: Acme } }
apis: { compute: Compute }
groups: [All]
generation: one
vendor: acme
offers: [compute]
blocks: { BUS: { instances: 2, slots: 1, events: { BYTES: 0 } } }
defaults: { group: All, unit: bytes_per_second }
counters:
  Bytes: { formula: sum(BUS.BYTES), unit: bytes, description: Bytes. }
  Rate:
    formula: Bytes * 1000000000 / duration_ns
    description: Bytes in a second.
    examples: [{ readings: { BUS.BYTES: [1, 2] }, duration_ns: 500000000, value: 6 }]
  Busiest: { formula: max(BUS.BYTES * 1000000000 / duration_ns), description: One bus's rate. }
  Length: { formula: duration_ns, unit: nanoseconds, description: The length. }
";

fn gpu_under(overlays: &[&str]) -> Counters {
    let base = Sources::new().text("gpu.yaml", GPU);
    let sources = overlays.iter().fold(base, |all, keys| all.text("overlay.yaml", file(keys)));
    sources.check().unwrap().leak_catalog().by_generation("one", "compute").unwrap()
}

fn find(counters: &Counters, name: &str) -> Counter {
    counters.find_public(name).unwrap()
}

fn sample(_: Event) -> Option<&'static [u64]> {
    Some(&[100, 300])
}

#[test]
fn one_counter_and_a_prepared_selection_take_each_samples_own_length() {
    let counters = gpu_under(&[]);
    let mut prepared = Prepared::new(&counters, counters.public());
    for (length, expected) in [
        (1_000_000_000, [400.0, 400.0, 300.0, 1e9]),
        (2_000_000, [400.0, 200_000.0, 150_000.0, 2e6]),
        (0, [400.0, 0.0, 0.0, 0.0]),
    ] {
        let timed = Timed::new(&sample, length);
        let alone = counters.public().map(|counter| counters.evaluate(counter, &timed).unwrap());
        assert_eq!(Vec::from_iter(alone), expected);
        assert_eq!(Vec::from_iter(prepared.evaluate(&timed).map(Result::unwrap)), expected);
        let rate = prepared.evaluate_checked(&timed).nth(1).unwrap().unwrap();
        assert_eq!(rate.divided_by_zero(), length == 0);
    }
}

/// Readings of a caller's own type, with any length or none.
struct WithLength(Option<f64>);

impl Readings<'static> for WithLength {
    fn read(&self, event: Event) -> Reading<'static> {
        sample.read(event)
    }

    fn duration_ns(&self) -> Option<f64> {
        self.0
    }
}

#[test]
fn a_missing_or_impossible_length_fails_only_the_rates() {
    let counters = gpu_under(&[]);
    let mut prepared = Prepared::new(&counters, counters.public());
    for length in [None, Some(-1.0), Some(f64::NAN), Some(f64::INFINITY)] {
        // The length of the sample before must not linger.
        assert_eq!(prepared.evaluate(&WithLength(Some(0.5))).last(), Some(Ok(0.5)));
        for (counter, result) in counters.public().zip(prepared.evaluate(&WithLength(length))) {
            let expected =
                if counter.name() == "Bytes" { Ok(400.0) } else { Err(EvalError::MissingDuration) };
            assert_eq!(result.map_err(|error| error.cause()), expected);
            assert_eq!(counters.evaluate(counter, &WithLength(length)), expected);
            assert_eq!(counter.needs_duration(), expected.is_err());
        }
    }
}

#[test]
fn a_batch_takes_a_column_of_lengths() {
    // There are more samples than a batch works on at a time.
    const SAMPLES: usize = 2500;
    let counters = gpu_under(&[]);
    let mut batch = Batch::prepare(&counters, counters.public()).unwrap();
    let (first_bus, second_bus) = ([100u16; SAMPLES], [300u16; SAMPLES]);
    let columns = [&first_bus[..], &second_bus[..]];
    let lengths = Vec::from_iter((0..SAMPLES as u64).map(|number| number * 7_000_001));
    let mut outputs = vec![vec![-1.0; SAMPLES]; 4];

    let error = batch.evaluate(&columns, &mut outputs).unwrap_err().to_string();
    assert_eq!(error, "Rate needs each sample's length: give `evaluate_timed` 2500 lengths, not 0");
    assert!(batch.evaluate_timed(&columns, &lengths[1..], &mut outputs).is_err());
    assert!(outputs.iter().flatten().all(|&value| value == -1.0));

    batch.evaluate_timed(&columns, &lengths, &mut outputs).unwrap();
    for (counter, values) in counters.public().zip(outputs) {
        for (value, &length) in values.into_iter().zip(&lengths) {
            assert_eq!(Ok(value), counters.evaluate(counter, &Timed::new(&sample, length)));
        }
    }
}

#[test]
fn an_overlays_own_duration_ns_serves_its_formulas_alone() {
    let counter = "{ formula: duration_ns * 2, group: All, unit: items, description: Its own. }";
    for definition in [
        "helpers: { duration_ns: 21 }",
        "constants: { duration_ns: { description: Its own. } }\ntopology: { duration_ns: 21 }",
    ] {
        let overlay = format!("generation: one\n{definition}\ncounters: {{ Own: {counter} }}");
        let counters = gpu_under(&[&overlay]);
        let timed = Timed::new(&sample, 2_000_000_000);
        assert_eq!(counters.evaluate(find(&counters, "Own"), &sample), Ok(42.0));
        assert_eq!(counters.evaluate(find(&counters, "Own"), &timed), Ok(42.0));
        assert_eq!(counters.evaluate(find(&counters, "Rate"), &timed), Ok(200.0));
    }
}

#[test]
fn definitions_that_stand_alone_keep_their_own_duration_ns() {
    let without_example = GPU.lines().filter(|line| !line.contains("examples"));
    let own = Vec::from_iter(without_example).join("\n") + "\nhelpers: { duration_ns: 8 }";
    let replacement =
        "generation: one\nreplace: { helpers: [duration_ns] }\nhelpers: { duration_ns: 9 }";
    let base = Sources::new().text("gpu.yaml", own);
    for (sources, expected) in
        [(base.clone(), 8.0), (base.text("over.yaml", file(replacement)), 9.0)]
    {
        let counters =
            sources.check().unwrap().leak_catalog().by_generation("one", "compute").unwrap();
        assert_eq!(counters.evaluate(find(&counters, "Length"), &sample), Ok(expected));
    }
}

#[test]
fn an_example_needs_the_length_and_a_topology_formula_cannot_read_it() {
    let faults =
        |yaml: String| Sources::new().text("gpu.yaml", yaml).check().unwrap_err().to_string();
    let without_length = faults(GPU.replace("duration_ns: 500000000, ", ""));
    assert!(without_length.contains("give the example a `duration_ns`"), "{without_length}");
    let in_topology = faults(GPU.replace("instances: 2", "instances: duration_ns"));
    assert!(in_topology.contains("unknown constant `duration_ns`"), "{in_topology}");
}

#[test]
fn a_capture_holds_terabytes_a_second_and_does_not_add_rates_up() {
    let counters = gpu_under(&[]);
    let device = DeviceDirectory::new(&counters, "GPU");
    let record = |name| device.directory().counters().find(|record| record.name() == name).unwrap();
    assert_eq!((record("Rate").class(), record("Rate").multiplier()), (Class::ABSOLUTE, 1e4));
    assert_eq!(record("Length").class(), Class::DELTA);
    assert_eq!(device.capture(0, [(find(&counters, "Rate"), 8e12)]).saturated(), []);
}
