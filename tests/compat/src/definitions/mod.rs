//! Definitions that were written for a release: what they mean, and the codes of their faults.

mod keys;
mod meaning;

use anyhow::{Context, Result};
use gpu_counters::{Catalog, Device};
use gpu_counters_codegen::Sources;
use serde_json::Value;

use crate::release::{entries, short_name};
use crate::{Facts, Release};
pub use keys::unused_keys;
use meaning::Scope;

/// Observes the meaning of a whole catalog, on one device of each generation.
pub fn catalog(sources: &Sources) -> Result<Facts> {
    let catalog = sources.check()?.leak_catalog();
    let mut facts = Facts::default();
    for device in one_device_of_each_generation(catalog) {
        meaning::observe(catalog, device.id(), Scope::Everything, "catalog", &mut facts)?;
    }
    Ok(facts)
}

/// Observes the meaning of the invented definitions on every device, after each of their layers.
pub fn invented(release: &Release) -> Result<Facts> {
    let mut facts = Facts::default();
    let mut sources = Sources::new();
    for layer in entries(&release.path("inputs/invented"))? {
        sources = sources.dir(&layer);
        let catalog = sources.check()?.leak_catalog();
        let name = short_name(&layer);
        for device in catalog.devices() {
            meaning::observe(catalog, device.id(), Scope::Everything, &name, &mut facts)?;
        }
    }
    Ok(facts)
}

/// Lays each of the release's overlays over `base`, and observes the meaning of what it adds.
pub fn overlays(release: &Release, base: &Sources) -> Result<Facts> {
    // The devices come from the frozen catalog, so that a device that ships later changes nothing.
    let frozen = Sources::new().dir(release.path("catalog"));
    let shipped_devices = one_device_of_each_generation(frozen.check()?.leak_catalog());

    let mut facts = Facts::default();
    for overlay in entries(&release.path("inputs/overlays"))? {
        let name = short_name(&overlay);
        let checked = base.clone().dir(&overlay).check();
        let catalog = checked.with_context(|| format!("`{name}` does not load"))?.leak_catalog();
        let scope =
            Scope::Private { released: frozen.clone().dir(&overlay).check()?.leak_catalog() };
        let own_devices = catalog.devices().filter(|device| scope.has(device.name()));
        for device in own_devices.chain(shipped_devices.iter().copied()) {
            meaning::observe(catalog, device.id(), scope, &name, &mut facts)?;
        }
    }
    Ok(facts)
}

/// Picks the lowest id of each generation, which does not depend on the order of the tables.
fn one_device_of_each_generation(catalog: Catalog) -> Vec<Device> {
    let order = |device: &Device| (device.id().device(), device.id().revision());
    catalog.generations().filter_map(|generation| generation.devices().min_by_key(order)).collect()
}

/// Observes which of the release's faulty files give the code that they are named after.
///
/// A file is tried over `faults/base.yaml` and beside it, because a clash between two layers may
/// become legal while the same clash within one layer stays a fault.
pub fn diagnostic_codes(release: &Release) -> Result<Facts> {
    let base = release.read("faults/base.yaml")?;
    let mut facts = Facts::default();
    if codes_of(&Sources::new().dir(release.path("no-such-folder")))? == ["unreadable"] {
        facts.add("unreadable", "a folder that does not exist");
    }
    for file in entries(&release.path("faults"))? {
        let file_name = file.file_name().unwrap_or_default();
        let one_layer = tempfile::tempdir()?;
        std::fs::write(one_layer.path().join("base.yaml"), &base)?;
        std::fs::copy(&file, one_layer.path().join(file_name))?;

        let mut codes = codes_of(&Sources::new().text("base.yaml", &base).dir(&file))?;
        codes.extend(codes_of(&Sources::new().dir(&one_layer))?);
        let expected = short_name(&file);
        if codes.contains(&expected) {
            facts.add(&expected, file_name.to_string_lossy());
        }
    }
    Ok(facts)
}

fn codes_of(sources: &Sources) -> Result<Vec<String>> {
    let json = match sources.check() {
        Ok(definitions) => definitions.warnings().to_json(),
        Err(errors) => errors.to_json(),
    };
    let report: Value = serde_json::from_str(&json)?;
    let diagnostics = report["diagnostics"].as_array().context("the report lists nothing")?;
    let codes = diagnostics.iter().filter_map(|diagnostic| diagnostic["code"].as_str());
    Ok(codes.map(str::to_owned).collect())
}
