//! Which formulas each check flags, and which it lets pass.

use super::{annotated_under, counter, warnings_under};
use crate::toy::summaries;

/// Asserts that each formula with its unit gives exactly these warnings.
#[track_caller]
fn assert_verdicts(expected: &[&str], cases: &[(&str, &str)]) {
    let mut faults = Vec::new();
    for (formula, unit) in cases {
        let given = warnings_under(&counter(formula, unit));
        if given != expected {
            faults.push(format!("{formula} in {unit} gives {given:?}"));
        }
    }
    assert!(faults.is_empty(), "expected {expected:?}, but\n{}", faults.join("\n"));
}

#[test]
fn sound_shares_pass() {
    let percentages = [
        "max(CORE.BUSY) / clock * 100",
        "100 * avg(CORE.BUSY) / clock",
        "avg(CORE.BUSY / clock * 100)",
        "sum(CORE.BUSY) / cores / clock * 100",
        "sum(CORE.BUSY) / count(CORE.BUSY) / clock * 100",
        "sum(CORE.STALL) / sum(CORE.BUSY) * 100",
        "sum(CORE.BUSY - CORE.STALL) / sum(CORE.BUSY) * 100",
        "sum(ENGINE.VECTOR) * 4 / lanes / clock * 100",
        "sum(ENGINE.VECTOR) / (cores * clock) * 100",
        "(sum(ENGINE.VECTOR) + sum(ENGINE.SCALAR)) / cores / clock * 100",
        "(sum(ENGINE.VECTOR) + sum(ENGINE.SCALAR)) / 2 / cores / clock * 100",
        "sum(ENGINE.VECTOR) / sum(ENGINE.WAVE_CYCLES) * 100",
        "sum(ENGINE.WAVE_CYCLES) / cores / 40 / clock * 100",
        "sum(ENGINE.RESIDENT) / slots * 100",
        "sum(ENGINE_PIXEL.WAVES) / sum(ENGINE.WAVES) * 100",
        "(1 - sum(L2.MISS) / sum(L2.REQ)) * 100",
        "sum(L2.HIT) / (sum(L2.HIT) + sum(L2.MISS)) / 0.01",
        "sum(L2.HIT) * 100 / max(sum(L2.REQ), 1)",
        "sum(L2.HIT) * 100 / (sum(L2.REQ) + 1)",
        "max(L2.REQ) / avg(L2.REQ) * 100",
        "max(L2.REQ) / sum(L2.REQ) * 100",
        "(max(L2.REQ) - min(L2.REQ)) / avg(L2.REQ) * 100",
        "avg(abs(L2.REQ - avg(L2.REQ))) / avg(L2.REQ) * 100",
        "sum(CORE.BUSY > 0) / count(CORE.BUSY) * 100",
        "if(sum(ENGINE.WAVES) + clock, min(Busy, 100), 0)",
        "Busy * max(CORE.BUSY) / clock",
        "100 - Busy",
        "floor(Busy + 0.5)",
        "sum(L2.SENT) / duration_ns / 1638.4 * 100",
        "Busy * (clock > 5)",
        "sum(ENGINE.SCALAR) / sum(ENGINE.VECTOR) / 5 * 100",
        "CLOCK.TICKS / timer_hertz * 1e9 / duration_ns * 100",
    ];
    assert_verdicts(&[], &percentages.map(|formula| (formula, "percentage")));
}

