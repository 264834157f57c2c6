//! The keys that describe sets, and the mistakes that they can have.

use gpu_counters_codegen::{GenerateOptions, Sources};

use super::gpu::{OMEGA, names, narrowed, omega, omega_under, open};
use crate::toy::{TOY, all_diagnostics, file, repository, summaries, warnings_of};

#[test]
fn the_gpu_and_the_manuals_example_load_without_a_warning() {
    let manual = std::fs::read_to_string(repository().join("docs/metric-sets.md")).unwrap();
    let examples = manual.split("```yaml\n").filter(|text| text.starts_with("format: 1"));
    let add = |sources: Sources, text: &str| {
        sources.text("example.yaml", text.split_once("```").unwrap().0)
    };
    for sources in [examples.fold(Sources::new(), add), Sources::new().text("sets.yaml", OMEGA)] {
        assert_eq!(warnings_of(&sources), [""; 0]);
    }
}

#[test]
fn a_template_describes_each_counter_of_its_family() {
    let counter = omega(&[]).find_public("Tile60Jobs").unwrap();
    assert_eq!(counter.description(), "Jobs of tile 60.");
}

#[test]
fn an_overlay_adds_a_counter_to_a_set_of_a_lower_layer() {
    let overlay = omega_under(
        "generation: omega1
counters:
  Traffic: { formula: Reads + Writes, sets: Memory, group: Work, unit: items, description: Both. }",
    );
    let counters = narrowed(&open(&overlay, "omega1"), "Memory");
    let formula = counters.find_public("Traffic").unwrap().formula();
    assert_eq!(formula.to_string(), "2 * RAW.R0 + RAW.R1");
}

#[test]
fn an_heir_that_removes_a_set_loses_the_counters_that_only_it_had() {
    let heir =
        omega_under("generation: omega2\nextends: omega1\nremove: { metric_sets: [Tiles, Draw] }");
    assert_eq!(names(open(&heir, "omega2").public()), ["Cycles", "Reads", "Writes"]);
}

#[test]
fn each_mistake_is_named() {
    let mut messages = String::new();
    for (right, wrong) in [
        ("collection: sets", "collection: all"),
        ("[Cycles, Busy, Reads]", "[Cycles, Busy, Raeds]"),
        ("[Cycles, Reads, Writes]", "[Cycles, Reads]"),
        ("[Cycles, Busy, Reads]", "[Busy, Reads]"),
        ("Draw: RAW.R1, ", ""),
        ("Draw: RAW.R1, ", "Drew: RAW.R1, "),
        ("sets: Memory }]", "sets: Memroy }]"),
        ("8000-000000000002", "8000-000000000001"),
        ("8000-000000000002", "8000-2"),
        ("    guid: 00000000-0000-4000-8000-000000000003\n", ""),
        ("  Tiles:\n", "  DRAW:\n"),
        ("  Short:\n", "  Shorts:\n"),
        ("route: route_late }", "route: route_later }"),
        ("0x100: 0x5", "0x5 0x100: 0x5"),
        ("0x100: 0x5", "0x100: 0x104: 0x5"),
        ("0xffffffff", "0x1ffffffff"),
        ("offset: 24", "offset: 28"),
        ("high_byte: 16", "high_byte: 15"),
        ("bits: 40", "bits: 48"),
        ("events: R2 }", "events: R1 }"),
        ("events: R2 }", "events: R3 }"),
        ("RAW: { instances: 1", "RAW: { instances: 2"),
        ("bit(tile_mask, 60)", "bit(tile_mask, 64)"),
        ("bit(tile_mask, 60)", "bit(tile_mask + 1, 60)"),
        ("bit(tile_mask, 60)", "RAW.R0 > 0"),
        ("Jobs of tile {tile}.", "Jobs of tile {core}."),
        ("value: 8", "value: 4"),
    ] {
        assert!(OMEGA.contains(right), "{right}");
        let sources = Sources::new().text("sets.yaml", OMEGA.replacen(right, wrong, 1));
        let found = summaries(&all_diagnostics(&sources));
        assert!(sources.check().is_err(), "{wrong:?} gives only {found:?}");
        messages += &format!("{right:?} as {wrong:?}\n    {}\n", found.join("\n    "));
    }
    insta::assert_snapshot!(messages);
}

#[test]
fn a_formula_cannot_read_what_only_the_reports_of_other_sets_hold() {
    let overlay = omega_under(
        "report_layouts:
  Tiny: { size: 8, block: RAW, fields: [{ offset: 4, bits: 32, events: CLOCK }] }
generation: omega1
metric_sets:
  Clock: { guid: 00000000-0000-4000-8000-000000000004, report: Tiny, counters: [Cycles, Writes] }",
    );
    let errors = overlay.check().unwrap_err().to_string();
    assert!(errors.contains("of the layout Tiny, do not hold `R1`"), "{errors}");
}

#[test]
fn tables_have_an_optional_vendor_only_where_an_overlay_or_the_caller_wants_it() {
    let both = || Sources::new().texts([("toy.yaml", TOY), ("sets.yaml", OMEGA)]);
    let has_omega = |sources: Sources, options: GenerateOptions| {
        let generated = sources.check().unwrap().generate(&options).unwrap();
        generated.files().any(|(name, _)| name == "omega1.rs")
    };
    assert!(!has_omega(both(), GenerateOptions::new()));
    assert!(has_omega(both(), GenerateOptions::new().generations(["omega1"])));
    let overlay = file("generation: omega1\ntitle: Mine");
    assert!(has_omega(both().text("mine.yaml", overlay), GenerateOptions::new()));
}
