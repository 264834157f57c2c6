//! A row that is not read is reported, and so is a row that looks like a total and is read.

use super::support::*;

const GFX9: &str = "--generation gfx9 --api vulkan GPUBusyCycles";

#[test]
fn rows_of_totals_are_skipped_and_named() {
    for (file, total, count, rows) in [
        ("total-subtotals.csv", 1040.0, 4, "rows 4, 7, 8"),
        ("total-one-row.csv", 250.0, 1, "row 3"),
        ("total-rounded.csv", 123_456_789_012.0, 2, "row 4"),
        ("commented-row.csv", 500.0, 2, "row 3"),
    ] {
        let outcome = eval_input(&format!("{file} {GFX9} --total"));
        assert_says(&outcome.stderr, &[&format!("{file}, {rows}: skipped")]);
        let result = outcome.json();
        assert_eq!(values(&result, "GPUBusyCycles"), [total]);
        assert_eq!(result["samples"][0]["count"], count);
    }
}

#[test]
fn a_row_with_only_one_sign_of_a_total_is_read_with_a_warning() {
    for last_row in
        ["Total,7,90", "Gesamt,30,300", "sky Average,15,150", "Max,20,200", "(total),31,300"]
    {
        let file = format!("draw,{BUSY},{CYCLES}\nsky,10,100\nsea,20,200\n{last_row}\n");
        let outcome = eval(file, &format!("{RASTER} GPUBusy"));
        assert_says(&outcome.stderr, &["warning", "row 4"]);
        assert_eq!(values(&outcome.json(), "GPUBusy").len(), 3);
    }
}

#[test]
fn a_profile_has_no_row_of_totals() {
    let outcome = eval_input("kernel-named-sum.csv --device 1002:740f --total Wavefronts");
    assert_eq!(outcome.stderr, "");
    assert_eq!(values(&outcome.json(), "Wavefronts"), [4096.0]);
}

#[test]
fn a_second_table_is_an_error_at_its_header() {
    let outcome = eval_input("two-tables.csv --device 1002:740f Wavefronts --total");
    assert_says(&outcome.fails(1), &["row 4", "a second table"]);
}

#[test]
fn three_zeros_beside_bare_numbers_may_be_thousands() {
    let arguments = format!("thousands-point.csv {GFX9}");
    assert_says(&eval_input(&arguments).fails(1), &["--decimal"]);
    let result = eval_input(&format!("{arguments} --decimal comma")).json();
    assert_eq!(values(&result, "GPUBusyCycles")[0], 3000.0);
}
