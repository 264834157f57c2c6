//! `list`, `plan` and `explain` on hardware that counts in metric sets.

use serde_json::{Value, json};

use crate::run::{folder, run, run_in};

const OMEGA: &str = include_str!("../../../tests/data/sets.yaml");

/// Runs a command on the invented GPU.
fn on_omega(line: &str) -> crate::run::Outcome {
    let files = folder(&[("defs/omega.yaml", OMEGA)]);
    run_in(&files, &format!("{line} --no-builtin --defs defs --generation omega1"))
}

fn each(list: &Value, key: &str) -> Vec<Value> {
    list.as_array().unwrap().iter().map(|item| item[key].clone()).collect()
}

#[test]
fn list_shows_what_the_set_and_the_chip_have() {
    let unknown = on_omega("list --metric-set tiles --format json").json();
    assert_eq!(each(&unknown["counters"], "name"), ["Cycles", "Tile0Jobs", "Tile60Jobs"]);
    assert_eq!(unknown["counters"][0]["sets"], json!(["Draw", "Memory", "Tiles"]));
    assert_eq!(unknown["counters"][1]["depends_on"], json!(["tile_mask"]));

    let known = on_omega("list --sets --set tile_mask=1 --format json").json();
    assert_eq!(known["metric_sets"][2]["counters"], json!(["Cycles", "Tile0Jobs"]));
}

#[test]
fn a_pass_has_its_set_and_the_writes_for_this_chip() {
    let plan = on_omega("plan Busy Writes --registers --set stepping=2 --format json").json();
    assert_eq!(each(&plan["passes"], "set"), ["Draw", "Memory"]);
    assert_eq!(plan["passes"][0]["guid"], "00000000-0000-4000-8000-000000000001");
    assert_eq!(
        plan["passes"][0]["register_lists"]["route"],
        json!([{ "offset": 256, "value": 5 }])
    );
    assert_eq!(plan["causes"][0]["limit"], "metric_sets");
    insta::assert_snapshot!(on_omega("plan Busy Writes --registers --set stepping=0").ok());
}

#[test]
fn a_plan_warns_only_of_the_errata_of_its_sets() {
    assert!(!on_omega("plan Reads Busy").stderr.contains("prefetches"));
    assert!(on_omega("plan Reads Writes").stderr.contains("prefetches"));
}

#[test]
fn explain_shows_the_formula_of_every_set() {
    let explained = on_omega("explain Reads --metric-set Memory --format json").json();
    assert_eq!(
        (&explained["metric_set"], &explained["formula"]),
        (&json!("Memory"), &json!("2 * RAW.R0"))
    );
    assert_eq!(explained["metric_sets"], json!({ "Draw": "RAW.R1", "Memory": "2 * RAW.R0" }));
}

#[test]
fn a_refusal_names_the_cause_and_the_remedy() {
    for (line, status, cause) in [
        ("plan Writes --metric-set Draw", 1, "no counter `Writes`: it is in Memory"),
        ("plan Tile0Jobs --set tile_mask=2", 1, "going by `tile_mask`, this chip lacks"),
        ("plan RAW_R0", 1, "`--metric-set NAME`"),
        ("plan Busy --registers", 1, "`--set stepping=N`"),
        ("plan Busy --commands", 2, "no command packets"),
        ("list --metric-set Drow", 1, "did you mean `Draw`?"),
    ] {
        let message = on_omega(line).fails(status);
        assert!(message.contains(cause), "{line}: {message}");
    }
    let without_sets = run("list --generation gfx9 --api vulkan --metric-set Draw").fails(1);
    assert!(without_sets.contains("gfx9 has no metric sets"), "{without_sets}");
}
