//! The generated files: their form, their schema and their folder.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use gpu_counters_codegen::Sources;
use serde_json::{Value, json};

use super::consumer::{list, named, text};
use super::support::{INVENTED, SHIPPED, catalog_text, options, parsed, toy_with_overlay};
use crate::toy::{repository, toy};

/// Users rely on these keys, so a change of this snapshot may only add to it.
#[test]
fn the_format_of_an_invented_gpu() {
    let notes = "format: 1
generation: toy1
meanings: { L2: { events: { HIT: { counts: items, bytes: 64, rate: 0.5, per: cores } } } }
counters:
  Misses:
    formula: sum(L2.MISS) / duration_ns
    source: The manual.
    group: Memory
    unit: ratio
    trend: lower_better
    title: Misses, \"live\"
    level: novice
    description: Misses in a \"nanosecond\".
    errata: [{ description: It counts twice., asics: [small] }]
doubts: [{ counters: [Misses], reason: Nobody has measured it. }]
replace: { settings: [registers] }
registers:
  start: [baseline, [0x20, 1], signal_start]
  stop: [wait, signal_sample, [0x20, 2], [0x28, 0], signal_stop]
  command_format: toy_packets
  timer_frequency: hertz
  timestamps: { CLOCK.TICKS: since_top }
";
    let definitions = toy_with_overlay().text("notes.yaml", notes).check().unwrap();
    insta::assert_snapshot!(catalog_text(&definitions.generate(&options()).unwrap()));
}

#[test]
fn the_options_choose_generations_and_events() {
    let listed = Sources::new().text("listed.yaml", include_str!("../../data/listed.yaml"));
    let heir = "format: 1\ngeneration: list2\nextends: list1";
    let definitions = listed.text("heir.yaml", heir).check().unwrap();
    let names = |items: &Value| Vec::from_iter(list(items).iter().map(|one| one["name"].clone()));

    let plain = parsed(&definitions.generate(&options()).unwrap());
    assert_eq!(names(&plain["generations"]), ["list1", "list2"]);
    let blocks = &plain["generations"][0]["blocks"];
    assert_eq!(names(blocks), ["CORE", "CORE_PS"]);
    assert_eq!(names(&blocks[0]["events"]), ["SEL_CYCLES", "SEL_BUSY", "SEL_WAVES"]);

    let chosen = options().generations(["list1"]).all_events();
    let full = parsed(&definitions.generate(&chosen).unwrap());
    assert_eq!(names(&full["generations"]), ["list1"]);
    let blocks = &full["generations"][0]["blocks"];
    assert_eq!(names(blocks), ["CORE", "CORE_PS", "BUS"]);
    let ids = |name: &str| {
        let event = named(&blocks[0]["events"], &json!(name));
        json!([event["id"], event["variant_ids"]])
    };
    assert_eq!(ids("SEL_SPILLS"), json!([8, { "small": null }]));
    assert_eq!(ids("SEL_NAPS"), json!([null, { "small": 20 }]));
    assert_eq!(full["generations"][0]["registers"]["banks"][0]["block"], "BUS");
}

#[test]
fn it_shares_a_folder_and_replaces_only_its_own_files() {
    let generate = |sources: Sources| sources.check().unwrap().generate(&options()).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("gpu-counters.json");
    fs::write(folder.path().join("main.rs"), "").unwrap();
    assert_eq!(generate(toy()).write(&folder).unwrap().len(), 2);
    assert!(generate(toy()).compare(&folder).unwrap().is_empty());

    // The file stays ours when a formatter has been over it.
    fs::write(&path, parsed(&generate(toy())).to_string()).unwrap();
    assert_eq!(generate(toy_with_overlay()).write(&folder).unwrap().len(), 1);

    for theirs in ["{}", r#"{"$comment": "Mine."}"#, "no JSON"] {
        fs::write(&path, theirs).unwrap();
        let error = generate(toy()).write(&folder).unwrap_err().to_string();
        assert!(error.contains("gpu-counters.json` was not generated"), "{error}");
        assert_eq!(fs::read_to_string(&path).unwrap(), theirs);
    }
}

fn node(script: &Path, folder: &Path) -> Output {
    Command::new("node").arg(script).current_dir(folder).output().unwrap()
}

#[test]
#[ignore = "needs Node.js and the packages of `.ci`; `.ci/run` runs it"]
fn javascript_finds_the_output_valid_and_loses_no_digit() {
    let validator = repository().join(".ci/validate-json.mjs");
    let folder = tempfile::tempdir().unwrap();
    for subject in [&*SHIPPED, &*INVENTED] {
        subject.generated.write(&folder).unwrap();
        let output = node(&validator, folder.path());
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    }
    let mask =
        &named(&INVENTED.json["generations"][0]["asics"], &json!("wide"))["topology"]["mask"];
    assert_eq!(text(mask), u64::MAX.to_string());

    // The schema is strict enough to find a fault, however deep it lies.
    let faults = [
        ("/version", json!(2)),
        ("/generations/0/constants/0/max", json!(64)),
        ("/generations/0/counters/0/forms/0/formula/tree/operands/0/kind", json!("other")),
        ("/generations/1/metric_sets/0/guid", json!("none")),
        ("/register_lists/0/writes/0", json!([16])),
    ];
    for (pointer, fault) in faults {
        let mut faulty = INVENTED.json.clone();
        *faulty.pointer_mut(pointer).unwrap() = fault;
        fs::write(folder.path().join("gpu-counters.json"), faulty.to_string()).unwrap();
        let errors = String::from_utf8(node(&validator, folder.path()).stderr).unwrap();
        assert!(errors.contains("does not fit its schema"), "{pointer}: {errors}");
    }
}

#[test]
#[ignore = "needs Node.js; `cargo xtask ci` runs it"]
fn the_manual_s_examples_run() {
    let manual = fs::read_to_string(repository().join("docs/json.md")).unwrap();
    let from_each_example = manual.split("```js\n").skip(1);
    let examples = Vec::from_iter(from_each_example.map(|text| text.split_once("```").unwrap().0));
    let folder = tempfile::tempdir().unwrap();
    SHIPPED.generated.write(folder.path().join("tables")).unwrap();

    let gfx11 = SHIPPED.catalog.by_generation("gfx11", "vulkan").unwrap();
    let broadwell = SHIPPED.catalog.by_generation("bdw", "oa").unwrap();
    let render_basic = broadwell.generation().find_metric_set("RenderBasic").unwrap();
    let expected = [gfx11, broadwell.in_metric_set(render_basic).unwrap()];
    assert_eq!(examples.len(), expected.len());
    for (example, counters) in examples.into_iter().zip(expected) {
        fs::write(folder.path().join("example.mjs"), example).unwrap();
        let output = node("example.mjs".as_ref(), folder.path());
        let printed = String::from_utf8(output.stdout).unwrap();
        let names = printed.lines().map(|line| line.split(' ').next().unwrap());
        assert!(names.eq(counters.public().map(|counter| counter.name())), "{printed}");
    }
}
