//! The dialects of ROCm's profilers, their folders, and the files that describe the machine.

use serde_json::{Value, json};

use super::support::*;

/// A CPU, a GPU with fewer compute units than the catalog says, one die of a GPU that has eight,
/// and a GPU that has no counters for ROCm.
const AGENTS: &str = "\
Node_Id,Logical_Node_Id,Agent_Type,Simd_Count,Simd_Per_Cu,Num_Xcc,Array_Count,\
Simd_Arrays_Per_Engine,Vendor_Id,Device_Id,Name
0,0,CPU,0,0,1,0,0,0,0,\"Some CPU, 64 cores\"
8,2,GPU,416,4,1,8,1,44094,1,one_die
9,3,GPU,152,4,1,4,1,44094,8,many_dies
10,4,GPU,4,2,1,1,1,44094,99,raster
";

#[test]
fn a_folder_of_passes_is_joined_by_dispatch_and_kernel() {
    let files = [
        ("p/agent_info.csv", AGENTS.to_owned()),
        (
            "p/pmc_1/host/1_counter_collection.csv",
            long(1, &["1 2 a TCC_HIT 1.000000", "2 2 b TCC_HIT 3"]),
        ),
        ("p/pmc_1/host/1_kernel_trace.csv", "Dispatch_Id,Kernel_Name\n1,a\n".to_owned()),
        (
            "p/pmc_2/host/2_counter_collection.csv",
            long(2, &["2 2 c TCC_MISS 5", "1 2 a TCC_MISS 3"]),
        ),
    ];
    let outcome = eval_in(&files, "p");
    assert_says(&outcome.stderr, &["one_die with 104 compute units", "no value in some samples"]);
    let result = outcome.json();
    assert_eq!(each(&result, "labels", "Dispatch_Id"), ["1", "2", "2"]);
    assert_eq!(each(&result, "values", "L2CacheHit"), [json!(25.0), Value::Null, Value::Null]);
    assert_says(&eval_in(&files, "p L2CacheHit").fails(1), &["row 3", "no reading of TCC_MISS"]);
}

#[test]
fn each_agent_has_its_own_device_and_topology() {
    let rows = long(1, &["1 2 a TCC_HIT 1", "2 3 a TCC_HIT 2", "3 3 a TCC_HIT 4"]);
    let files = [("7_agent_info.csv", AGENTS), ("7_counter_collection.csv", &rows)];
    assert_eq!(values(&eval_in(&files, ".").json(), "CU_NUM"), [104.0, 38.0, 38.0]);
    let grouped = eval_in(&files, "7_counter_collection.csv --group-by kernel").json();
    assert_eq!(values(&grouped, "TCC_HIT_sum"), [1.0, 6.0]);
    assert_eq!(each(&grouped, "labels", "Device")[1], "many_dies with 38 compute units");
    assert_eq!(values(&eval_in(&files, ". --set compute_units=8").json(), "SIMD_NUM"), [32.0; 3]);
    for (agent, cause) in [("4", "rocm is not offered"), ("7", "no GPU `Agent 7`")] {
        let rows = long(1, &[&format!("1 {agent} a TCC_HIT 1")]);
        let files = [files[0], (files[1].0, &rows)];
        assert_says(&eval_in(&files, ".").fails(1), &["7_agent_info.csv", cause]);
    }
}

#[test]
fn processes_that_share_dispatch_ids_stay_apart() {
    let files = [
        ("pmc_1/1_counter_collection.csv", long(1, &["1 2 a TCC_HIT 1"])),
        ("pmc_1/2_counter_collection.csv", long(2, &["1 3 a TCC_HIT 3"])),
        ("pmc_2/3_counter_collection.csv", long(3, &["1 3 a TCC_MISS 1"])),
        ("pmc_2/4_counter_collection.csv", long(4, &["1 2 a TCC_MISS 9"])),
    ];
    let hits = |files: &[(&str, String)]| {
        values(&eval_in(files, &format!(". {ONE_DIE}")).json(), "L2CacheHit")
    };
    assert_eq!(hits(&files), [10.0, 75.0]);
    let moved = [files[0].clone(), files[2].clone()];
    assert_eq!(hits(&moved), [50.0]);
    let twins = [files[0].clone(), ("2_counter_collection.csv", long(2, &["1 2 a TCC_HIT 5"]))];
    let outcome = eval_in(&twins, &format!(". {ONE_DIE} --total"));
    assert_says(&outcome.stderr, &["several processes"]);
    assert_eq!(values(&outcome.json(), "TCC_HIT_sum"), [6.0]);
}

#[test]
fn rows_may_lie_in_any_order_but_none_twice() {
    let mut rows =
        vec!["2 2 a TCC_HIT 3", "1 2 a TCC_HIT 1", "2 2 a TCC_MISS 1", "1 2 a TCC_MISS 3"];
    let result = eval(long(1, &rows), ONE_DIE).json();
    assert_eq!(values(&result, "L2CacheHit"), [25.0, 75.0]);
    assert_eq!(marks(&result, "L2CacheHit"), ["", ""]);
    rows.push("2 2 a TCC_HIT 4");
    assert_says(&eval(long(1, &rows), ONE_DIE).fails(1), &["row 6", "two values of TCC_HIT"]);
    rows[4] = "1 2 a TCC_MISS 4";
    assert_says(&eval(long(1, &rows), ONE_DIE).fails(1), &["row 6", "second value of TCC_MISS"]);
}

