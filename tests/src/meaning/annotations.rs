//! How the entries of `meanings` reach events.

use super::{annotated_under, warnings_under};
use crate::toy::{all_diagnostics, summaries};

/// Returns an event's meaning on a generation, as an author would write it.
fn meaning(overlays: &[&str], generation: &str, event: &str) -> Option<String> {
    let definitions = annotated_under(overlays).check().unwrap();
    let (block, event) = event.split_once('.').unwrap();
    let blocks = &definitions.model().generation(generation).unwrap().blocks;
    let events = &blocks.iter().find(|other| other.name == block).unwrap().events;
    events[event].meaning.as_ref().map(ToString::to_string)
}

#[test]
fn patterns_add_to_the_default_and_imply_what_goes_without_saying() {
    for (event, expected) in [
        ("L2.REQ", Some("counts: items")),
        ("L2.READ_32B", Some("counts: items, bytes: 32, part_of: READ")),
        ("CORE.STALL", Some("counts: cycles, rate: 1, part_of: BUSY")),
        ("CLOCK.ALL", Some("counts: cycles, rate: 1, clock: true")),
        ("ENGINE_PIXEL.SCALAR", Some("counts: steps, rate: 1, per: cores")),
        ("ENGINE.PRIVATE", None),
    ] {
        assert_eq!(meaning(&[], "one", event).as_deref(), expected, "{event}");
    }
}

#[test]
fn an_heir_inherits_them_and_changes_single_keys_or_starts_afresh() {
    let heir = "generation: two\nextends: one\nmeanings:\n  ENGINE: { events: { VECTOR: { rate: 1 }, SCALAR: items } }";
    let on = |generation, event| meaning(&[heir], generation, event).unwrap();
    assert_eq!(on("two", "ENGINE.VECTOR"), "counts: cycles, rate: 1, per: lanes");
    assert_eq!(on("two", "ENGINE.SCALAR"), "counts: items");
    assert_eq!(on("two", "L2.READ"), "counts: items, bytes: 64");
    assert_eq!(on("one", "ENGINE.VECTOR"), "counts: cycles, rate: 0.25, per: lanes");
}

#[test]
fn an_overlays_event_is_annotated_only_by_the_overlay() {
    let private = "generation: one\nblocks: { L2: { events: { MINE_32B: 9 } } }";
    assert_eq!(meaning(&[private], "one", "L2.MINE_32B"), None);
    let annotated = format!("{private}\nmeanings: {{ L2: {{ events: {{ MINE_*: cycles }} }} }}");
    assert_eq!(meaning(&[&annotated], "one", "L2.MINE_32B").unwrap(), "counts: cycles");
}

#[test]
fn a_name_that_fits_nothing_is_a_warning() {
    for entry in [
        "L3: { default: items }",
        "L2: { events: { HITS: items } }",
        "L2: { events: { HIT: { part_of: ALL } } }",
    ] {
        assert_eq!(warnings_under(&format!("meanings: {{ {entry} }}")), ["no-effect"], "{entry}");
    }
}

#[test]
fn an_impossible_value_is_named() {
    for (keys, expected) in [
        ("{ rate: 0 }", "invalid-value: a rate must be above 0"),
        ("{ bytes: 0 }", "invalid-value: a count moves at least 1 byte"),
        ("{ per: corse }", "unknown-constant"),
        ("{ clock: true }", "`HIT` counts items, so it cannot be a clock"),
        ("requests", "`requests`"),
    ] {
        let overlay =
            format!("generation: one\nmeanings: {{ L2: {{ events: {{ HIT: {keys} }} }} }}");
        let summaries = summaries(&all_diagnostics(&annotated_under(&[&overlay])));
        assert!(
            summaries.iter().any(|summary| summary.contains(expected)),
            "{keys}: {summaries:?}"
        );
    }
}

#[test]
fn wholes_that_go_in_a_circle_do_not_hang_the_checks() {
    let circle = "meanings: { L2: { events: { REQ: { part_of: HIT } } } }\n";
    let counter = super::counter("sum(L2.HIT) / sum(L2.READ) * 100", "percentage");
    assert_eq!(warnings_under(&format!("{circle}{counter}")), [""; 0]);
}
