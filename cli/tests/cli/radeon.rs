//! The API `rocm` on Radeon GPUs, and on the early steppings of MI300.

use crate::run::{Outcome, folder, run, run_in};

/// Evaluates a profile of one dispatch on a GPU with 96 compute units.
fn eval(architecture: &str, device_id: u32, readings: &[(&str, u32)], counter: &str) -> Outcome {
    let agents = format!(
        "Node_Id,Agent_Type,Simd_Count,Simd_Per_Cu,Array_Count,Simd_Arrays_Per_Engine,Vendor_Id,\
         Device_Id,Name\n1,GPU,192,2,12,2,4098,{device_id},{architecture}\n"
    );
    let mut rows = "Dispatch_Id,Agent_Id,Kernel_Name,Counter_Name,Counter_Value\n".to_owned();
    for (name, value) in readings {
        rows += &format!("1,1,scale,{name},{value}\n");
    }
    let files = [("1_agent_info.csv", agents), ("1_counter_collection.csv", rows)];
    run_in(&folder(&files), &format!("eval . {counter} --format json"))
}

fn value(outcome: Outcome, counter: &str) -> f64 {
    outcome.json()["samples"][0]["values"][counter].as_f64().unwrap()
}

const LOOKUPS: [(&str, u32); 2] = [("GL2C_HIT_sum", 75), ("GL2C_MISS_sum", 25)];

#[test]
fn a_profile_finds_its_architecture_by_id_or_by_name() {
    // The id is listed, is of two chips, and is not listed.
    for (architecture, id) in [("gfx1100", 0x744c), ("gfx1031", 0x73ff), ("gfx1201", 0xfffe)] {
        let outcome = eval(architecture, id, &LOOKUPS, "L2CacheHit");
        assert!(outcome.stderr.contains(architecture), "{}", outcome.stderr);
        assert_eq!(value(outcome, "L2CacheHit"), 75.0);
    }
}

#[test]
fn a_chip_for_which_rocm_defines_nothing_is_refused_under_any_name() {
    for architecture in ["gfx1035", "gfx1030"] {
        let error = eval(architecture, 0x1681, &LOOKUPS, "L2CacheHit").fails(1);
        assert!(error.contains("rocm are defined for the chip gfx1035"), "{error}");
    }
    let error = run("list --generation gfx90c --api rocm").fails(1);
    assert!(error.contains("only the APIs of gfx9, while gfx900, gfx906"), "{error}");
    let error = eval("gfx1250", 0xfffe, &LOOKUPS, "L2CacheHit").fails(1);
    assert!(error.contains("unknown generation `gfx1250`"), "{error}");
}

#[test]
fn rocms_own_fetch_size_on_rdna_4_carries_its_erratum() {
    let outcome = eval("gfx1201", 0x7550, &[("FETCH_SIZE", 0)], "FETCH_SIZE");
    assert!(outcome.stderr.contains("leaves out 256-byte reads"), "{}", outcome.stderr);
    assert_eq!(value(outcome, "FETCH_SIZE"), 0.0);
}

#[test]
fn readings_of_zero_name_the_power_level() {
    let readings = [("SQ_WAVES", 64), ("SQ_INSTS_VALU", 0)];
    let outcome = eval("gfx1100", 0x744c, &readings, "VALUInsts");
    assert!(outcome.stderr.contains("`profile_standard`"), "{}", outcome.stderr);
    assert_eq!(outcome.json()["samples"][0]["marks"]["VALUInsts"][0], "not_counting");
}

#[test]
fn an_early_mi300_has_the_counters_of_gfx942() {
    let readings =
        "Dispatch_ID,Kernel_Name,TCC_EA0_WRREQ_sum,TCC_EA0_WRREQ_64B_sum\n0,k,1024,1024\n";
    for architecture in ["gfx940", "gfx941"] {
        let machine = format!("gpu_arch,cu_per_gpu,se_per_gpu,num_xcd\n{architecture},304,32,8\n");
        let files = folder(&[("sysinfo.csv", machine.as_str()), ("pmc_perf.csv", readings)]);
        assert_eq!(value(run_in(&files, "eval . WRITE_SIZE --format json"), "WRITE_SIZE"), 64.0);
    }
}

#[test]
fn a_whole_generation_says_which_architecture_stands_in() {
    let outcome = run("list --generation gfx11 --api rocm --format json");
    assert!(outcome.stderr.contains("taking those of gfx1100"), "{}", outcome.stderr);
    assert_eq!(outcome.json()["match"], "assumed_chip");
    assert!(run("list --device 1002:744c").fails(2).contains("opencl, rocm"));
}

#[test]
fn a_plan_places_an_instance_by_engine_array_and_workgroup_processor() {
    let cases = [
        // An RX 9070 XT has 2 arrays an engine, 4 processors an array and 2 TAs a processor.
        ("1002:7550:c0", "TA_TA_BUSY[29]", "ENGINE=[1], SHADER_ARRAY=[1], WGP=[2], INSTANCE=[1]]"),
        ("1002:744c:c8", "SQ_WAVES[22]", "ENGINE=[2], SHADER_ARRAY=[1], WGP=[2]]"),
        ("1002:744c:c8", "TA_TA_BUSY[35]", "ENGINE=[2], INSTANCE=[3]]"),
        ("1002:1586", "GL1C_REQ[9]", "ENGINE=[1], SHADER_ARRAY=[0], INSTANCE=[1]]"),
    ];
    for (device, name, coordinates) in cases {
        let out = tempfile::TempDir::new().unwrap();
        let flags = "--api rocm --format rocprof --extra-counters extra.yaml";
        let lines = run_in(&out, &format!("plan --device {device} {flags} {name}")).ok();
        assert!(lines.contains(&format!("pmc: {name}\n")), "{lines}");
        let extra = std::fs::read_to_string(out.path().join("extra.yaml")).unwrap();
        assert!(extra.replace("DIMENSION_", "").contains(coordinates), "{extra}");
    }
}
