//! The time and memory that checking and generating take, for the catalog and for ten copies of it.

use std::fs;
use std::path::Path;
use std::time::Instant;

use anyhow::{Result, anyhow};
use gpu_counters_codegen::{GenerateOptions, Sources};
use serde_yaml::{Mapping, Value};

use crate::measure::{in_child, peak_bytes, workspace};
use crate::report::Target::AtMost;
use crate::report::{self, figure, size, time, times};

/// The keys that hold for every generation, which a copy therefore cannot state again.
const CATALOG_KEYS: [&str; 6] = ["vendors", "apis", "api_sets", "groups", "constants", "glossary"];

/// What one run of the generator took and gave.
struct Figures {
    seconds: f64,
    peak_bytes: f64,
    bytes_written: f64,
}

pub fn run() -> Result<()> {
    let shipped = workspace().join("counter-defs");
    let larger = tempfile::tempdir()?;
    write_copies(&shipped, larger.path(), 10)?;
    let once = best_of_three(&shipped)?;
    let tenfold = best_of_three(larger.path())?;
    report::heading(&["Checking and generating", "Figure", "Target"]);
    figure("The catalog: time", once.seconds, time, Some(AtMost(1.0)));
    figure("The catalog: peak memory", once.peak_bytes, size, Some(AtMost(200e6)));
    let linear = Some(AtMost(12.0));
    figure("Ten copies: time", tenfold.seconds / once.seconds, times, linear);
    figure("Ten copies: peak memory", tenfold.peak_bytes / once.peak_bytes, times, linear);
    figure("Ten copies: Rust written", tenfold.bytes_written / once.bytes_written, times, None);
    Ok(())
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

/// Writes the definitions, and copies of their generations under other names and vendors.
fn write_copies(from: &Path, to: &Path, copies: u32) -> Result<()> {
    for (number, entry) in walkdir::WalkDir::new(from).sort_by_file_name().into_iter().enumerate() {
        let path = entry?.into_path();
        if path.extension().is_none_or(|extension| extension != "yaml") {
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
        for copy in 1..copies {
            let text = serde_yaml::to_string(&renamed(file.clone(), copy))?;
            fs::write(to.join(format!("{copy}-{number}.yaml")), text)?;
        }
    }
    let vendor = |copy| format!("  copy{copy}: {{ id: {copy}, name: Copy }}\n");
    let vendors: String = (1..copies).map(vendor).collect();
    Ok(fs::write(to.join("vendors.yaml"), format!("format: 1\nvendors:\n{vendors}"))?)
}

/// Moves a file's generations to the names and the vendor of one copy.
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_doubles_the_generations() {
        let shipped = workspace().join("counter-defs");
        let doubled = tempfile::tempdir().unwrap();
        write_copies(&shipped, doubled.path(), 2).unwrap();
        let [once, twice] = [&shipped, doubled.path()].map(|folder| {
            let definitions = Sources::new().dir(folder).check().unwrap();
            definitions.leak_catalog().generations().count()
        });
        assert_eq!(twice, 2 * once);
    }
}
