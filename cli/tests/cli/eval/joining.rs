//! Rows of several passes are one sample only where that is certain.

use serde_json::{Value, json};

use super::support::*;

/// Builds a file of rocprofv3 from rows of `dispatch agent kernel grid counter value`.
fn launches(process: u32, rows: &[&str]) -> String {
    let mut file =
        "Dispatch_Id,Agent_Id,Kernel_Name,Grid_Size,Counter_Name,Counter_Value,Process_Id\n"
            .to_owned();
    for row in rows {
        file += &format!("{},{process}\n", row.replace(' ', ","));
    }
    file
}

/// Evaluates a profile of two passes.
fn two_passes(first: &[&str], second: &[&str], arguments: &str) -> crate::run::Outcome {
    let files = [
        ("p/pmc_1/1_counter_collection.csv", launches(1, first)),
        ("p/pmc_2/2_counter_collection.csv", launches(2, second)),
    ];
    eval_in(&files, &format!("p {ONE_DIE} {arguments}"))
}

#[test]
fn launches_of_other_sizes_are_never_one_dispatch() {
    let outcome = eval_input("grid-size VALUInsts");
    assert_says(&outcome.stderr, &["`gemm`", "different ids"]);
    assert_eq!(values(&outcome.json(), "VALUInsts"), [10.0, 10.0]);

    let arguments = "swapped-dispatches --device 1002:740f Wavefronts --group-by Grid_Size";
    let result = eval_input(arguments).json();
    assert_eq!(each(&result, "labels", "Grid_Size"), ["256", "1048576"]);
    assert_eq!(values(&result, "Wavefronts"), [4.0, 16384.0]);
}

#[test]
fn each_gpu_and_each_rank_keeps_its_own_readings() {
    let result = eval_input("two-gpus --group-by agent FETCH_SIZE WRITE_SIZE").json();
    assert_eq!(values(&result, "FETCH_SIZE"), [100.0, 900.0]);
    assert_eq!(values(&result, "WRITE_SIZE"), [10.0, 90.0]);
    assert_eq!(values(&eval_input("two-ranks VALUInsts").json(), "VALUInsts"), [10.0, 10.0]);
}

#[test]
fn a_whole_pass_on_another_gpu_still_joins() {
    let outcome = two_passes(&["1 1 k 64 SQ_WAVES 4"], &["1 2 k 64 SQ_INSTS_VALU 8"], "VALUInsts");
    assert_eq!(values(&outcome.json(), "VALUInsts"), [2.0]);
}

#[test]
fn an_extra_kernel_in_one_pass_shifts_no_value() {
    let arguments = "shifted-ids --group-by kernel --allow-missing FETCH_SIZE WRITE_SIZE";
    let outcome = eval_input(arguments);
    assert_says(&outcome.stderr, &["`tune`", "some passes did not launch it"]);
    let gemm = &outcome.json()["samples"][1];
    assert_eq!(gemm["values"], json!({ "FETCH_SIZE": 200.0, "WRITE_SIZE": 100.0 }));
    assert_eq!(gemm["count"], 2);
}

#[test]
fn launches_that_cannot_be_told_apart_stay_apart() {
    // Nothing shows which of the first pass's three launches the second pass lacks.
    let waves = ["1 1 k 64 SQ_WAVES 1", "2 1 k 64 SQ_WAVES 2", "3 1 k 64 SQ_WAVES 4"];
    let instructions =
        ["1 1 other 64 SQ_INSTS_VALU 1", "2 1 k 64 SQ_INSTS_VALU 20", "3 1 k 64 SQ_INSTS_VALU 40"];
    let outcome = two_passes(&waves, &instructions, "VALUInsts --allow-missing");
    assert_says(&outcome.stderr, &["a different number of times", "not joined"]);
    assert!(each(&outcome.json(), "values", "VALUInsts").iter().all(Value::is_null));
}

#[test]
fn rotating_groups_give_marked_values_on_request() {
    let arguments = "rotating-groups --group-by kernel L2CacheHit VALUInsts";
    assert_says(&eval_input(arguments).fails(1), &["--estimate"]);
    let result = eval_input(&format!("{arguments} --estimate")).json();
    for (name, value) in [("L2CacheHit", 50.0), ("VALUInsts", 10.0)] {
        assert_eq!(values(&result, name), [value]);
        assert_eq!(marks(&result, name), ["estimate some_dispatches"]);
    }
}

