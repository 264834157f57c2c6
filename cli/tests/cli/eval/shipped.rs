//! The shipped catalog has the names and the constants that ROCm's profilers write.

use super::support::*;
use crate::run::{folder, run_in};

/// Returns the value of the one counter that was asked for, under whatever name it has today.
fn evaluate(files: &[(&str, &str)], arguments: &str) -> f64 {
    let result = run_in(&folder(files), &format!("eval . {arguments} --format json")).json();
    let values = result["samples"][0]["values"].as_object().unwrap();
    values.values().next().unwrap().as_f64().unwrap()
}

#[test]
fn agent_info_gives_the_device_and_the_topology_of_a_partition() {
    let agents = "Node_Id,Agent_Type,Simd_Count,Simd_Per_Cu,Num_Xcc,Array_Count,\
                  Simd_Arrays_Per_Engine,Vendor_Id,Device_Id,Name\n\
                  2,GPU,152,4,1,4,1,4098,29857,gfx942\n";
    let rows = long(1, &["1 2 a SQ_ACTIVE_INST_VALU 1900", "1 2 a GRBM_GUI_ACTIVE 100"]);
    let files = [("1_agent_info.csv", agents), ("1_counter_collection.csv", &rows)];
    // 100 * 1900 / (38 compute units * 100 cycles)
    assert_eq!(evaluate(&files, "VALUBusy"), 50.0);
}

#[test]
fn sysinfo_gives_the_generation_and_a_file_names_its_accumulator() {
    let files = [
        ("sysinfo.csv", "gpu_arch,cu_per_gpu,simd_per_cu,se_per_gpu,num_xcd\ngfx90a,104,4,8,1\n"),
        (
            "SQ_INST_LEVEL_VMEM.csv",
            "Dispatch_ID,Kernel_Name,SQ_INSTS_VMEM,SQ_ACCUM_PREV_HIRES\n0,k,10,7000\n",
        ),
    ];
    assert_eq!(evaluate(&files, "VmemLatency"), 700.0);
    assert_eq!(evaluate(&files, "SIMD_NUM"), 416.0);
}

#[test]
fn an_old_spelling_of_an_event_is_read() {
    let files = [("results.csv", "Index,KernelName,TCC_EA_ATOMIC_sum\n4,k,12.0000000000\n")];
    assert_eq!(evaluate(&files, "--generation gfx908 TCC_EA0_ATOMIC_sum"), 12.0);
}
