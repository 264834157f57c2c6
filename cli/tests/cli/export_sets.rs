//! `export`, `events`, `list --hardware` and `diff` on a GPU that counts in metric sets.

use std::fs;

use serde_json::{Value, json};

use crate::run::{Outcome, folder, run_in};

const OAK: &str = include_str!("../../../tests/data/three-sets.yaml");
const TARGET: &str = "--no-builtin --defs oak.yaml --device ac3e:0100";

fn on_oak(line: &str) -> Outcome {
    run_in(&folder(&[("oak.yaml", OAK)]), &format!("{line} {TARGET}"))
}

/// Exports the GPU, with an erratum that holds in one set. Returns the file and the messages.
fn export(flags: &str) -> (String, String) {
    let erratum = "  Reads:\n    errata: [{ description: It wraps., sets: [Memory] }]\n";
    let folder = folder(&[("oak.yaml", OAK.replace("  Reads:\n", erratum))]);
    let outcome = run_in(&folder, &format!("export {TARGET} --out file {flags}"));
    assert_eq!(outcome.status, Some(0), "{}", outcome.stderr);
    let bytes = fs::read(folder.path().join("file")).unwrap();
    (String::from_utf8_lossy(&bytes).into_owned(), outcome.stderr)
}

fn column(rows: &Value, key: &str) -> Value {
    rows.as_array().unwrap().iter().map(|row| row[key].clone()).collect()
}

#[test]
fn vulkan_has_the_sets_and_the_scale_of_each_counter() {
    let (text, messages) = export("--to vulkan");
    let counters = &serde_json::from_str::<Value>(&text).unwrap()["counters"];
    assert_eq!(column(counters, "name"), json!(["Time", "Reads", "ReadRate", "Core1Texels"]));
    assert_eq!(column(counters, "scale"), json!([1e3, 1.0, 1e9, 1.0]));
    assert_eq!(counters[0]["unit"], "VK_PERFORMANCE_COUNTER_UNIT_NANOSECONDS_KHR");
    assert_eq!(counters[2]["unit"], "VK_PERFORMANCE_COUNTER_UNIT_BYTES_PER_SECOND_KHR");
    assert_eq!(counters[1]["errata"][0]["sets"], json!(["Memory"]));
    assert_eq!(counters[3]["sets"], json!(["Render", "Memory"]));
    assert_eq!(column(counters, "depends_on"), json!([null, null, null, ["core_mask"]]));
    assert!(messages.contains("come from 3 metric sets"), "{messages}");
    assert!(messages.contains("1 counter that the chip may lack: give core_mask"), "{messages}");
}

#[test]
fn one_set_on_a_known_chip_has_only_its_own_counters_and_errata() {
    let (text, messages) = export("--to vulkan --metric-set Render --set core_mask=1");
    let document: Value = serde_json::from_str(&text).unwrap();
    assert_eq!(document["metric_set"], "Render");
    assert_eq!(column(&document["counters"], "name"), json!(["Time", "Reads"]));
    assert_eq!(column(&document["counters"], "errata"), json!([null, null]));
    assert_eq!(messages, "");
}

#[test]
fn perfetto_says_in_a_description_what_limits_a_counter() {
    let (text, _) = export("--to perfetto");
    for part in [
        "\"How long it took.\"\n  numerator_units: MICROSECOND\n",
        "\"Reads. Erratum (Memory): It wraps.\"",
        "read. Metric sets: Memory.\"\n  numerator_units: GIGABYTE\n  denominator_units: SECOND\n",
        "core. Metric sets: Render, Memory. Only on some chips, by core_mask.\"",
    ] {
        assert!(text.contains(part), "{part} in {text}");
    }
    let (text, _) = export("--to perfetto --metric-set Memory --set core_mask=2");
    assert!(text.contains("\"Reads. Erratum: It wraps.\"") && text.contains("second core.\""));
}

#[test]
fn no_tool_is_offered_raw_counters_or_slots() {
    for tool in ["perfetto", "armnn"] {
        let (text, _) = export(&format!("--to {tool}"));
        assert!(text.contains("ReadRate") && !text.contains("RAW"), "{text}");
    }
}

#[test]
fn the_events_of_a_set_are_those_of_its_reports() {
    let events = on_oak("events --metric-set Compute --format csv");
    assert!(events.stderr.contains("an id selects nothing"), "{}", events.stderr);
    let expected = "block,event,event_id,description,read_by\nRAW,CLOCK,0,,Time\nRAW,A0,1,,Reads\n";
    assert_eq!(events.ok(), expected);
    let of_all_sets = on_oak("events --format json").json();
    assert_eq!(column(&of_all_sets["events"], "event"), json!(["CLOCK", "A0", "A1", "A2"]));

    let listing = on_oak("list --hardware --metric-set Compute --format json").json();
    assert_eq!(column(&listing["counters"], "event"), json!([null, null, "CLOCK", "A0"]));
}

#[test]
fn the_csv_of_a_diff_has_the_sets_last() {
    let new = OAK.replace("Memory: RAW.A1", "Memory: RAW.A2");
    let folder = folder(&[("old.yaml", OAK), ("new.yaml", &new)]);
    let expected = "generation,kind,name,apis,change,field,old,new,breaking,sets\n\
        oak1,counter,Reads,stream,changed,formula,RAW.A1,RAW.A2,false,Memory\n";
    assert_eq!(run_in(&folder, "diff --no-builtin old.yaml new.yaml --format csv").ok(), expected);
}
