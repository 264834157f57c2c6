//! What the runtime costs a driver: bytes in a `no_std` binary, and the time of a clean build.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use crate::measure::{cargo, output, seconds, workspace};
use crate::report::Target::AtMost;
use crate::report::{self, figure, size, time};

/// Finds a counter and evaluates it. What it is given is opaque, so every table stays linked.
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

pub fn run(generations: &[String]) -> Result<()> {
    let driver = tempfile::tempdir()?;
    write_driver(driver.path())?;
    report::heading(&["Runtime", "Figure", "Target"]);
    let bare = driver_bytes(driver.path(), &["builtin"])?;
    figure("`no_std` binary with lookup, evaluation and no generation", bare, size, None);
    for generation in generations {
        let plain = driver_bytes(driver.path(), &[generation])? - bare;
        figure(&format!("What {generation} adds"), plain, size, Some(AtMost(64e3)));
        let described = driver_bytes(driver.path(), &[generation, "descriptions"])? - bare;
        figure(&format!("What {generation} adds with descriptions"), described, size, None);
    }
    for profile in ["dev", "release"] {
        let target = tempfile::tempdir()?;
        let mut build = cargo(workspace());
        build.args(["build", "--package", "gpu-counters", "--profile", profile, "--target-dir"]);
        // Cargo builds a driver's dependencies like this.
        build.arg(target.path()).env("CARGO_INCREMENTAL", "0").env("RUSTC_WRAPPER", "");
        let what = format!("Clean build, default features, {profile} profile");
        figure(&what, seconds(|| output(&mut build))?, time, Some(AtMost(5.0)));
    }
    Ok(())
}

fn write_driver(folder: &Path) -> Result<()> {
    let runtime = workspace().join("runtime");
    let manifest = format!(
        "[package]\nname = \"driver\"\nedition = \"2024\"\n\
         [lib]\npath = \"driver.rs\"\ncrate-type = [\"cdylib\"]\n\
         [dependencies]\ngpu-counters = {{ path = {runtime:?}, default-features = false }}\n\
         [profile.release]\npanic = \"abort\"\nlto = true\n\
         [workspace]\n"
    );
    fs::write(folder.join("Cargo.toml"), manifest)?;
    Ok(fs::write(folder.join("driver.rs"), DRIVER)?)
}

/// The bytes that are loaded: code, data and relocations.
fn driver_bytes(folder: &Path, features: &[&str]) -> Result<f64> {
    let features = features.iter().map(|feature| format!("--features=gpu-counters/{feature}"));
    output(cargo(folder).args(["build", "--release", "--target-dir", "target"]).args(features))?;
    let sizes = output(Command::new("size").arg(folder.join("target/release/libdriver.so")))?;
    let columns = sizes.lines().nth(1).context("`size` printed no figures")?.split_whitespace();
    Ok(columns.take(2).map(str::parse::<f64>).sum::<Result<_, _>>()?)
}
