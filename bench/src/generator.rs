//! The time and memory that checking and generating take: for AMD's definitions, for ten copies of
//! them, and for the whole catalog.

use std::collections::HashSet;
use std::fs;
use std::hint::black_box;
use std::path::Path;
use std::time::Instant;

use anyhow::{Result, anyhow};
use gpu_counters_codegen::meaning::Analyzer;
use gpu_counters_codegen::{GenerateOptions, Sources};
use serde_yaml::{Mapping, Value};

use crate::measure::{best, in_child, peak_bytes, workspace};
use crate::report::Target::AtMost;
use crate::report::{self, figure, size, time, times};

const AMD_DEFINITIONS: &str = "counter-defs/amd";

/// The keys that hold for every generation, which a copy therefore cannot state again.
const CATALOG_KEYS: [&str; 7] =
    ["vendors", "apis", "api_sets", "belongs_to", "groups", "constants", "glossary"];

/// What one run of the generator took and gave.
struct Figures {
    seconds: f64,
    peak_bytes: f64,
    bytes_written: f64,
}

pub fn run() -> Result<()> {
    // One vendor's figures stay comparable while the catalog gains others.
    let amd = workspace().join(AMD_DEFINITIONS);
    let larger = tempfile::tempdir()?;
    write_copies(&amd, larger.path(), 10)?;
    let whole = best_of_three(&workspace().join("counter-defs"))?;
    let once = best_of_three(&amd)?;
    let tenfold = best_of_three(larger.path())?;
    report::heading(&["Checking and generating", "Figure", "Target"]);
    figure("AMD's definitions: time", once.seconds, time, Some(AtMost(1.0)));
    figure("AMD's definitions: peak memory", once.peak_bytes, size, Some(AtMost(200e6)));
    figure("The checks of meaning, against all of `check`", share_of_meaning(&amd)?, times, None);
    let linear = Some(AtMost(12.0));
    figure("Ten copies: time", tenfold.seconds / once.seconds, times, linear);
    figure("Ten copies: peak memory", tenfold.peak_bytes / once.peak_bytes, times, linear);
    figure("Ten copies: Rust written", tenfold.bytes_written / once.bytes_written, times, None);
    figure("The whole catalog: time", whole.seconds, time, Some(AtMost(1.0)));
    figure("The whole catalog: peak memory", whole.peak_bytes, size, Some(AtMost(200e6)));
    Ok(())
}

/// Times the checks of meaning on every counter and API, as a share of the whole check. This
/// overstates it, since `check` does not repeat them for an API that shows the same blocks.
fn share_of_meaning(definitions: &Path) -> Result<f64> {
    let check = || Sources::new().dir(definitions).check().map_err(|errors| anyhow!("{errors}"));
    let checked = check()?;
    let model = checked.model();
    let analyze = || {
        for generation in &model.generations {
            let analyzer = Analyzer::new(&model.constants, generation);
            for form in generation.counters.iter().flat_map(|counter| &counter.forms) {
                for &api in &form.apis {
                    black_box(analyzer.findings(&form.formula, form.unit, api));
                }
            }
        }
        Ok(())
    };
    Ok(best(analyze)? / best(check)?)
}

fn best_of_three(definitions: &Path) -> Result<Figures> {
    let mut best =
        Figures { seconds: f64::INFINITY, peak_bytes: f64::INFINITY, bytes_written: 0.0 };
    for _ in 0..3 {
        let [seconds, peak_bytes, bytes_written] = in_child("generate", &[definitions.as_ref()])?;
        best.seconds = best.seconds.min(seconds);
        best.peak_bytes = best.peak_bytes.min(peak_bytes);
        best.bytes_written = bytes_written;
    }
    Ok(best)
}

/// Runs the hidden command `generate`. Peak memory is known only for a whole process.
pub fn generate_once(definitions: &Path) -> Result<()> {
    let out = tempfile::tempdir()?;
    let began = Instant::now();
    let checked = Sources::new().dir(definitions).check().map_err(|errors| anyhow!("{errors}"))?;
    let generated = checked.generate(&GenerateOptions::new())?;
    generated.write(out.path())?;
    let seconds = began.elapsed().as_secs_f64();
    let bytes_written: usize = generated.files().map(|(_, text)| text.len()).sum();
    println!("{seconds} {} {bytes_written}", peak_bytes()?);
    Ok(())
}

