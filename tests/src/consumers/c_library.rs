//! The C library as a user builds it: its installation, its size, and whether new definitions
//! reach it.

#![cfg(target_os = "linux")]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::{c_install, cargo, copy_of_repository, ends, take_turn};

const BUILD: &str = "build --release --package gpu-counters-capi";
/// Selecting the runtime too switches on its features for the library, as `--workspace` does. The
/// build script's dependencies stay as they are, so they are not compiled again.
const WITH_ALL_FEATURES: &str = "--package gpu-counters --all-features";

/// Opens the new device, and prints a counter's description and value, and an event's description.
const PROGRAM: &str = r#"
#include <stdio.h>
#include "gpu_performance_api/gpu_perf_api_counters.h"

static uint32_t describe(GpaCounterContext context, const char *name) {
    GpaCounterParam wanted = {.is_derived_counter = true, .derived_counter_name = name};
    uint32_t index = UINT32_MAX;
    const char *description = NULL;
    GpaCounterLibGetCounterIndex(context, &wanted, &index);
    GpaCounterLibGetCounterDescription(context, index, &description);
    printf("%.12s\n", description ? description : "missing");
    return index;
}

int main(void) {
    GpaCounterContextHardwareInfo device = {0x1002, 0xfe99, 0x01, NULL, 0};
    GpaCounterContext context;
    GpaStatus status = GpaCounterLibOpenCounterContext(kGpaApiVulkan, 0, device,
        kGpaOpenContextEnableHardwareCountersBit, &context);
    if (status) return printf("status %d\n", status);
    uint64_t readings[] = {20, 22};
    double value = 0;
    describe(context, "MORE1_ADDED");
    GpaCounterLibComputeDerivedCounterResult(context, describe(context, "Added599"), readings, 2, &value);
    printf("%g\n", value);
}
"#;

fn yaml_files(folder: &Path) -> Vec<PathBuf> {
    let paths = walkdir::WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    paths.filter(|path| path.extension() == Some("yaml".as_ref())).collect()
}

/// Replaces the definitions by those of the first release, so that the size does not follow an
/// author's edits.
fn use_released_definitions(repository: &Path) {
    for path in yaml_files(&repository.join("counter-defs")) {
        fs::remove_file(path).unwrap();
    }
    let released = repository.join("tests/compat/releases/0.1.0/catalog");
    for path in yaml_files(&released) {
        let copy = repository.join("counter-defs/amd").join(path.strip_prefix(&released).unwrap());
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::copy(path, copy).unwrap();
    }
}

/// Adds a generation with a block that the ABI lacks, and with far more than 64 KiB of descriptions.
fn add_generation(repository: &Path) {
    let folder = repository.join("counter-defs/amd");
    fs::copy(repository.join("tests/data/invented/gfx99.yaml"), folder.join("gfx99.yaml")).unwrap();
    let mut yaml = String::from(
        "format: 1\ngeneration: gfx99\ndefaults: { group: Timing, unit: items }\n\
         blocks: { MORE: { instances: 2, slots: 1, events: { ADDED: { id: 1, description: An event. } } } }\n\
         counters:\n",
    );
    for number in 0..600 {
        let description = format!("Counter {number}. {}", "Padding. ".repeat(20));
        yaml += &format!(
            "  Added{number}: {{ formula: sum(MORE.ADDED), description: {description}}}\n"
        );
    }
    fs::write(folder.join("more.yaml"), yaml).unwrap();
}

/// Builds the library, and returns the size of a stripped copy, which it leaves in the repository.
fn build(repository: &Path, cargo_line: &str) -> u64 {
    ends(&mut cargo(repository, cargo_line), true);
    let built = super::target_folder().join("release/libGPUPerfAPICounters.so");
    stripped_size(repository, &built)
}

fn stripped_size(repository: &Path, library: &Path) -> u64 {
    let stripped = repository.join("stripped.so");
    ends(Command::new("strip").arg("-o").arg(&stripped).arg(library), true);
    stripped.metadata().unwrap().len()
}

#[test]
#[ignore = "makes release builds; `cargo xtask ci` runs it"]
fn the_c_library_installs_and_follows_the_definitions_and_not_the_features() {
    let _turn = take_turn();
    let copy = copy_of_repository();
    let repository = copy.path();

    use_released_definitions(repository);
    // Installing builds the library alone, so one release build serves both purposes.
    let installed = c_install::install_and_use(repository);
    let size = stripped_size(repository, &installed);
    // Other features change the order in which the compiler sees the code, and so what it inlines and
    // pads. The smallest table that a feature could bring is several times as large as this.
    const COMPILER_NOISE: u64 = 2_000;
    let with_all_features = build(repository, &format!("{BUILD} {WITH_ALL_FEATURES}"));
    assert!(
        with_all_features.abs_diff(size) < COMPILER_NOISE,
        "{size} and {with_all_features} bytes"
    );
    if cfg!(target_arch = "x86_64") {
        assert!(size < 1_000_000, "the stripped library has {size} bytes");
    }

    add_generation(repository);
    build(repository, BUILD);
    fs::write(repository.join("program.c"), PROGRAM).unwrap();
    let mut compiler = Command::new("cc");
    compiler.args(["program.c", "-Icapi/include", "./stripped.so", "-o", "program"]);
    ends(compiler.current_dir(repository), true);
    let printed = ends(Command::new(repository.join("program")).current_dir(repository), true);
    assert_eq!(printed, "An event.\nCounter 599.\n42\n");
}