#[test]
fn a_kernel_of_several_ranks_is_marked_and_can_be_split() {
    let files = [
        ("p/1_counter_collection.csv", launches(1, &["1 1 k 64 SQ_WAVES 4"])),
        ("p/2_counter_collection.csv", launches(2, &["1 2 k 64 SQ_WAVES 6"])),
    ];
    let by = |label| eval_in(&files, &format!("p {ONE_DIE} Wavefronts --group-by {label}")).json();
    let (kernels, ranks) = (by("kernel"), by("rank"));
    assert_eq!(values(&kernels, "Wavefronts"), [10.0]);
    assert_eq!(marks(&kernels, "Wavefronts"), ["several_ranks"]);
    assert_eq!(values(&ranks, "Wavefronts"), [4.0, 6.0]);
    assert_eq!(marks(&ranks, "Wavefronts"), ["", ""]);
}

#[test]
fn the_passes_of_a_merged_file_are_seen() {
    let result = eval_input("merged-passes VALUUtilization").json();
    assert_value(&result, "VALUUtilization", 110.0, "several_passes");
    // The second pass repeats the clock, so it has both events.
    assert_value(&eval_input("merged-repeats VALUBusy").json(), "VALUBusy", 50.0, "");
}

#[test]
fn a_reading_of_one_device_is_not_hidden_by_another() {
    let result = eval_input("reading-hidden").json();
    assert_eq!(values(&result, "SQ_LDS_BANK_CONFLICT"), [4.0, 60.0]);
    let devices = each(&result, "labels", "Device");
    assert_ne!(devices[0], devices[1]);
}

#[test]
fn a_rank_with_a_further_counter_is_no_further_pass() {
    let files = [
        ("p/1_counter_collection.csv", launches(1, &["1 1 k 64 SQ_WAVES 4"])),
        ("p/2_counter_collection.csv", launches(2, &["1 2 k 64 SQ_WAVES 6", "1 2 k 64 TCC_HIT 1"])),
    ];
    let result = eval_in(&files, &format!("p {ONE_DIE} Wavefronts --total")).json();
    assert_value(&result, "Wavefronts", 10.0, "several_ranks");
}

#[test]
fn ranks_that_have_swapped_their_gpus_stay_apart() {
    let files = [
        ("p/pmc_1/rank0/counter_collection.csv", launches(1, &["1 1 k 64 SQ_WAVES 1"])),
        ("p/pmc_1/rank1/counter_collection.csv", launches(2, &["1 2 k 64 SQ_WAVES 9"])),
        ("p/pmc_2/rank0/counter_collection.csv", launches(3, &["1 2 k 64 SQ_INSTS_VALU 10"])),
        ("p/pmc_2/rank1/counter_collection.csv", launches(4, &["1 1 k 64 SQ_INSTS_VALU 90"])),
    ];
    let run = |flags| eval_in(&files, &format!("p {ONE_DIE} VALUInsts {flags}"));
    assert_says(&run("").fails(1), &["not joined"]);
    assert_eq!(values(&run("--total").json(), "VALUInsts"), [10.0]);
}

#[test]
fn every_way_to_repeat_a_name_starts_a_pass() {
    for [first, second] in [["obj", "obj"], ["obj", "obj.1"], ["obj_x", "obj_y"]] {
        let header = format!("Dispatch_ID,Kernel_Name,{first},SQ_WAVES,{second},SQ_INSTS_VALU");
        let result = eval(header + "\n0,k,1,4,1,8\n", &format!("{ONE_DIE} VALUInsts")).json();
        assert_value(&result, "VALUInsts", 2.0, "several_passes");
    }
    let file = "Dispatch_ID,Kernel_Name,SQ_WAVES,Kernel_Name_1,SQ_INSTS_VALU\n0,k,4,other,8\n";
    assert_says(&eval(file, ONE_DIE).stderr, &["row 2", "different kernels or sizes"]);
}

#[test]
fn a_rate_of_several_passes_counts_each_reading_over_its_own_length() {
    let pass = |length: u32, readings: &str| {
        format!(
            "Dispatch_Id,Kernel_Name,Start_Timestamp,End_Timestamp,{readings}\n\
             1,k,0,{length},1000,0\n"
        )
    };
    let files = crate::run::folder(&[
        ("1.csv", pass(1000, "TCC_EA_RDREQ_sum,TCC_EA_RDREQ_32B_sum")),
        ("2.csv", pass(2000, "TCC_EA_WRREQ_sum,TCC_EA_WRREQ_64B_sum")),
    ]);
    let result = crate::run::run_in(&files, "eval . --device 1002:740f --format json").json();
    assert_value(&result, "FetchBandwidth", 64e9, "");
    assert_value(&result, "WriteBandwidth", 16e9, "");
    assert_value(&result, "MemoryBandwidth", 80e9, "several_passes");
}
