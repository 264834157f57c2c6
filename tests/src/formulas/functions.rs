//! `count`, `abs`, `floor`, `ceil` and the comparisons, at their edges.

use gpu_counters::batch::Prepared;
use gpu_counters::{
    Checked, Counter, Counters, EvalError, Event, Operator, Reading, Readings, Reduction,
};
use gpu_counters_codegen::compare;
use proptest::prelude::*;

use super::random::{compile, overlay};
use crate::toy::{codes, seeded, toy_under, toy_with};

/// Gives every event the same reading.
struct Everywhere(Reading<'static>);

impl Readings<'static> for Everywhere {
    fn read(&self, _: Event) -> Reading<'static> {
        self.0
    }
}

const COUNTS: Reading<'static> = Reading::counts(&[0, 1, 2, 3, 4, 5, 6, 7]);

/// Evaluates a formula where `L2` has the instances of a mask, alone and in a prepared selection.
fn evaluate(formula: &str, mask: u64, reading: Reading<'static>) -> Result<Checked, EvalError> {
    let (mut counters, selection) = compile(&[formula]);
    counters.set_instance_mask(counters.block("L2").unwrap(), &[mask]).unwrap();
    let readings = Everywhere(reading);
    let alone = counters.evaluate_checked(selection[0], &readings);
    let mut prepared = Prepared::new(&counters, selection);
    let together = prepared.evaluate_checked(&readings).next().unwrap();
    assert_eq!(together.map_err(|error| error.cause()), alone, "{formula}");
    alone
}

#[test]
fn count_gives_the_present_instances_whatever_they_read() {
    for (formula, mask, expected) in [
        ("count(L2.HIT)", 0xff, 8.0),
        ("count(L2.HIT)", 0b1, 1.0),
        ("count(L2.HIT)", 0b1011_0001, 4.0),
        ("count(L2[..5].HIT)", 0b1011_0001, 2.0),
        ("count(L2[..2].HIT / CORE[..2].BUSY)", 0b1101, 1.0),
        ("count(L2.HIT > 4)", 0xff, 8.0),
        ("sum(L2.HIT > 4)", 0xff, 3.0),
        ("count(CLOCK.CYCLES) + count(L2[3].HIT)", 0xff, 2.0),
        ("count(cores / 0)", 0xff, 1.0),
        ("sum(L2.HIT * count(cores))", 0xff, 28.0),
    ] {
        let checked = evaluate(formula, mask, COUNTS).unwrap();
        assert_eq!((checked.value(), checked.divided_by_zero()), (expected, false), "{formula}");
    }
}

#[test]
fn count_fails_where_the_sum_does() {
    let only_sum = Reading::MISSING.with(Reduction::Sum, 40.0);
    for (vector, mask, reading) in [
        ("L2[..2].HIT", 0b100, COUNTS),
        ("L2[..2].HIT + 1", 0b100, COUNTS),
        ("L2[1].HIT + 1", 0b100, COUNTS),
        ("L2.HIT", 0xff, Reading::MISSING),
        ("L2.HIT", 0xff, Reading::counts(&[1, 2])),
        ("L2.HIT * 2", 0xff, Reading::counts(&[1, 2])),
        ("L2[..2].HIT", 0xff, only_sum),
    ] {
        let error = evaluate(&format!("sum({vector})"), mask, reading).unwrap_err();
        let of_count = evaluate(&format!("count({vector})"), mask, reading).unwrap_err();
        assert_eq!(of_count.to_string(), error.to_string(), "{vector}");
    }
}

#[test]
fn a_ready_made_sum_is_enough_for_a_count_which_is_never_an_estimate() {
    let only_sum = Reading::MISSING.with(Reduction::Sum, 40.0);
    for (formula, reading) in [
        ("count(L2.HIT)", only_sum),
        ("count(L2[..6].HIT)", only_sum.or_estimate()),
        ("count(L2.HIT + L2.MISS)", only_sum.or_estimate()),
    ] {
        let checked = evaluate(formula, 0b1_0101, reading).unwrap();
        assert_eq!((checked.value(), checked.is_estimate()), (3.0, false), "{formula}");
    }
}

#[test]
fn the_mark_of_a_division_by_zero_passes_through_every_function() {
    for (formula, expected) in [
        ("abs(cores / 0)", 0.0),
        ("floor(cores / 0) + ceil(0.5)", 1.0),
        ("cores / 0 < 1", 1.0),
        ("1 <= cores / 0", 0.0),
        ("sum(L2.MISS / L2.HIT == 1)", 7.0),
    ] {
        let checked = evaluate(formula, 0xff, COUNTS).unwrap();
        assert_eq!((checked.value(), checked.divided_by_zero()), (expected, true), "{formula}");
    }
}

#[test]
fn a_comparison_hides_neither_a_missing_reading_nor_a_nan() {
    let not_a_number = "1e308 * cores - 1e308 * cores";
    for sign in ["<", "<=", ">", ">=", "==", "!="] {
        let of_missing = evaluate(&format!("sum(L2.HIT) {sign} 1"), 0xff, Reading::MISSING);
        assert!(matches!(of_missing, Err(EvalError::MissingEvent { .. })), "{sign}");
        for formula in [format!("{not_a_number} {sign} 1"), format!("1 {sign} {not_a_number}")] {
            assert_eq!(evaluate(&formula, 0xff, COUNTS), Err(EvalError::NotFinite), "{formula}");
        }
    }
}

