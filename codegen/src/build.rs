//! What a driver's `build.rs` calls.

use std::path::{Path, PathBuf};

use crate::{GenerateOptions, Sources};

/// Generates tables with a driver's own definitions at compile time.
///
/// In `build.rs`:
///
/// ```no_run
/// gpu_counters_codegen::Build::new().defs("counters").generations(["gfx11", "gfx12"]).run();
/// ```
///
/// In the crate, `mod tables { include!(concat!(env!("OUT_DIR"), "/gpu_counters/mod.rs")); }`
/// then has `tables::CATALOG` and `tables::names`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Build {
    sources: Sources,
    watched: Vec<PathBuf>,
    options: GenerateOptions,
}

#[cfg(feature = "shipped")]
impl Default for Build {
    fn default() -> Self {
        Self { sources: Sources::shipped(), ..Self::without_shipped() }
    }
}

impl Build {
    /// Starts from the shipped definitions.
    #[cfg(feature = "shipped")]
    pub fn new() -> Self {
        Self::default()
    }

    /// Starts from no definitions.
    pub fn without_shipped() -> Self {
        let options = GenerateOptions::new().command("cargo build");
        Self { sources: Sources::new(), watched: Vec::new(), options }
    }

    /// Lays a folder over the definitions so far. Cargo runs the script again when it changes.
    pub fn defs(mut self, folder: impl AsRef<Path>) -> Self {
        self.watched.push(folder.as_ref().to_owned());
        Self { sources: self.sources.dir(folder), ..self }
    }

    /// Limits the tables to these generations. By default all get tables.
    pub fn generations(self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { options: self.options.generations(names), ..self }
    }

    /// Adds the [full list of events](GenerateOptions::all_events) to the tables.
    pub fn all_events(self) -> Self {
        Self { options: self.options.all_events(), ..self }
    }

    /// Writes the tables into `OUT_DIR`. On an error it prints the diagnostics and ends the
    /// script with a failure.
    pub fn run(self) {
        for path in &self.watched {
            println!("cargo::rerun-if-changed={}", path.display());
        }
        if let Err(error) = self.generate() {
            eprintln!("{error}");
            std::process::exit(1);
        }
    }

    fn generate(&self) -> Result<(), Box<dyn std::error::Error>> {
        let out_dir =
            std::env::var_os("OUT_DIR").ok_or("`OUT_DIR` is not set: call this from `build.rs`")?;
        let definitions = self.sources.check()?;
        for line in definitions.warnings().to_string().lines() {
            println!("cargo::warning={line}");
        }
        definitions.generate(&self.options)?.write(Path::new(&out_dir).join("gpu_counters"))?;
        Ok(())
    }
}
