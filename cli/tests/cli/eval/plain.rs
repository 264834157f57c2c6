//! A column per hardware counter: what is given, what is refused, and how it is written.

use serde_json::{Value, json};

use super::support::*;
use crate::run::Outcome;

#[test]
fn gives_every_counter_whose_inputs_are_there_with_the_labels() {
    let outcome = eval(format!("draw,{BUSY},{CYCLES},{TEX}\nsky,200,800,50,20\n"), RASTER);
    assert_says(&outcome.stderr, &["whose readings are not there"]);
    let result = outcome.json();
    assert_eq!(result["samples"][0]["labels"], json!({"draw": "sky"}));
    assert_eq!(values(&result, "GPUBusy"), [25.0]);
    assert_eq!(values(&result, "TexUnitBusy"), [25.0]);
    assert_eq!(each(&result, "values", "Fetches"), [Value::Null]);
}

#[test]
fn gives_named_counters_of_both_kinds_in_their_order() {
    let file = format!("{BUSY},{CYCLES},{TEX}\n1,3,7,9\n");
    let names = "TEX1_BUSY_CYCLES gpubusy TEX_BUSY_CYCLES_sum";
    assert_eq!(
        eval(file, &format!("{RASTER} {names} --format csv")).ok(),
        "TEX1_BUSY_CYCLES,GPUBusy,TEX_BUSY_CYCLES_sum,marks\n9,33.33333333333333,16,\n"
    );
}

#[test]
fn a_name_that_is_unknown_or_lacks_a_reading_is_an_error() {
    let file = format!("{BUSY}\n1\n");
    assert_says(&eval(&file, &format!("{RASTER} GPUBussy")).fails(1), &["`GPUBusy`"]);
    assert_says(&eval(&file, &format!("{RASTER} GPUBusy")).fails(1), &["no reading of", CYCLES]);
}

#[test]
fn a_missing_constant_leaves_a_counter_out_and_says_so() {
    let file = format!("{BUSY},TIMER_TICKS\n1,500\n");
    let outcome = eval(&file, RASTER);
    assert_says(&outcome.stderr, &["left out GPUTime", "--set hertz="]);
    assert_eq!(each(&outcome.json(), "values", "GPUTime"), [Value::Null]);
    eval(&file, &format!("{RASTER} GPUTime")).fails(1);
    let result = eval(&file, &format!("{RASTER} --set hertz=1e9")).json();
    assert_eq!(values(&result, "GPUTime"), [500.0]);
}

#[test]
fn some_instances_are_an_error_that_names_the_rest_and_the_override() {
    let target = "--generation raster";
    let outcome = eval(format!("{BUSY},{TEX}\n10,1,2\n"), target);
    assert_eq!(outcome.stdout, "");
    assert_says(&outcome.fails(1), &["instances 2 to 63", "`--set TEX.instances=2`"]);
    let holed = format!("{BUSY},TEX0_BUSY_CYCLES,TEX5_BUSY_CYCLES\n10,1,2\n");
    assert_says(&eval(&holed, target).fails(1), &["1 to 4, 6 to 63", "`--set TEX.mask=0x21`"]);
    let result = eval(&holed, &format!("{target} --set TEX.mask=0x21")).json();
    assert_eq!(values(&result, "TexUnitBusy"), [20.0]);
}

#[test]
fn nothing_in_an_absent_instance_changes_a_result() {
    let rows = ["10,1,2,999999", "10,1,2,fused off", "10,1,2,", "10,1,2,-1", "10,1,2"].join("\n");
    let result = eval(format!("{BUSY},{TEX},TEX2_BUSY_CYCLES\n{rows}"), RASTER).json();
    assert_eq!(values(&result, "TexUnitBusy"), [20.0; 5]);
}

#[test]
fn an_empty_cell_is_an_error_with_its_place_unless_allowed() {
    let file = format!("{BUSY},{TEX}\n10,1,2\n\n10,1,\n");
    assert_says(&eval(&file, RASTER).fails(1), &["row 4, column 3 (TEX1_BUSY_CYCLES)", "empty"]);
    let outcome = eval(&file, &format!("{RASTER} --allow-missing"));
    assert_says(&outcome.stderr, &["no value in some samples for TexUnitBusy"]);
    assert_eq!(each(&outcome.json(), "values", "TexUnitBusy"), [json!(20.0), Value::Null]);
}

