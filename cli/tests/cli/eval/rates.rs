//! Rates, which need each sample's length: from a column, or from a profiler's timestamps.

use serde_json::{Value, json};

use super::support::*;
use crate::run::Outcome;

const RATES: &str = "format: 1
generation: timed
vendor: acme
offers: [draw, rocm]
blocks: { BUS: { instances: 1, slots: 2, events: { READS: 0, WRITES: 1 } } }
defaults: { group: General, unit: items_per_second }
counters:
  Reads: { formula: BUS.READS, unit: items, description: Reads. }
  ReadRate: { formula: BUS.READS * 1000000000 / duration_ns, description: Reads in a second. }
  WriteRate: { formula: BUS.WRITES * 1000000000 / duration_ns, description: Writes in a second. }
  BothRates: { formula: ReadRate + WriteRate, description: Both in a second. }
";

fn eval_timed(files: &[(&str, &str)], arguments: &str) -> Outcome {
    let files = [files, &[("rates.yaml", RATES)]].concat();
    eval_in(&files, &format!("--defs rates.yaml --generation timed {arguments}"))
}

fn plain(file: &str, arguments: &str) -> Outcome {
    eval_timed(&[("in.csv", file)], &format!("--api draw in.csv {arguments}"))
}

#[test]
fn the_column_is_the_length_and_stays_a_label() {
    for name in ["duration_ns", "Duration (ns)", "DurationNs"] {
        let result = plain(&format!("{name},BUS_READS\n2000,6\n0.5,1\n0,5\n"), "").json();
        assert_eq!(values(&result, "ReadRate"), [3e6, 2e9, 0.0]);
        assert_eq!(marks(&result, "ReadRate"), ["", "", "divided_by_zero"]);
        assert_eq!(each(&result, "labels", name), ["2000", "0.5", "0"]);
    }
}

#[test]
fn a_group_of_thousands_is_not_taken_for_a_fraction() {
    let with_length = |cell, flags| plain(&format!("duration_ns,BUS_READS\n{cell},5\n"), flags);
    assert_eq!(values(&with_length("\"2,500\"", "ReadRate").json(), "ReadRate"), [2e6]);
    assert_says(&with_length("2.500", "ReadRate").fails(1), &["--decimal"]);
    assert_eq!(values(&with_length("2.500", "--decimal comma").json(), "ReadRate"), [2e6]);
}

#[test]
fn a_roll_up_gives_the_total_over_the_total_length() {
    let file = "draw,duration_ns,BUS_READS\nsky,1000,9\nsea,500,1\nsky,9000,1\nTotal,,11\n";
    assert_eq!(values(&plain(file, "--group-by draw").json(), "ReadRate"), [1e6, 2e6]);
    assert_eq!(values(&plain(file, "--total").json(), "ReadRate"), [11e9 / 10_500.0]);
}

#[test]
fn a_length_of_zero_leaves_its_group_without_a_length() {
    let file = "draw,duration_ns,BUS_READS\nsky,1000,9\nsea,0,1\nsea,1000,1\nsun,0.0,1\n";
    let fault = ["row 3", "`duration_ns` is 0"];
    assert_says(&plain(file, "ReadRate --total").fails(1), &fault);

    let of_all = plain(file, "--group-by draw");
    assert_says(&of_all.stderr, &fault);
    let result = of_all.json();
    assert_eq!(each(&result, "values", "ReadRate"), [json!(9e6), Value::Null, Value::Null]);
    assert_eq!(values(&result, "Reads"), [9.0, 2.0, 1.0]);
}

#[test]
fn without_the_column_rates_are_left_out_or_refused() {
    let file = "BUS_READS,BUS_WRITES\n6,1\n";
    let outcome = plain(file, "");
    assert_says(&outcome.stderr, &["left out", "ReadRate", "a column `duration_ns`"]);
    assert!(!outcome.stderr.contains("readings are not there"), "{}", outcome.stderr);
    assert_eq!(outcome.json()["samples"][0]["values"], json!({ "Reads": 6.0 }));
    assert_says(&plain(file, "ReadRate").fails(1), &["ReadRate", "a column `duration_ns`"]);
    assert_says(&plain(file, "--set duration_ns=5").fails(1), &["a column `duration_ns`"]);
}

