//! The unit and the range that `explain` derives.

use gpu_counters::{Counters, Event, Timed};
use gpu_counters_codegen::Definitions;
use gpu_counters_codegen::explain::{Derived, Explainer};
use proptest::prelude::*;

use super::{annotated_under, counter};
use crate::toy::seeded;

/// Returns the definitions with the counter `Mine`, and their counters on the big chip.
fn with_formula(formula: &str) -> (Definitions, Counters) {
    let overlay = format!(
        "generation: one\n{}",
        counter(formula, "ratio").replace("group", "apis: [draw], group")
    );
    let definitions = annotated_under(&[&overlay]).check().unwrap();
    let mut counters = definitions.leak_catalog().by_generation("one", "draw").unwrap();
    counters.set_constant("engines", 4).unwrap();
    counters.set_constant("cores", 24).unwrap();
    (definitions, counters)
}

fn derive(definitions: &Definitions, counters: &Counters) -> Derived {
    let mine = counters.find_public("Mine").unwrap();
    Explainer::new(definitions, counters, mine).unwrap().definition().derived
}

#[test]
fn the_unit_and_the_range_follow_from_the_annotations() {
    for (formula, expected) in [
        ("Busy", "a percentage, from 0 to 100"),
        ("sum(CORE.BUSY) / clock * 100", "a percentage, from 0 to 2400"),
        ("min(sum(CORE.BUSY) / clock * 100, 100)", "a percentage, from 0 to 100"),
        ("if(clock, (1 - sum(L2.MISS) / sum(L2.REQ)) * 100, 0)", "a percentage, from 0 to 100"),
        ("CLOCK.ALL / clock * 100", "a percentage, at least 0"),
        ("sum(CORE.STALL) / sum(CORE.BUSY)", "cycles per cycle, from 0 to 1"),
        ("sum(ENGINE.RESIDENT)", "items, from 0 to 960"),
        ("sum(L2.REQ) - sum(L2.MISS)", "items, at least 0"),
        ("sum(L2.HIT) - sum(L2.MISS)", "items, with no known bounds"),
        ("sum(L2.WAITING) / sum(L2.REQ)", "cycles, at least 0"),
        ("(sum(L2.READ) * 64 - sum(L2.READ_32B) * 32) / 1024", "kilobytes, at least 0"),
        ("sum(L2.WIDE_128B) * 128 / clock", "bytes per cycle, at least 0"),
        ("sum(L2.SENT) * 1e9 / duration_ns", "bytes per second, at least 0"),
        ("sum(L2.REQ) / duration_ns", "items per nanosecond, at least 0"),
        ("CLOCK.TICKS / timer_hertz * 1000", "milliseconds, at least 0"),
        ("sum(ENGINE.PRIVATE)", "no known unit, at least 0"),
        ("sum(CORE.BUSY > 0) / count(CORE.BUSY) * 100", "a percentage, from 0 to 100"),
        ("sum(L2.WIDE_128B) / 8 / 1024", "units of 1,048,576 bytes, at least 0"),
        ("sum(L2.WIDE_128B) * 128 / duration_ns", "bytes per nanosecond, at least 0"),
        ("cores * 2", "no known unit, always 48"),
    ] {
        let (definitions, counters) = with_formula(formula);
        assert_eq!(derive(&definitions, &counters).to_string(), expected, "{formula}");
    }
}

