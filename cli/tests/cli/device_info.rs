//! `--device-info`, and the partition mode that `--device auto` finds.

use serde_json::json;

use crate::run::{Outcome, folder, run, run_in, run_over_amd};

/// A made-up Navi 33 that lacks the second workgroup processor of its first array.
const NAVI33: &str = r#"{
  "device_id": "0x7480", "pci_rev": 207, "family": 145, "external_rev": 16, "vram_type": 9,
  "num_shader_engines": 2, "num_shader_arrays_per_engine": 2, "gpu_counter_freq": 100000,
  "num_cu_per_sh": 8, "cu_active_number": 30,
  "cu_bitmap": [["0xf3", 255, 0, 0], [255, 255, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]],
  "num_rb_pipes": 8, "enabled_rb_pipes_mask": 255, "num_tcc_blocks": 8, "tcc_disabled_mask": "1"
}"#;

const TARGET: &str = "--device-info gpu.json --api vulkan";

fn run_on(info: impl AsRef<[u8]>, line: &str) -> Outcome {
    run_in(&folder(&[("gpu.json", info)]), line)
}

#[test]
fn a_listing_follows_the_file_and_then_the_overrides() {
    let line = format!("list {TARGET} --hardware --set timestamp_frequency=5 --format json");
    let listing = run_on(format!("\u{feff}{NAVI33}"), &line).json();
    assert_eq!(listing["topology"]["compute_units"], 30);
    assert_eq!(listing["topology"]["timestamp_frequency"], 5);
    let rows = listing["counters"].as_array().unwrap().iter();
    let busy = rows.filter(|row| row["block"] == "TA" && row["event"] == "PERF_SEL_TA_BUSY");
    let present = busy.filter(|row| row["present"] == true).map(|row| row["instance"].clone());
    assert!(present.eq((0..2).chain(4..32).map(|instance| json!(instance))));
}

#[test]
fn registers_need_no_further_flag() {
    let line = format!("plan {TARGET} --registers SQWGP_SQ_PERF_SEL_WAVES --format json");
    let report = run_on(NAVI33, &line).json();
    assert_eq!(report["passes"][0]["registers"]["readouts"].as_array().unwrap().len(), 15);
}

#[test]
fn eval_needs_readings_only_of_the_working_instances() {
    let columns = Vec::from_iter((1..8).map(|channel| format!("GL2C{channel}_PERF_SEL_MISS")));
    let readings = format!("{}\n1,2,3,4,5,6,7\n", columns.join(","));
    let files = folder(&[("gpu.json", NAVI33), ("readings.csv", &readings)]);
    let values = run_in(&files, &format!("eval {TARGET} readings.csv --format csv")).ok();
    let (header, row) = values.split_once('\n').unwrap();
    let mut cells = header.split(',').zip(row.trim().split(','));
    assert!(cells.any(|cell| cell == ("L2CacheMissCount", "28")), "{values}");
}

#[test]
fn an_overlay_can_add_the_device_and_blocks_that_get_masks() {
    let overlay = "format: 1
generation: gfx11
asics: { mine: { variant: navi33, devices: [{ id: 0xdead, name: Mine }] } }
blocks:
  PAIR: { instances: 48, slots: 1, events: { BUSY: 1 },
          present: shader_arrays * compute_units_per_array / 2 }
  PACKED: { instances: 96, slots: 1, events: { BUSY: 1 }, present: compute_units }
  SHARED: { instances: 12, slots: 1, events: { BUSY: 1 }, present: l2_channels / 2 }
";
    let files = folder(&[
        ("gpu.json", NAVI33.replace("0x7480", "0xdead").as_str()),
        ("mine.yaml", overlay),
    ]);
    let line = format!("list {TARGET} --defs mine.yaml --hardware --format json");
    let listing = run_over_amd(&files, &line).json();
    let present = |block: &str| {
        let rows = listing["counters"].as_array().unwrap().iter();
        let present = rows.filter(|row| row["block"] == block && row["present"] == true);
        Vec::from_iter(present.map(|row| row["instance"].as_u64().unwrap()))
    };
    assert_eq!(present("PAIR"), Vec::from_iter((0..1).chain(2..16)));
    assert_eq!(present("PACKED"), Vec::from_iter(0..30));
    assert_eq!(present("SHARED"), [0, 1, 2, 3], "one of the first pair of channels works");
}

#[test]
fn a_faulty_file_is_named_with_the_cause() {
    for (info, cause) in [
        (String::new(), "expected a JSON object"),
        (format!("[{NAVI33}]"), "expected a JSON object"),
        (NAVI33.replace("207,", "207"), "at line 2 column"),
        (NAVI33.replace("tcc_disabled", "tcc"), "missing field `tcc_disabled_mask`"),
        (NAVI33.replace("vram_type", "family"), "duplicate field `family`"),
        (NAVI33.replace("0x7480", "15e7"), "`device_id` is \"15e7\": expected a whole number"),
        (NAVI33.replace("207", "-1"), "`pci_rev` is -1"),
        (NAVI33.replace("0xf3", "0x100000000"), "`cu_bitmap[0][0]` is \"0x100000000\""),
        (NAVI33.replace(", [0, 0, 0, 0]]", "]"), "`cu_bitmap` must be 4 lists of 4 numbers"),
        (NAVI33.replace("30", "32"), "`cu_active_number` is 32, but `cu_bitmap` has 30"),
        (NAVI33.replace("0x7480", "0xdead"), "unknown device 1002:dead:cf"),
    ] {
        let message = run_on(info, &format!("list {TARGET}")).fails(1);
        assert!(message.contains("gpu.json") && message.contains(cause), "{message}");
    }
    assert!(run(&format!("list {TARGET}")).fails(1).contains("cannot read the file"));
    run_on(NAVI33, &format!("list {TARGET} --device hawaii")).fails(2);
}

/// Lists the counters of a machine that has an MI300X in each of these partition modes.
fn list_partitioned(modes: &[&str], flags: &str) -> Outcome {
    // The kernel shows each further partition as a platform device, which has no ids.
    let mut files = vec![("class/drm/card9/device/uevent".to_owned(), "")];
    for (card, &mode) in modes.iter().enumerate() {
        let attributes =
            [("vendor", "0x1002\n"), ("device", "0x74a1\n"), ("current_compute_partition", mode)];
        files.extend(
            attributes.map(|(name, text)| (format!("class/drm/card{card}/device/{name}"), text)),
        );
    }
    let files: Vec<_> = files.iter().map(|(path, text)| (path.as_str(), text)).collect();
    run_in(&folder(&files), &format!("list --device auto --sysfs . --format json {flags}"))
}

#[test]
fn auto_gives_the_topology_of_one_partition() {
    for (modes, flags, compute_units) in [
        (&["SPX\n"][..], "", 304),
        (&["DPX\n"], "", 152),
        (&["CPX\n", "CPX\n"], "", 38),
        (&["CPX\n"], "--set xccs=2", 76),
    ] {
        let listing = list_partitioned(modes, flags).json();
        assert_eq!(listing["topology"]["compute_units"], compute_units, "{modes:?}");
    }
}

#[test]
fn auto_does_not_guess_a_partition_mode() {
    let mixed = list_partitioned(&["SPX\n", "CPX\n"], "").fails(1);
    assert!(mixed.contains("in SPX mode") && mixed.contains("in CPX mode"), "{mixed}");
    let unknown = list_partitioned(&["UNKNOWN\n"], "").fails(1);
    assert!(unknown.contains("`UNKNOWN`") && unknown.contains("--set xccs=N"), "{unknown}");
}
