//! The comparison of two sets of definitions, as a library. The command's tests cover the rest.

use gpu_counters_codegen::{Definitions, Sources, compare};

use crate::toy::TOY;

const REGISTERS: &str = "
registers:
  steering: { offset: 0x10, broadcast: 0x80000000 }
  start: [[0x20, 1]]
  scopes:
    core: { count: cores, shift: 0, bits: 8 }
  blocks:
    CLOCK: { supplied: true }
    LANE:
      scope: core
      slots: [{ select: 0x100, low: 0x104 }]
";

fn checked(text: &str) -> Definitions {
    Sources::new().text("toy.yaml", text).check().unwrap_or_else(|errors| panic!("{errors}"))
}

/// Lists the changes on the API `draw`, each on one line.
fn changes(old: &str, new: &str) -> Vec<String> {
    let changes = compare::definitions(&checked(old), &checked(new), Some("draw"));
    let one_line = |text: String| text.split_whitespace().collect::<Vec<_>>().join(" ");
    changes.iter().map(ToString::to_string).map(one_line).collect()
}

fn changes_by_edit(old: &str, from: &str, to: &str) -> Vec<String> {
    assert!(old.contains(from), "{from}");
    changes(old, &old.replace(from, to))
}

#[test]
fn an_erratum_is_a_change_on_the_apis_where_it_holds() {
    let on_counter = "  Time:\n    errata: [{ description: It wraps., asics: [small] }]\n";
    assert_eq!(
        changes_by_edit(TOY, "  Time:\n", on_counter),
        ["changed counter Time on toy1 (draw): errata none -> value on small: It wraps."]
    );
    let on_event = "MISS: { id: 2, errata: [{ description: It counts twice., apis: [draw] }] }";
    assert_eq!(
        changes_by_edit(TOY, "MISS: 2", on_event),
        ["changed event L2.MISS on toy1 (draw): errata none -> value: It counts twice."]
    );
    assert!(changes_by_edit(TOY, "MISS: 2", &on_event.replace("draw", "compute")).is_empty());
}

#[test]
fn the_size_of_a_block_on_a_chip_is_a_change() {
    assert_eq!(
        changes_by_edit(TOY, "instances: 8,", "instances: 8, present: cores * 2,"),
        ["changed block L2 on toy1 (draw): present none -> cores * 2"]
    );
}

#[test]
fn refusing_a_device_is_a_breaking_change() {
    let refused = TOY.replace("  small:\n", "  small:\n    unsupported: It is unverified.\n");
    let changes = compare::definitions(&checked(TOY), &checked(&refused), Some("draw"));
    let [change] = &changes[..] else { panic!("{changes:?}") };
    assert!(change.is_breaking() && change.to_string().contains("no: It is unverified."));
}

#[test]
fn another_collection_scheme_is_a_change() {
    assert_eq!(
        changes_by_edit(TOY, "vendor: acme", "vendor: acme\ncollection: all")[0],
        "changed API draw on toy1: collection slots -> all"
    );
}

#[test]
fn a_changed_register_fact_is_told_with_its_block_or_scope() {
    let old = format!("{TOY}{REGISTERS}");
    for (from, to, expected) in [
        ("[0x20, 1]", "[0x20, 3]", "registers in common on toy1: start 0x20=0x1 -> 0x20=0x3"),
        (
            "count: cores",
            "count: cores * 2",
            "registers scope core on toy1: count cores -> cores * 2",
        ),
        ("low: 0x104", "low: 0x108", "registers of LANE on toy1: slots - select 0x100"),
    ] {
        let changes = changes_by_edit(&old, from, to);
        assert!(
            changes.len() == 1 && changes[0].starts_with(&format!("changed {expected}")),
            "{changes:?}"
        );
    }
}

#[test]
fn lost_registers_break_a_driver_and_are_told_once() {
    let old = format!("{TOY}{REGISTERS}");
    assert_eq!(changes(&old, TOY), ["removed registers in common on toy1 [breaking]"]);
    assert_eq!(
        changes_by_edit(&old, "    CLOCK: { supplied: true }\n", ""),
        ["removed registers of CLOCK on toy1 [breaking]"]
    );
}

const LISTED: &str = include_str!("../data/listed.yaml");

