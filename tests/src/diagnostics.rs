//! Each file of `diagnostics/` lies over the invented GPU. It is named after the code that it must
//! give, and its whole message is the snapshot beside it.

use std::collections::BTreeSet;
use std::path::Path;

use gpu_counters_codegen::{Diagnostics, Sources};
use serde_json::{Value, json};

use crate::toy::{TOY, toy};

fn diagnostics_of(sources: &Sources) -> Diagnostics {
    sources.check().map_or_else(|errors| errors, |definitions| definitions.warnings().clone())
}

fn codes(diagnostics: &Diagnostics) -> Vec<String> {
    let json: Value = serde_json::from_str(&diagnostics.to_json()).unwrap();
    let all = json["diagnostics"].as_array().unwrap().iter();
    all.map(|diagnostic| diagnostic["code"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn every_check_has_a_file_and_its_message() {
    let mut covered = BTreeSet::from(["unreadable".to_owned()]);
    let mut misnamed = Vec::new();
    for entry in std::fs::read_dir("diagnostics").unwrap() {
        let path = entry.unwrap().path();
        let Some(name) = path.file_name().unwrap().to_str().unwrap().strip_suffix(".yaml") else {
            continue;
        };
        let diagnostics = diagnostics_of(&toy().dir(&path));
        let code = name.split('.').next().unwrap();
        if BTreeSet::from_iter(codes(&diagnostics)) != [code.to_owned()].into() {
            misnamed.push(name.to_owned());
        }
        covered.insert(code.to_owned());
        insta::with_settings!({ snapshot_path => "../diagnostics", prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(name, diagnostics.to_string().replace("diagnostics\\", "diagnostics/"));
        });
    }
    assert_eq!(misnamed, [""; 0]);
    assert_eq!(covered, Diagnostics::CODES.iter().map(|code| code.to_string()).collect());
}

#[test]
fn the_manual_lists_every_code() {
    let manual = std::fs::read_to_string("../docs/authoring.md").unwrap();
    let unlisted: Vec<_> =
        Diagnostics::CODES.iter().filter(|it| !manual.contains(&format!("`{it}`"))).collect();
    assert_eq!(unlisted, [&""; 0]);
}

#[test]
fn a_folder_that_gives_nothing_is_named() {
    for (folder, cause) in
        [("no/such", "cannot read `no/such`"), ("no-std/src", "has no `.yaml` or `.yml` file")]
    {
        let diagnostics = diagnostics_of(&toy().dir(Path::new(folder)));
        assert_eq!(codes(&diagnostics), ["unreadable"]);
        assert!(diagnostics.to_string().contains(cause), "{diagnostics}");
    }
}

#[test]
fn one_run_reports_faults_of_every_stage_and_file() {
    let heir =
        "format: 1\ngeneration: toy2\nextends: toy1\ncolour: red\ncounters: { Time: CLOCK.TOCKS }";
    let twin = "format: 1\ngeneration: toy2\ncounters: { Time: CLOCK.TICKS, CoreBusy: CORE.BUSY }";
    let circle = |name, parent| format!("format: 1\ngeneration: {name}\nextends: {parent}");
    let (a, b) = (circle("a", "b"), circle("b", "a"));
    let files = [
        ("toy.yaml", TOY),
        ("heir.yaml", heir),
        ("twin.yaml", twin),
        ("a.yaml", &a),
        ("b.yaml", &b),
    ];
    let diagnostics = diagnostics_of(&Sources::new().texts(files));
    assert_eq!(
        codes(&diagnostics),
        ["unknown-key", "unknown-event", "duplicate-counter", "not-scalar", "extends-cycle"]
    );
    insta::assert_snapshot!(diagnostics);
}

#[test]
fn json_gives_an_editor_the_place_and_the_fix() {
    let overlay =
        "format: 1\ngeneration: toy2\nextends: toy1\ncounters:\n  Time: 2 * CLOCK.TOCKS\n";
    let json: Value =
        serde_json::from_str(&diagnostics_of(&toy().text("é.yaml", overlay)).to_json()).unwrap();
    let expected = json!({
        "file": "é.yaml", "line": 5, "column": 19, "end_line": 5, "end_column": 24, "label": "",
        "severity": "error", "code": "unknown-event",
        "message": "unknown CLOCK event `TOCKS` on toy2 with draw",
        "related": [], "suggestion": "TICKS", "help": null,
    });
    assert_eq!(json, json!({ "errors": 1, "warnings": 0, "diagnostics": [expected] }));
}
