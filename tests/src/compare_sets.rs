//! The comparison of definitions that count in metric sets.

use gpu_counters_codegen::compare::{self, Change};
use gpu_counters_codegen::{Definitions, Sources};

use crate::toy::{TOY, file};

const OAK: &str = include_str!("../data/three-sets.yaml");

fn checked(texts: &[&str]) -> Definitions {
    let add = |sources: Sources, text: &&str| sources.text("gpu.yaml", *text);
    texts.iter().fold(Sources::new(), add).check().unwrap_or_else(|errors| panic!("{errors}"))
}

/// Words each entry on one line, without the generation and the API that all of them have.
fn lines(changes: &[Change]) -> Vec<String> {
    let one_line = |text: String| Vec::from_iter(text.split_whitespace()).join(" ");
    let texts = compare::entries(changes).into_iter().map(|entry| one_line(entry.to_string()));
    texts.map(|text| text.replace(" on oak1", "").replace(" (stream)", "")).collect()
}

fn changes(edits: &[(&str, &str)]) -> Vec<Change> {
    let mut edited = OAK.to_owned();
    for (from, to) in edits {
        assert!(edited.contains(from), "{from}");
        edited = edited.replace(from, to);
    }
    compare::definitions(&checked(&[OAK]), &checked(&[&edited]), None)
}

#[track_caller]
fn assert_edit(from: &str, to: &str, expected: &[&str]) {
    assert_eq!(lines(&changes(&[(from, to)])), expected);
}

#[test]
fn a_set_that_comes_or_goes_is_one_change() {
    let expected = ["removed metric set Compute [breaking]", "added metric set Kernels"];
    assert_edit("  Compute:", "  Kernels:", &expected);
}

#[test]
fn a_counter_that_goes_with_its_only_set_is_named_too() {
    let overlay = file("generation: oak1\nremove: { metric_sets: [Render], counters: [ReadRate] }");
    let changes = compare::definitions(&checked(&[OAK]), &checked(&[OAK, &overlay]), None);
    let expected = ["removed metric set Render [breaking]", "removed counter ReadRate [breaking]"];
    assert_eq!(lines(&changes), expected);
}

#[test]
fn the_guid_and_the_layout_of_a_set_are_compared() {
    let guid = "changed metric set Compute [breaking]: guid \
        - 00000000-0000-4000-8000-000000000003 + 00000000-0000-4000-8000-000000000009";
    assert_edit("000000000003", "000000000009", &[guid]);
    let expected = [
        "changed metric set Compute [breaking]: report layout Narrow -> Wide",
        "removed report layout Narrow [breaking]",
    ];
    assert_edit("report: Narrow", "report: Wide", &expected);
}

#[test]
fn a_counter_joins_and_leaves_sets() {
    let removed = "removed counter Reads from the sets Compute, Render [breaking]";
    let edits = [("[Time, Reads]", "[Time]"), ("[Time, Reads, Core1", "[Time, Core1")];
    assert_eq!(lines(&changes(&edits)), [removed]);
    let added = "added counter ReadRate to the set Render";
    assert_edit("[Time, Reads, Core1", "[Time, Reads, ReadRate, Core1", &[added]);
}

#[test]
fn a_new_counter_names_its_sets() {
    let counter = "counters:\n  Clocks: { formula: RAW.CLOCK, unit: cycles, description: All. }\n";
    let edits =
        [("\ncounters:\n", &*format!("\n{counter}")), ("[Time, Reads]", "[Time, Reads, Clocks]")];
    assert_eq!(lines(&changes(&edits)), ["added counter Clocks: sets Compute"]);
}