#[test]
fn sound_counts_pass() {
    assert_verdicts(
        &[],
        &[
            ("sum(L2.REQ) / sum(L2.MISS)", "ratio"),
            ("sum(L2.MISS) / sum(ENGINE.SCALAR) * 1000", "ratio"),
            ("sum(L2.READ) * 64 / clock", "ratio"),
            ("sum(L2.REQ) / max(CORE.BUSY)", "ratio"),
            ("sum(L2.REQ) / duration_ns", "ratio"),
            ("Busy / 100", "ratio"),
            ("sum(ENGINE.SCALAR) / sum(ENGINE.WAVES)", "items"),
            ("sum(ENGINE.WAVE_CYCLES) / clock / cores", "items"),
            ("sum(ENGINE.RESIDENT)", "items"),
            ("sum(L2.READ) + sum(L2.WIDE_128B)", "items"),
            ("sum(L2.READ) * 2 - sum(L2.READ_32B)", "items"),
            ("sum(L2.REQ) - max(L2.REQ)", "items"),
            ("sum(L2.REQ) / 3", "items"),
            ("L2[0].REQ + L2[1].REQ", "items"),
            ("sum(L2[..8].REQ)", "items"),
            ("sum(L2.REQ) / avg(L2.REQ)", "items"),
            ("cores", "items"),
            ("sum(CORE.BUSY > 0)", "items"),
            ("sum(CORE.BUSY * (CORE.STALL == 0))", "cycles"),
            ("sum(ENGINE.SCALAR) / cores", "cycles"),
            ("sum(L2.WAITING) / sum(L2.REQ)", "cycles"),
            ("sum(CORE.BUSY) - sum(ENGINE.WAVES) * setup_cycles", "cycles"),
            ("clock * cores - sum(CORE.BUSY)", "cycles"),
            ("sum(L2.READ) * 64 - sum(L2.READ_32B) * 32", "bytes"),
            ("(sum(L2.READ) - sum(L2.READ_32B)) * 64", "bytes"),
            ("sum(L2.SENT) + sum(L2.WIDE_128B) * 128", "bytes"),
            ("sum(L2.MISS) * 128", "bytes"),
            ("sum(L2.REQ) * bus_bytes", "bytes"),
            ("sum(L2.WIDE_128B) * 128 / sum(ENGINE.WAVES)", "bytes"),
            ("sum(L2.WIDE_128B) / 8", "kilobytes"),
            ("sum(L2.READ) * 512", "bits"),
            ("sum(L2.REQ) * 4", "bits"),
            ("CLOCK.TICKS / timer_hertz * 1000", "milliseconds"),
            ("clock / core_hertz * 1e9", "nanoseconds"),
            ("duration_ns * Busy / 100", "nanoseconds"),
            ("sum(L2.SENT) * 1e9 / duration_ns", "bytes_per_second"),
            ("sum(L2.REQ) * timer_hertz / CLOCK.TICKS", "items_per_second"),
            ("CLOCK.ALL / (duration_ns / 1e9)", "cycles_per_second"),
        ],
    );
}

#[test]
fn nothing_that_lacks_an_annotation_is_judged() {
    let formulas = [
        "sum(ENGINE.PRIVATE) / clock",
        "sum(ENGINE.PRIVATE) + avg(ENGINE.PRIVATE) * 24",
        "clock / sum(ENGINE.PRIVATE) / 24",
        "1 - sum(ENGINE.PRIVATE) * 100",
        "sum(CORE.BUSY) / secret",
        "sum(L2.READ) / (sum(L2.REQ) + sum(ENGINE.PRIVATE))",
    ];
    for unit in gpu_counters::Unit::ALL {
        assert_verdicts(&[], &formulas.map(|formula| (formula, unit.name())));
    }
}

#[test]
fn things_of_different_kinds_do_not_mix() {
    assert_verdicts(
        &["mixed-units"],
        &[
            ("sum(L2.REQ) + sum(CORE.BUSY)", "items"),
            ("sum(L2.REQ) - duration_ns", "items"),
            ("max(sum(L2.SENT), sum(CORE.BUSY))", "bytes"),
            ("if(clock, sum(L2.REQ), sum(ENGINE.RESIDENT))", "items"),
            ("if(sum(L2.REQ) > clock, 1, 0)", "items"),
            ("sum(L2.REQ) - sum(L2.MISS) / sum(L2.REQ) * 100", "percentage"),
            ("sum(L2.REQ) / (sum(L2.MISS) + sum(CORE.BUSY))", "ratio"),
        ],
    );
}

#[test]
fn the_unit_must_be_of_the_formulas_kind() {
    assert_verdicts(
        &["wrong-unit"],
        &[
            ("sum(CORE.BUSY)", "items"),
            ("sum(CORE.BUSY)", "bytes"),
            ("sum(L2.REQ)", "cycles"),
            ("sum(L2.REQ)", "ratio"),
            ("sum(L2.REQ) * 100", "percentage"),
            ("sum(L2.READ) * 64", "items"),
            ("sum(L2.HIT) / sum(L2.REQ) * 100", "items"),
            ("sum(L2.REQ) / clock", "items"),
            ("Busy", "cycles"),
            ("max(CORE.BUSY) / duration_ns * 100", "percentage"),
            ("CLOCK.TICKS", "nanoseconds"),
            ("clock", "milliseconds"),
            ("sum(L2.SENT)", "bytes_per_second"),
            ("sum(L2.READ) * 64e9 / duration_ns", "items_per_second"),
            ("sum(ENGINE.WAVE_CYCLES) / sum(ENGINE.WAVES) / clock * 100", "percentage"),
        ],
    );
}