#[test]
fn a_changed_or_lost_event_of_a_list_is_named() {
    for (from, to, expected) in [
        ("READS WRITES", "READS 9 WRITES", "changed listed event BUS.WRITES on list1: id 5 -> 9"),
        ("READS WRITES", "READS", "removed listed event BUS.WRITES on list1 [breaking]"),
        ("READS WRITES", "READS WRITES IDLE", "added listed event BUS.IDLE on list1"),
        (
            "absent SPILLS",
            "9 SPILLS",
            "changed listed event CORE.SEL_SPILLS on list1: id 8, absent on small -> 8, 9 on small",
        ),
        (
            "8 STALLS",
            "absent STALLS",
            "changed listed event CORE.SEL_STALLS on list1 [breaking]: id 7, 8 on small -> 7, absent on small",
        ),
        // A formula reads this event, so it is in the ordinary tables too.
        ("BUSY WAVES", "BUSY 3 WAVES", "changed event CORE.SEL_WAVES on list1 (draw): id 2 -> 3"),
    ] {
        assert_eq!(changes_by_edit(LISTED, from, to), [expected]);
    }
}

#[test]
fn a_new_variant_that_lacks_an_event_breaks_no_driver() {
    let tiny = "    variants:\n      tiny: absent SEL_STALLS\n";
    let changes = changes_by_edit(LISTED, "    variants:\n", tiny);
    assert!(changes.len() == 1 && changes[0].contains("absent on tiny"), "{changes:?}");
    assert!(!changes[0].contains("breaking"), "{changes:?}");
}

#[test]
fn a_whole_list_is_one_change() {
    let listed = format!("{TOY}\nevent_lists: {{ L2: {{ events: 100 FILLS EVICTIONS }} }}");
    assert_eq!(changes(TOY, &listed), ["added event list L2 on toy1 (draw)"]);
    assert_eq!(changes(&listed, TOY), ["removed event list L2 on toy1 (draw) [breaking]"]);
}

#[test]
fn a_block_that_only_the_list_has_is_compared_like_any_other() {
    let ring = "event_lists:\n  RING: { block: { instances: 1, slots: 1 }, events: 0 PUTS GETS }\n";
    assert_eq!(
        changes_by_edit(LISTED, "event_lists:\n", ring),
        ["added block RING on list1 (draw)"]
    );
    assert_eq!(
        changes_by_edit(LISTED, "slots: 1 }", "slots: 1, isolated: true }"),
        ["changed block BUS on list1 (draw): isolated false -> true"]
    );
    let moved = changes_by_edit(LISTED, "low: 0x104", "low: 0x108");
    assert!(moved.len() == 1 && moved[0].starts_with("changed registers of BUS"), "{moved:?}");
}

const EVERY_REGISTER_FACT: &str = "
registers:
  steering: { offset: 0x10, broadcast: 0x80000000 }
  stage_registers: [0x14]
  stage_masks: { all: 3, pixel: 1 }
  hold: [[0x18, 1]]
  setup: [[0x30, 1]]
  start: [[0x34, 1]]
  stop: [[0x38, 1]]
  finish: [[0x3c, 1]]
  scopes:
    half: { count: 2, shift: 8, bits: 2, codes: [0, 2], with: 0x400 }
    core: { count: cores, at_least: 1, within: half, shift: 0, bits: 4, parts: [0x10, 0x20] }
  blocks:
    CORE:
      scope: core
      event_shift: 4
      with: 0x1000
      zero_results: false
      setup: [[0x40, 1]]
      slots:
        - { select: 0x100, zero: 0x130, low: 0x104, high: 0x108, result_bits: 48, before_read: [0x120, 0] }
        - { select: 0x110, low: 0x114, event_bits: 6 }
      alternatives:
        - { when: { cores: 2 }, stop: [[0x24, 1]] }
        - { when: { hertz: 9 }, stop: [[0x28, 1]] }
";

