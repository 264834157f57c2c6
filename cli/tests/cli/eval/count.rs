//! `count` in `eval`, on an invented chip that has four of the table's eight slices.

use crate::run::{Outcome, TOY, folder, run_in};

const MINE: &str = "format: 1
generation: toy1
counters:
  Slices: { formula: count(L2.HIT), group: Memory, unit: items, description: Slices of the cache. }
";

fn eval(readings: &str, flags: &str) -> Outcome {
    let toy = TOY.replace("instances: 8,", "instances: 8, present: cores * 2,");
    let files = folder(&[("toy/gpu.yaml", &*toy), ("toy/mine.yaml", MINE), ("in.csv", readings)]);
    let target = "--no-builtin --defs toy --device ac3e:0100:00 --api draw";
    run_in(&files, &format!("eval {target} in.csv Slices --format json {flags}"))
}

fn value(outcome: Outcome) -> Option<f64> {
    outcome.json()["samples"][0]["values"]["Slices"].as_f64()
}

#[test]
fn the_count_of_a_total_is_the_chips_and_a_note_says_so() {
    let outcome = eval("L2_HIT_sum\n9\n", "");
    let note = "for Slices, a total of L2 is taken to cover the chip's 4 instances; \
                `--set L2.instances=8` counts all of the table's";
    assert!(outcome.stderr.contains(note), "{}", outcome.stderr);
    assert_eq!(value(outcome), Some(4.0));
    assert_eq!(value(eval("L2_HIT_sum\n9\n", "--set L2.instances=8")), Some(8.0));
}

#[test]
fn too_few_columns_give_no_count() {
    let two_columns = "L20_HIT,L21_HIT\n9,0\n";
    let message = eval(two_columns, "").fails(1);
    assert!(message.contains("--set L2.instances=2"), "{message}");
    assert_eq!(value(eval(two_columns, "--set L2.instances=2")), Some(2.0));
}