#[test]
fn data_and_time_must_have_their_factors() {
    assert_verdicts(
        &["wrong-scale"],
        &[
            ("sum(L2.READ) * 32", "bytes"),
            ("(sum(L2.READ) - sum(L2.READ_32B)) * 64 + sum(L2.READ_32B) * 64", "bytes"),
            ("sum(L2.READ) * 64 + sum(L2.READ_32B) * 32", "bytes"),
            ("sum(L2.READ) * 64", "kilobytes"),
            ("sum(L2.READ) * 64 / 1000", "kilobytes"),
            ("sum(L2.SENT) / 1024", "bytes"),
            ("sum(L2.REQ)", "bytes"),
            ("sum(L2.REQ)", "kilobytes"),
            ("sum(L2.REQ)", "bits"),
            ("sum(L2.READ) * 64", "bits"),
            ("sum(L2.REQ) * 64", "kilobytes"),
            ("(sum(L2.READ) * 64 + sum(L2.WIDE_128B) * 96) / clock", "ratio"),
            ("duration_ns", "milliseconds"),
            ("duration_ns / 1024 / 1024", "milliseconds"),
            ("CLOCK.TICKS / timer_hertz", "nanoseconds"),
            ("duration_ns * Busy", "nanoseconds"),
            ("sum(L2.SENT) / duration_ns", "bytes_per_second"),
            ("sum(L2.REQ) / duration_ns", "items_per_second"),
        ],
    );
}

#[test]
fn a_percentage_has_the_factor_100_once() {
    assert_verdicts(
        &["percent-factor"],
        &[
            ("sum(L2.HIT) / sum(L2.REQ)", "percentage"),
            ("sum(L2.READ) / sum(ENGINE.WAVES)", "percentage"),
            ("max(CORE.BUSY) / clock * 1000", "percentage"),
            ("Busy * 100", "percentage"),
            ("min(Busy * 100, 100)", "percentage"),
            ("if(clock, Busy, clock / CLOCK.ALL)", "percentage"),
            ("min(Busy, 1)", "percentage"),
            ("1 - Busy", "percentage"),
            ("sum(CORE.BUSY > 0) / count(CORE.BUSY)", "percentage"),
            ("Busy", "ratio"),
        ],
    );
}

#[test]
fn a_percentage_peaks_near_100_on_every_chip() {
    for (formula, reach, mend) in [
        ("sum(CORE.BUSY) / clock * 100", "2,400% on big", "did you mean `avg` or `max`?"),
        ("min(sum(CORE.BUSY) / clock * 100, 100)", "2,400% on big", "`avg` or `max`"),
        ("sum(CORE.BUSY) / engines / clock * 100", "600% on big", "`cores` for `engines`"),
        ("sum(CORE.BUSY) / 24 / clock * 100", "only 25% on small", "`cores` for the number 24"),
        ("max(CORE.BUSY) / cores / clock * 100", "only 4.17% on big", "leave `cores` out"),
        ("avg(CORE.STALL) / sum(CORE.BUSY) * 100", "only 4.17% on big", "did you mean `sum`?"),
        ("sum(ENGINE.VECTOR) / lanes / clock * 100", "only 25% on big", "`cores` for `lanes`"),
        ("sum(CORE.BUSY > 0) * 100", "2,400% on big", "divide by `cores`"),
        ("sum(ENGINE.SCALAR) / clock * 100", "2,400% on big", "divide by `cores`"),
        ("sum(ENGINE.RESIDENT) / lanes * 100", "1,000% on big", "`slots` for `lanes`"),
        ("sum(L2.HIT) / sum(L2.REQ) * 6400", "6,400% on any chip", "a factor of 0.0156"),
    ] {
        let overlay = format!(
            "generation: one\n{}",
            counter(formula, "percentage").replace("group", "apis: [draw], group")
        );
        let definitions = annotated_under(&[&overlay]).check().unwrap();
        let [summary] = &summaries(definitions.warnings())[..] else {
            panic!("{formula} gives\n{}", definitions.warnings());
        };
        assert!(
            summary.contains(&format!("wrong-peak: in `Mine` (one), this can reach {reach}")),
            "{summary}"
        );
        assert!(definitions.warnings().to_string().contains(mend), "{}", definitions.warnings());
    }
}

#[test]
fn a_literal_count_shows_on_a_cut_down_chip_where_only_one_is_listed() {
    let overlay = format!(
        "generation: two\nextends: one\n{}\
         asics: {{ lone: {{ topology: {{ engines: 4, cores: 16 }}, devices: [{{ id: 3, name: Lone }}] }} }}",
        counter("sum(ENGINE.SCALAR) / 16 / clock * 100", "percentage"),
    );
    let summaries = summaries(annotated_under(&[&overlay]).check().unwrap().warnings());
    assert_eq!(summaries.len(), 1, "{summaries:?}");
    assert!(summaries[0].contains("only 50% on lone cut down to `cores` = 8"), "{summaries:?}");
}

