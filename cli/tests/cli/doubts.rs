//! A doubt that may mislead is shown wherever errata are. `explain` and `diff` show the others too.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::run::{Outcome, folder, run_in};

const GPU: &str = "
format: 1
vendors: { acme: { id: 0xac3e, name: Acme } }
apis: { draw: Draw, compute: Compute }
groups: [All]
generation: one
vendor: acme
offers: [draw, compute]
blocks: { CORE: { instances: 1, slots: 2, events: { BUSY: 0, IDLE: 1 } } }
defaults: { group: All, unit: items }
counters:
  Busy: { formula: CORE.BUSY, description: Busy cycles. }
  Twice: { formula: Busy * 2, description: Computed from a doubted counter. }
  Idle: { formula: CORE.IDLE, description: Idle cycles. }
  Never: { formula: CORE.IDLE - CORE.IDLE, description: A check flags it. }
doubts:
  - { counters: Busy, apis: draw, reason: Resets count too. }
  - { counters: Idle, apis: draw, reason: The name is odd., misleads: false }
  - { counters: Never, check: self-cancelling, reason: The value is always 0. }
";
const DEFS: &str = "--no-builtin --defs gpu.yaml";

fn files() -> TempDir {
    folder(&[("gpu.yaml", GPU), ("in.csv", "CORE_BUSY,CORE_IDLE\n4,1\n5,2\n")])
}

fn run_on(api: &str, line: &str) -> Outcome {
    run_in(&files(), &format!("{line} {DEFS} --generation one --api {api}"))
}

fn erratum(description: &str) -> Value {
    json!([{ "kind": "value", "description": description }])
}

/// Lists the changes that an edit of the definitions makes, each on one line.
fn changes_by_edit(from: &str, to: &str) -> Vec<String> {
    assert!(GPU.contains(from), "{from}");
    let sides = folder(&[("old.yaml", GPU), ("new.yaml", &GPU.replace(from, to))]);
    let report = run_in(&sides, "diff old.yaml new.yaml --no-builtin --format json").json();
    let describe = |change: &Value| {
        let [name, field, old, new] =
            ["name", "field", "old", "new"].map(|key| change[key].as_str().unwrap());
        format!("{name} {field}: {old} -> {new}")
    };
    report["changes"].as_array().unwrap().iter().map(describe).collect()
}

#[test]
fn list_shows_the_doubts_that_mislead() {
    let errata_on = |api| -> Vec<Value> {
        let listing = run_on(api, "list --format json").json();
        listing["counters"].as_array().unwrap().iter().map(|row| row["errata"].clone()).collect()
    };
    let (resets, zero) = (erratum("Resets count too."), erratum("The value is always 0."));
    assert_eq!(errata_on("draw"), [resets.clone(), resets, Value::Null, zero.clone()]);
    assert_eq!(errata_on("compute"), [Value::Null, Value::Null, Value::Null, zero]);

    let text = run_on("draw", "list").ok();
    assert!(text.contains("Resets count too.") && !text.contains("The name is odd."), "{text}");
}

#[test]
fn explain_shows_each_doubt_once() {
    for name in ["Busy", "Twice"] {
        let text = run_on("draw", &format!("explain {name}")).ok();
        assert!(text.contains("\nErrata      value: Resets count too.\n"), "{text}");
        assert!(!text.contains("Doubts"), "{text}");
    }
    let text = run_on("draw", "explain Idle").ok();
    assert!(
        text.contains("\nDoubts      The name is odd.\n") && !text.contains("Errata"),
        "{text}"
    );

    let doubts_on = |api| run_on(api, "explain Idle --format json").json().get("doubts").cloned();
    assert_eq!(doubts_on("draw"), Some(json!(["The name is odd."])));
    assert_eq!(doubts_on("compute"), None);
}

#[test]
fn eval_marks_each_value_and_warns_once_of_each_reason() {
    let outcome = run_on("draw", "eval in.csv Busy Twice Idle --format csv");
    assert_eq!(outcome.stderr, "warning: erratum of Busy, Twice: Resets count too.\n");
    let values = outcome.ok();
    let marked = "Busy,Twice,Idle,marks\n4,8,1,erratum: Busy Twice\n5,10,2,erratum: Busy Twice\n";
    assert_eq!(values, marked);

    let outcome = run_on("draw", "eval in.csv Idle --format csv");
    assert_eq!(outcome.stderr, "");
    assert_eq!(outcome.ok(), "Idle,marks\n1,\n2,\n");
}

#[test]
fn the_site_shows_the_doubts_that_mislead() {
    let files = files();
    run_in(&files, &format!("docs {DEFS} --out site")).ok();
    let page = fs::read_to_string(files.path().join("site/generation-one.html")).unwrap();
    // One is beside `Busy`, and one beside `Twice`.
    assert_eq!(page.matches(">Erratum (draw): Resets count too.<").count(), 2);
    assert!(page.contains(">Erratum: The value is always 0.<"));
    assert!(!page.contains("The name is odd."));
}

#[test]
fn diff_reports_another_reason() {
    let of_errata = [
        "Busy errata: value: Resets count too. -> value: Flushes count too.",
        "Twice errata: value: Resets count too. -> value: Flushes count too.",
    ];
    assert_eq!(changes_by_edit("Resets", "Flushes"), of_errata);
    let of_harmless = ["Idle doubts: The name is odd -> The name is old"];
    assert_eq!(changes_by_edit("is odd", "is old"), of_harmless);
}

#[test]
fn diff_reports_that_a_doubt_now_misleads_or_answers_no_check() {
    let now_misleads =
        ["Idle errata: none -> value: The name is odd.", "Idle doubts: The name is odd -> none"];
    assert_eq!(changes_by_edit(", misleads: false", ""), now_misleads);
    let answers_none = ["Never doubts: answers self-cancelling -> none"];
    assert_eq!(changes_by_edit("check: self-cancelling, ", ""), answers_none);
}
