//! `cargo xtask mutants`: measures how many mistakes the checks of meaning catch.
//!
//! A *subject* is a formula of the catalog, with its helpers written out, and its unit. A *mutant*
//! is a subject with one mistake at one place. A *site* is a generation and an API or a
//! metric set on which a subject occurs. Each mutant is made and checked on every site of its subject.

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

use anyhow::{Result, anyhow, bail};
use gpu_counters_codegen::{Definitions, Sources};

use crate::cargo;
use crate::files::DEFINITIONS;

pub use mistake::Mistake;
use outcome::Results;

/// Prints the share of the mutants that is caught, by kind and in all.
pub fn print_scores(vendor: &str) -> Result<()> {
    print(&report::scores(&measure(vendor)?))
}

/// Prints the mutants that no check catches, of one kind or of all.
pub fn print_missed(vendor: &str, kind: Option<Mistake>) -> Result<()> {
    print(&report::missed(&measure(vendor)?, kind))
}

/// Measures one vendor. Vendors differ in how much they say of their events, so a share over several
/// would describe none of them.
fn measure(vendor_name: &str) -> Result<Results> {
    let definitions = load_definitions()?;
    let model = definitions.model();
    let Some(vendor) = model.vendors.iter().find(|vendor| vendor.name == vendor_name) else {
        let known = Vec::from_iter(model.vendors.iter().map(|vendor| vendor.name.as_str()));
        bail!("unknown vendor `{vendor_name}`: the vendors are {}", known.join(", "));
    };
    Ok(Results::measure(model, vendor.id))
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