#[test]
fn a_block_that_an_api_shows_in_part_has_no_peak() {
    let divided = counter("max(CORE.BUSY) / engines / clock * 100", "percentage");
    assert_eq!(warnings_under(&divided), ["wrong-peak"]);
    assert_eq!(warnings_under(&divided.replace("group", "apis: [compute], group")), [""; 0]);
}

#[test]
fn a_total_does_not_meet_one_instance() {
    assert_verdicts(
        &["mixed-scope"],
        &[
            ("sum(L2.HIT) + max(L2.MISS)", "items"),
            ("max(sum(L2.HIT), avg(L2.MISS))", "items"),
            ("sum(L2.HIT) - L2[0].MISS", "items"),
            ("sum(ENGINE.SCALAR) / max(ENGINE.WAVES)", "items"),
            ("avg(L2.MISS) / sum(L2.REQ) * 100", "percentage"),
            ("max(L2.HIT) / (sum(L2.HIT) + sum(L2.MISS)) * 100", "percentage"),
            ("avg(ENGINE.SCALAR) / cores", "cycles"),
            ("sum(ENGINE.SCALAR) / cores / engines", "cycles"),
            ("sum(L2.REQ) * cores", "items"),
        ],
    );
}

#[test]
fn a_number_does_not_stand_for_a_unit_count() {
    assert_verdicts(
        &["literal-count"],
        &[
            ("sum(CORE.BUSY) / 24", "cycles"),
            ("sum(ENGINE.VECTOR) * 4 / 96", "cycles"),
            ("sum(L2.REQ) / (clock * 24)", "ratio"),
        ],
    );
}

#[test]
fn a_percentage_is_not_upside_down() {
    let formulas = [
        "sum(L2.REQ) / sum(L2.MISS) * 100",
        "(1 - sum(L2.REQ) / sum(L2.MISS)) * 100",
        "sum(L2.REQ) / (sum(L2.HIT) + sum(L2.MISS)) * 100",
        "100 * (sum(L2.READ) + sum(L2.WIDE_128B)) / sum(L2.READ)",
        "sum(L2.READ) / (sum(L2.READ) - sum(L2.WIDE_128B)) * 100",
        "sum(ENGINE.WAVES) / sum(ENGINE_PIXEL.WAVES) * 100",
        "clock / max(CORE.BUSY) * 100",
        "CLOCK.ALL / clock * 100",
        "slots / sum(ENGINE.RESIDENT) * 100",
    ];
    assert_verdicts(&["inverted-share"], &formulas.map(|formula| (formula, "percentage")));
}

#[test]
fn readings_do_not_cancel() {
    assert_verdicts(
        &["self-cancelling"],
        &[
            ("100 * sum(L2.HIT) / sum(L2.HIT)", "percentage"),
            ("clock - CLOCK.ACTIVE", "cycles"),
            ("(sum(L2.HIT) + sum(L2.MISS)) / (sum(L2.MISS) + sum(L2.HIT))", "ratio"),
            ("max(L2.HIT - L2.MISS) - max(L2.HIT - L2.MISS)", "items"),
        ],
    );
}

#[test]
fn a_slice_covers_its_block_and_a_divisor_is_not_zero() {
    assert_verdicts(
        &["stale-slice"],
        &[
            ("sum(L2[..7].REQ)", "items"),
            ("L2[..1].REQ", "items"),
            ("sum(CORE[..6].BUSY)", "cycles"),
        ],
    );
    assert_verdicts(
        &["zero-divisor"],
        &[
            ("sum(L2.REQ) / 0", "items"),
            ("clock / floor(0.5)", "cycles"),
            ("clock / (cores - cores)", "cycles"),
            ("clock / (0 * cores)", "cycles"),
        ],
    );
}

#[test]
fn a_formula_too_large_to_multiply_out_passes() {
    let product = ["(sum(L2.HIT) + max(L2.HIT) + min(L2.HIT) + L2[0].HIT)"; 30].join(" * ");
    let nested = (0..20).fold("clock".to_owned(), |inner, _| format!("clock / (1 + {inner})"));
    assert_verdicts(&[], &[(&product, "items"), ("clock * 1e300 * 1e300", "cycles")]);
    assert!(warnings_under(&counter(&nested, "ratio")).len() <= 1);
}
