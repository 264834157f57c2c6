//! A column per hardware counter: what is given, what is refused, and how it is written.

use serde_json::json;

use super::*;

#[test]
fn gives_every_counter_whose_inputs_are_there_with_the_labels() {
    let outcome = eval(format!("draw,{BUSY},{ALWAYS},{TA}\nsky,200,800,50,20\n"), GFX9);
    assert_says(&outcome.stderr, &["whose readings are not there"]);
    let result = outcome.json();
    assert_eq!(result["samples"][0]["labels"], json!({"draw": "sky"}));
    assert_eq!(values(&result, "GPUBusy"), [25.0]);
    assert_eq!(values(&result, "TexUnitBusy"), [25.0]);
    assert_eq!(each(&result, "values", "PrimitivesIn"), [Value::Null]);
}

#[test]
fn gives_named_counters_of_both_kinds_in_their_order() {
    let file = format!("{BUSY},{ALWAYS},{TA}\n1,3,7,9\n");
    let names = "TA1_PERF_SEL_TA_BUSY gpubusy TA_PERF_SEL_TA_BUSY_sum";
    assert_eq!(
        eval(file, &format!("{GFX9} {names} --format csv")).ok(),
        "TA1_PERF_SEL_TA_BUSY,GPUBusy,TA_PERF_SEL_TA_BUSY_sum,marks\n9,33.33333333333333,16,\n"
    );
}

#[test]
fn a_name_that_is_unknown_or_lacks_a_reading_is_an_error() {
    let file = format!("{BUSY}\n1\n");
    assert_says(&eval(&file, &format!("{GFX9} GPUBussy")).fails(1), &["`GPUBusy`"]);
    assert_says(&eval(&file, &format!("{GFX9} GPUBusy")).fails(1), &["no reading of", ALWAYS]);
}

#[test]
fn a_missing_constant_leaves_a_counter_out_and_says_so() {
    let file = format!("{BUSY},GPUTime_BOTTOM_TO_BOTTOM_DURATION\n1,500\n");
    let outcome = eval(&file, GFX9);
    assert_says(&outcome.stderr, &["left out GPUTime", "--set timestamp_frequency="]);
    assert_eq!(each(&outcome.json(), "values", "GPUTime"), [Value::Null]);
    eval(&file, &format!("{GFX9} GPUTime")).fails(1);
    let result = eval(&file, &format!("{GFX9} --set timestamp_frequency=1e9")).json();
    assert_eq!(values(&result, "GPUTime"), [500.0]);
}

#[test]
fn some_instances_are_an_error_that_names_the_rest_and_the_override() {
    let target = "--generation gfx9 --api vulkan";
    let outcome = eval(format!("{BUSY},{TA}\n10,1,2\n"), target);
    assert_eq!(outcome.stdout, "");
    assert_says(&outcome.fails(1), &["instances 2 to 63", "`--set TA.instances=2`"]);
    let holed = format!("{BUSY},TA0_PERF_SEL_TA_BUSY,TA5_PERF_SEL_TA_BUSY\n10,1,2\n");
    assert_says(&eval(&holed, target).fails(1), &["1 to 4, 6 to 63", "`--set TA.mask=0x21`"]);
    let result = eval(&holed, &format!("{target} --set TA.mask=0x21")).json();
    assert_eq!(values(&result, "TexUnitBusy"), [20.0]);
}

#[test]
fn nothing_in_an_absent_instance_changes_a_result() {
    let rows = ["10,1,2,999999", "10,1,2,fused off", "10,1,2,", "10,1,2,-1", "10,1,2"].join("\n");
    let result = eval(format!("{BUSY},{TA},TA2_PERF_SEL_TA_BUSY\n{rows}"), GFX9).json();
    assert_eq!(values(&result, "TexUnitBusy"), [20.0; 5]);
}

