//! `check`, `generate`, `devices` and `list`, on definitions of one's own.

use serde_json::json;

use crate::run::{TOY, folder, run, run_in};

#[test]
fn check_fails_on_errors_and_not_on_warnings() {
    let heir = |text: &str| {
        folder(&[
            ("toy/a.yaml", TOY),
            ("toy/b.yaml", &format!("format: 1\ngeneration: toy2\nextends: toy1\n{text}")),
        ])
    };
    let warned = run_in(&heir("helpers: { spare: 1 }"), "check --no-builtin --defs toy");
    assert!(warned.stderr.contains("warning[unused-helper]"));
    assert_eq!(warned.ok(), "2 generations and 4 devices checked: no error, 1 warning\n");

    let faulty = heir("counters: { Time: CLOCK.TOCKS }");
    for command in
        ["check", "devices", "list --generation toy1 --api draw", "generate --out tables"]
    {
        let message = run_in(&faulty, &format!("{command} --no-builtin --defs toy")).fails(1);
        assert!(
            message.contains("b.yaml:4:25") && message.ends_with("have 1 error\n"),
            "{message}"
        );
    }
    let for_editor = run_in(&faulty, "check --no-builtin --defs toy --format json");
    let report: serde_json::Value = serde_json::from_str(&for_editor.stdout).unwrap();
    assert_eq!(
        (for_editor.status, &report["diagnostics"][0]["suggestion"]),
        (Some(1), &json!("TICKS"))
    );
}

#[test]
fn a_wrong_call_ends_with_status_2() {
    for line in [
        "",
        "check --format csv",
        "check --no-builtin",
        "generate",
        "list --device a --generation b",
        "list --set x",
    ] {
        assert!(!run(line).fails(2).is_empty(), "{line}");
    }
}

#[test]
fn generate_writes_and_checks_tables() {
    let folder = folder(&[("toy/gpu.yaml", TOY)]);
    let generate =
        |flags| run_in(&folder, &format!("generate --no-builtin --defs toy --out tables {flags}"));
    assert!(generate("--check").fails(1).contains("mod.rs is missing"));
    assert!(generate("--generation toy").fails(1).contains("did you mean `toy1`?"));
    assert_eq!(generate("").ok().lines().count(), 2);
    assert_eq!(generate("--check").ok(), "2 files up to date in tables\n");
    std::fs::write(folder.path().join("toy/gpu.yaml"), TOY.replace("Toy 200", "Toy 201")).unwrap();
    assert!(
        generate("--check")
            .fails(1)
            .contains("+    device(0x0200, b\"\", 1, b\"large\", b\"Toy 201\")")
    );
}

#[test]
fn listings_of_the_invented_gpu() {
    let folder = folder(&[("toy/gpu.yaml", TOY.replace("How long", "=1+1, how long"))]);
    let lines = [
        "devices",
        "devices --format csv",
        "list --device ac3e:0100:00 --api draw --format csv",
        "list --generation toy1 --api compute --hardware --set lanes=2 --set L2.mask=0xfd",
    ];
    let output = |line| {
        format!("$ {line}\n{}\n", run_in(&folder, &format!("{line} --no-builtin --defs toy")).ok())
    };
    insta::assert_snapshot!(lines.map(output).concat());
    let unknown =
        run_in(&folder, "list --generation toy1 --api draw --hardware --no-builtin --defs toy")
            .fails(1);
    assert!(unknown.contains("`--set lanes=N`"), "{unknown}");
}

#[test]
fn an_overlay_adds_to_the_shipped_definitions() {
    let mine = "format: 1\ngeneration: gfx11\nblocks: { TA: { events: { MINE: 200 } } }\n\
        asics: { gfx11_0_0: { devices: [{ id: 0xf00d, name: Prototype }] } }";
    let listing = run_in(
        &folder(&[("mine/a.yaml", mine)]),
        "list --defs mine --device 1002:f00d --api vulkan --hardware --format json",
    )
    .json();
    let counters = listing["counters"].as_array().unwrap();
    assert_eq!(listing["topology"]["compute_units"], 96);
    assert!(counters.iter().any(|it| it["name"] == "TA95_MINE" && it["event_id"] == 200));
    assert!(counters.iter().any(|it| it["name"] == "GPUBusy"));
}
