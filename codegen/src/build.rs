//! What a driver's `build.rs` calls.

use std::path::{Path, PathBuf};

use gpu_counters_text::wording::counted;

use crate::{Definitions, GenerateOptions, Sources};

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
    denies_warnings: bool,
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
        Self { sources: Sources::new(), watched: Vec::new(), options, denies_warnings: false }
    }

    /// Lays a folder over the definitions so far. Cargo runs the script again when it changes.
    pub fn defs(mut self, folder: impl AsRef<Path>) -> Self {
        self.watched.push(folder.as_ref().to_owned());
        Self { sources: self.sources.dir(folder), ..self }
    }

    /// Limits the tables to these generations. By default all get tables, except those of an
    /// optional vendor, such as Intel, that no overlay changes.
    pub fn generations(self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { options: self.options.generations(names), ..self }
    }

    /// Adds the [full list of events](GenerateOptions::all_events) to the tables.
    pub fn all_events(self) -> Self {
        Self { options: self.options.all_events(), ..self }
    }

    /// Makes a warning fail the build, as an error does. Notes still pass. A later release may add
    /// checks, so this suits a project's CI better than a build that its users run.
    pub fn deny_warnings(self) -> Self {
        Self { denies_warnings: true, ..self }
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
        let definitions = self.check()?;
        for line in definitions.warnings().to_string().lines() {
            println!("cargo::warning={line}");
        }
        // Cargo gives this folder to the script alone, and a build has no way to say `--force`.
        let tables = definitions.generate(&self.options)?.force(true);
        tables.write(Path::new(&out_dir).join("gpu_counters"))?;
        Ok(())
    }

    fn check(&self) -> Result<Definitions, Box<dyn std::error::Error>> {
        let definitions = self.sources.check()?;
        let warnings = definitions.warnings();
        if self.denies_warnings && warnings.warning_count() > 0 {
            let count = counted(warnings.warning_count(), "warning");
            let verdict = format!("the definitions have {count}, which `deny_warnings` refuses");
            return Err(format!("{warnings}\n\n{verdict}").into());
        }
        Ok(definitions)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn build_with(keys: &str) -> Build {
        let gpu = Sources::new().text("gpu.yaml", include_str!("../explanations/gpu.yaml"));
        let sources = gpu.text("mine.yaml", format!("format: 1\n{keys}"));
        Build { sources, ..Build::without_shipped() }
    }

    #[test]
    fn denying_warnings_fails_on_a_warning_and_not_on_a_note() {
        let warned = build_with("generation: rocket1\nhelpers: { spare: 1 }");
        assert!(warned.check().is_ok());
        let refusal = warned.deny_warnings().check().unwrap_err().to_string();
        assert!(refusal.contains("warning[unused-helper]"), "{refusal}");

        let noted = build_with("generation: rocket2\nextends: rocket1");
        assert!(noted.deny_warnings().check().unwrap().diagnostics().note_count() > 0);
    }
}