#[test]
fn rocprof_v1_asks_for_the_device_and_takes_old_spellings() {
    let file = "Index,KernelName,gpu-id,queue-index,obj,TCC_EA_ATOMIC_sum,TCC_EA_RDREQ[1],\
                Mine,BeginNs\n4,\"k(int, int)\",1,0,0x7f,12.0000000000,5,0.5000000000,99\n";
    assert_says(&eval(file, "").fails(2), &["--device", "--generation"]);
    let names = "TCC_EA0_ATOMIC_sum TCC_EA0_RDREQ[1] Mine";
    let result = eval(file, &format!("{ONE_DIE} {names} --group-by kernel")).json();
    assert_eq!(result["samples"][0]["labels"], json!({"KernelName": "k(int, int)"}));
    let expected = json!({"TCC_EA0_ATOMIC_sum": 12.0, "TCC_EA0_RDREQ[1]": 5.0, "Mine": 0.5});
    assert_eq!(result["samples"][0]["values"], expected);
}

#[test]
fn rocprof_v1s_labels_stay_labels_when_a_spreadsheet_moves_or_adds_columns() {
    for file in [
        "TCC_HIT_sum,obj,queue-index,KernelName,Index,Remarks\n5,0x7f,0,k,1,checked\n",
        "Index,KernelName,queue-index,obj,TCC_HIT_sum,Remarks\n1,k,0,0x7f,5,checked\n",
    ] {
        let result = eval(file, ONE_DIE).json();
        assert_eq!(values(&result, "TCC_HIT_sum"), [5.0]);
        for (label, text) in [("KernelName", "k"), ("queue-index", "0"), ("Remarks", "checked")] {
            assert_eq!(each(&result, "labels", label), [text]);
        }
    }
    // Notes may be numbers, and may begin after the first rows.
    let header = "Index,KernelName,queue-index,obj,SQ_WAVES,Mine\n";
    for earlier_rows in ["1,k,0,0x7f,4,5\n".to_owned(), "1,k,0,0x7f,4,\n".repeat(200)] {
        let result = eval(format!("{header}{earlier_rows}2,k,0,0x7f,4,slow\n"), ONE_DIE).json();
        assert_eq!(each(&result, "labels", "Mine").last().unwrap(), "slow");
    }
}

#[test]
fn rocprofiler_computes_wide_file_shows_its_passes() {
    let files = [
        (
            "sysinfo.csv",
            "gpu_arch,cu_per_gpu,simd_per_cu,se_per_gpu,num_xcd,gpu_l2\none_die,104,4,8,1,\n",
        ),
        (
            "pmc_perf.csv",
            "Dispatch_ID,Kernel_Name,GPU_ID,obj,TCC_HIT_sum,TCC_MISS_sum,SQ_WAVES,wave_size_1,obj_1,\
             SQ_INSTS_VALU\n0,k,2,0x7f,3.0,1.0,4,64,0x7e,40\n",
        ),
        ("pmc_perf_0.csv", "Dispatch_ID,Kernel_Name,SQ_WAVES\n0,k,4\n"),
    ];
    let result = eval_in(&files, ".").json();
    assert_eq!(values(&result, "CU_NUM"), [104.0]);
    assert_eq!(
        (values(&result, "L2CacheHit"), marks(&result, "L2CacheHit")),
        (vec![75.0], vec!["".into()])
    );
    assert_eq!(values(&result, "VALUInsts"), [10.0]);
    assert_eq!(marks(&result, "VALUInsts"), ["several_passes"]);
    assert_says(&eval_in(&files, ". --generation many_dies").stderr, &["says one_die"]);
}

#[test]
fn rocprofiler_computes_long_file_has_instances_and_a_time_for_each_pass() {
    let system = "gpu_arch,gpu_chip_id,cu_per_gpu,se_per_gpu,num_xcd\nmany_dies,8,38,4,1\n";
    let rows = |channels| {
        let header = "GPU_ID,Dispatch_ID,Kernel_Name,Start_Timestamp,Counter_Name,Counter_Value\n";
        let mut file = header.to_owned();
        for channel in 0..channels {
            file += &format!("2,1,k,100,TCC_EA0_WRREQ[{channel}],4.0\n");
        }
        file + "2,1,k,900,TCC_EA0_WRREQ_64B_sum,32.0\n"
    };
    let run = |channels, flags| {
        eval_in(
            &[("sysinfo.csv", system), ("pmc_perf.csv", &rows(channels))],
            &format!(". {flags}"),
        )
    };
    let result = run(16, "").json();
    assert_eq!(values(&result, "WRITE_SIZE"), [3.0]);
    assert_eq!(marks(&result, "WRITE_SIZE"), ["several_passes"]);
    assert_says(&run(12, "").fails(1), &["instances 12 to 15", "--set TCC.instances=12"]);
    assert_says(&run(17, "").fails(1), &["TCC_EA0_WRREQ[16]", "which has 16"]);
    assert_eq!(values(&run(17, "--set TCC.instances=16").json(), "WRITE_SIZE"), [3.0]);
}

