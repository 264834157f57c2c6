//! `diff`: by meaning, and not by text.

use crate::run::{Outcome, TOY, folder, run, run_in};

fn diff(edits: &[(&str, &str)], flags: &str) -> Outcome {
    let edit = |text: String, (old, new): &(&str, &str)| {
        assert!(text.contains(old), "{old}");
        text.replace(old, new)
    };
    let new = edits.iter().fold(TOY.to_owned(), edit);
    run_in(
        &folder(&[("old/gpu.yaml", TOY), ("new/other.yaml", &new)]),
        &format!("diff old new --no-builtin {flags}"),
    )
}

#[test]
fn another_way_to_write_a_formula_is_no_change() {
    let edits = [
        ("max(CORE.BUSY) / CLOCK.CYCLES * 100", "100.0 * (max(CORE.BUSY) / sum(CLOCK[0].CYCLES))"),
        ("sum(L2.HIT) + sum(L2.MISS)", "sum(L2[..8].MISS) - -sum(L2.HIT)"),
        (" requests:", " accesses:"),
        ("/ requests", "/ accesses"),
        ("CLOCK.TICKS / hertz * 1000000000", "CLOCK.TICKS / (hertz / 1e9)"),
    ];
    assert_eq!(diff(&edits, "--fail-on any").ok(), "0 changes, 0 breaking\n");
}

#[test]
fn a_formula_that_gives_other_values_is_a_change() {
    for edit in [
        ("sum(L2.HIT) + sum(L2.MISS)", "sum(L2.HIT) - sum(L2.MISS)"),
        ("sum(L2.HIT) + sum(L2.MISS)", "sum(L2.HIT) + sum(L2[..7].MISS)"),
        ("sum(L2.HIT) + sum(L2.MISS)", "sum(L2.HIT) + max(L2.MISS)"),
        ("/ requests * 100", "/ (requests * 100)"),
    ] {
        let changes = diff(&[edit], "--format json --fail-on breaking").json()["changes"].clone();
        assert_eq!(
            (changes.as_array().unwrap().len(), changes[0]["name"].as_str()),
            (1, Some("CacheHit"))
        );
        diff(&[edit], "--fail-on any").fails(1);
    }
}

#[test]
fn each_kind_of_change_is_told_once() {
    let edits = [
        ("  Time:\n", "  Elapsed:\n    renamed_from: [Time]\n"),
        ("    renamed_from: [ShaderBusy]\n", ""),
        ("  LaneUse:\n", "  LaneShare:\n"),
        ("    streaming: true\n", "    unit: ratio\n"),
        ("L2: { instances: 8", "L2: { instances: 6"),
        ("MISS: 2", "MISS: 3, EVICT: 4"),
        ("[0x01, 0x02]", "[0x01]"),
        ("offers: [draw, compute]", "offers: [draw, compute, video]"),
    ];
    let outcome = diff(&edits, "--fail-on breaking");
    insta::assert_snapshot!(outcome.stdout);
    assert!(outcome.fails(1).contains("would break a driver"));
}

#[test]
fn generations_and_overlays_are_compared_too() {
    let report = run("diff gfx8 gfx9 --api vulkan --format csv").ok();
    for row in [
        ",counter,VSBusy,vulkan,removed,,,,true",
        ",counter,VsGsBusy,vulkan,added,,,,false",
        ",counter,GPUBusy,vulkan,changed,formula,",
    ] {
        assert!(report.contains(row), "{row}");
    }
    assert!(!report.contains(",counter,GPUTime,"));
    let overlay = folder(&[(
        "mine/a.yaml",
        "format: 1\ngeneration: gfx12\nremove: { counters: [CulledPrims] }",
    )]);
    let report = run_in(&overlay, "diff base mine --api dx12").ok();
    assert_eq!(
        report,
        "removed counter CulledPrims on gfx12 (dx12) [breaking]\n1 change, 1 breaking\n"
    );
}

#[test]
fn other_hardware_names_break_a_driver_and_another_variant_is_a_change() {
    let names =
        "hardware_names: { single: '{block}_{event}', multiple: '{block}_{event}[{instance}]' }";
    let renamed = diff(&[("vendor: acme", &format!("vendor: acme\n{names}"))], "--api draw").ok();
    assert!(
        renamed.starts_with("changed API draw on toy1 [breaking]: hardware names"),
        "{renamed}"
    );
    let moved = diff(&[("    variant: late\n", "")], "").ok();
    assert!(moved.contains("changed device ac3e:0200: variant late -> default"), "{moved}");
}

#[test]
fn a_generation_may_have_the_name_of_its_folder() {
    let files =
        folder(&[("toy.yaml", TOY), ("toy2/a.yaml", "format: 1\ngeneration: toy2\nextends: toy1")]);
    let report = run_in(&files, "--no-builtin --defs toy.yaml diff toy1 toy2 --defs toy2");
    assert!(report.ok().ends_with("id 7, 9 on late -> 7\n1 change, 0 breaking\n"));
}
