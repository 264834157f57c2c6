//! The full list of events, through the command.

use serde_json::json;

use crate::run::{Outcome, folder, run, run_in};

const LISTED: &str = include_str!("../../../tests/data/listed.yaml");
const READINGS: &str =
    "CORE0_SEL_STALLS,CORE1_SEL_STALLS,CORE0_SEL_SPILLS,CORE1_SEL_SPILLS\n3,4,5,6\n";
const BIG: &str = "--device ac3e:0001";
const SMALL: &str = "--device ac3e:0002";

fn on_listed(line: &str) -> Outcome {
    let folder = folder(&[("defs/listed.yaml", LISTED), ("readings.csv", READINGS)]);
    run_in(&folder, &format!("--no-builtin --defs defs {line}"))
}

#[test]
fn events_lists_what_the_chip_has_by_its_ids() {
    let expected = "block,event,event_id,description\n\
        CORE,SEL_CYCLES,0,\nCORE,SEL_BUSY,1,Cycles with work.\nCORE,SEL_WAVES,2,\n\
        CORE,SEL_STALLS,8,\nCORE,SEL_NAPS,20,\nBUS,READS,4,\nBUS,WRITES,5,\n";
    assert_eq!(on_listed(&format!("events {SMALL} --format csv")).ok(), expected);

    let listing = on_listed(&format!("events {BIG} --block bus --format json")).json();
    let reads = json!({ "block": "BUS", "event": "READS", "event_id": 4, "name": "BUS_READS" });
    assert_eq!(listing["events"][0], reads);
    assert_eq!(listing["events"].as_array().unwrap().len(), 2);
}

#[test]
fn an_id_that_depends_on_the_chip_is_not_guessed() {
    let outcome = on_listed("events --generation list1 --format csv");
    assert!(
        outcome.stderr.contains("`--variant` with one of default, small"),
        "{}",
        outcome.stderr
    );
    assert!(outcome.ok().contains("CORE,SEL_STALLS,,\n"));
    assert!(
        on_listed("plan --generation list1 CORE_SEL_STALLS").fails(1).contains("`--variant NAME`")
    );
}

#[test]
fn plan_and_eval_take_a_listed_event_with_no_declaration() {
    for (device, id) in [(BIG, 7), (SMALL, 8)] {
        let plan = on_listed(&format!("plan {device} CORE_SEL_STALLS --format json")).json();
        assert_eq!(plan["passes"][0]["events"][0]["event_id"], id);
    }
    let line =
        format!("eval {SMALL} readings.csv CORE_SEL_STALLS_sum CORE1_SEL_STALLS --format json");
    let values = &on_listed(&line).json()["samples"][0]["values"];
    assert_eq!(values["CORE_SEL_STALLS_sum"], 7.0);
    assert_eq!(values["CORE1_SEL_STALLS"], 4.0);
}

#[test]
fn an_absent_event_is_refused_with_the_chips_that_have_it() {
    let refusal = "this chip lacks the event CORE.SEL_SPILLS; it exists on big";
    for call in ["plan CORE_SEL_SPILLS", "eval readings.csv CORE_SEL_SPILLS_sum"] {
        let error = on_listed(&format!("{call} {SMALL}")).fails(1);
        assert!(error.contains(refusal), "{error}");
        on_listed(&format!("{call} {BIG}")).ok();
    }
}

/// Runs the command with an overlay whose counter `Own` has this formula.
fn with_own_counter(formula: &str, line: &str) -> Outcome {
    let counter = format!("{{ formula: {formula}, group: Work, unit: items, description: Own. }}");
    let overlay = format!("format: 1\ngeneration: list1\ncounters:\n  Own: {counter}\n");
    let folder = folder(&[("defs/listed.yaml", LISTED), ("own.yaml", &overlay)]);
    run_in(&folder, &format!("--no-builtin --defs defs --defs own.yaml {line}"))
}

#[test]
fn a_plan_of_all_leaves_out_a_counter_whose_event_the_chip_lacks() {
    let plan = |arguments: String| with_own_counter("sum(CORE.SEL_SPILLS)", &arguments);
    let on_small = plan(format!("plan --all {SMALL}"));
    let note = "note: left out Own: this chip lacks the event CORE.SEL_SPILLS; it exists on big";
    assert!(on_small.stderr.contains(note), "{}", on_small.stderr);
    assert_eq!(on_small.ok(), plan(format!("plan Waves {SMALL}")).ok());

    let on_big = plan(format!("plan --all {BIG}"));
    assert_eq!(on_big.stderr, "");
    assert!(on_big.ok().contains("SEL_SPILLS"));
    assert!(plan(format!("plan Own {SMALL}")).fails(1).contains("this chip lacks the event"));
}

#[test]
fn a_formula_that_leaves_out_an_events_prefix_gets_the_whole_name() {
    let error = with_own_counter("sum(CORE.STALLS)", "check").fails(1);
    assert!(error.contains("SEL_STALLS"), "{error}");
}

#[test]
fn explain_says_that_a_name_is_an_event() {
    for (name, target, answer) in [
        ("CORE_SEL_STALLS", BIG, "is an event of CORE, with the id 7"),
        ("CORE_SEL_STALLS", SMALL, "is an event of CORE, with the id 8"),
        ("CORE_SEL_STALLS", "--generation list1", "whose id depends on `--variant`"),
        ("CORE_SEL_SPILLS", SMALL, "this chip lacks the event CORE.SEL_SPILLS"),
    ] {
        let error = on_listed(&format!("explain {name} {target}")).fails(1);
        assert!(error.contains(answer), "{error}");
    }
}

#[test]
fn a_misspelt_name_gets_the_closest_of_the_full_list() {
    for (call, suggestion) in [
        ("plan CORE_SEL_STALS", "did you mean `CORE_SEL_STALLS`?"),
        ("eval readings.csv CORE1_SEL_STALS", "did you mean `CORE1_SEL_STALLS`?"),
        ("plan CORE_STALLS", "did you mean `CORE_SEL_STALLS`?"),
        ("explain CORE_STALLS", "did you mean `CORE_SEL_STALLS`?"),
        ("events --block BUSS", "did you mean `BUS`?"),
        ("events --block MEMORY", "the blocks are CORE, CORE_PS, BUS"),
    ] {
        let error = on_listed(&format!("{call} {BIG}")).fails(1);
        assert!(error.contains(suggestion), "{error}");
    }
}

#[test]
fn list_does_not_grow_to_the_full_list() {
    let listing = on_listed(&format!("list {BIG} --hardware")).ok();
    assert!(listing.contains("CORE0_SEL_WAVES"));
    assert!(!listing.contains("STALLS") && !listing.contains("BUS_"), "{listing}");
}

#[test]
fn the_command_has_the_shipped_lists() {
    for (generation, id) in [("gfx10", 113), ("gfx103", 123)] {
        let target = format!("--generation {generation} --variant default --api vulkan");
        let plan = run(&format!("plan {target} GL2C_PERF_SEL_TAG_STALL --format json")).json();
        assert_eq!(plan["passes"][0]["events"][0]["event_id"], id);
    }
}
