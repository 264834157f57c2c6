//! A value that cannot be right carries a mark, and a warning says why.

use super::support::*;
use crate::run::{folder, run_in};

#[test]
fn each_kind_of_doubt_has_its_mark_and_its_reason() {
    for (arguments, counter, value, mark, reason) in [
        ("negative-bytes.csv --device 1002:74a1", "FETCH_SIZE", -2000.0, "impossible", "_32B"),
        ("disagreement.csv --device 1002:75a3", "WRITE_SIZE", 128.0, "differs_from_file", "30000"),
        ("half-fetch", "FETCH_SIZE", 1024.0, "given_by_rocm erratum", "half"),
        ("dead-events --total", "VALUInsts", 0.0, "not_counting", "were not running"),
        ("one-die-claimed --estimate", "VALUBusy", 50.0, "estimate doubtful_topology", "8 dies"),
    ] {
        let outcome = eval_input(&format!("{arguments} {counter}"));
        assert_says(&outcome.stderr, &["warning", reason]);
        assert_value(&outcome.json(), counter, value, mark);
    }
}

#[test]
fn a_counter_that_a_roll_up_distorts_keeps_the_value_of_its_equal_samples() {
    let target = "lds-stall.csv --device 1002:740f ALUStalledByLDS";
    assert_eq!(values(&eval_input(target).json(), "ALUStalledByLDS"), [20.0; 4]);
    let result = eval_input(&format!("{target} --group-by kernel")).json();
    assert_value(&result, "ALUStalledByLDS", 20.0, "erratum mean_sample");
}

#[test]
fn equal_samples_roll_up_to_one_value_or_its_multiple() {
    let empty = folder(&[("empty", "")]);
    for target in ["--device 1002:740f --api rocm", "--device 1002:744c --api vulkan"] {
        let listing = run_in(&empty, &format!("list {target} --hardware --format json")).json();
        let is_hardware = |row: &&serde_json::Value| row["kind"] != "public";
        let hardware = listing["counters"].as_array().unwrap().iter().filter(is_hardware);
        let names: Vec<_> = hardware.map(|row| row["name"].as_str().unwrap()).collect();
        let readings: Vec<_> =
            (0..names.len()).map(|at| (1000 + at * 37 % 911).to_string()).collect();
        let row = readings.join(",") + "\n";
        let files = folder(&[("in.csv", format!("{}\n{}", names.join(","), row.repeat(4)))]);
        let first_values = |flags: &str| {
            let result = run_in(&files, &format!("eval in.csv {target} {flags} --format json"));
            result.json()["samples"][0]["values"].as_object().unwrap().clone()
        };
        let (single, total) = (first_values(""), first_values("--total"));
        assert!(total.len() > 100, "{total:?}");
        for (name, total) in total {
            let (single, total) = (single[&name].as_f64().unwrap(), total.as_f64().unwrap());
            let is_multiple = |times: f64| (total - single * times).abs() <= 1e-9 * total.abs();
            assert!(is_multiple(1.0) || is_multiple(4.0), "{name}: {single} became {total}");
        }
    }
}

#[test]
fn the_engine_sums_of_older_profilers_are_divided() {
    let of = |file| eval_input(&format!("{file} --device 1002:740f MemUnitBusy")).json();
    assert_value(&of("v1-engine-sum.csv"), "MemUnitBusy", 60.0, "given_by_rocm");
    assert_value(&of("v1-instances.csv"), "MemUnitBusy", 60.0, "estimate");
}

#[test]
fn older_profilers_are_read() {
    for (arguments, counter, value) in [
        ("v2-early.csv --device 1002:740f", "L2CacheHit", 75.0),
        ("omniperf-1", "VALUBusy", 50.0),
        ("accumulator.csv --device 1002:740f", "MeanOccupancyPerCU", 10.0),
    ] {
        assert_value(&eval_input(&format!("{arguments} {counter}")).json(), counter, value, "");
    }
    let result = eval_input("v1-remarks.csv --device 1002:740f").json();
    assert_eq!(each(&result, "labels", "Remarks"), ["checked"]);
}

#[test]
fn a_roll_up_carries_the_faults_of_its_members() {
    let of_total = |file: &str, arguments: &str| {
        let line = format!("eval in.csv {arguments} --total --format json");
        run_in(&folder(&[("in.csv", file)]), &line).json()
    };
    let requests = "Dispatch_ID,Kernel_Name,TCC_EA_RDREQ_sum,TCC_EA_RDREQ_32B_sum\n\
                    0,k,0,32\n1,k,1600,0\n";
    let result = of_total(requests, "--device 1002:740f FETCH_SIZE");
    assert_value(&result, "FETCH_SIZE", 99.0, "impossible");
    let hits =
        "Dispatch_ID,Kernel_Name,TCC_HIT_sum,TCC_MISS_sum,L2CacheHit\n0,k,3,1,20\n1,k,3,1,75\n";
    let result = of_total(hits, "--device 1002:740f L2CacheHit");
    assert_value(&result, "L2CacheHit", 75.0, "differs_from_file");
}

#[test]
fn a_share_may_double_but_no_more() {
    let file =
        "Dispatch_ID,Kernel_Name,SQ_ACTIVE_INST_VALU,GRBM_GUI_ACTIVE\n0,k,198,1\n1,k,880,1\n";
    let result = eval(file, &format!("{ONE_DIE} VALUBusy")).json();
    assert_eq!(values(&result, "VALUBusy"), [180.0, 800.0]);
    assert_eq!(marks(&result, "VALUBusy"), ["", "impossible"]);
}

#[test]
fn other_topologies_that_cannot_exist_are_doubted() {
    for (topology, reason) in [
        ("38,4,32,8", "cannot share"),
        ("304,4,32,16", "the most is 8"),
        ("304,1,32,8", "`simds` is 304"),
    ] {
        let header = "gpu_arch,cu_per_gpu,simd_per_cu,se_per_gpu,num_xcd";
        let files = folder(&[
            ("sysinfo.csv", format!("{header}\ngfx942,{topology}\n")),
            ("pmc_perf.csv", "Dispatch_ID,Kernel_Name,SQ_WAVES\n0,k,1\n".to_owned()),
        ]);
        let outcome = run_in(&files, "eval . SIMD_NUM MAX_WAVE_SIZE --format json");
        assert_says(&outcome.stderr, &[reason]);
        let result = outcome.json();
        assert_eq!(marks(&result, "SIMD_NUM"), ["doubtful_topology"]);
        assert_eq!(marks(&result, "MAX_WAVE_SIZE"), [""]);
    }
}
