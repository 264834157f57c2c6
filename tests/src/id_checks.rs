//! The checks of event ids: `id-too-wide`, `wrong-event-id` and `unconfirmed-ids`.

use gpu_counters_codegen::Sources;

use crate::toy::{all_diagnostics, codes, file, summaries, toy_under, warnings_of};

const LISTED: &str = include_str!("../data/listed.yaml");

fn listed_under(overlay: &str) -> Sources {
    Sources::new().text("listed.yaml", LISTED).text("overlay.yaml", file(overlay))
}

#[track_caller]
fn assert_one_warning(sources: &Sources, expected: &str) {
    let warnings = warnings_of(sources);
    assert!(warnings.len() == 1 && warnings[0].contains(expected), "{warnings:#?}");
}

#[test]
fn an_id_must_fit_whether_it_is_declared_or_listed_on_any_variant() {
    let with_bus = |keys: &str| {
        let bus = "blocks: { BUS: { instances: 1, slots: 1, event_bits: 4, events: { A: 15 } } }";
        let asic = "asics: { odd: { variant: odd, topology: { cores: 1, hertz: 1 } } }";
        toy_under(&[&format!("generation: toy2\nextends: toy1\n{bus}\n{asic}\n{keys}")])
    };
    assert!(warnings_of(&with_bus("variants: { odd: { BUS: { A: 14 } } }")).is_empty());
    for (keys, expected) in [
        ("variants: { odd: { BUS: { A: 16 } } }", "`BUS.A` has the id 16 on the variant `odd`"),
        (
            "variants: { odd: {} }\nevent_lists: { BUS: { events: 15 A B C } }",
            "`BUS.B` has the id 16",
        ),
        (
            "event_lists: { BUS: { events: 14 B A, variants: { odd: 20 B } } }",
            "`BUS.B` has the id 20 on the variant `odd`",
        ),
    ] {
        assert_one_warning(&with_bus(keys), &format!("id-too-wide: {expected}"));
    }
}

#[test]
fn a_block_that_only_a_list_has_takes_its_width_from_there() {
    for width in [
        "block: { instances: 1, slots: 1, event_bits: 2 }",
        "block: { instances: 1, slots: 1 }, registers: { event_bits: 2, slots: [{ select: 4, low: 8 }] }",
    ] {
        let list =
            format!("generation: toy1\nevent_lists: {{ BUS: {{ {width}, events: 3 A B }} }}");
        assert_one_warning(&toy_under(&[&list]), "`BUS.B` has the id 4 on toy1");
    }
}

#[test]
fn an_id_has_1_to_32_bits() {
    for bits in [0, 33] {
        let heir =
            format!("generation: toy2\nextends: toy1\nblocks: {{ L2: {{ event_bits: {bits} }} }}");
        assert_eq!(codes(&toy_under(&[&heir]).check().unwrap_err()), ["invalid-value"]);
    }
}

#[test]
fn a_listed_name_must_have_its_id_however_it_gets_one() {
    for events in [
        "SEL_SPILLS: 9",
        "SEL_SPILLS: { same_as: SEL_BUSY }",
        "MINE: { id: 9, aliases: [SEL_SPILLS] }",
    ] {
        let overlay =
            format!("generation: list1\nblocks: {{ CORE: {{ events: {{ {events} }} }} }}");
        assert_one_warning(&listed_under(&overlay), "wrong-event-id: `CORE.SEL_SPILLS` has the id");
    }
    let on_variant = file("generation: list1\nvariants: { odd: { CORE: { SEL_CYCLES: 30 } } }");
    let sources = Sources::new().texts([("listed.yaml", LISTED), ("odd.yaml", &on_variant)]);
    let expected = "odd.yaml wrong-event-id: `CORE.SEL_CYCLES` has the id 30 on the variant `odd`";
    assert_one_warning(&sources, expected);
}

#[test]
fn a_private_name_may_have_any_id_of_a_lower_layer() {
    // The first id is declared, the second is read by a formula, and the third is only listed.
    let private = "generation: list1\nblocks: { CORE: { events: { A: 0, B: 2, C: 7 } } }";
    assert!(all_diagnostics(&listed_under(private)).is_empty());
    // The variant `late` gives this id to `BUSY`.
    let private = "generation: toy1\nblocks: { CORE: { events: { MINE: 9 } } }";
    assert!(all_diagnostics(&toy_under(&[private])).is_empty());

    let moved =
        "generation: toy1\nreplace: { events: [L2.HIT] }\nblocks: { L2: { events: { HIT: 2 } } }";
    assert_one_warning(&toy_under(&[moved]), "duplicate-event-id");
}

fn notes_of(sources: &Sources) -> Vec<String> {
    let definitions = sources.check().unwrap();
    assert!(definitions.warnings().is_empty(), "{}", definitions.warnings());
    let notes = summaries(definitions.diagnostics());
    assert_eq!(definitions.diagnostics().note_count(), notes.len());
    notes.iter().map(|note| note.replace("overlay.yaml unconfirmed-ids: ", "")).collect()
}

#[test]
fn an_inherited_list_confirms_nothing_and_an_own_one_does() {
    let heir = "generation: list2\nextends: list1";
    assert_eq!(
        notes_of(&listed_under(heir)),
        [
            "list2 inherits 5 ids of `CORE` from list1, unconfirmed",
            "list2 inherits 2 ids of `BUS` from list1, unconfirmed"
        ]
    );
    let with_list = format!("{heir}\nevent_lists: {{ CORE: {{ inherit: true }} }}");
    assert!(notes_of(&listed_under(&with_list)).is_empty());
    let with_gap = format!("{heir}\nevent_lists: {{ CORE: {{ events: 1 SEL_BUSY SEL_WAVES }} }}");
    assert_eq!(
        notes_of(&listed_under(&with_gap)),
        ["list2 inherits 1 id of `CORE` from list1, unconfirmed"]
    );
}

#[test]
fn a_confirmation_holds_for_one_generation() {
    let confirmed =
        "generation: list2\nextends: list1\nconfirmed_ids: { CORE: The manual., BUS: The manual. }";
    assert!(notes_of(&listed_under(confirmed)).is_empty());
    let next =
        listed_under(confirmed).text("overlay.yaml", file("generation: list3\nextends: list2"));
    assert_eq!(notes_of(&next).len(), 2);

    let without_block = file("generation: list2\nremove: { blocks: [CORE], counters: [Waves] }");
    assert!(notes_of(&listed_under(confirmed).text("overlay.yaml", without_block)).is_empty());
}

#[test]
fn a_confirmation_must_have_something_to_confirm() {
    let idle = toy_under(&["generation: toy1\nconfirmed_ids: { L2: The manual. }"]);
    assert_one_warning(&idle, "no-effect: toy1 inherits no unconfirmed id of `L2`");
    let misspelt =
        toy_under(&["generation: toy2\nextends: toy1\nconfirmed_ids: { L3: The manual. }"]);
    assert_eq!(codes(&misspelt.check().unwrap_err()), ["unknown-block"]);
}
