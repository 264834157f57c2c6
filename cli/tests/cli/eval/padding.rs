//! The warning about zeros in the columns of fused-off instances, and the advice that it gives.

use super::support::*;
use crate::run::{Outcome, folder, run_over_amd};

/// These chips have 32 texture units, 28 with room for 32, and 84 with room for 96.
const RX_7600: &str = "--device 1002:7480:cf";
const PRO_W7500: &str = "--device 1002:7489:00";
const RX_7900_XT: &str = "--device 1002:744c:cc";

/// Returns the first sample's mean, and the warnings.
fn mean(file: &str, arguments: &str) -> (f64, String) {
    mean_and_warnings(eval_on_radeon(file, &format!("Mean {arguments}")))
}

fn mean_and_warnings(outcome: Outcome) -> (f64, String) {
    let warnings = outcome.stderr.clone();
    (values(&outcome.json(), "Mean")[0], warnings)
}

/// Builds a file with a row for each rule, which says whether a unit reads 60 or 0.
fn rows(columns: u32, rules: &[fn(u32) -> bool]) -> String {
    let names: Vec<_> = (0..columns).map(|unit| format!("TA{unit}_PERF_SEL_TA_BUSY")).collect();
    let mut lines = vec![names.join(",")];
    for is_busy in rules {
        let cells = (0..columns).map(|unit| if is_busy(unit) { "60" } else { "0" });
        lines.push(cells.collect::<Vec<_>>().join(","));
    }
    lines.join("\n") + "\n"
}

#[test]
fn fused_off_units_that_read_zero_get_the_mask_that_leaves_them_out() {
    let with_gaps = |unit| unit < 32 && unit % 16 < 14;
    for (file, device, padded_mean, mask) in [
        (rows(96, &[|unit| unit % 8 != 7]), RX_7900_XT, 52.5, "0x7f7f7f7f7f7f7f7f7f7f7f7f"),
        (rows(96, &[with_gaps]), PRO_W7500, 17.5, "0x3fff3fff"),
        (rows(32, &[with_gaps]), PRO_W7500, 52.5, "0x3fff3fff"),
    ] {
        let (value, warning) = mean(&file, device);
        assert_eq!(value, padded_mean);
        assert_says(&warning, &[&format!("`--set TA.mask={mask}` it is 60")]);
        assert_eq!(mean(&file, &format!("{device} --set TA.mask={mask}")), (60.0, String::new()));
    }
}

#[test]
fn idle_units_are_not_taken_for_fused_off_ones() {
    let first_array = |unit| unit < 14;
    let second_array = |unit| (16..30).contains(&unit);
    let (_, warning) = mean(&rows(32, &[first_array]), PRO_W7500);
    assert_says(&warning, &["`--set TA.mask=` of the 28 that work", "it is 30"]);
    // A chip with nothing fused off leaves no doubt, and neither do two samples together.
    let (_, warning) = mean(&rows(96, &[|unit| unit < 16]), RX_7600);
    assert_says(&warning, &["`--set TA.instances=32` it is 30"]);
    let (_, warning) = mean(&rows(32, &[first_array, second_array]), PRO_W7500);
    assert_says(&warning, &["`--set TA.mask=0x3fff3fff` it is 30"]);
    // Too few units stay at 0 for the zeros to be the four that are fused off.
    assert_eq!(mean(&rows(32, &[first_array, |unit| unit < 29]), PRO_W7500).1, "");
}

#[test]
fn a_chip_that_is_smaller_than_the_catalog_says_gets_its_mask_too() {
    // An RX 6600 has 28 units, and GPUPerfAPI's table gives it 32. This test is about that entry, so
    // it takes AMD's real definitions.
    let overlay = "format: 1\ngeneration: gfx103\ndefaults: { group: TextureUnit, unit: cycles }\n\
                   counters: { Mean: { formula: avg(TA.PERF_SEL_TA_BUSY), description: The mean. } }";
    let file = rows(80, &[|unit| unit < 32 && unit % 16 < 14]);
    let files = folder(&[("in.csv", file.as_str()), ("own.yaml", overlay)]);
    let on_rx_6600 = |arguments: &str| {
        let call = "eval --defs own.yaml in.csv Mean --device 1002:73ff:c7 --api vulkan";
        mean_and_warnings(run_over_amd(&files, &format!("{call} --format json {arguments}")))
    };
    let (value, warning) = on_rx_6600("");
    assert_eq!(value, 21.0);
    assert_says(&warning, &["`--set TA.mask=0x3fff3fff` it is 60"]);
    assert_eq!(on_rx_6600("--set TA.mask=0x3fff3fff"), (60.0, String::new()));
}
