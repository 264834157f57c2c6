//! What a doubt silences, how long it lives, and the errata that it gives.

use gpu_counters_codegen::Definitions;

use super::annotated_under;
use crate::toy::{all_diagnostics, codes, summaries};

const SLICED: &str = "
generation: one
defaults: { group: All, unit: items }
helpers: { front: 'sum(L2[..4].REQ)' }
counters:
  Front: { formula: front, description: Requests. }
  Twice: { formula: Front * 2, description: Twice the requests. }
";
const DOUBT: &str = "doubts: [{ counters: Front, check: stale-slice, reason: It reads half. }]";

fn check(overlays: &[&str]) -> Definitions {
    annotated_under(overlays).check().unwrap()
}

fn errata(
    definitions: &Definitions,
    generation: &str,
    api: &str,
    counter: &str,
) -> Vec<&'static str> {
    let counters = definitions.leak_catalog().by_generation(generation, api).unwrap();
    counters
        .errata(counters.find_public(counter).unwrap())
        .map(|erratum| erratum.description())
        .collect()
}

#[test]
fn counters_that_share_a_mistake_share_one_warning_however_many_heirs_they_have() {
    let definitions = check(&[SLICED, "generation: two\nextends: one"]);
    let expected = "overlay.yaml stale-slice: in `Front`, `Twice` (one), this reads only 4 of the 8 instances of L2 on one";
    assert_eq!(summaries(definitions.warnings()), [expected]);
}

#[test]
fn a_doubt_silences_its_counter_and_those_computed_from_it_and_is_their_erratum() {
    let definitions = check(&[&format!("{SLICED}{DOUBT}")]);
    assert_eq!(summaries(definitions.warnings()), [""; 0]);
    assert_eq!(errata(&definitions, "one", "draw", "Front"), ["It reads half."]);
    assert_eq!(errata(&definitions, "one", "compute", "Twice"), ["It reads half."]);
    assert_eq!(errata(&definitions, "one", "draw", "Busy"), [""; 0]);
}

#[test]
fn a_doubt_that_does_not_mislead_is_no_erratum() {
    let harmless = DOUBT.replace("reason", "misleads: false, reason");
    let definitions = check(&[&format!("{SLICED}{harmless}")]);
    assert_eq!(summaries(definitions.warnings()), [""; 0]);
    assert_eq!(errata(&definitions, "one", "draw", "Front"), [""; 0]);
}

#[test]
fn a_doubt_silences_no_other_check_counter_or_api() {
    let on_one_api = DOUBT.replace("reason", "apis: draw, reason");
    let definitions = check(&[&format!("{SLICED}{on_one_api}")]);
    assert_eq!(codes(definitions.warnings()), ["stale-slice"]);
    assert_eq!(errata(&definitions, "one", "compute", "Front"), [""; 0]);

    for (formula, unit, expected) in [
        ("front", "items", "stale-slice"),
        ("Front + sum(L2[..2].HIT)", "items", "stale-slice"),
        ("Front", "cycles", "wrong-unit"),
    ] {
        let mine = format!("generation: one\n{}", super::counter(formula, unit));
        assert_eq!(
            codes(check(&[&format!("{SLICED}{DOUBT}"), &mine]).warnings()),
            [expected],
            "{formula}"
        );
    }
}

#[test]
fn a_doubt_about_a_peak_covers_only_the_same_term_in_other_counters() {
    let doubted = super::counter("sum(ENGINE.VECTOR) / lanes / clock * 100", "percentage")
        .replace("Mine:", "Low:");
    let stated = format!(
        "generation: one\n{doubted}doubts: [{{ counters: Low, check: wrong-peak, reason: It is low. }}]"
    );
    for (formula, expected) in [
        ("100 - Low", &[][..]),
        ("if(clock, Low, 0)", &[]),
        ("Low * cores", &["wrong-peak"]),
        ("Low + sum(ENGINE.SCALAR) / clock * 100", &["wrong-peak"]),
    ] {
        let mine = format!("generation: one\n{}", super::counter(formula, "percentage"));
        let mut given = codes(check(&[&stated, &mine]).warnings());
        // Adding a total to a share is a mistake of scope too, which is beside the point here.
        given.retain(|code| code != "mixed-scope");
        assert_eq!(given, expected, "{formula}");
    }
}

