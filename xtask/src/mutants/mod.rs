//! `cargo xtask mutants`: measures how many mistakes the checks of meaning catch.
//!
//! A *subject* is a formula of the catalog, with its helpers written out, and its unit. A *mutant*
//! is a subject with one mistake at one place. A *site* is a generation and an API on which a
//! subject occurs. Each mutant is made and checked on every site of its subject.

mod generation;
mod mistake;
mod mutate;
mod outcome;
mod place;
mod report;
mod site;
mod subject;
#[cfg(test)]
mod tests;

use std::io::{self, ErrorKind, Write};

use anyhow::{Result, anyhow};
use gpu_counters_codegen::{Definitions, Sources};

use crate::cargo;
use crate::files::DEFINITIONS;

pub use mistake::Mistake;
use outcome::Results;

/// Prints the share of the mutants that is caught, by kind and in all.
pub fn print_scores() -> Result<()> {
    let results = Results::measure(load_definitions()?.model());
    print(&report::scores(&results))
}

/// Prints the mutants that no check catches, of one kind or of all.
pub fn print_missed(kind: Option<Mistake>) -> Result<()> {
    let results = Results::measure(load_definitions()?.model());
    print(&report::missed(&results, kind))
}

/// Loads the definitions. They may have warnings, so that a check can be measured while it is new.
fn load_definitions() -> Result<Definitions> {
    let outcome = Sources::new().dir(cargo::root().join(DEFINITIONS)).check();
    outcome.map_err(|errors| anyhow!("the definitions do not load\n\n{errors}"))
}

/// Prints a report. A reader such as `head` may stop before its end.
fn print(report: &str) -> Result<()> {
    match io::stdout().write_all(report.as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}