#[test]
fn a_cell_that_is_no_length_matters_only_to_rates() {
    for (cell, cause) in [("", "is empty"), ("-5", "is negative"), ("5 ms", "is not a number")] {
        let file = format!("duration_ns,BUS_READS\n1000,1\n{cell},2\n");
        let fault = ["row 3, column 1 (duration_ns)", cause];
        assert_eq!(values(&plain(&file, "Reads").json(), "Reads"), [1.0, 2.0]);
        assert_says(&plain(&file, "ReadRate").fails(1), &fault);
        assert_says(&plain(&file, "ReadRate --total").fails(1), &fault);

        let of_all = plain(&file, "");
        assert_says(&of_all.stderr, &fault);
        assert_eq!(each(&of_all.json(), "values", "ReadRate"), [json!(1e6), Value::Null]);
    }
    let two_lengths = plain("duration_ns,duration_ns,BUS_READS\n1,2,3\n", "ReadRate");
    assert_says(&two_lengths.fails(1), &["column 2", "another length"]);
}

/// Builds one pass of a profile, from the count and the timestamps of each dispatch.
fn pass(event: &str, dispatches: &[(u32, u64, u64)]) -> String {
    let mut file = String::from(
        "Dispatch_Id,Kernel_Name,Counter_Name,Counter_Value,Start_Timestamp,End_Timestamp\n",
    );
    for (id, (count, start, end)) in dispatches.iter().enumerate() {
        file += &format!("{id},copy,{event},{count},{start},{end}\n");
    }
    file
}

fn profile(reads: &str, writes: &str, arguments: &str) -> Outcome {
    let files = [("out/1_counter_collection.csv", reads), ("out/2_counter_collection.csv", writes)];
    eval_timed(&files, &format!("--api rocm out {arguments}"))
}

#[test]
fn each_pass_of_a_profile_has_the_length_between_its_own_timestamps() {
    // An f64 cannot tell these times apart to the nanosecond.
    const LATE: u64 = 1 << 60;
    let reads = pass("BUS_READS", &[(3, LATE + 1, LATE + 1001), (1, 5000, 8000)]);
    let writes = pass("BUS_WRITES", &[(4, 100, 2100), (6, 3000, 6000)]);
    let result = profile(&reads, &writes, "").json();
    assert_eq!(values(&result, "ReadRate"), [3e6, 1e6 / 3.0]);
    assert_eq!(values(&result, "WriteRate"), [2e6, 2e6]);
    assert_eq!(values(&result, "BothRates")[0], 3e6 + 2e6);
    assert_eq!(marks(&result, "BothRates")[0], "several_passes");

    let total = profile(&reads, &writes, "--total").json();
    assert_eq!([values(&total, "ReadRate"), values(&total, "WriteRate")], [[1e6], [2e6]]);
}

#[test]
fn a_pass_without_a_length_does_not_borrow_that_of_another() {
    let (reads, writes) = (pass("BUS_READS", &[(3, 0, 1000)]), pass("BUS_WRITES", &[(4, 0, 0)]));
    assert_eq!(values(&profile(&reads, &writes, "ReadRate").json(), "ReadRate"), [3e6]);
    assert_says(&profile(&reads, &writes, "WriteRate").fails(1), &["the pass has no length"]);
}

#[test]
fn a_rate_is_marked_where_merged_passes_share_one_length() {
    for (divider, mark) in [("obj_1", "several_passes"), ("note", "")] {
        let file = format!(
            "Dispatch_ID,Kernel_Name,BUS_READS,{divider},BUS_WRITES,Start_Timestamp,End_Timestamp\n\
             0,copy,3,0,4,1000,2000\n1,copy,3,0,4,3000,4000\n"
        );
        for flags in ["", "--total"] {
            let arguments = format!("--api rocm in.csv Reads ReadRate WriteRate {flags}");
            let result = eval_timed(&[("in.csv", &file)], &arguments).json();
            assert_eq!(values(&result, "WriteRate")[0], 4e6);
            let found =
                ["Reads", "ReadRate", "WriteRate"].map(|name| marks(&result, name).remove(0));
            assert_eq!(found, ["", mark, mark], "{divider} {flags}");
        }
    }
}