#[test]
fn a_doubt_that_answers_nothing_is_a_warning() {
    let mended = SLICED.replace("[..4]", "");
    for (definitions, doubt) in [
        (mended.as_str(), DOUBT.to_owned()),
        (SLICED, DOUBT.replace("Front", "[Front, Busy]")),
        (SLICED, DOUBT.replace("Front", "[Front, Gone]")),
    ] {
        assert_eq!(
            codes(check(&[&format!("{definitions}{doubt}")]).warnings()),
            ["stale-doubt"],
            "{doubt}"
        );
    }
}

#[test]
fn an_heir_keeps_a_doubt_only_with_the_formula_that_it_was_stated_for() {
    let stated = format!("{SLICED}{DOUBT}");
    for (change, warnings, erratum) in [
        ("", &[][..], &["It reads half."][..]),
        ("helpers: { front: sum(L2.REQ) }", &[], &[]),
        ("blocks: { L2: { instances: 4 } }", &[], &[]),
        ("helpers: { front: 'sum(L2[..2].REQ)' }", &["stale-slice"], &[]),
    ] {
        // The heir is in the doubt's own layer, so only its place in the family tells them apart.
        let heir = crate::toy::file(&format!("generation: two\nextends: one\n{change}"));
        let files = [("stated.yaml", crate::toy::file(&stated)), ("heir.yaml", heir)];
        let definitions = annotated_under(&[]).texts(files).check().unwrap();
        assert_eq!(codes(definitions.warnings()), warnings, "{change}");
        assert_eq!(errata(&definitions, "two", "draw", "Front"), erratum, "{change}");
        assert_eq!(errata(&definitions, "one", "draw", "Front"), ["It reads half."]);
    }
}

#[test]
fn an_heir_without_chips_keeps_a_doubt_about_a_peak() {
    let mine = super::counter("sum(CORE.STALL) / max(CORE.BUSY) * 100", "percentage");
    let doubt = "doubts: [{ counters: Mine, check: wrong-peak, reason: It adds all cores. }]";
    let definitions =
        check(&[&format!("generation: one\n{mine}{doubt}"), "generation: two\nextends: one"]);
    assert_eq!(summaries(definitions.warnings()), [""; 0]);
    assert_eq!(errata(&definitions, "two", "draw", "Mine"), ["It adds all cores."]);
}

#[test]
fn an_overlay_that_mends_or_removes_the_counter_ends_the_doubt_with_no_warning() {
    let stated = format!("{SLICED}{DOUBT}");
    let mending = "generation: one\nreplace: { helpers: [front] }\nhelpers: { front: sum(L2.REQ) }";
    let definitions = check(&[&stated, mending]);
    assert_eq!(summaries(definitions.warnings()), [""; 0]);
    assert_eq!(errata(&definitions, "one", "draw", "Twice"), [""; 0]);

    let removing = "generation: one\nremove: { counters: [Front, Twice] }";
    assert_eq!(summaries(check(&[&stated, removing]).warnings()), [""; 0]);
}

#[test]
fn a_doubt_with_no_check_is_an_erratum_and_silences_nothing() {
    let unchecked = DOUBT.replace("check: stale-slice, ", "");
    let definitions = check(&[&format!("{SLICED}{unchecked}")]);
    assert_eq!(codes(definitions.warnings()), ["stale-slice"]);
    assert_eq!(errata(&definitions, "one", "draw", "Front"), ["It reads half."]);
}

#[test]
fn a_faulty_entry_is_named() {
    for (doubt, expected) in [
        (DOUBT.replace("stale-slice", "stale-slices"), "unknown-name"),
        (DOUBT.replace("stale-slice", "unknown-key"), "unknown-name"),
        (DOUBT.replace(", reason: It reads half.", ""), "missing-key"),
        (DOUBT.replace("It reads half.", "''"), "missing-description"),
        (DOUBT.replace("reason", "generations: two, reason"), "unknown-generation"),
        (DOUBT.replace("It reads half.", "..."), "missing-description"),
        (DOUBT.replace("reason", "apis: paint, reason"), "unknown-api"),
        (DOUBT.replace("Front", "[]"), "no-effect"),
        (DOUBT.replace("reason", "generations: [], reason"), "no-effect"),
    ] {
        let codes = codes(&all_diagnostics(&annotated_under(&[&format!("{SLICED}{doubt}")])));
        assert!(codes.iter().any(|code| code == expected), "{doubt}: {codes:?}");
    }
}
