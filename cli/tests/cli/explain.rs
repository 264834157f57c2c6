//! `explain`, on the invented GPU.

use serde_json::json;

use crate::run::{Outcome, TOY, folder, run_in};

const MINE: &str = "format: 1
generation: toy1
counters:
  HitsPerMiss:
    formula: if(requests, avg(L2[..2].HIT / L2[..2].MISS) * cores, CacheHit)
    group: Memory
    unit: ratio
    description: Hits for each miss.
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

#[test]
fn a_role_or_an_instance_shows_the_steps_of_a_reduction() {
    let stops = |flags| {
        let report = explain(&format!("CoreBusy in.csv --sample 1 --format json {flags}")).json();
        assert_eq!(report["samples"][0]["value"].as_f64().unwrap().round(), 207.0);
        let stops = report["samples"][0]["stops"].as_array().unwrap().iter();
        json!(
            stops.map(|it| [&it["role"], &it["input"], &it["state"]["value"]]).collect::<Vec<_>>()
        )
    };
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
fn a_vector_that_is_cut_still_shows_its_extremes() {
    let names: String = (0..12).map(|it| format!(",TA{it}_PERF_SEL_TA_BUSY")).collect();
    let csv = format!("frame{names}\na,5,5,5,5,5,5,5,5,5,2,207,207\nb{}\n", ",5".repeat(12));
    let line =
        "explain --generation gfx9 --api vulkan --set TA.instances=12 TexUnitBusyCycles in.csv";
    let text = run_in(&folder(&[("in.csv", &csv)]), line).ok();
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
