//! `eval` on a CSV file of Intel's raw counters.

use super::support::{assert_says, assert_value, each, values};
use crate::run::{Outcome, folder, run_in};

const TARGET: &str = "--device 8086:9a49 --metric-set RenderBasic";

fn eval(readings: &str, arguments: &str) -> Outcome {
    run_in(&folder(&[("in.csv", readings)]), &format!("eval in.csv {arguments} --format json"))
}

#[test]
fn readings_need_their_metric_set() {
    let readings = "A0,GPU_CLOCK\n1,4\n";
    assert_says(&eval(readings, "--device 8086:9a49").fails(1), &["`--metric-set NAME`"]);
    assert_value(&eval(readings, TARGET).json(), "GpuBusy", 25.0, "");
}

#[test]
fn a_total_adds_readings_above_53_bits_exactly() {
    // Each of the two ones would be lost in a sum of f64.
    let readings = "GPU_CLOCK\n9007199254740992\n1\n1\n";
    let total = eval(readings, &format!("{TARGET} GpuCoreClocks --total")).json();
    assert_value(&total, "GpuCoreClocks", 9_007_199_254_740_994.0, "");
    let largest = eval("GPU_CLOCK\n18446744073709551615\n", &format!("{TARGET} GpuCoreClocks"));
    assert_value(&largest.json(), "GpuCoreClocks", u64::MAX as f64, "");
}

#[test]
fn a_raw_counter_that_the_platform_lacks_is_warned_of_and_a_label_is_not() {
    let outcome = eval("GPU_ID,A0,A99,GPU_CLOCK\n0,1,1,4\n", &format!("{TARGET} GpuBusy"));
    assert_eq!(
        outcome.stderr,
        "warning: not hardware counters of this target, and taken as labels: A99\n"
    );
}

#[test]
fn a_counter_whose_condition_is_unknown_is_left_out() {
    let raw_counters = ["B", "C"].map(|bank| (0..8).map(move |index| format!(",{bank}{index}")));
    let header = String::from_iter(raw_counters.into_iter().flatten());
    let readings = format!("GPU_CLOCK{header}\n4{}\n", ",1".repeat(16));
    let target = "--generation cflgt2 --metric-set RenderBasic";
    let outcome = eval(&readings, target);
    assert_says(&outcome.stderr, &["left out Sampler0Busy", "--set subslice_mask=N"]);
    assert!(each(&outcome.json(), "values", "Sampler0Busy")[0].is_null());
    let known = eval(&readings, &format!("{target} --set subslice_mask=7")).json();
    assert_eq!(values(&known, "Sampler0Busy"), [25.0]);
}

#[test]
fn all_the_constants_that_a_counter_lacks_are_named_at_once() {
    let header = String::from_iter((0..64).map(|index| format!(",PEC{index}")));
    let readings = format!("GPU_CLOCK{header}\n4{}\n", ",1".repeat(64));
    let outcome =
        eval(&readings, "--generation ptl --metric-set ComputeBasic XVE_THREADS_OCCUPANCY_ALL");
    assert_says(&outcome.fails(1), &["`--set eus=N --set threads_per_eu=N`"]);
}
