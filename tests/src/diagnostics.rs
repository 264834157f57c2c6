//! The messages about faulty definitions.
//!
//! Each file of `diagnostics/` is an overlay over the invented GPU. It is named after the one code
//! that it must give, and its whole message is the snapshot beside it.

use std::collections::BTreeSet;

use gpu_counters_codegen::{Diagnostics, Sources};
use serde_json::{Value, json};

use crate::toy::{TOY, codes, file, toy};

/// Returns the notes only where there is nothing else, since nearly every heir has some.
fn diagnostics_of(sources: &Sources) -> Diagnostics {
    match sources.check() {
        Ok(definitions) if definitions.warnings().is_empty() => definitions.diagnostics().clone(),
        Ok(definitions) => definitions.warnings().clone(),
        Err(errors) => errors,
    }
}

#[test]
fn every_check_has_a_file_and_its_message() {
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path("../diagnostics");
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    let _settings_in_force = settings.bind_to_scope();

    // No file can give `unreadable`, so another test covers it.
    let mut covered = BTreeSet::from(["unreadable".to_owned()]);
    for entry in std::fs::read_dir("diagnostics").unwrap() {
        let path = entry.unwrap().path();
        let file_name = path.file_name().unwrap().to_str().unwrap();
        let Some(name) = file_name.strip_suffix(".yaml") else { continue };
        let diagnostics = diagnostics_of(&toy().dir(&path));
        let message = diagnostics.to_string().replace("diagnostics\\", "diagnostics/");
        insta::assert_snapshot!(name, message);

        let code = name.split('.').next().unwrap().to_owned();
        let given = BTreeSet::from_iter(codes(&diagnostics));
        assert_eq!(given, BTreeSet::from([code.clone()]), "{file_name}");
        covered.insert(code);
    }
    assert_eq!(covered, Diagnostics::CODES.iter().map(|code| code.to_string()).collect());
}

#[test]
fn the_manual_lists_every_code() {
    let manual = std::fs::read_to_string("../docs/checks.md").unwrap();
    for code in Diagnostics::CODES {
        assert!(manual.contains(&format!("`{code}`")), "docs/checks.md lacks `{code}`");
    }
}

#[test]
fn a_folder_that_gives_nothing_is_named() {
    for (folder, cause) in
        [("no/such", "cannot read `no/such`"), ("no-std/src", "has no `.yaml` or `.yml` file")]
    {
        let diagnostics = diagnostics_of(&toy().dir(folder));
        assert_eq!(codes(&diagnostics), ["unreadable"]);
        assert!(diagnostics.to_string().contains(cause), "{diagnostics}");
    }
}

#[test]
fn one_run_reports_faults_of_every_stage_and_file() {
    let heir = "generation: toy2\nextends: toy1\ncolour: red\ncounters: { Time: CLOCK.TOCKS }";
    let twin = "generation: toy2\ncounters: { Time: CLOCK.TICKS, CoreBusy: CORE.BUSY }";
    let files = [
        ("toy.yaml", TOY.to_owned()),
        ("heir.yaml", file(heir)),
        ("twin.yaml", file(twin)),
        ("a.yaml", file("generation: a\nextends: b")),
        ("b.yaml", file("generation: b\nextends: a")),
    ];
    let diagnostics = diagnostics_of(&Sources::new().texts(files));
    assert_eq!(
        codes(&diagnostics),
        ["unknown-key", "unknown-event", "duplicate-counter", "not-scalar", "extends-cycle"]
    );
    insta::assert_snapshot!(diagnostics);
}

#[test]
fn a_clash_within_one_layer_is_an_error() {
    for (keys, code) in [
        ("generation: toy1\nblocks: { L2: { events: { EVICT: 2 } } }", "duplicate-event-id"),
        ("generation: toy1\nvariants: { late: { L2: { HIT: 2 } } }", "duplicate-event-id"),
        ("generation: toy1\nhelpers: { Time: 1 }", "duplicate-name"),
        ("constants: { requests: {} }", "duplicate-name"),
        ("constants: { cores: {} }", "duplicate-name"),
        ("vendors: { acme: { id: 0xac3e, name: Acme } }", "duplicate-name"),
        ("vendors: { other: { id: 0xac3e, name: Other } }", "duplicate-name"),
        (
            "generation: toy2\nextends: toy1\nasics: { a: { devices: [{ id: 0x200, name: A }] } }",
            "duplicate-device",
        ),
        ("generation: toy2\nextends: toy1\ncounters: { Time: { apis: video } }", "uncollectable"),
    ] {
        let sources = Sources::new().texts([("toy.yaml", TOY), ("more.yaml", &file(keys))]);
        let errors = sources.check().unwrap_err().to_string();
        assert!(errors.contains(&format!("error[{code}]")), "{keys}: {errors}");
    }
}

#[test]
fn json_gives_an_editor_the_place_and_the_fix() {
    let overlay = file("generation: toy2\nextends: toy1\ncounters:\n  Time: 2 * CLOCK.TOCKS\n");
    let diagnostics = diagnostics_of(&toy().text("é.yaml", overlay));
    let json: Value = serde_json::from_str(&diagnostics.to_json()).unwrap();
    let expected = json!({
        "file": "é.yaml", "line": 5, "column": 19, "end_line": 5, "end_column": 24, "label": "",
        "severity": "error", "code": "unknown-event",
        "message": "unknown CLOCK event `TOCKS` on toy2 with draw",
        "related": [], "suggestion": "TICKS", "help": null,
    });
    assert_eq!(json, json!({ "errors": 1, "warnings": 0, "notes": 0, "diagnostics": [expected] }));
}

#[test]
fn an_annotation_keeps_the_text_of_the_definitions_from_being_a_command() {
    let overlay = file("generation: toy1\n\"100%0A\\n::error::x\": 1");
    let diagnostics = diagnostics_of(&toy().text("a,line=1::b\n.yaml", overlay));
    let annotations = diagnostics.to_github_annotations();
    let start = "::error file=a%2Cline=1%3A%3Ab%0A.yaml,line=3,col=1,endLine=3,endColumn=21,\
                 title=unknown-key::unknown key `100%250A\\n::error::x`%0Ahelp: ";
    assert!(annotations.starts_with(start), "{annotations}");
    assert_eq!(annotations.lines().count(), 1);
}
