//! `explain`, on the invented GPU.

use serde_json::{Value, json};

use crate::run::{Outcome, TOY, folder, run_in};

const MINE: &str = "format: 1
generation: toy1
counters:
  HitsPerMiss:
    formula: if(requests, avg(L2[..2].HIT / L2[..2].MISS) * cores, CacheHit)
    group: Memory
    unit: ratio
    description: Hits for each miss.
  SlicesMissing:
    formula: sum(L2.MISS > 0) / count(L2.MISS)
    group: Memory
    unit: ratio
    description: Share of the slices that had a miss.
";

const READINGS: &str =
    "frame,L20_HIT,L21_HIT,L22_HIT,L20_MISS,L21_MISS,L22_MISS,CORE0_BUSY,CORE1_BUSY,CLOCK_CYCLES
busy,6,5,1,2,0,4,414,20,200
idle,0,0,0,0,0,0,0,0,0
";

fn explain(arguments: &str) -> Outcome {
    let folder = folder(&[("toy/gpu.yaml", TOY), ("toy/mine.yaml", MINE), ("in.csv", READINGS)]);
    let target = "--no-builtin --defs toy --device ac3e:0100:00 --api compute --set L2.instances=3";
    run_in(&folder, &format!("explain {target} {arguments}"))
}

#[test]
fn it_shows_the_definition_and_the_value_of_every_part() {
    insta::assert_snapshot!(explain("HitsPerMiss in.csv").ok().replace('\\', "/"));
}

/// Returns the role, the input and the state of each step of `CoreBusy` that the flags show.
fn stops(flags: &str) -> Value {
    let report = explain(&format!("CoreBusy in.csv --sample 1 --format json {flags}")).json();
    let sample = &report["samples"][0];
    assert_eq!(sample["value"].as_f64().unwrap().round(), 207.0);
    let stops = sample["stops"].as_array().unwrap();
    stops.iter().map(|stop| json!([stop["role"], stop["input"], stop["state"]["value"]])).collect()
}

#[test]
fn a_role_or_an_instance_shows_the_steps_of_a_reduction() {
    assert_eq!(stops(""), json!([]));
    assert_eq!(stops("--instance 1"), json!([["accumulator", 20.0, 414.0]]));
    assert_eq!(
        stops("--role initializer,outconverter"),
        json!([["initializer", null, null], ["outconverter", null, 414.0]])
    );
    assert_eq!(stops("--role all").as_array().unwrap().len(), 4);
    let text = explain("CacheHit in.csv --sample 1 --instance 2").ok();
    assert!(
        text.contains(
            "Steps of sum(L2.HIT)\n  accumulator   instance 2, input 1, state 12 of 3 inputs\n"
        ),
        "{text}"
    );
}

#[test]
fn a_comparison_has_a_value_on_each_instance_and_a_count_adds_ones() {
    let text = explain("SlicesMissing in.csv --sample 1 --instance 1").ok();
    for expected in [
        "L2.MISS > 0 = [0: 1, 1: 0, 2: 1]",
        "count(L2.MISS) = 3",
        "Steps of count(L2.MISS)\n  accumulator   instance 1, input 1, state 2 of 2 inputs\n",
    ] {
        assert!(text.contains(expected), "{text}");
    }
}

#[test]
fn a_vector_that_is_cut_still_shows_its_extremes() {
    let names: String = (0..12).map(|instance| format!(",LANE{instance}_ACTIVE")).collect();
    let csv = format!("CLOCK_CYCLES{names}\n1,5,5,5,5,5,5,5,5,5,2,207,207\n1{}\n", ",5".repeat(12));
    let files = folder(&[("toy.yaml", TOY), ("in.csv", &csv)]);
    let target = "--no-builtin --defs toy.yaml --generation toy1 --api draw --set lanes=12";
    let text = run_in(&files, &format!("explain {target} LaneUse in.csv")).ok();
    assert!(text.contains("7: 5, and 4 more; least 9: 2, greatest 10: 207]"), "{text}");
    assert!(text.contains("7: 5, and 4 more, all the same]"), "{text}");
}

#[test]
fn what_cannot_be_explained_is_named() {
    for (arguments, status, cause) in [
        ("CoreBussy", 1, "did you mean `CoreBusy`?"),
        ("CLOCK_CYCLES", 1, "is a hardware counter"),
        ("Time in.csv", 1, "no reading of CLOCK.TICKS"),
        ("CoreBusy in.csv --sample 3", 1, "the file has 2 samples"),
        ("CoreBusy --role all", 2, "<FILE>"),
        ("CoreBusy in.csv --role folder", 2, "accumulator"),
    ] {
        let message = explain(arguments).fails(status);
        assert!(message.contains(cause), "{arguments}: {message}");
    }
}