/// Writes the definitions, and copies of their generations under other names and device ids. A copy
/// keeps its vendor, so that it sees that vendor's own groups, constants and glossary.
fn write_copies(from: &Path, to: &Path, copies: u32) -> Result<()> {
    let mut generation_files = Vec::new();
    let mut taken_ids = HashSet::new();
    for (number, entry) in walkdir::WalkDir::new(from).sort_by_file_name().into_iter().enumerate() {
        let path = entry?.into_path();
        let is_yaml = path.extension().is_some_and(|ending| ending == "yaml" || ending == "yml");
        // An editor's lock is a link that leads nowhere.
        if !is_yaml || !path.exists() {
            continue;
        }
        let text = fs::read_to_string(path)?;
        fs::write(to.join(format!("0-{number}.yaml")), &text)?;
        let mut file: Mapping = serde_yaml::from_str(&text)?;
        if !file.contains_key("generation") {
            continue;
        }
        for key in CATALOG_KEYS {
            file.shift_remove(key);
        }
        taken_ids.extend(devices(&mut file).filter_map(|device| device.get("id")?.as_u64()));
        generation_files.push(file);
    }
    let mut free_ids = (1..).filter(|id| !taken_ids.contains(id));
    for copy in 1..copies {
        for (number, file) in generation_files.iter().enumerate() {
            let mut file = renamed(file.clone(), copy);
            for (device, id) in devices(&mut file).zip(&mut free_ids) {
                device.insert("id".into(), id.into());
                // The new id may have bits outside the mask.
                device.shift_remove("mask");
            }
            fs::write(to.join(format!("{copy}-{number}.yaml")), serde_yaml::to_string(&file)?)?;
        }
    }
    Ok(())
}

/// Lists the entries under `devices`, for all the ASICs of a file.
fn devices(file: &mut Mapping) -> impl Iterator<Item = &mut Mapping> {
    let asics = file.get_mut("asics").and_then(Value::as_mapping_mut).into_iter().flatten();
    let lists = asics.filter_map(|(_, asic)| asic.get_mut("devices")?.as_sequence_mut());
    lists.flatten().filter_map(Value::as_mapping_mut)
}

/// Gives a file's generations the names of one copy.
fn renamed(mut file: Mapping, copy: u32) -> Mapping {
    fn add_suffix(names: &mut Value, copy: u32) {
        match names {
            Value::String(name) => *name += &format!("_copy{copy}"),
            Value::Sequence(names) => names.iter_mut().for_each(|name| add_suffix(name, copy)),
            _ => {}
        }
    }
    for key in ["generation", "extends", "chip_of"] {
        if let Some(names) = file.get_mut(key) {
            add_suffix(names, copy);
        }
    }
    // A generation with `chip_of` finds its devices by the name of their chip.
    let asics = file.get_mut("asics").and_then(Value::as_mapping_mut).into_iter().flatten();
    for name in asics.filter_map(|(_, asic)| asic.get_mut("chip")) {
        add_suffix(name, copy);
    }
    let doubts = file.get_mut("doubts").and_then(Value::as_sequence_mut).into_iter().flatten();
    for names in doubts.filter_map(|doubt| doubt.get_mut("generations")) {
        add_suffix(names, copy);
    }
    file
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Asserts that the copies multiply the generations and the devices of a folder.
    fn assert_multiplies(original: &Path, copies: u32) {
        let larger = tempfile::tempdir().unwrap();
        write_copies(original, larger.path(), copies).unwrap();
        let [before, after] = [original, larger.path()].map(|folder| {
            let catalog = Sources::new().dir(folder).check().unwrap().leak_catalog();
            [catalog.generations().count(), catalog.devices().count()]
        });
        assert_eq!(after, before.map(|count| count * copies as usize));
    }

    #[test]
    fn a_copy_doubles_the_generations() {
        assert_multiplies(&workspace().join(AMD_DEFINITIONS), 2);
    }

    #[test]
    fn copies_keep_what_belongs_to_a_platform_vendor() {
        let zeta = "
format: 1
vendors: { zeta: { id: 0x7e7a, name: Zeta, platform: true } }
apis: { draw: Draw }
belongs_to: zeta
groups: [Tiles]
constants: { tiles: { description: Tile units. } }
glossary: { Writes: { group: Tiles, unit: items, description: Writes. } }
generation: zeta1
vendor: zeta
offers: [draw]
blocks: { tile: { instances: tiles, slots: 1, events: { WRITES: 6 } } }
counters: { Writes: sum(tile.WRITES) }
asics:
  small:
    topology: { tiles: 2 }
    devices: [{ id: 0xf000000000000000, mask: 0xff00000000000000, name: A }, { id: 1, name: B }]
";
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("zeta.yaml"), zeta).unwrap();
        assert_multiplies(folder.path(), 10);
    }
}
