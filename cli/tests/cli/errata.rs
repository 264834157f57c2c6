//! An erratum reaches every value that it affects, and every output.

use serde_json::{Value, json};

use crate::run::{Outcome, TOY, folder, run_in};

const FAULTS: &str = "
format: 1
generation: toy1
defaults: { group: Timing, unit: ratio }
blocks:
  L2:
    events:
      HITS2: { same_as: HIT, errata: [{ description: It misses flushes. }] }
      HITS3: { same_as: HIT }
helpers: { doubled: Bad * 2 }
counters:
  Bad:
    formula: CLOCK.TICKS
    description: Faulty.
    errata:
      - { description: It counts twice., asics: [small] }
      - { description: The profiler halves it., kind: tool_formula }
  Direct: { formula: Bad * 2, description: Names it. }
  Reduced: { formula: sum(Bad), description: Reduces it. }
  Indirect: { formula: doubled + Direct, description: Reaches it twice. }
  OnDraw: { formula: { draw: Bad, default: CLOCK.TICKS }, description: Names it on one API. }
  SecondName: { formula: sum(L2.HITS2), description: Reads the second name. }
";
const SMALL: &str = "--device ac3e:0100:00 --api draw";
const LARGE: &str = "--device ac3e:0200:00 --api draw";

fn run(line: &str) -> Outcome {
    let files = [("toy.yaml", TOY), ("faults.yaml", FAULTS), ("in.csv", "CLOCK_TICKS\n4\n")];
    run_in(&folder(&files), &format!("{line} --no-builtin --defs toy.yaml --defs faults.yaml"))
}

fn listed_errata(target: &str, name: &str) -> Value {
    let listing = run(&format!("list {target} --hardware --format json")).json();
    let mut rows = listing["counters"].as_array().unwrap().iter();
    rows.find(|row| row["name"] == name).unwrap()["errata"].clone()
}

fn counts_twice() -> Value {
    json!([{ "kind": "value", "description": "It counts twice." }])
}

#[test]
fn a_fault_of_a_value_reaches_the_counters_that_are_computed_from_it() {
    for name in ["Direct", "Reduced", "Indirect", "OnDraw"] {
        assert_eq!(listed_errata(SMALL, name), counts_twice(), "{name}");
        assert_eq!(listed_errata(LARGE, name), Value::Null, "{name}");
    }
    assert_eq!(listed_errata(&SMALL.replace("draw", "compute"), "OnDraw"), Value::Null);
    let values = run(&format!("eval {SMALL} in.csv Indirect --format csv")).ok();
    assert_eq!(values, "Indirect,marks\n16,erratum: Indirect\n");
}

#[test]
fn all_names_of_an_event_share_a_fault_of_its_value() {
    for name in ["SecondName", "CacheHit", "L20_HIT", "L20_HITS2", "L20_HITS3"] {
        let errata = listed_errata(SMALL, name);
        assert_eq!(errata.as_array().map(Vec::len), Some(1), "{name}");
        assert_eq!(errata[0]["description"], "It misses flushes.", "{name}");
    }
}

#[test]
fn explain_shows_errata() {
    let text = run(&format!("explain {SMALL} CacheHit")).ok();
    assert!(text.contains("\nErrata      value, of L2_HIT: It misses flushes.\n"), "{text}");
    let report = run(&format!("explain {SMALL} Direct --format json")).json();
    assert_eq!(report["errata"], counts_twice());
    assert!(!run(&format!("explain {LARGE} Direct")).ok().contains("Errata"));
}

#[test]
fn plan_shows_errata() {
    let warnings = "warning: erratum of Bad, Direct: It counts twice.\n\
        warning: erratum of L2_HIT, L21_HIT: It misses flushes.\n";
    for format in ["text", "csv", "json"] {
        let plan = run(&format!("plan {SMALL} Bad Direct L2_HIT L21_HIT Time --format {format}"));
        assert_eq!(plan.stderr, warnings, "{format}");
    }
    let plan = run(&format!("plan {SMALL} Direct Time --format json")).json();
    assert_eq!(plan["errata"], json!({ "Direct": counts_twice() }));
    assert_eq!(run(&format!("plan {LARGE} Direct")).stderr, "");
}

#[test]
fn a_listing_as_csv_warns_of_errata() {
    let listing = run(&format!("list {SMALL} --format csv"));
    assert!(listing.stderr.contains("warning: erratum of Direct (value): It counts twice.\n"));
    assert!(
        listing
            .ok()
            .starts_with("name,kind,group,unit,description,uuid,discrete,streaming,trend\n")
    );
}

#[test]
fn occupancy_is_marked_since_its_wave_cycles_can_wrap() {
    let readings = "SQWGP_SQ_PERF_SEL_WAVE_CYCLES_sum,GRBM_PERF_SEL_GUI_ACTIVE\n64000,1000\n";
    let files = folder(&[("in.csv", readings)]);
    for generation in ["gfx11", "gfx12"] {
        let target = format!("--generation {generation} --api vulkan --set compute_units=4");
        let outcome = run_in(&files, &format!("eval {target} in.csv ShaderOccupancy"));
        assert!(outcome.stderr.contains("wraps"), "{generation}: {}", outcome.stderr);
        assert_eq!(outcome.ok(), "ShaderOccupancy\n50 (erratum)\n", "{generation}");
    }
}