/// Makes formulas whose parts are often shares, so that many of them have bounds.
fn formulas() -> impl Strategy<Value = String> {
    let vectors = prop::sample::select(vec![
        "CORE.BUSY",
        "CORE.STALL",
        "CORE.BUSY - CORE.STALL",
        "CORE.STALL / CORE.BUSY",
        "CORE.BUSY / clock",
        "if(CORE.STALL, CORE.BUSY, 0)",
        "CORE.BUSY > CORE.STALL",
        "L2.REQ",
        "L2.HIT",
        "L2.MISS",
        "L2[..3].HIT",
        "L2.HIT / (L2.HIT + L2.MISS)",
        "L2.HIT + L2.MISS",
        "ENGINE.VECTOR",
        "ENGINE.RESIDENT",
    ]);
    let reductions = prop::sample::select(vec!["sum", "sum", "max", "min", "avg", "count"]);
    let reduced = (reductions, vectors).prop_map(|(by, vector)| format!("{by}({vector})"));
    let scalars =
        prop::sample::select(vec!["clock", "clock", "CLOCK.ALL", "Busy", "cores", "0", "1", "100"]);
    let leaves = prop_oneof![reduced, scalars.prop_map(str::to_owned)];
    leaves.prop_recursive(3, 8, 2, |inner| {
        let forms = prop::sample::select(vec![
            "(A + B)",
            "(A - B)",
            "(A * B)",
            "(A / B)",
            "(A / B)",
            "(A / clock)",
            "(A / (A + B))",
            "min(A, B)",
            "max(A, B)",
            "if(A, B, 0)",
            "if(clock, A, B)",
            "abs(A - B)",
            "floor(A)",
            "(A < B)",
        ]);
        (forms, inner.clone(), inner).prop_map(|(form, first, second)| {
            let with_first: Vec<String> =
                form.split('B').map(|piece| piece.replace('A', &first)).collect();
            with_first.join(&second)
        })
    })
}

/// Gives readings that keep to the annotations. Each of the `fills` is a share of what is possible,
/// in quarters, so that nothing and everything are common.
fn readings_of(event: Event, fills: &[u64]) -> Vec<u64> {
    let share = |whole: u64, position: usize| whole * fills[position % fills.len()] / 4;
    let active = share(1024, 0);
    let instances = match event.block().name() {
        "CLOCK" => 1,
        "ENGINE" => 4,
        "L2" => 8,
        _ => 24,
    };
    let reading = |instance: usize| {
        let (busy, requests) = (share(active, 1 + instance), share(4096, 2 + instance));
        let hits = share(requests, 3 + instance * 2);
        match event.name() {
            "ALL" => 1024,
            "ACTIVE" => active,
            "BUSY" => busy,
            "STALL" => share(busy, 4 + instance * 3),
            "REQ" => requests,
            "HIT" => hits,
            "MISS" => requests - hits,
            "VECTOR" => share(active * 6, 5 + instance),
            _ => share(240, 6 + instance),
        }
    };
    (0..instances).map(reading).collect()
}

#[test]
fn no_value_leaves_the_derived_range() {
    let samples = prop::collection::vec(prop::collection::vec(0..=4_u64, 1..8), 12);
    let bounded = std::cell::Cell::new(0);
    let outcome = seeded(300).run(&(formulas(), samples), |(formula, samples)| {
        let (definitions, counters) = with_formula(&formula);
        let derived = derive(&definitions, &counters);
        bounded
            .set(bounded.get() + usize::from(derived.max.is_some() && derived.min < derived.max));
        let mine = counters.find_public("Mine").unwrap();
        for fills in samples {
            let readings: Vec<_> = mine
                .inputs()
                .map(|input| (input.event(), readings_of(input.event(), &fills)))
                .collect();
            let read = |event: Event| {
                readings.iter().find(|(other, _)| *other == event).map(|(_, counts)| &counts[..])
            };
            let checked = counters.evaluate_checked(mine, &Timed::new(&read, 1000)).unwrap();
            let slack = 1e-9 * checked.value().abs().max(1.0);
            let is_within = derived.min.is_none_or(|min| checked.value() >= min - slack)
                && derived.max.is_none_or(|max| checked.value() <= max + slack);
            // The 0 of a division by 0 carries a mark, and is no value of the formula's terms.
            prop_assert!(
                is_within || checked.divided_by_zero(),
                "{} is not {derived}",
                checked.value()
            );
        }
        Ok(())
    });
    outcome.unwrap();
    assert!(bounded.get() >= 30, "only {} formulas had a range to test", bounded.get());
}
