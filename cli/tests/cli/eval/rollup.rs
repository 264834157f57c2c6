//! `--total` and `--group-by`.

use serde_json::{Value, json};

use super::support::*;

#[test]
fn readings_combine_before_they_are_evaluated() {
    let file = format!("draw,{BUSY},{CYCLES}\nsky,1,1\nsea,5,10\nsky,0,99\n");
    let result = eval(&file, &format!("{RASTER} --group-by DRAW")).json();
    assert_eq!(each(&result, "labels", "draw"), ["sky", "sea"]);
    assert_eq!(values(&result, "GPUBusy"), [1.0, 50.0]);
    assert_eq!(result["samples"][0]["count"], 2);
    let total = eval(&file, &format!("{RASTER} --total GPUBusyCycles --format csv")).ok();
    assert_eq!(total, "count,GPUBusyCycles,marks\n3,6,\n");
    assert_says(&eval(&file, &format!("{RASTER} --group-by drow")).fails(1), &["`drow`", "draw"]);
}

#[test]
fn each_event_combines_by_its_own_rule() {
    let times = "TIMER_START,TIMER_END\n30,40\n10,20\n";
    let result = eval(times, &format!("{RASTER} --total")).json();
    assert_eq!(values(&result, "Start"), [10.0]);
    assert_eq!(values(&result, "End"), [40.0]);
    let waves = format!("WAVES_LEVEL\n{}", "20\n".repeat(100));
    assert_eq!(values(&eval(waves, &format!("{RASTER} --total")).json(), "Waves"), [20.0]);
}

#[test]
fn whole_sums_neither_wrap_nor_lose_small_readings() {
    let total = |rows: String| {
        values(
            &eval(format!("{BUSY}\n{rows}"), &format!("{RASTER} --total")).json(),
            "GPUBusyCycles",
        )
    };
    assert_eq!(total(format!("{0}\n{0}\n", u64::MAX)), [2.0 * u64::MAX as f64]);
    assert_eq!(total(format!("{}\n1\n1\n", 1u64 << 53)), [((1u64 << 53) + 2) as f64]);
}

#[test]
fn a_reading_that_some_rows_lack_has_no_total() {
    let file = format!("{BUSY},{CYCLES}\n1,2\n1,\n");
    assert_says(&eval(&file, &format!("{RASTER} --total")).fails(1), &["row 3, column 2"]);
    let result = eval(&file, &format!("{RASTER} --total --allow-missing")).json();
    assert_eq!(each(&result, "values", "GPUBusy"), [Value::Null]);
    assert_eq!(values(&result, "GPUBusyCycles"), [2.0]);

    let profile = long(1, &["1 2 a TCC_HIT 1", "1 2 a TCC_MISS 1", "2 2 a TCC_HIT 4"]);
    let named = eval(&profile, &format!("{ONE_DIE} --total L2CacheHit"));
    assert_says(&named.fails(1), &["only 1 of the 2 samples", "TCC_MISS"]);
    let outcome = eval(&profile, &format!("{ONE_DIE} --total"));
    assert_says(&outcome.stderr, &["warning", "L2CacheHit"]);
    assert_eq!(each(&outcome.json(), "values", "L2CacheHit"), [Value::Null]);
}

#[test]
fn rocms_own_values_add_up_only_where_their_formula_does() {
    let file = "Dispatch_Id,Kernel_Name,FETCH_SIZE,VALUBusy,CU_NUM\n1,a,1.5,10,110\n2,a,2,30,110\n3,b,4,7,110\n";
    let grouped = format!("{ONE_DIE} --group-by kernel");
    let result = eval(file, &grouped).json();
    assert_eq!(values(&result, "FETCH_SIZE"), [3.5, 4.0]);
    assert_eq!(values(&result, "CU_NUM"), [110.0, 110.0]);
    assert_eq!(each(&result, "values", "VALUBusy"), [Value::Null, json!(7.0)]);
    assert_says(
        &eval(file, &format!("{grouped} VALUBusy")).fails(1),
        &["do not add up", "--estimate"],
    );
    let result = eval(file, &format!("{grouped} --estimate")).json();
    assert_eq!(values(&result, "VALUBusy"), [20.0, 7.0]);
    assert_eq!(marks(&result, "VALUBusy"), ["estimate given_by_rocm", "given_by_rocm"]);
}

#[test]
fn a_sum_of_maxima_is_marked_and_yields_to_the_instances() {
    let total = format!("{ONE_DIE} --set TA.instances=2 --total TA_BUSY_max");
    let result = eval("TA_BUSY_max\n9\n8\n", &total).json();
    assert_eq!(values(&result, "TA_BUSY_max"), [17.0]);
    assert_eq!(marks(&result, "TA_BUSY_max"), ["estimate"]);
    let result = eval("TA_BUSY_max,TA_TA_BUSY[0],TA_TA_BUSY[1]\n9,9,1\n8,2,8\n", &total).json();
    assert_eq!(values(&result, "TA_BUSY_max"), [11.0]);
    assert_eq!(marks(&result, "TA_BUSY_max"), [""]);
}
