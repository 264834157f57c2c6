//! `explain --example`, on the invented GPU: what it prints is pasted, and `check` runs it.

use serde_json::json;

use crate::run::{Outcome, TOY, folder, run_in};

const DEFINITIONS: &str = "--no-builtin --defs toy.yaml --defs mine.yaml";

const READINGS: &str = "duration_ns,L20_HIT,L21_HIT,L22_HIT,L20_MISS,L21_MISS,L22_MISS,CLOCK_CYCLES
2000,6,5,1,2,0,4,300
1000,0,0,0,0,0,0,0
";

/// Returns an overlay with the counter `Mine`, and this text under its `examples`.
fn overlay(formula: &str, example: Option<&str>) -> String {
    let examples = example.map_or(String::new(), |text| format!("    examples:\n{text}"));
    format!(
        "format: 1\ngeneration: toy1\ncounters:\n  Mine:\n    formula: {formula}\n    \
         group: Memory\n    unit: items\n    description: For the test.\n{examples}"
    )
}

fn explain(formula: &str, readings: &str, flags: &str) -> Outcome {
    let mine = overlay(formula, None);
    let files = folder(&[("toy.yaml", TOY), ("mine.yaml", &mine), ("in.csv", readings)]);
    let target = "--device ac3e:0100:00 --api compute";
    run_in(&files, &format!("explain {DEFINITIONS} {target} Mine in.csv --example {flags}"))
}

fn check(formula: &str, example: &str) -> Outcome {
    let files = folder(&[("toy.yaml", TOY), ("mine.yaml", &overlay(formula, Some(example)))]);
    run_in(&files, &format!("check {DEFINITIONS}"))
}

/// Returns the example of a formula, which must pass as pasted, and fail under a wrong formula.
#[track_caller]
fn proven_example(formula: &str, wrong_formula: &str, readings: &str, flags: &str) -> String {
    let example = explain(formula, readings, flags).ok();
    check(formula, &example).ok();
    let complaint = check(wrong_formula, &example).fails(1);
    assert!(complaint.contains("example-failed"), "{complaint}");
    assert!(complaint.contains("the formula gives"), "{complaint}");
    example
}

#[test]
fn the_pasted_example_passes_until_the_formula_changes() {
    let formula = "sum(L2.HIT) / requests * lanes * CLOCK.CYCLES / duration_ns";
    let wrong_formula = formula.replace("sum", "max");
    let example = proven_example(formula, &wrong_formula, READINGS, "--set L2.instances=3");
    let expected = "      # The value comes from the formula as it stands. Check it yourself.
      - api: compute
        readings:
          L2.HIT: [6, 5, 1]
          L2.MISS: [2, 0, 4]
          CLOCK.CYCLES: 300
        topology: { lanes: 16 }
        duration_ns: 2000
        value: 1.6
";
    assert_eq!(example, expected);
}

#[test]
fn json_has_the_same_keys_and_the_advice_goes_to_stderr() {
    let flags = "--set L2.instances=3 --sample 2 --format json";
    let outcome = explain("cores / sum(L2.HIT)", READINGS, flags);
    for advice in ["check it yourself", "`examples:` of `Mine` in a file of toy1", "by zero"] {
        assert!(outcome.stderr.contains(advice), "{}", outcome.stderr);
    }
    let readings = json!({ "L2.HIT": [0.0, 0.0, 0.0] });
    assert_eq!(
        outcome.json(),
        json!({ "readings": readings, "topology": { "cores": 2 }, "api": "compute", "value": 0.0 })
    );
}

#[test]
fn long_lists_and_extreme_numbers_load() {
    let names: Vec<_> = (0..16).map(|instance| format!("LANE{instance}_ACTIVE")).collect();
    let readings = format!("{}\n{}{}\n", names.join(","), "7,".repeat(15), u64::MAX);
    for formula in ["-sum(LANE.ACTIVE) * 1000", "min(LANE.ACTIVE) / max(LANE.ACTIVE)"] {
        let example = proven_example(formula, "avg(LANE.ACTIVE)", &readings, "");
        assert!(example.contains("7, 7,\n"), "{example}");
    }
    proven_example("cores * 3", "cores * 4", &readings, "");
}

#[test]
fn a_comment_says_where_the_example_departs_from_the_sample() {
    for (formula, readings, flags, reading, comment) in [
        ("avg(L2.HIT)", READINGS, "--set L2.mask=0x5", "[6, 1]", "instances of L2 are left out"),
        ("L2[2].HIT", "L22_HIT\n9\n", "", "[0, 0, 9]", "L2.HIT has 0 on the instances"),
        ("sum(L2.HIT)", "L2_HIT_sum\n9\n", "", "9", "so its sum stands as one"),
        ("max(L2.HIT)", "L2_HIT_max\n9\n", "", "9", "so its max stands as one"),
    ] {
        let example = proven_example(formula, &format!("{formula} * 2"), readings, flags);
        assert!(example.contains(&format!("L2.HIT: {reading}\n")), "{example}");
        assert!(example.contains(comment), "{example}");
    }
}

#[test]
fn a_sample_that_gives_no_true_example_is_refused() {
    for (formula, readings, flags, status, cause) in [
        ("avg(L2.HIT)", "L2_HIT_sum\n9\n", "", 1, "no single instances of L2.HIT"),
        ("L2[2].HIT", READINGS, "--set L2.mask=0x5", 1, "instances of L2 are left out"),
        ("sum(L2.HIT)", "L20_HIT,L2_HIT_sum\n1,9\n", "", 1, "own sum of L2.HIT gives way"),
        ("CLOCK.TICKS", READINGS, "", 1, "no value in sample 1: no reading of CLOCK.TICKS"),
        ("CLOCK.CYCLES", READINGS, "--sample 3", 1, "the file has 2 samples"),
        ("CLOCK.CYCLES", READINGS, "--role all", 2, "cannot be used with"),
    ] {
        let outcome = explain(formula, readings, flags);
        assert_eq!(outcome.stdout, "", "{formula}");
        let message = outcome.fails(status);
        assert!(message.contains(cause), "{formula}: {message}");
    }
}
