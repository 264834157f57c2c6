//! `plan --registers` and `plan --commands`.

use serde_json::json;

use crate::run::run;

const PLAN: &str = "plan --device 1002:7480:cf --api vulkan --registers";

#[test]
fn text_has_the_plan_and_then_every_step() {
    insta::assert_snapshot!(run(&format!("{PLAN} GPUTime L2CacheHit --set l2_channels=2")).ok());
}

#[test]
fn csv_has_a_row_for_each_write_and_reading() {
    let name = "GCEA1_PERF_SEL_SARB_DRAM_SIZE_REQ";
    let csv = run(&format!("{PLAN} {name} --set memory_interfaces=2 --format csv")).ok();
    assert!(
        csv.starts_with("pass,step,offset,value,high,bits,counter\n0,hold,0x31100,0x03000000,,,\n")
    );
    let read = "0,select,0x30800,0xa0000001,,,\n0,select,0x36814,0x00000000,,,\n0,read,0x34988,,0x3498c,48,";
    assert!(csv.contains(&format!("{read}{name}\n")), "{csv}");
}

#[test]
fn json_adds_the_registers_to_each_pass() {
    let set = "--set compute_units_per_array=8 --set fused_shader_engines=1 --set physical_shader_engines=3";
    let report = run(&format!("{PLAN} TA27_PERF_SEL_TA_BUSY {set} --format json")).json();
    let pass = &report["passes"][0];
    assert_eq!(pass["events"][0]["block"], "TA");
    assert_eq!(pass["registers"]["configuration"][4], json!({ "offset": 0x36b00, "value": 15 }));
    let readout = json!({
        "counter": "TA27_PERF_SEL_TA_BUSY", "event": 0, "instance": 27,
        "instance_selection": { "offset": 0x30800, "value": 0x0002_0105 }, "result_selection": null,
        "low": 0x34b00, "high": 0x34b04, "bits": 64,
    });
    assert_eq!(pass["registers"]["readouts"], json!([readout]));
}

#[test]
fn a_refusal_says_why_and_prints_no_plan() {
    for (line, reason) in [
        (format!("{PLAN} TexUnitBusy"), "knows: `--set fused_shader_engines=N`"),
        (format!("{PLAN} TexUnitBusy --set fused_shader_engines=1"), "room for 2"),
        (
            format!(
                "{PLAN} SQWGP_SQ_PERF_SEL_WAVES --set fused_shader_engines=0 --set compute_units=28"
            ),
            "`--set SQWGP.mask=BITS`",
        ),
        (
            format!("{PLAN} TA0_PERF_SEL_TA_BUSY").replace("vulkan", "opencl"),
            "opencl on gfx11 shows fewer instances",
        ),
        (
            "plan --generation gfx90a --api rocm --registers SQ_WAVES".to_owned(),
            "no register facts",
        ),
    ] {
        let outcome = run(&line);
        assert_eq!(outcome.stdout, "");
        let message = outcome.fails(1);
        assert!(message.contains(reason), "{message}");
    }
}

#[test]
fn commands_come_as_dwords_and_as_a_listing() {
    let plan = PLAN.replace("--registers", "--commands");
    let line = format!("{plan} GPUBusy --queue compute --address 0x200000008");
    let report = run(&format!("{line} --format json")).json();
    assert_eq!(report["queue"], "compute");
    assert_eq!(report["results"]["address"], "0x200000008");

    // The listing has the same dwords, a packet in each row.
    let listing = run(&format!("{line} --format csv")).ok();
    for phase in ["begin", "end"] {
        let rows = listing.lines().filter_map(|row| row.strip_prefix(&format!("0,{phase},")));
        let words = rows.flat_map(|row| row.split(',').next().unwrap().split(' '));
        let dwords = Vec::from_iter(words.map(|word| u32::from_str_radix(word, 16).unwrap()));
        assert_eq!(report["passes"][0]["commands"][phase], json!(dwords));
    }
    assert!(listing.contains("c0017900 00001808 00000001,write 0x36020 = 0x1"), "{listing}");
    assert!(!listing.contains("signal start"), "a compute queue has no such event");
}