#[test]
fn a_counter_that_moves_to_another_set_is_still_compared() {
    let edits = [
        ("ReadRate, Core1", "Core1"),
        (
            "[Time, Reads, Core1Texels]\n    registers:\n",
            "[Time, Reads, Core1Texels, ReadRate]\n    registers:\n",
        ),
        ("Bytes that are read.", "Bytes."),
    ];
    let expected = [
        "removed counter ReadRate from the set Memory [breaking]",
        "added counter ReadRate to the set Render",
        "changed counter ReadRate: description Bytes that are read. -> Bytes.",
    ];
    assert_eq!(lines(&changes(&edits)), expected);
}

#[test]
fn a_change_names_sets_only_where_it_spares_some() {
    // `Reads` has two formulas, and its description changes beside both.
    assert_edit("Reads.", "Loads.", &["changed counter Reads: description Reads. -> Loads."]);
    let in_one = "changed counter Reads in the set Memory: formula RAW.A1 -> RAW.A2";
    assert_edit("Memory: RAW.A1", "Memory: RAW.A2", &[in_one]);
    let in_two = "changed counter Reads in the sets Compute, Render: formula RAW.A0 -> RAW.A0 * 2";
    assert_edit("default: RAW.A0", "default: RAW.A0 * 2", &[in_two]);
}

#[test]
fn any_condition_but_none_may_take_a_counter_from_a_chip() {
    let other = "changed counter Core1Texels [breaking]: \
        condition bit(core_mask, 1) -> bit(core_mask, 60)";
    assert_edit("bit(core_mask, 1)", "bit(core_mask, 60)", &[other]);
    let lifted = "changed counter Core1Texels: condition bit(core_mask, 1) -> none";
    assert_edit("    when: bit(core_mask, 1)\n", "", &[lifted]);
    let new = "changed counter Reads [breaking]: condition none -> core_mask";
    assert_edit("  Reads:\n", "  Reads:\n    when: core_mask\n", &[new]);
}

#[test]
fn errata_are_compared_by_set() {
    let of_counter = "  Reads:\n    errata: [{ description: It wraps., sets: [Render] }]\n";
    let expected = "changed counter Reads in the set Render: errata none -> value: It wraps.";
    assert_edit("  Reads:\n", of_counter, &[expected]);
    let of_event = "A2: { id: 3, errata: [{ description: It wraps., sets: [Memory] }] }";
    let expected = "changed event RAW.A2 in the set Memory: errata none -> value: It wraps.";
    assert_edit("A2: 3", of_event, &[expected]);
}

#[test]
fn register_lists_are_compared_by_their_writes_and_conditions() {
    assert_edit("render_low", "another_name", &[]);
    let write = "changed register list mux 2 of Render: \
        writes after 1 equal: 0x10=0x5 -> after 1 equal: 0x10=0x9";
    assert_edit("4 5 6", "4 9 6", &[write]);
    let condition = "changed register list mux 2 of Render: \
        condition bit(core_mask, 2) -> bit(core_mask, 3)";
    assert_edit("core_mask, 2", "core_mask, 3", &[condition]);
    let removed = "removed register list mux of Memory [breaking]";
    assert_edit("mux: memory, ", "", &[removed]);
    let order = "changed metric set Memory: order of register lists mux; flex -> flex; mux";
    assert_edit("mux: memory, flex: common", "flex: common, mux: memory", &[order]);
}

#[test]
fn programs_get_every_write() {
    let [change] = &changes(&[("4 5 6", "4 9 6")])[..] else { panic!("not one change") };
    assert_eq!(change.new_value(), Some("0x10=0x4; 0x10=0x9; 0x10=0x6"));
}

#[test]
fn a_list_that_many_sets_share_makes_one_entry() {
    let fourth = "  Extra:
    guid: 00000000-0000-4000-8000-000000000004
    report: Wide
    counters: [Time]
    registers: { flex: common }
  Compute:";
    let old = OAK.replace("  Compute:", fourth);
    let new = old.replace("0x20: 1", "0x20: 8");
    let changes = compare::definitions(&checked(&[&old]), &checked(&[&new]), None);
    let expected = "changed 4 register lists: writes 0x20=0x1 -> 0x20=0x8 \
        flex of Compute, flex of Extra, flex of Memory, flex of Render";
    assert_eq!(lines(&changes), [expected]);
}