#[test]
fn every_register_fact_is_compared() {
    let old = format!("{TOY}{EVERY_REGISTER_FACT}");
    for (from, to, field) in [
        ("offset: 0x10", "offset: 0x50", "steering"),
        ("0x80000000", "0x40000000", "steering"),
        ("[0x14]", "[0x54]", "stage registers"),
        ("pixel: 1", "pixel: 2", "stage masks"),
        ("[0x18, 1]", "[0x18, 2]", "hold"),
        ("[0x30, 1]", "[0x30, 2]", "setup"),
        ("[0x38, 1]", "[0x38, 2]", "stop"),
        ("[0x3c, 1]", "[0x3c, 2]", "finish"),
        ("at_least: 1", "at_least: 2", "at least"),
        ("within: half, ", "", "within"),
        ("shift: 8", "shift: 12", "field"),
        ("[0, 2]", "[0, 3]", "codes"),
        ("with: 0x400", "with: 0x400, skip: hertz", "skip"),
        ("with: 0x400", "with: 0x400, room: 3", "room"),
        ("at_least: 1", "at_least: 1, misreads_absent: true", "misreads absent"),
        ("with: 0x400", "with: 0x800", "with"),
        ("[0x10, 0x20]", "[0x10, 0x40]", "parts"),
        ("scope: core", "scope: half", "scope"),
        ("zero_results: false", "zero_results: true", "zero results"),
        ("[0x40, 1]", "[0x40, 2]", "setup"),
        ("[0x24, 1]", "[0x24, 2]", "stop"),
        ("event_shift: 4", "event_shift: 5", "slots"),
        ("with: 0x1000", "with: 0x2000", "slots"),
        ("zero: 0x130", "zero: 0x134", "slots"),
        ("high: 0x108", "high: 0x10c", "slots"),
        ("result_bits: 48", "result_bits: 40", "slots"),
        ("[0x120, 0]", "[0x120, 1]", "slots"),
    ] {
        let changes = changes_by_edit(&old, from, to);
        let names_field = |change: &String| change.contains(&format!("toy1: {field} "));
        assert!(!changes.is_empty() && changes.iter().all(names_field), "{to}: {changes:?}");
    }
}

#[test]
fn only_the_slot_that_differs_is_shown() {
    let changes = changes_by_edit(&format!("{TOY}{EVERY_REGISTER_FACT}"), "0x114", "0x118");
    assert_eq!(
        changes[0],
        "changed registers of CORE on toy1: slots \
         - slot 1: select 0x110 bits 4..10 with 0x1000, 32 bits from 0x114 \
         + slot 1: select 0x110 bits 4..10 with 0x1000, 32 bits from 0x118"
    );
}

#[test]
fn the_order_of_alternatives_counts_and_that_of_stage_masks_does_not() {
    let old = format!("{TOY}{EVERY_REGISTER_FACT}");
    let first = "        - { when: { cores: 2 }, stop: [[0x24, 1]] }\n";
    let without_first = old.replace(first, "");
    assert_eq!(
        changes(&old, &format!("{without_first}{first}")),
        [
            "changed registers of CORE on toy1: order of alternatives cores=2; hertz=9 -> hertz=9; cores=2"
        ]
    );
    assert_eq!(changes(&without_first, &old), ["added registers of CORE when cores=2 on toy1"]);
    assert!(changes_by_edit(&old, "all: 3, pixel: 1", "pixel: 1, all: 3").is_empty());
}

#[test]
fn narrower_bounds_of_a_constant_break_a_driver() {
    for (to, expected) in [
        (", max: 128", "changed constant cores: max 64 -> 128"),
        ("", "changed constant cores: max 64 -> none"),
        (", max: 64, min: 0", "changed constant cores: min 1 -> 0"),
        (", max: 32", "changed constant cores [breaking]: max 64 -> 32"),
        (", max: 64, min: 2", "changed constant cores [breaking]: min 1 -> 2"),
    ] {
        assert_eq!(changes_by_edit(TOY, ", max: 64", to), [expected]);
    }
}

/// The two models differ only in the order of a map, which the quick test for equal generations
/// must not miss.
#[test]
fn a_variant_s_id_that_moves_to_another_event_at_the_same_position_is_a_change() {
    let gpu = |events: &str, changed_event: &str| {
        format!(
            "format: 1
vendors: {{ acme: {{ id: 0xac3e, name: Acme }} }}
apis: {{ draw: Draw }}
groups: [Work]
generation: one
vendor: acme
offers: [draw]
blocks: {{ CORE: {{ instances: 1, slots: 1, events: {{ BUSY: 0, {events} }} }} }}
variants: {{ late: {{ CORE: {{ {changed_event}: 9 }} }} }}
counters: {{ Busy: {{ formula: CORE.BUSY, group: Work, unit: items, description: Busy. }} }}"
        )
    };
    assert_eq!(
        changes(&gpu("READS: 1, WRITES: 2", "READS"), &gpu("WRITES: 2, READS: 1", "WRITES")),
        [
            "changed event CORE.READS on one (draw): id 1, 9 on late -> 1",
            "changed event CORE.WRITES on one (draw): id 2 -> 2, 9 on late",
        ]
    );
}