#[test]
fn diff_passes_over_another_arrangement_only_where_the_value_stays() {
    let checked = |formula: &str| toy_under(&[&overlay(&[formula])]).check().unwrap();
    for (old, new, is_change) in [
        ("count(CLOCK.CYCLES)", "CLOCK.CYCLES", true),
        ("count(L2[3].HIT)", "sum(L2[3].HIT)", true),
        ("cores < CLOCK.CYCLES", "CLOCK.CYCLES < cores", true),
        ("floor(CLOCK.CYCLES / 100 * 100)", "floor(CLOCK.CYCLES * 100 / 100)", true),
        ("floor(CLOCK.CYCLES / 3) * cores", "cores * floor(CLOCK.CYCLES / 3)", false),
        ("abs(CLOCK.CYCLES * 2 - cores)", "abs(-cores + 2 * CLOCK.CYCLES)", false),
    ] {
        let changes = compare::definitions(&checked(old), &checked(new), Some("draw"));
        assert_eq!(!changes.is_empty(), is_change, "{old} and {new}");
    }
}

fn assert_rounds_as_std_does(number: f64) {
    for (operator, expected) in [(Operator::Floor, number.floor()), (Operator::Ceil, number.ceil())]
    {
        let result = operator.apply([number; 3]);
        let is_same =
            result.to_bits() == expected.to_bits() || (result.is_nan() && number.is_nan());
        assert!(is_same, "{}({number}) gives {result}", operator.name());
    }
}

#[test]
fn floor_and_ceil_are_exact_for_every_number() {
    let powers = (-2..70).map(|power| 2f64.powi(power));
    for number in powers.chain([0.0, 1.5, f64::MAX, f64::INFINITY, f64::NAN]) {
        for near in [number.next_down(), number, number.next_up()] {
            assert_rounds_as_std_does(near);
            assert_rounds_as_std_does(-near);
        }
    }
    let check = |bits: u64| {
        assert_rounds_as_std_does(f64::from_bits(bits));
        Ok(())
    };
    seeded(5000).run(&any::<u64>(), check).unwrap();
}

fn find(overlay: &str, name: &str) -> (Counters, Counter) {
    let keys = format!("generation: toy1\ndefaults: {{ group: Memory, unit: items }}\n{overlay}");
    let counters = toy_with(&[&keys]).by_generation("toy1", "draw").unwrap();
    let counter = counters.find_public(name).unwrap();
    (counters, counter)
}

#[test]
fn a_functions_name_is_still_free_for_a_helper_a_counter_or_a_constant() {
    let overlay = "constants: { floor: { description: The least. } }
helpers: { count: sum(L2.HIT) }
counters:
  abs: { formula: count - floor, description: Old. }
  Both: { formula: abs(abs) + count(L2.HIT) * count + floor(floor / 8), description: New. }";
    for (name, expected) in [("abs", -72.0), ("Both", 72.0 + 8.0 * 28.0 + 12.0)] {
        let (mut counters, counter) = find(overlay, name);
        counters.set_constant("floor", 100).unwrap();
        assert_eq!(counters.evaluate(counter, &Everywhere(COUNTS)), Ok(expected));
    }
}

#[test]
fn a_comparison_needs_no_quotes_in_yaml() {
    for entry in [
        "{ formula: sum(L2.HIT >= 5) != 0, description: Flow. }",
        "\n    description: Plain.\n    formula: sum(L2.HIT) > 27",
        "\n    description: Folded.\n    formula: >\n      sum(L2.HIT)\n      > 27\n",
    ] {
        let (counters, counter) = find(&format!("counters:\n  Any: {entry}"), "Any");
        assert_eq!(counters.evaluate(counter, &Everywhere(COUNTS)), Ok(1.0), "{entry}");
    }
}

#[test]
fn a_topology_formula_has_the_same_functions() {
    let overlay = "generation: toy2\nextends: toy1
topology: { lanes: floor(cores * 2.5) + abs(1 - cores) + (cores > 2) + count(cores) }";
    let mut counters = toy_with(&[overlay]).by_generation("toy2", "draw").unwrap();
    counters.set_constant("cores", 3).unwrap();
    assert_eq!(counters.constant("lanes"), Some(7 + 2 + 1 + 1));
}

#[test]
fn a_leading_zero_is_a_warning_and_the_number_stays_decimal() {
    let overlay = "generation: toy2\nextends: toy1\ntopology: { lanes: cores * 010 }";
    let definitions = toy_under(&[overlay]).check().unwrap();
    assert_eq!(codes(definitions.warnings()), ["leading-zero"]);
    let mut counters = definitions.leak_catalog().by_generation("toy2", "draw").unwrap();
    counters.set_constant("cores", 3).unwrap();
    assert_eq!(counters.constant("lanes"), Some(30));
}