#[test]
fn a_pivoted_file_has_a_sample_for_each_row_whatever_its_dispatch() {
    let file = "Dispatch_Id,Agent_Id,Kernel_Name,TCC_HIT,VALUBusy,Wavefronts\n\
                45,Agent 2,a,1.0,0.5,8\n45,Agent 2,a,2.0,,8\n";
    let result = eval(file, EIGHT_DIES).json();
    assert_eq!(values(&result, "TCC_HIT_sum"), [1.0, 2.0]);
    assert_eq!(each(&result, "values", "VALUBusy"), [json!(0.5), Value::Null]);
    assert_eq!(marks(&result, "VALUBusy"), ["given_by_rocm", ""]);
    assert_eq!(values(&result, "Wavefronts"), [8.0; 2]);
}

#[test]
fn events_that_make_no_counter_give_their_totals() {
    let result = eval(long(1, &["1 2 a SQ_INSTS_LDS 6"]), EIGHT_DIES).json();
    assert_eq!(values(&result, "SQ_INSTS_LDS"), [6.0]);
}

#[test]
fn a_description_that_cannot_be_read_stops_only_a_run_without_a_target() {
    let files = [("sysinfo.csv", "host,memory\na,64\n"), ("in.csv", "TCC_HIT\n5\n")];
    assert_says(&eval_in(&files, "in.csv").fails(1), &["sysinfo.csv", "`gpu_arch`"]);
    let outcome = eval_in(&files, &format!("in.csv {ONE_DIE}"));
    assert_says(&outcome.stderr, &["warning", "sysinfo.csv"]);
    assert_eq!(values(&outcome.json(), "TCC_HIT_sum"), [5.0]);
}

#[test]
fn a_copy_of_a_pass_is_counted_once() {
    let header = "Dispatch_Id,Kernel_Name,Process_Id,Start_Timestamp,Counter_Name,Counter_Value\n";
    let rows = "1,a,7,100,TCC_HIT,1\n2,a,7,200,TCC_HIT,2\n";
    let (once, twice) = (format!("{header}{rows}"), format!("{header}{rows}{rows}"));
    let total = |files: &[(&str, &String)]| eval_in(files, &format!(". {ONE_DIE} --total"));
    for outcome in [total(&[("a.csv", &twice)]), total(&[("a.csv", &once), ("b.csv", &once)])] {
        assert_says(&outcome.stderr, &["copy of a dispatch"]);
        assert_eq!(values(&outcome.json(), "TCC_HIT_sum"), [3.0]);
    }
    let later = once.replace("00,", "50,");
    let two_runs = total(&[("a.csv", &once), ("b.csv", &later)]);
    assert_eq!(values(&two_runs.json(), "TCC_HIT_sum"), [6.0]);
}

#[test]
fn a_profile_that_ends_within_a_number_gets_a_warning() {
    let wide = "Dispatch_Id,Kernel_Name,TCC_HIT\n1,a,1234\n".to_owned();
    for whole in [long(1, &["1 2 a TCC_HIT 1234"]), wide] {
        assert!(!eval(&whole, ONE_DIE).stderr.contains("cut short"));
        assert_says(&eval(&whole[..whole.len() - 3], ONE_DIE).stderr, &["row 2", "cut short"]);
    }
}

#[test]
fn a_long_file_without_rows_still_has_its_names_checked() {
    let run = |names| eval(long(1, &[]), &format!("{ONE_DIE} {names}"));
    assert_says(&run("L2CacheHat").fails(1), &["L2CacheHat", "L2CacheHit"]);
    for names in ["", "L2CacheHit", "L2CacheHit --total"] {
        assert_eq!(run(names).json(), json!({"samples": []}));
    }
}

#[test]
fn each_file_of_an_accumulated_level_has_its_own_accumulator() {
    let file = |columns, cells| format!("Dispatch_ID,Kernel_Name,{columns}\n0,k,{cells}\n");
    let mut files = vec![
        ("SQ_LEVEL_WAVES.csv", file("SQ_LEVEL_WAVES,SQ_ACCUM_PREV_HIRES", "3,100")),
        ("SQ_INST_LEVEL_VMEM.csv", file("SQ_INSTS_VMEM,SQ_ACCUM_PREV_HIRES", "10,7000")),
    ];
    let result = eval_in(&files, &format!(". {ONE_DIE} VmemLatency SQ_LEVEL_WAVES_ACCUM")).json();
    let expected = json!({"VmemLatency": 700.0, "SQ_LEVEL_WAVES_ACCUM": 100.0});
    assert_eq!(result["samples"][0]["values"], expected);
    files.push(("pmc_perf.csv", file("TCC_HIT_sum,TCC_MISS_sum", "3,1")));
    assert_eq!(values(&eval_in(&files, &format!(". {ONE_DIE}")).json(), "L2CacheHit"), [75.0]);
}
