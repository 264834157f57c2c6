//! `cargo xtask codegen`: writes or checks every generated file of the repository.

mod coverage;
mod doubts;
mod history;
mod licences;
mod markdown;
mod report;

use std::path::Path;

use anyhow::{Context, Result, bail};
use gpu_counters_codegen::{Definitions, GenerateOptions, Generated, Sources, json_schema};
use gpu_counters_text::wording::counted;

use crate::files::DEFINITIONS;
use crate::manifest::{self, RuntimeManifest};
use crate::{cargo, files};

const COMMAND: &str = "cargo xtask codegen";
const TABLES: &str = "runtime/src/generated";

/// Brings the generated files up to date, and says what changed and what to do next.
pub fn write() -> Result<()> {
    let definitions = load_definitions()?;
    let written = generate(&definitions)?.write(TABLES)?;
    for file in &written {
        println!("{}d {}", file.action(), from_root(file.path()).display());
    }
    let baseline = history::baseline(DEFINITIONS, TABLES);
    report::print(&definitions, baseline, written.len());
    Ok(())
}

/// Fails, with a diff, unless every generated file is up to date.
pub fn check() -> Result<()> {
    let outdated = generate(&load_definitions()?)?.compare(TABLES)?;
    for file in &outdated {
        eprint!("{file}\n{}", file.diff());
    }
    if !outdated.is_empty() {
        bail!("generated files are out of date: run `{COMMAND}`");
    }
    println!("Every generated file is up to date.");
    Ok(())
}

/// Checks the definitions, and prints their diagnostics. A warning fails as an error does, because
/// every user of `--defs` would see it.
fn load_definitions() -> Result<Definitions> {
    // From the root, messages show paths as an author knows them.
    let root = cargo::root();
    std::env::set_current_dir(&root)
        .with_context(|| format!("cannot enter `{}`", root.display()))?;
    let outcome = Sources::new().dir(DEFINITIONS).check();
    let diagnostics = outcome.as_ref().map_or_else(|errors| errors, Definitions::diagnostics);
    if !diagnostics.is_empty() {
        eprintln!("{diagnostics}\n");
    }
    let faults = match outcome {
        Ok(definitions) => match definitions.warnings().warning_count() {
            0 => return Ok(definitions),
            count => counted(count, "warning"),
        },
        Err(errors) => counted(errors.error_count(), "error"),
    };
    bail!("the definitions have {faults}, so nothing was written")
}

/// Generates the tables, and every other file that must follow the definitions or the licence.
fn generate(definitions: &Definitions) -> Result<Generated> {
    let catalog = definitions.leak_catalog();
    let mut others = vec![
        (manifest::PATH.into(), RuntimeManifest::read()?.with_features_of(definitions.model())?),
        (Path::new(DEFINITIONS).join("schema.json"), json_schema()),
        ("docs/coverage.md".into(), coverage::page(catalog)),
        ("README.md".into(), coverage::with_summary(&files::read("README.md")?, catalog)?),
    ];
    others.extend(doubts::pages(definitions.model())?);
    others.extend(licences::copies()?);

    let root = cargo::root();
    let others = others.into_iter().map(|(path, text)| (root.join(path), text));
    let options = GenerateOptions::new().command(COMMAND).feature_per_generation().all_events();
    Ok(definitions.generate(&options)?.in_repository(others))
}

fn from_root(path: &Path) -> &Path {
    path.strip_prefix(cargo::root()).unwrap_or(path)
}