#[test]
fn an_empty_cell_is_an_error_with_its_place_unless_allowed() {
    let file = format!("{BUSY},{TA}\n10,1,2\n\n10,1,\n");
    assert_says(&eval(&file, GFX9).fails(1), &["row 4, column 3 (TA1_PERF_SEL_TA_BUSY)", "empty"]);
    let outcome = eval(&file, &format!("{GFX9} --allow-missing"));
    assert_says(&outcome.stderr, &["no value in some samples for TexUnitBusy"]);
    assert_eq!(each(&outcome.json(), "values", "TexUnitBusy"), [json!(20.0), Value::Null]);
}

#[test]
fn a_misspelt_or_impossible_column_does_not_pass_in_silence() {
    for name in ["CPF_PERF_SEL_ALWAYS_CONT", "CFP_PERF_SEL_ALWAYS_COUNT", "TA_PERF_SEL_TA_BUSY"] {
        assert_says(&eval(format!("{BUSY},{name}\n1,2\n"), GFX9).stderr, &["warning", name]);
    }
    let labelled = eval(format!("{BUSY},frame_id,GPUBusy\n1,2,3\n"), GFX9);
    assert!(!labelled.stderr.contains("warning"), "{}", labelled.stderr);
    let beyond = format!("{BUSY},TA64_PERF_SEL_TA_BUSY\n1,2\n");
    let message = eval(beyond, "--generation gfx9 --api vulkan").fails(1);
    assert_says(&message, &["TA64_PERF_SEL_TA_BUSY", "which has 64"]);
}

#[test]
fn two_columns_of_one_reading_must_agree() {
    let file = format!("{BUSY},{}\n5,5\n5,6\n", BUSY.to_lowercase());
    assert_says(&eval(file, GFX9).fails(1), &["row 3, column 2", "another column"]);
}

#[test]
fn a_file_with_nothing_to_compute_is_an_error_and_one_without_rows_is_not() {
    assert_says(&eval("a,b\n1,2\n", GFX9).fails(1), &["no column is a hardware counter", "a, b"]);
    assert_says(&eval(format!("{ALWAYS}\n1\n"), GFX9).fails(1), &["no public counter"]);
    assert_says(&eval("", GFX9).fails(1), &["in.csv is empty"]);
    assert_eq!(eval(BUSY, GFX9).json(), json!({"samples": []}));
}

#[test]
fn no_label_is_written_as_a_formula_or_steers_a_terminal() {
    let file = format!("=x,{BUSY}\n=1+1,1\n@a,1\n-5,1\n\x1b[2J,1\n");
    let csv = eval(&file, &format!("{GFX9} GPUBusyCycles --format csv")).ok();
    assert!(csv.starts_with("'=x,GPUBusyCycles,marks\n'=1+1,1,\n'@a,1,\n-5,1,\n"), "{csv}");
    assert!(!eval(&file, &format!("{GFX9} --format text")).ok().contains('\x1b'));
}

const GFX10: &str = "--generation gfx10 --api dx12 --set SQ.instances=1 SQ0_PERF_SEL_LEVEL_WAVES";

fn levels(rows: &str, flags: &str) -> Outcome {
    eval(format!("t,SQ0_PERF_SEL_LEVEL_WAVES\n{rows}"), &format!("{GFX10} {flags}"))
}

#[test]
fn a_stream_keeps_the_running_sum_of_signed_deltas() {
    let level = |outcome: Outcome| values(&outcome.json(), "SQ0_PERF_SEL_LEVEL_WAVES");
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
    let text = eval(
        format!("draw,{BUSY},{ALWAYS},{TA}\nsky,3,7,1,2\n"),
        &format!(
            "{GFX9} --format text GPUBusy GPUBusyCycles TexUnitBusy {} {BUSY} {ALWAYS}",
            TA.replace(',', " ")
        ),
    )
    .ok();
    let lines: Vec<_> =
        text.lines().map(|it| it.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    assert_eq!(
        lines[..4],
        ["draw: sky", "GPUBusy 42.8571 %", "GPUBusyCycles 3 cycles", "TexUnitBusy 66.6667 %"]
    );
}
