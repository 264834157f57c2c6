//! What the runtime costs a driver: bytes in a `no_std` binary, and the time of a clean build.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::measure::{cargo, output, seconds, workspace};
use crate::report::Target::AtMost;
use crate::report::{self, figure, size, time};

/// A driver that finds a counter and evaluates it. Its arguments are opaque to the compiler, so
/// every table stays linked.
const DRIVER: &str = r#"
#![no_std]

use gpu_counters::{Catalog, DeviceId, Event};

#[unsafe(no_mangle)]
pub fn value(device: DeviceId, api: &str, name: &str, readings: &[u64]) -> Option<f64> {
    let counters = core::hint::black_box(Catalog::builtin()).by_device(device, api).ok()?;
    counters.evaluate(counters.find_public(name)?, &|_: Event| Some(readings)).ok()
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
"#;

const NO_STD_LIBRARY: &str =
    "crate-type = [\"cdylib\"]\n[profile.release]\npanic = \"abort\"\nlto = true";

pub fn run(generations: &[String]) -> Result<()> {
    let driver = dependent_crate(DRIVER, NO_STD_LIBRARY)?;
    report::heading(&["Runtime", "Figure", "Target"]);
    let bare = driver_bytes(driver.path(), &["builtin"])?;
    figure("`no_std` binary with lookup, evaluation and no generation", bare, size, None);
    for generation in generations {
        let plain = driver_bytes(driver.path(), &[generation])? - bare;
        figure(&format!("What {generation} adds"), plain, size, Some(AtMost(64e3)));
        let described = driver_bytes(driver.path(), &[generation, "descriptions"])? - bare;
        figure(&format!("What {generation} adds with descriptions"), described, size, None);
        let listed = driver_bytes(driver.path(), &[generation, "all-events"])? - bare;
        figure(&format!("What {generation} adds with `all-events`"), listed, size, None);
    }
    for feature in generations.iter().take(1).map(String::as_str).chain(["default"]) {
        for profile in ["dev", "release"] {
            // Outside the workspace, the profiles are cargo's own, as in a driver.
            let empty = dependent_crate("", "")?;
            let mut build = cargo(empty.path());
            build.args(["build", "--target-dir", "target", "--profile", profile]);
            build.arg(format!("--features=gpu-counters/{feature}"));
            // Cargo builds a dependency from a registry without incremental state.
            build.env("CARGO_INCREMENTAL", "0").env("RUSTC_WRAPPER", "");
            let what = format!("Clean {profile} build, feature `{feature}`");
            figure(&what, seconds(|| output(&mut build))?, time, Some(AtMost(5.0)));
        }
    }
    Ok(())
}

/// Writes a crate that depends on the runtime. `settings` continues its manifest's `[lib]` table.
fn dependent_crate(source: &str, settings: &str) -> Result<TempDir> {
    let folder = tempfile::tempdir()?;
    let runtime = workspace().join("runtime");
    let manifest = format!(
        "[workspace]\n[package]\nname = \"driver\"\nedition = \"2024\"\n\
         [dependencies]\ngpu-counters = {{ path = {runtime:?}, default-features = false }}\n\
         [lib]\npath = \"driver.rs\"\n{settings}\n"
    );
    fs::write(folder.path().join("Cargo.toml"), manifest)?;
    fs::write(folder.path().join("driver.rs"), source)?;
    Ok(folder)
}

/// Builds the driver, and returns the bytes that are loaded: code, data and relocations.
fn driver_bytes(folder: &Path, features: &[&str]) -> Result<f64> {
    let features = features.iter().map(|feature| format!("--features=gpu-counters/{feature}"));
    output(cargo(folder).args(["build", "--release", "--target-dir", "target"]).args(features))?;
    let sizes = output(Command::new("size").arg(folder.join("target/release/libdriver.so")))?;
    let columns = sizes.lines().nth(1).context("`size` printed no figures")?.split_whitespace();
    Ok(columns.take(2).map(str::parse::<f64>).sum::<Result<_, _>>()?)
}
