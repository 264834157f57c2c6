//! The time and memory of checking and generating the catalog, and ten times as many generations.

use std::fs;
use std::path::Path;

use anyhow::{Result, anyhow};
use gpu_counters_codegen::{GenerateOptions, Sources};
use serde_yaml::{Mapping, Value};

use crate::measure::{in_child, peak_bytes, seconds, workspace};
use crate::report::Target::AtMost;
use crate::report::{self, figure, size, time, times};

/// These hold for every generation, so a copy cannot state them again.
const CATALOG_KEYS: [&str; 6] = ["vendors", "apis", "api_sets", "groups", "constants", "glossary"];

pub fn run() -> Result<()> {
    let shipped = workspace().join("counter-defs");
    let larger = tempfile::tempdir()?;
    write_copies(&shipped, larger.path(), 10)?;
    let (once, tenfold) = (best_of_three(&shipped)?, best_of_three(larger.path())?);
    report::heading(&["Checking and generating", "Figure", "Target"]);
    figure("The catalog: time", once[0], time, Some(AtMost(1.0)));
    figure("The catalog: peak memory", once[1], size, Some(AtMost(200e6)));
    figure("Ten copies: time", tenfold[0] / once[0], times, Some(AtMost(12.0)));
    figure("Ten copies: peak memory", tenfold[1] / once[1], times, Some(AtMost(12.0)));
    figure("Ten copies: Rust written", tenfold[2] / once[2], times, None);
    Ok(())
}

fn best_of_three(definitions: &Path) -> Result<[f64; 3]> {
    (0..3).try_fold([f64::INFINITY; 3], |best, _| {
        let run: [f64; 3] = in_child("generate", &[definitions.as_ref()])?;
        Ok([0, 1, 2].map(|at| best[at].min(run[at])))
    })
}

/// The hidden command `generate`: peak memory is known only for a whole process.
pub fn generate_once(definitions: &Path) -> Result<()> {
    let (out, mut bytes) = (tempfile::tempdir()?, 0);
    let seconds = seconds(|| {
        let checked = Sources::new().dir(definitions).check().map_err(|it| anyhow!("{it}"))?;
        let generated = checked.generate(&GenerateOptions::new())?;
        bytes = generated.files().map(|(_, text)| text.len()).sum();
        Ok(generated.write(out.path())?)
    })?;
    println!("{seconds} {} {bytes}", peak_bytes()?);
    Ok(())
}

/// The definitions, then copies of their generations under other names and vendors.
fn write_copies(from: &Path, to: &Path, copies: u32) -> Result<()> {
    for (number, entry) in walkdir::WalkDir::new(from).sort_by_file_name().into_iter().enumerate() {
        let path = entry?.into_path();
        if path.extension().is_none_or(|extension| extension != "yaml") {
            continue;
        }
        let text = fs::read_to_string(path)?;
        fs::write(to.join(format!("0-{number}.yaml")), &text)?;
        let mut file: Mapping = serde_yaml::from_str(&text)?;
        file.retain(|key, _| !CATALOG_KEYS.iter().any(|name| key == name));
        for copy in (1..copies).filter(|_| file.contains_key("generation")) {
            let text = serde_yaml::to_string(&renamed(file.clone(), copy))?;
            fs::write(to.join(format!("{copy}-{number}.yaml")), text)?;
        }
    }
    let vendor = |copy| format!("  copy{copy}: {{ id: {copy}, name: Copy }}\n");
    let vendors: String = (1..copies).map(vendor).collect();
    Ok(fs::write(to.join("vendors.yaml"), format!("format: 1\nvendors:\n{vendors}"))?)
}

fn renamed(mut file: Mapping, copy: u32) -> Mapping {
    fn add_suffix(names: &mut Value, copy: u32) {
        match names {
            Value::String(name) => *name += &format!("_copy{copy}"),
            Value::Sequence(names) => names.iter_mut().for_each(|name| add_suffix(name, copy)),
            _ => {}
        }
    }
    for (key, value) in &mut file {
        match key.as_str() {
            Some("generation" | "extends") => add_suffix(value, copy),
            Some("vendor") => *value = format!("copy{copy}").into(),
            _ => {}
        }
    }
    file
}
