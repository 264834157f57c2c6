//! Generates the library's own catalog from the shipped definitions.
//!
//! Cargo unifies features across a build, so the runtime's built-in catalog would grow with whatever
//! another crate asks for. These tables depend on the definitions alone.

use std::collections::{BTreeMap, HashMap};
use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

use gpu_counters::Generation;
use gpu_counters_codegen::{GenerateOptions, Sources};

#[path = "src/scope.rs"]
mod scope;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // Callers may keep the library's strings after `dlclose`, so it must stay loaded.
    let target = env::var("CARGO_CFG_TARGET_OS");
    if matches!(target.as_deref(), Ok("linux" | "android" | "freebsd")) {
        println!("cargo::rustc-link-arg-cdylib=-Wl,-z,nodelete");
    }
    if let Err(error) = write_catalog() {
        eprintln!("{error}");
        std::process::exit(1);
    }
}

/// Writes the tables and the descriptions of every generation that the ABI can open.
fn write_catalog() -> Result<()> {
    let out_dir = PathBuf::from(env::var_os("OUT_DIR").ok_or("`OUT_DIR` is not set")?);
    let definitions = Sources::new().texts(files_of_amd()).check()?;
    let generations: Vec<_> = definitions.leak_catalog().generations().filter(is_served).collect();

    let options = GenerateOptions::new()
        .command("cargo build")
        .generations(generations.iter().map(|generation| generation.name()))
        .without_descriptions()
        .without_errata()
        .without_product_names()
        .without_registers();
    definitions.generate(&options)?.force(true).write(out_dir.join("tables"))?;
    Ok(fs::write(out_dir.join("descriptions.rs"), descriptions_source(&generations)?)?)
}

/// Leaves out the folders of other vendors, which would only slow the build and enlarge the tables.
fn files_of_amd() -> impl Iterator<Item = (&'static str, &'static str)> {
    let is_wanted = |path: &str| path.split_once('/').is_none_or(|(folder, _)| folder == "amd");
    let files = gpu_counters_defs::PATHS.iter().zip(gpu_counters_defs::FILES);
    files.filter(move |(path, _)| is_wanted(path)).map(|(_, file)| *file)
}

/// Tells whether a generation is AMD's, and offers an API that the ABI has a number for.
fn is_served(generation: &Generation) -> bool {
    generation.vendor_id() == scope::AMD && generation.apis().any(|api| scope::APIS.contains(&api))
}

/// Returns the source of `TEXT` and `GENERATIONS`, which `src/descriptions.rs` includes.
fn descriptions_source(generations: &[Generation]) -> Result<String> {
    let mut strings = Strings::default();
    let mut rows = String::new();
    for &generation in generations {
        writeln!(rows, "{},", generation_source(generation, &mut strings))?;
    }
    let text = strings.text;
    Ok(format!("static TEXT: &str = {text:?};\nstatic GENERATIONS: &[Offsets] = &[\n{rows}];\n"))
}

/// Adds a generation's descriptions to `strings`, and returns the source of its `Offsets`.
fn generation_source(generation: Generation, strings: &mut Strings) -> String {
    let name = generation.name();
    let mut counter_offsets = Vec::new();
    let mut event_offsets = BTreeMap::new();
    for api in scope::APIS {
        let Ok(counters) = generation.catalog().by_generation(name, api) else { continue };
        for counter in counters.public() {
            // Counters that only other APIs offer leave gaps, which are never read.
            counter_offsets.resize(counter_offsets.len().max(counter.index() + 1), 0);
            counter_offsets[counter.index()] = strings.add(counter.description());
        }
        for event in counters.blocks().flat_map(|block| block.events()) {
            if let Some(description) = event.description() {
                let key = [event.block().unfiltered().index(), event.index()];
                event_offsets.insert(key, strings.add(description));
            }
        }
    }
    let event_offsets = Vec::from_iter(event_offsets);
    format!(
        "Offsets {{ generation: {name:?}, counters: &{counter_offsets:?}, events: &{event_offsets:?} }}"
    )
}

/// Distinct C strings, one after another.
#[derive(Default)]
struct Strings {
    text: String,
    offsets: HashMap<&'static str, usize>,
}

impl Strings {
    /// Returns the offset of a string, which is appended unless it is there already.
    fn add(&mut self, string: &'static str) -> usize {
        *self.offsets.entry(string).or_insert_with(|| {
            let offset = self.text.len();
            self.text.extend([string, "\0"]);
            offset
        })
    }
}
