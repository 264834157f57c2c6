//! `diff`: by meaning, and not by text.

use crate::run::{Outcome, TOY, folder, run_in};

/// Compares the invented GPU with a copy in which each first text is replaced by the second.
pub fn diff(edits: &[(&str, &str)], flags: &str) -> Outcome {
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
fn a_rewritten_formula_is_a_change_that_says_whether_the_probes_agree() {
    let old = "sum(L2.HIT) + sum(L2.MISS)";
    let rewritten = [(old, "sum(L2.HIT + L2.MISS)")];
    let text = diff(&rewritten, "--api draw --fail-on breaking").ok();
    let expected = "changed counter CacheHit on toy1 (draw) [rewritten, same values on all probes]";
    assert!(text.starts_with(expected), "{text}");
    assert_eq!(diff(&rewritten, "--format json").json()["changes"][0]["same_values"], true);
    diff(&rewritten, "--fail-on any").fails(1);

    let on_one_chip = [(old, "(sum(L2.HIT) + sum(L2.MISS)) * if(cores - 40, 1, 2)")];
    let change = &diff(&on_one_chip, "--format json").json()["changes"][0];
    assert_eq!((change["field"].as_str(), change.get("same_values")), (Some("formula"), None));
    diff(&on_one_chip, "--fail-on any").fails(1);
}

#[test]
fn a_formula_that_gives_other_values_is_a_change() {
    for edit in [
        ("sum(L2.HIT) + sum(L2.MISS)", "sum(L2.HIT) - sum(L2.MISS)"),
        ("sum(L2.HIT) + sum(L2.MISS)", "sum(L2.HIT) + sum(L2[..7].MISS)"),
        ("sum(L2.HIT) + sum(L2.MISS)", "sum(L2.HIT) + max(L2.MISS)"),
        ("/ requests * 100", "/ (requests * 100)"),
        ("sum(L2.HIT) / requests * 100", "min(sum(L2.HIT) / requests * 100, 99)"),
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
fn two_generations_are_compared() {
    let heir = "format: 1
generation: toy2
extends: toy1
remove: { counters: [LaneUse] }
helpers: { requests: sum(L2.MISS) }
counters:
  Misses: { formula: requests, group: Memory, unit: items, description: All misses. }";
    let files = folder(&[("gpu/toy1.yaml", TOY), ("gpu/toy2.yaml", heir)]);
    let report =
        run_in(&files, "--no-builtin --defs gpu diff toy1 toy2 --api draw --format csv").ok();
    for row in [
        ",counter,LaneUse,draw,removed,,,,true",
        ",counter,Misses,draw,added,,,,false",
        ",counter,CacheHit,draw,changed,formula,",
    ] {
        assert!(report.contains(row), "{row}: {report}");
    }
    assert!(!report.contains(",counter,Time,"), "{report}");
}

#[test]
fn an_overlay_is_compared_with_what_lies_under_it() {
    let overlay = "format: 1\ngeneration: toy1\nremove: { counters: [LaneUse] }";
    let files = folder(&[("toy.yaml", TOY), ("mine/a.yaml", overlay)]);
    let report = run_in(&files, "--no-builtin --defs toy.yaml diff base mine --api draw").ok();
    assert_eq!(report, "removed counter LaneUse on toy1 (draw) [breaking]\n1 change, 1 breaking\n");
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

#[test]
fn the_registers_of_two_generations_are_compared_and_break_nothing() {
    let registers = "registers: { start: [[0x20, 1]], blocks: { CLOCK: { supplied: true }, \
                     LANE: { supplied: true } } }";
    let heir = "format: 1\ngeneration: toy2\nextends: toy1\n\
                registers: { start: [[0x24, 1]], remove: { blocks: [LANE] } }";
    let files = folder(&[("gpu/1.yaml", &*format!("{TOY}{registers}")), ("gpu/2.yaml", heir)]);
    let report = run_in(&files, "--no-builtin --defs gpu diff toy1 toy2 --fail-on breaking").ok();
    let expected = "changed registers in common: start 0x20=0x1 -> 0x24=0x1\n\
                    removed registers of LANE\n";
    assert!(report.contains(expected), "{report}");
}

#[test]
fn aliases_are_compared() {
    let aliases = |entries: &str| format!("format: 1\naliases: {{ {entries} }}");
    let old = aliases("Gone: { generations: toy1 }, Toy: { generations: toy1, devices: small }");
    let new = aliases("New: { generations: toy1 }, Toy: { generations: toy1, devices: large }");
    let files = folder(&[("toy.yaml", TOY), ("old.yaml", &old), ("new.yaml", &new)]);
    let line = "diff old.yaml new.yaml --no-builtin --defs toy.yaml";
    let expected = "removed alias Gone [breaking]\nadded   alias New\n\
                    changed alias Toy: devices small -> large\n3 changes, 1 breaking\n";
    assert_eq!(run_in(&files, line).ok(), expected);
    assert!(run_in(&files, &format!("{line} --format markdown")).ok().contains("Aliases"));
}
