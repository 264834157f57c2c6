//! `generate --lang c`, as a driver's build runs it.

use std::path::Path;
use std::process::Command;

use crate::run::{TOY, folder, run_in};

#[test]
fn an_overlay_and_a_prefix_reach_the_files_and_check_finds_them_stale() {
    let overlay = "format: 1\ngeneration: toy1\ncounters:
  Mine: { formula: sum(L2.HIT), group: Memory, unit: items, description: Hits. }";
    let folder = folder(&[("toy/toy.yaml", TOY), ("mine/mine.yaml", overlay)]);
    let line = "generate --no-builtin --defs toy --lang c --prefix acme --out .";
    run_in(&folder, &format!("{line} --defs mine")).ok();
    let header = std::fs::read_to_string(folder.path().join("acme.h")).unwrap();
    assert!(header.contains("ACME_COUNTER_Mine,"));
    assert!(run_in(&folder, &format!("{line} --check")).fails(1).contains("acme.c is stale"));
}

#[test]
fn a_vendor_stands_for_its_generations() {
    let second = "format: 1\ngeneration: rival1\nextends: toy1\nvendor: rival";
    let folder = folder(&[("toy/toy.yaml", TOY), ("more/rival.yaml", second)]);
    let line = "generate --no-builtin --defs toy --lang c --out .";
    run_in(&folder, &format!("{line} --defs more --vendor rival")).ok();
    run_in(&folder, &format!("{line} --defs more --generation rival1 --check")).ok();
    run_in(&folder, &format!("{line} --defs more --check")).fails(1);
    let refusal = |vendor| run_in(&folder, &format!("{line} --vendor {vendor}")).fails(1);
    assert!(refusal("rival").contains("no generation of the vendor `rival`"));
    assert!(refusal("acne").contains("unknown vendor `acne`: the vendors are acme, rival"));
}

#[test]
fn the_example_builds_with_meson_and_prints_values() {
    let example = Path::new(env!("CARGO_MANIFEST_DIR")).join("../examples/c-driver");
    let build = tempfile::tempdir().unwrap();
    let tools = Path::new(env!("CARGO_BIN_EXE_gpu-counters")).parent().unwrap();
    let path = format!("{}:{}", tools.display(), std::env::var("PATH").unwrap());
    let succeeds = |command: &mut Command| {
        let output = command.env("PATH", &path).current_dir(&build).output();
        let output = output.unwrap_or_else(|error| panic!("{command:?}: {error}"));
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(output.status.success(), "{command:?}\n{printed}");
        printed
    };
    succeeds(Command::new("meson").args(["setup", "."]).arg(example));
    succeeds(&mut Command::new("ninja"));
    let printed = succeeds(&mut Command::new(build.path().join("c-driver")));
    assert!(printed.contains("GPUBusy = 90.0 (percentage)"), "{printed}");
    let printed = succeeds(&mut Command::new(build.path().join("c-driver-sets")));
    assert!(printed.starts_with("RenderBasic has the GUID 0fc397c0-"), "{printed}");
    assert!(printed.contains("GpuBusy = 25.0 (percentage)"), "{printed}");
}
