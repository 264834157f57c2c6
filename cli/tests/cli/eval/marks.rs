//! The marks that say how far a value can be trusted, and where its readings come from.

use super::support::*;

#[test]
fn every_format_tells_a_true_zero_from_a_division_by_zero() {
    let file = format!("{BUSY},{CYCLES}\n0,5\n0,0\n");
    let written = |format| eval(&file, &format!("{RASTER} GPUBusy --format {format}"));
    let result = written("json").json();
    assert_eq!(values(&result, "GPUBusy"), [0.0, 0.0]);
    assert_eq!(marks(&result, "GPUBusy"), ["", "divided_by_zero"]);
    assert_eq!(written("csv").ok(), "GPUBusy,marks\n0,\n0,divided_by_zero: GPUBusy\n");
    assert_eq!(written("text").ok(), "GPUBusy\n0\n0 (divided by zero)\n");
}

#[test]
fn a_sum_serves_a_maximum_only_on_request_or_on_one_instance() {
    let file = "SQ_LDS_BANK_CONFLICT,GRBM_GUI_ACTIVE\n33440,800\n";
    let refusal = eval(file, &format!("{EIGHT_DIES} LDSBankConflict")).fails(1);
    assert_says(&refusal, &["maximum", "GRBM_GUI_ACTIVE", "--estimate"]);
    let result = eval(file, &format!("{EIGHT_DIES} LDSBankConflict --estimate")).json();
    assert_eq!(values(&result, "LDSBankConflict"), [110.0]);
    assert_eq!(marks(&result, "LDSBankConflict"), ["estimate"]);
    let result = eval(file, &format!("{ONE_DIE} LDSBankConflict")).json();
    assert_eq!(values(&result, "LDSBankConflict"), [38.0]);
    assert_eq!(marks(&result, "LDSBankConflict"), [""]);
}

#[test]
fn a_maximum_column_serves_the_maximum() {
    let file = "SQ_LDS_BANK_CONFLICT,GRBM_GUI_ACTIVE,GRBM_GUI_ACTIVE_max\n33440,800,110\n";
    let result = eval(file, &format!("{EIGHT_DIES} --estimate")).json();
    assert_eq!(values(&result, "LDSBankConflict"), [100.0]);
    assert_eq!(marks(&result, "LDSBankConflict"), [""]);
}

#[test]
fn a_sum_wins_over_instances_and_serves_the_mean_where_the_count_is_known() {
    let file = "TCC_BUSY[0],TCC_BUSY,TCC_BUSY_sum\n1,2,256\n";
    assert_eq!(values(&eval(file, EIGHT_DIES).json(), "TCC_BUSY_avr"), [2.0]);
    let unknown = eval(file, "--generation many_dies TCC_BUSY_avr");
    assert_says(&unknown.fails(1), &["--set xccs="]);
    assert_eq!(values(&eval(file, "--generation many_dies").json(), "TCC_BUSY_sum"), [256.0]);
}

#[test]
fn rocms_value_stands_only_where_none_can_be_computed() {
    let rows = ["TCC_HIT 3", "TCC_MISS 1", "L2CacheHit 99", "VALUBusy 7.5e-02", "MY_OWN -2.5"];
    let rows = rows.map(|row| format!("1 2 a {row}"));
    let result = eval(long(1, &rows.each_ref().map(String::as_str)), ONE_DIE).json();
    for (name, value, mark) in [
        ("L2CacheHit", 75.0, "differs_from_file"),
        ("VALUBusy", 0.075, "given_by_rocm"),
        ("MY_OWN", -2.5, "given_by_rocm"),
    ] {
        assert_value(&result, name, value, mark);
    }
}

#[test]
fn a_counter_prefers_the_pass_that_has_all_its_readings() {
    let files = [
        (
            "p/pmc_1/1_counter_collection.csv",
            long(
                1,
                &["1 2 a TCC_HIT 900", "1 2 a SQ_WAVES 4", "2 2 a TCC_HIT 900", "2 2 a SQ_WAVES 4"],
            ),
        ),
        (
            "p/pmc_2/2_counter_collection.csv",
            long(
                2,
                &[
                    "2 2 a TCC_HIT 3",
                    "2 2 a TCC_MISS 1",
                    "2 2 a SQ_INSTS_VALU 8",
                    "1 2 a TCC_HIT 1",
                    "1 2 a TCC_MISS 3",
                    "1 2 a SQ_INSTS_VALU 16",
                ],
            ),
        ),
    ];
    let result = eval_in(&files, &format!("p {ONE_DIE}")).json();
    assert_eq!(values(&result, "L2CacheHit"), [25.0, 75.0]);
    assert_eq!(marks(&result, "L2CacheHit"), ["", ""]);
    assert_eq!(values(&result, "VALUInsts"), [4.0, 2.0]);
    assert_eq!(marks(&result, "VALUInsts"), ["several_passes"; 2]);
    let total = eval_in(&files, &format!("p {ONE_DIE} --total")).json();
    assert_eq!(
        (values(&total, "L2CacheHit"), values(&total, "VALUInsts")),
        (vec![50.0], vec![3.0])
    );
    assert_eq!(marks(&total, "L2CacheHit"), [""]);
    assert_eq!(marks(&total, "VALUInsts"), ["several_passes"]);
}
