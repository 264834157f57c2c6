//! Which counters a chip and a set have, and which formula they get.

use gpu_counters::batch::{Batch, Prepared};
use gpu_counters::report::Deltas;
use gpu_counters::{Counters, EvalError, Event, TopologyError};
use gpu_counters_codegen::Sources;

use super::gpu::{OMEGA, names, narrowed, omega, omega_under, open, set};

fn readings(counters: &Counters) -> [(Event, &'static [u64]); 3] {
    [("CLOCK", &[200][..]), ("R0", &[101]), ("R1", &[7])]
        .map(|(name, counts)| (counters.find_event(&format!("RAW_{name}")).unwrap(), counts))
}

#[test]
fn a_counter_has_the_formula_of_its_set() {
    let counters = omega(&[]);
    for (name, right) in [("Draw", 7.0), ("Memory", 202.0)] {
        let in_set = narrowed(&counters, name);
        let reads = in_set.find_public("Reads").unwrap();
        assert_eq!(in_set.evaluate(reads, &readings(&counters)), Ok(right));
    }
}

#[test]
fn a_counter_outside_its_sets_has_no_value() {
    let counters = omega(&[]);
    let reads = counters.find_public("Reads").unwrap();
    let outcome = counters.evaluate(reads, &readings(&counters));
    assert!(matches!(outcome, Err(EvalError::NeedsMetricSet { .. })), "{outcome:?}");
    assert!(Batch::prepare(&counters, [reads]).is_err());
    assert!(
        Prepared::new(&counters, [reads])
            .evaluate(&readings(&counters))
            .all(|value| value.is_err())
    );
}

#[test]
fn counters_of_one_set_refuse_a_counter_of_another() {
    let counters = omega(&[]);
    let reads_of_draw = narrowed(&counters, "Draw").find_public("Reads").unwrap();
    let outcome = narrowed(&counters, "Memory").evaluate(reads_of_draw, &readings(&counters));
    assert!(matches!(outcome, Err(EvalError::ForeignCounter { .. })), "{outcome:?}");
}

#[test]
fn deltas_bring_their_own_set() {
    let counters = omega(&[]);
    let mut deltas = Deltas::new(set(&counters, "Memory"));
    deltas.set(counters.find_event("RAW_R0").unwrap(), 4).unwrap();
    let of_draw = |name| narrowed(&counters, "Draw").find_public(name).unwrap();
    assert_eq!(counters.evaluate_deltas(of_draw("Reads"), &deltas).unwrap().value(), 8.0);
    assert_eq!(
        counters.evaluate_deltas(of_draw("Busy"), &deltas).unwrap_err().to_string(),
        "the readings are of a metric set that lacks Busy; it is in Draw"
    );
}

#[test]
fn trunc_drops_the_fraction_before_the_next_step() {
    let counters = narrowed(&omega(&[("tiles", 2)]), "Draw");
    let busy = counters.find_public("Busy").unwrap();
    assert_eq!(counters.evaluate(busy, &readings(&counters)), Ok(25.0));
}

#[test]
fn a_condition_hides_a_counter_only_where_it_is_known_to_be_false() {
    let unknown = narrowed(&omega(&[]), "Tiles");
    assert_eq!(names(unknown.public()), ["Cycles", "Tile0Jobs", "Tile60Jobs"]);
    let outcome = unknown.has_counter(unknown.find_public("Tile0Jobs").unwrap());
    assert!(matches!(outcome, Err(TopologyError::MissingConstant { name: "tile_mask", .. })));

    // An f64 could not tell the last two masks apart.
    for (mask, present, absent) in [
        (1, &["Cycles", "Tile0Jobs"][..], &["Tile60Jobs"][..]),
        (1 << 60, &["Cycles", "Tile60Jobs"], &["Tile0Jobs"]),
        (1 << 60 | 1, &["Cycles", "Tile0Jobs", "Tile60Jobs"], &[]),
    ] {
        let counters = narrowed(&omega(&[("tile_mask", mask)]), "Tiles");
        assert_eq!(names(counters.public()), present);
        assert_eq!(names(counters.absent_counters()), absent);
        assert!(absent.iter().all(|name| counters.find(name).is_none()));
    }
}

#[test]
fn an_erratum_holds_in_the_sets_that_it_names() {
    let counters = omega(&[]);
    let errata_in =
        |counters: &Counters| counters.errata(counters.find_public("Reads").unwrap()).count();
    assert_eq!(errata_in(&narrowed(&counters, "Draw")), 0);
    assert_eq!(errata_in(&narrowed(&counters, "Memory")), 1);
    assert_eq!(errata_in(&counters), 1, "without a set, it may hold");
}

#[test]
fn an_erratum_holds_unless_its_condition_is_known_to_be_false() {
    let errata_with = |constants: &[(&str, u64)]| {
        let counters = omega(constants);
        counters.errata(counters.find_public("Writes").unwrap()).count()
    };
    assert_eq!([&[][..], &[("stepping", 1)], &[("stepping", 2)]].map(errata_with), [1, 1, 0]);
}

#[test]
fn an_events_erratum_reaches_a_counter_only_in_the_sets_that_it_names() {
    let erratum = "CLOCK: { id: 0, errata: [{ description: It stops., sets: Draw }] }";
    let sources = Sources::new().text("sets.yaml", OMEGA.replace("CLOCK: 0", erratum));
    let errata_in = |set| {
        let counters = narrowed(&open(&sources, "omega1"), set);
        counters.errata(counters.find_public("Cycles").unwrap()).count()
    };
    assert_eq!(["Draw", "Memory"].map(errata_in), [1, 0]);
}

#[test]
fn readings_of_one_set_refuse_the_formula_of_another() {
    let counters = omega(&[]);
    let [of_draw, of_memory] =
        ["Draw", "Memory"].map(|set| narrowed(&counters, set).find_public("Reads").unwrap());
    let deltas = Deltas::new(set(&counters, "Memory"));
    let outcome = counters.evaluate(of_draw, &deltas.readings());
    assert!(matches!(outcome, Err(EvalError::OtherMetricSet { .. })), "{outcome:?}");

    let mut prepared = Prepared::new(&counters, [of_draw, of_memory]);
    let values = Vec::from_iter(prepared.evaluate(&deltas.readings()).map(Result::ok));
    assert_eq!(values, [None, Some(0.0)]);
    assert!(Batch::prepare(&counters, [of_draw, of_memory]).is_err());
}

#[test]
fn a_counter_that_was_found_before_the_topology_was_known_has_no_value_without_its_unit() {
    let mut counters = narrowed(&omega(&[]), "Tiles");
    let jobs = counters.find_public("Tile0Jobs").unwrap();
    counters.set_constant("tile_mask", 2).unwrap();
    let outcome = counters.evaluate(jobs, &readings(&counters));
    assert!(matches!(outcome, Err(EvalError::AbsentCounter { .. })), "{outcome:?}");
    assert!(Batch::prepare(&counters, [jobs]).is_err());
}

#[test]
fn a_counter_needs_the_units_of_those_that_it_reads_unless_it_says_otherwise() {
    let overlay = omega_under(
        "generation: omega1
defaults: { group: Work, unit: items }
counters:
  Both: { formula: Tile0Jobs + Tile60Jobs, sets: Tiles, description: A sum. }
  Any: { formula: 'max(Tile0Jobs, Tile60Jobs)', when: 1, sets: Tiles, description: A peak. }
  Twice: { formula: 2 * Any, sets: Tiles, description: A product. }",
    );
    let mut counters = open(&overlay, "omega1");
    for (mask, absent) in [(1, &["Tile60Jobs", "Both"][..]), (1 << 60 | 1, &[])] {
        counters.set_constant("tile_mask", mask).unwrap();
        assert_eq!(names(counters.absent_counters()), absent);
    }
}
