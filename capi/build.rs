//! Generates the library's own catalog from the shipped definitions.
//!
//! Cargo unifies features across a build, so the runtime's built-in catalog would grow with whatever
//! another crate asks for. These tables depend on the definitions alone.

use std::cmp::Reverse;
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
    // Loading `libgcc_s` takes as long as loading this library. A panic never leaves the library,
    // so a private copy of the unwinder can catch it, and then the linker drops that dependency.
    if target.as_deref() == Ok("linux") && env::var("CARGO_CFG_TARGET_ENV").as_deref() == Ok("gnu")
    {
        println!("cargo::rustc-link-lib=static:-bundle=gcc_eh");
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

/// Returns the source of the statics that `src/descriptions.rs` includes and explains.
fn descriptions_source(generations: &[Generation]) -> Result<String> {
    let mut descriptions = Distinct::default();
    let mut rows = String::new();
    for &generation in generations {
        writeln!(rows, "{},", generation_source(generation, &mut descriptions))?;
    }

    let words = words_by_frequency(&descriptions.texts);
    let codes: HashMap<_, _> = words.iter().copied().zip('\0'..).collect();
    let mut coded = String::new();
    let mut description_starts = vec![0];
    for description in descriptions.texts {
        coded.extend(description.split(' ').map(|word| codes[word]));
        description_starts.push(coded.len());
    }
    let mut letters = String::new();
    let mut word_starts = vec![0];
    for word in words {
        letters.push_str(word);
        word_starts.push(letters.len());
    }

    let mut source = format!("static GENERATIONS: &[Described] = &[\n{rows}];\n");
    writeln!(source, "static CODED: &str = \"{}\";", coded.escape_unicode())?;
    writeln!(source, "static DESCRIPTION_STARTS: &[u32] = &{description_starts:?};")?;
    writeln!(source, "static LETTERS: &str = {letters:?};")?;
    writeln!(source, "static WORD_STARTS: &[u32] = &{word_starts:?};")?;
    Ok(source)
}

/// Lists the distinct words of the texts, the most frequent first.
fn words_by_frequency(texts: &[&'static str]) -> Vec<&'static str> {
    let mut counts = BTreeMap::new();
    for word in texts.iter().flat_map(|text| text.split(' ')) {
        *counts.entry(word).or_insert(0) += 1;
    }
    let mut words: Vec<_> = counts.keys().copied().collect();
    words.sort_by_key(|word| Reverse(counts[word]));
    words
}

/// Adds a generation's descriptions to `descriptions`, and returns the source of its `Described`.
fn generation_source(generation: Generation, descriptions: &mut Distinct) -> String {
    let name = generation.name();
    let mut of_counters = Vec::new();
    let mut of_events = BTreeMap::new();
    for api in scope::APIS {
        let Ok(counters) = generation.catalog().by_generation(name, api) else { continue };
        for counter in counters.public() {
            // Counters that only other APIs offer leave gaps, which are never read.
            of_counters.resize(of_counters.len().max(counter.index() + 1), 0);
            of_counters[counter.index()] = descriptions.number_of(counter.description());
        }
        for event in counters.blocks().flat_map(|block| block.events()) {
            if let Some(description) = event.description() {
                let key = [event.block().unfiltered().index(), event.index()];
                of_events.insert(key, descriptions.number_of(description));
            }
        }
    }
    let of_events = Vec::from_iter(of_events);
    format!(
        "Described {{ generation: {name:?}, counters: &{of_counters:?}, events: &{of_events:?} }}"
    )
}

/// Distinct texts, numbered in the order in which they first came.
#[derive(Default)]
struct Distinct {
    texts: Vec<&'static str>,
    numbers: HashMap<&'static str, usize>,
}

impl Distinct {
    /// Returns the number of a text, which is added unless it is there already.
    fn number_of(&mut self, text: &'static str) -> usize {
        *self.numbers.entry(text).or_insert_with(|| {
            self.texts.push(text);
            self.texts.len() - 1
        })
    }
}
