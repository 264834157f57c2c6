//! Arm's GPUs: their names, their sizes and their enable masks.

use std::path::Path;

use serde_json::json;

use crate::run::{Outcome, folder, run, run_args, run_in};

#[test]
fn a_product_is_found_under_each_of_its_names() {
    let products = [
        ("Mali-G71", "mali_g71"),
        ("Mali-G57", "mali_g77"),
        ("Mali-G715", "mali_g715"),
        ("Immortalis-G715", "mali_g715"),
        ("Immortalis-G925", "mali_g725"),
        ("Mali G1-Ultra", "mali_g1"),
    ];
    for (name, generation) in products {
        let listing = run_args(Path::new("."), &["list", "--device", name, "--format", "json"]);
        assert_eq!(listing.json()["generation"], generation, "{name}");
    }
    let error = run("list --device Mali-T860").fails(1);
    assert!(error.contains("not supported") && error.contains("Midgard"), "{error}");
}

#[test]
fn a_missing_size_names_the_flag_to_add() {
    let error = run("list --device Mali-G52 --set l2_slices=1 --hardware").fails(1);
    assert!(error.contains("--set shader_cores="), "{error}");

    let readings = folder(&[("a.csv", "core0_FRAG_ACTIVE\n5\n")]);
    let error = run_in(&readings, "eval --device Mali-G52 a.csv MaliFragActiveCy").fails(1);
    assert!(error.contains("--set shader_cores="), "{error}");

    let outcome = run("plan --device Mali-G52 MaliFragActiveCy");
    assert!(outcome.stderr.contains("--set shader_cores="), "{}", outcome.stderr);
    assert!(!outcome.stderr.contains("l2_slices"), "{}", outcome.stderr);
    outcome.ok();
}

#[test]
fn a_pass_has_the_masks_of_the_blocks_that_it_uses() {
    let plan = run("plan --device Mali-G52 MaliExtBusRdStallRate --format json").json();
    let expected = json!({
        "frontend": { "per_event": "0x40", "per_four": "0x2" },
        "memory": { "per_event": "0x200000000", "per_four": "0x100" },
    });
    assert_eq!(plan["passes"][0]["enable"], expected);

    let with_slots = run("plan --generation gfx9 --api vulkan GPUBusy --format json").json();
    assert_eq!(with_slots["passes"][0].get("enable"), None);
}

/// Runs a command line over Arm's definitions alone, beside a file `mine.yaml` for the Mali-G52.
fn run_over_arm(mine: &str, line: &str) -> Outcome {
    let arm = concat!(env!("CARGO_MANIFEST_DIR"), "/../counter-defs/arm");
    let files = folder(&[("mine.yaml", format!("format: 1\ngeneration: mali_g52\n{mine}"))]);
    let mut words = vec!["--no-builtin", "--defs", arm];
    words.extend(line.split_whitespace());
    run_args(files.path(), &words)
}

#[test]
fn a_peak_is_checked_though_no_chip_has_a_known_size() {
    let counters = "groups: [Mine]
defaults: { group: Mine, unit: percentage }
counters:
  Summed: { formula: sum(core.FRAG_ACTIVE) / frontend.GPU_ACTIVE * 100, description: Wrong. }
  Swapped: { formula: sum(core.FRAG_ACTIVE) / l2_slices / frontend.GPU_ACTIVE * 100, description: Wrong. }
  Mean: { formula: avg(core.FRAG_ACTIVE) / frontend.GPU_ACTIVE * 100, description: Right. }";
    let outcome = run_over_arm(counters, "check --defs mine.yaml");
    let too_high =
        "in `Summed` (mali_g52), this can reach 1,600% on a chip with `shader_cores` = 16";
    for expected in [too_high, "did you mean `shader_cores` for `l2_slices`?"] {
        assert!(outcome.stderr.contains(expected), "{}", outcome.stderr);
    }
    assert!(outcome.ok().contains("no error, 2 warnings"));
}

#[test]
fn diff_writes_an_id_as_the_flag_takes_it() {
    let asic = "asics: { mine: { devices: [{ id: 0x12340000, name: Mine }] } }";
    let changes = run_over_arm(asic, "diff base mine.yaml").ok();
    assert!(changes.contains("added   device arm:12340000"), "{changes}");
}
