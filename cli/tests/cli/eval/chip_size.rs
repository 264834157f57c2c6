//! A known chip has its own number of instances, whatever the table has names for.

use super::support::*;

/// The table of Gfx11 names 96 texture units. These chips have 32, and 28 with room for 32.
const RX_7600: &str = "--device 1002:7480:cf";
const PRO_W7500: &str = "--device 1002:7489:00";

/// Builds a file in which the `busy` units read 60 and the `padding` reads 0.
fn units(busy: impl IntoIterator<Item = u32>, padding: std::ops::Range<u32>) -> String {
    let cells = busy.into_iter().map(|unit| (unit, "60")).chain(padding.map(|unit| (unit, "0")));
    let (names, readings): (Vec<_>, Vec<_>) =
        cells.map(|(unit, reading)| (format!("TA{unit}_PERF_SEL_TA_BUSY"), reading)).unzip();
    format!("{}\n{}\n", names.join(","), readings.join(","))
}

/// Returns the mean, and the warnings.
fn mean(file: &str, arguments: &str) -> (f64, String) {
    let outcome = eval_on_radeon(file, &format!("Mean {arguments}"));
    let warnings = outcome.stderr.clone();
    (values(&outcome.json(), "Mean")[0], warnings)
}

#[test]
fn the_instances_of_the_chip_are_enough() {
    let without_fused_units = (0..32).filter(|unit| unit % 16 < 14);
    for (file, device) in [
        (units(0..32, 0..0), RX_7600),
        (units(0..28, 0..0), PRO_W7500),
        (units(without_fused_units, 0..0), PRO_W7500),
        (units(0..32, 0..0), PRO_W7500),
        (units(0..24, 0..0), "--device 1002:7480:cf --set compute_units=24"),
    ] {
        assert_eq!(mean(&file, device), (60.0, String::new()), "{device}: {file}");
    }
}

#[test]
fn fewer_instances_than_the_chip_has_are_refused() {
    let message = eval_on_radeon(&units(0..30, 0..0), &format!("Mean {RX_7600}")).fails(1);
    assert_says(&message, &["instances 30 to 31", "--set TA.instances=30"]);
}

#[test]
fn the_hint_names_the_constants_behind_the_size() {
    let hint =
        |file: &str, arguments| eval_on_radeon(file, &format!("{RX_7600} {arguments}")).fails(1);
    let flags = "`--set TA.instances=24`, together with `--set compute_units=24`";
    assert_says(&hint(&units(0..24, 0..0), "PerUnit"), &[flags]);
    assert_says(&hint(&units([0, 2], 0..0), "PerUnit"), &["TA.mask=0x5", "compute_units=2`"]);
    let of_processor = hint("SQWGP0_SQ_PERF_SEL_WAVES\n1\n", "SQWGP_SQ_PERF_SEL_WAVES_sum");
    assert_says(&of_processor, &["SQWGP.instances=1`", "compute_units=2`"]);
    let of_backend = hint("CB0_PERF_SEL_DRAWN_PIXEL\n1\n", "CB_PERF_SEL_DRAWN_PIXEL_sum");
    assert_says(&of_backend, &["`--set render_backends_per_array=N` or `--set shader_arrays=N`"]);

    let already_fits = hint(&units(0..32, 0..0), "PerUnit --set TA.instances=96");
    assert!(!already_fits.contains("compute_units"), "{already_fits}");
}

#[test]
fn fewer_stated_instances_are_warned_of_where_a_formula_keeps_the_full_size() {
    let run =
        |arguments: &str| eval_on_radeon(&units(0..24, 0..0), &format!("{RX_7600} {arguments}"));
    for stated in ["--set TA.instances=24", "--set TA.mask=0xffffff"] {
        let warning = run(&format!("Mean PerUnit PerSlot PerEngine {stated}")).stderr;
        let parts = ["24 instances", "32 by", "into PerUnit, PerSlot;", "`--set compute_units=24`"];
        assert_says(&warning, &parts);
        assert_eq!(run(&format!("Mean PerEngine {stated}")).stderr, "");
        assert_eq!(run(&format!("PerSlot {stated} --set wave_slots=768")).stderr, "");

        let corrected = run(&format!("PerUnit PerSlot {stated} --set compute_units=24"));
        assert_eq!(corrected.stderr, "");
        assert_eq!(values(&corrected.json(), "PerUnit"), [60.0]);
    }
}

#[test]
fn an_instance_that_the_chip_lacks_has_no_value() {
    let outcome = eval_on_radeon(&units(0..32, 0..0), &format!("TA40_PERF_SEL_TA_BUSY {RX_7600}"));
    assert_says(&outcome.fails(1), &["TA40_PERF_SEL_TA_BUSY: this chip lacks that instance"]);
}

#[test]
fn padding_counts_and_is_warned_of_where_it_changes_a_value() {
    let padded = units(0..32, 32..96);
    let (value, warning) = mean(&padded, RX_7600);
    assert_eq!(value, 20.0);
    assert_says(&warning, &["warning", "Mean is 20", "`--set TA.instances=32` it is 60"]);
    assert_says(&mean(&units(0..28, 28..96), PRO_W7500).1, &["`--set TA.instances=28` it is 60"]);

    assert_eq!(eval_on_radeon(&padded, &format!("Total {RX_7600}")).stderr, "");
    assert_eq!(mean(&units(0..96, 0..0), RX_7600), (60.0, String::new()));
}

#[test]
fn a_note_names_the_divisor_of_a_total() {
    let totals = "TA_PERF_SEL_TA_BUSY_sum\n1920\n960\n";
    let (value, note) = mean(totals, RX_7600);
    assert_eq!((value, note.lines().count()), (60.0, 1));
    assert_says(&note, &["note: for Mean,", "32 instances", "`--set TA.instances=96`"]);
    assert_eq!(mean(totals, &format!("{RX_7600} --set TA.instances=96")), (20.0, String::new()));

    let estimate = eval_on_radeon(totals, &format!("Peak --estimate {RX_7600}"));
    assert_says(&estimate.stderr, &["note: for Peak,", "32 instances"]);
    assert_eq!(eval_on_radeon(totals, &format!("Total {RX_7600}")).stderr, "");
    // An RX 7900 XTX has all of the table's instances.
    assert_eq!(mean(totals, "--device 1002:744c:c8"), (20.0, String::new()));
}

#[test]
fn stated_instances_win() {
    let with_count = |count| format!("{RX_7600} --set TA.instances={count}");
    let padded = units(0..32, 32..96);
    assert_eq!(mean(&padded, &with_count(32)), (60.0, String::new()));
    assert_eq!(mean(&padded, &with_count(96)), (20.0, String::new()));
    let message = eval_on_radeon(&units(0..32, 0..0), &format!("Mean {}", with_count(96))).fails(1);
    assert_says(&message, &["instances 32 to 95"]);
}