#[test]
fn every_fact_of_a_report_layout_is_compared() {
    assert_edit("size: 32", "size: 64", &["changed report layout Wide [breaking]: size 32 -> 64"]);
    let context = "changed report layout Wide: context offset none -> 4";
    assert_edit("size: 32", "size: 32\n    context_offset: 4", &[context]);
    let other_id = "changed report layout Wide [breaking]: ids kernel=3 -> kernel=4";
    assert_edit("kernel: 3", "kernel: 4", &[other_id]);
    assert_edit(
        "kernel: 3",
        "kernel: 3, file: 1",
        &["changed report layout Wide: ids none -> file=1"],
    );
    let lost = "changed report layout Wide [breaking]: fields RAW.A2: 32 bits at 20 -> none";
    assert_edit("A1, A2]", "A1]", &[lost]);
    let moved =
        "changed report layout Narrow: fields RAW.A0: 32 bits at 4 -> RAW.A0: 40 bits at 8 and 12";
    let apart = "[CLOCK] }, { offset: 8, bits: 40, high_byte: 12, events: [A0] }]";
    assert_edit("[CLOCK, A0] }]", apart, &[moved]);
}

#[test]
fn a_vendor_that_becomes_optional_leaves_the_default_build() {
    let expected = "changed vendor acme [breaking]: optional false -> true";
    assert_edit("name: Acme }", "name: Acme, optional: true }", &[expected]);
}

#[test]
fn the_api_is_the_one_that_lookup_takes() {
    let [old, new] =
        [OAK, &OAK.replace("Memory: RAW.A1", "Memory: RAW.A2")].map(|text| checked(&[text]));
    assert!(compare::definitions(&old, &new, Some("Memory")).is_empty());
    let changes = compare::definitions(&old, &new, Some("stream"));
    let json = serde_json::to_value(&changes).unwrap();
    assert_eq!((&json[0]["apis"], &json[0]["sets"]), (&["stream"].into(), &["Memory"].into()));
    let item =
        "- changed `Reads` on `oak1` (`stream`) in the set `Memory`: formula `RAW.A1` → `RAW.A2`";
    assert!(compare::markdown(&changes).contains(item));
}

fn between_generations(definitions: &Definitions, names: [&str; 2]) -> Vec<String> {
    let catalog = definitions.leak_catalog();
    let [old, new] =
        names.map(|name| catalog.generations().find(|own| own.name() == name).unwrap());
    lines(&compare::generations(definitions, old, new, None))
}

#[test]
fn a_generation_s_own_configuration_breaks_no_driver() {
    let heir = file(
        "generation: oak2\nextends: oak1\nmetric_sets:
  Compute: { guid: 00000000-0000-4000-8000-000000000009, report: Wide, counters: [Time] }",
    );
    let lines = between_generations(&checked(&[OAK, &heir]), ["oak1", "oak2"]);
    let (breaking, others): (Vec<_>, Vec<_>) =
        lines.iter().partition(|line| line.contains("[breaking]"));
    assert_eq!(breaking, ["removed counter Reads from the set Compute [breaking]"]);
    assert_eq!(others.len(), 3, "{others:?}");
}

#[test]
fn generations_with_no_common_api_differ_only_in_their_apis() {
    let oak = OAK.replace("vendors: { acme: { id: 0xac3e, name: Acme } }", "");
    let oak = oak.replace("0x0100", "0x0900").replace("[Timing, Sampler]", "[Sampler]");
    let expected =
        ["removed API compute [breaking]", "removed API draw [breaking]", "added API stream"];
    assert_eq!(between_generations(&checked(&[TOY, &oak]), ["toy1", "oak1"]), expected);
}