#[test]
fn a_misspelt_or_impossible_column_does_not_pass_in_silence() {
    for name in ["CLOCK_ALL_CYCLS", "CLCOK_ALL_CYCLES", "TEX_BUSY_CYCLES"] {
        assert_says(&eval(format!("{BUSY},{name}\n1,2\n"), RASTER).stderr, &["warning", name]);
    }
    let labelled = eval(format!("{BUSY},frame_id,GPUBusy\n1,2,3\n"), RASTER);
    assert!(!labelled.stderr.contains("warning"), "{}", labelled.stderr);
    let beyond = format!("{BUSY},TEX64_BUSY_CYCLES\n1,2\n");
    let message = eval(beyond, "--generation raster").fails(1);
    assert_says(&message, &["TEX64_BUSY_CYCLES", "which has 64"]);
}

#[test]
fn two_columns_of_one_reading_must_agree() {
    let file = format!("{BUSY},{}\n5,5\n5,6\n", BUSY.to_lowercase());
    assert_says(&eval(file, RASTER).fails(1), &["row 3, column 2", "another column"]);
}

#[test]
fn a_file_with_nothing_to_compute_is_an_error_and_one_without_rows_is_not() {
    assert_says(&eval("a,b\n1,2\n", RASTER).fails(1), &["no column is a hardware counter", "a, b"]);
    assert_says(&eval(format!("{CYCLES}\n1\n"), RASTER).fails(1), &["no public counter"]);
    assert_says(&eval("", RASTER).fails(1), &["in.csv is empty"]);
    assert_eq!(eval(BUSY, RASTER).json(), json!({"samples": []}));
}

#[test]
fn no_label_is_written_as_a_formula_or_steers_a_terminal() {
    let file = format!("=x,{BUSY}\n=1+1,1\n@a,1\n-5,1\n\x1b[2J,1\n");
    let csv = eval(&file, &format!("{RASTER} GPUBusyCycles --format csv")).ok();
    assert!(csv.starts_with("'=x,GPUBusyCycles,marks\n'=1+1,1,\n'@a,1,\n-5,1,\n"), "{csv}");
    assert!(!eval(&file, &format!("{RASTER} --format text")).ok().contains('\x1b'));
}

/// Evaluates rows of a time and a signed delta.
fn levels(rows: &str, flags: &str) -> Outcome {
    eval(format!("t,WAVES_LEVEL\n{rows}"), &format!("{RASTER} WAVES_LEVEL {flags}"))
}

#[test]
fn a_stream_keeps_the_running_sum_of_signed_deltas() {
    let level = |outcome: Outcome| values(&outcome.json(), "WAVES_LEVEL");
    assert_eq!(level(levels("0,10\n1,5\n2,-12", "--streaming")), [10.0, 15.0, 3.0]);
    assert_eq!(level(levels("0,10\n1,65534", "--streaming --delta-bits 16")), [10.0, 8.0]);
    assert_eq!(level(levels("0,10\n1,10\n2,10", "--streaming --total")), [20.0]);
    assert_eq!(level(levels("0,10\n1,5", "")), [10.0, 5.0]);
}

#[test]
fn a_stream_refuses_what_would_spoil_its_levels() {
    assert_says(&levels("0,-1", "").fails(1), &["row 2", "--streaming"]);
    assert_says(&levels("0,65534", "--streaming").fails(1), &["row 2", "--delta-bits"]);
    assert_says(&levels("0,1\n1,", "--streaming --allow-missing").fails(1), &["row 3", "empty"]);
    levels("0,1", "--delta-bits 16").fails(2);
}

#[test]
fn text_has_a_block_for_each_sample_where_the_counters_are_many() {
    let file = format!("draw,{BUSY},{CYCLES},{TEX}\nsky,3,7,1,2\nidle,0,7,0,0\n");
    let names =
        format!("GPUBusy GPUBusyCycles TexUnitBusy {BUSY} {CYCLES} {}", TEX.replace(',', " "));
    insta::assert_snapshot!(eval(file, &format!("{RASTER} --format text {names}")).ok());
}

#[test]
fn a_table_is_aligned_by_the_width_that_a_terminal_shows() {
    let file = format!("draw,{BUSY}\n天空盒,1\nBa\u{308}r,2\n");
    let text = eval(file, &format!("{RASTER} GPUBusyCycles --format text")).ok();
    assert_eq!(text, "draw    GPUBusyCycles\n天空盒  1\nBa\u{308}r     2\n");
}

#[test]
fn a_long_table_keeps_its_one_header_and_the_widths_of_its_first_rows() {
    let file = format!("draw,{BUSY}\n{}a late and long name,2\n", "sky,1\n".repeat(400));
    let text = eval(file, &format!("{RASTER} GPUBusyCycles --format text")).ok();
    let rows = "sky   1\n".repeat(400);
    assert_eq!(text, format!("draw  GPUBusyCycles\n{rows}a late and long name  2\n"));
    assert_eq!(eval(BUSY, &format!("{RASTER} --format text")).ok(), "no samples\n");
}
