//! Makes a larger catalog from copies of the definitions.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use anyhow::Result;
use serde_yaml::{Mapping, Value};

/// The keys that hold for every generation, which a copy therefore cannot state again.
const CATALOG_KEYS: [&str; 9] = [
    "vendors",
    "apis",
    "api_sets",
    "belongs_to",
    "groups",
    "constants",
    "glossary",
    "report_layouts",
    "aliases",
];

/// Writes the definitions, and copies of their generations and register lists under other names and
/// device ids. A copy keeps its vendor, so that it sees that vendor's own groups, constants and
/// glossary.
pub fn write_copies(from: &Path, to: &Path, copies: u32) -> Result<()> {
    let mut files_to_copy = Vec::new();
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
        if !file.contains_key("generation") && !file.contains_key("register_lists") {
            continue;
        }
        for key in CATALOG_KEYS {
            file.shift_remove(key);
        }
        taken_ids.extend(devices(&mut file).filter_map(|device| device.get("id")?.as_u64()));
        files_to_copy.push(file);
    }
    let mut free_ids = (1..).filter(|id| !taken_ids.contains(id));
    for copy in 1..copies {
        for (number, file) in files_to_copy.iter().enumerate() {
            let mut file = file.clone();
            rename_generations(&mut file, copy);
            rename_register_lists(&mut file, copy);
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

/// Lists the values of the map under a key. There are none where the key is missing.
fn values_under<'a>(
    map: &'a mut Mapping,
    key: &str,
) -> impl Iterator<Item = &'a mut Value> + use<'a> {
    let inner_map = map.get_mut(key).and_then(Value::as_mapping_mut);
    inner_map.into_iter().flat_map(Mapping::values_mut)
}

/// Lists the entries under `devices`, for all the ASICs of a file.
fn devices(file: &mut Mapping) -> impl Iterator<Item = &mut Mapping> {
    let asics = values_under(file, "asics");
    let lists = asics.filter_map(|asic| asic.get_mut("devices")?.as_sequence_mut());
    lists.flatten().filter_map(Value::as_mapping_mut)
}

/// Gives a file's generations the names of one copy.
fn rename_generations(file: &mut Mapping, copy: u32) {
    for key in ["generation", "extends", "chip_of"] {
        if let Some(names) = file.get_mut(key) {
            add_suffix(names, copy);
        }
    }
    // A generation with `chip_of` finds its devices by the name of their chip.
    for name in values_under(file, "asics").filter_map(|asic| asic.get_mut("chip")) {
        add_suffix(name, copy);
    }
    let doubts = file.get_mut("doubts").and_then(Value::as_sequence_mut).into_iter().flatten();
    for names in doubts.filter_map(|doubt| doubt.get_mut("generations")) {
        add_suffix(names, copy);
    }
}

/// Gives the register lists the names of one copy, where a file defines them and where it uses them.
fn rename_register_lists(file: &mut Mapping, copy: u32) {
    if let Some(lists) = file.get_mut("register_lists").and_then(Value::as_mapping_mut) {
        for (mut name, writes) in std::mem::take(lists) {
            add_suffix(&mut name, copy);
            lists.insert(name, writes);
        }
    }
    for set in values_under(file, "metric_sets").filter_map(Value::as_mapping_mut) {
        for choices in values_under(set, "registers") {
            add_suffix(choices, copy);
        }
    }
}

/// Changes a name, each name of a list, or the name in a choice of a register list.
fn add_suffix(names: &mut Value, copy: u32) {
    match names {
        Value::String(name) => *name += &format!("_copy{copy}"),
        Value::Sequence(names) => names.iter_mut().for_each(|name| add_suffix(name, copy)),
        Value::Mapping(_) => add_suffix(&mut names["list"], copy),
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use gpu_counters::Generation;
    use gpu_counters_codegen::Sources;

    use super::*;
    use crate::measure::workspace;

    /// Asserts that the copies multiply the generations and the devices of a folder.
    fn assert_multiplies(original: &Path, copies: u32) {
        let larger = tempfile::tempdir().unwrap();
        write_copies(original, larger.path(), copies).unwrap();
        let catalog = Sources::new().dir(larger.path()).check().unwrap().leak_catalog();
        let is_original = |generation: &Generation| !generation.name().contains("_copy");
        let generations = catalog.generations().filter(is_original).count();
        let devices = catalog.devices().filter(|device| is_original(&device.generation())).count();
        assert!(generations > 0 && devices > 0);
        assert_eq!(catalog.generations().count(), generations * copies as usize);
        assert_eq!(catalog.devices().count(), devices * copies as usize);
    }

    #[test]
    fn a_copy_doubles_the_generations() {
        assert_multiplies(&workspace().join("counter-defs"), 2);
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
