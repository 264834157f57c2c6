//! `check`: reports every fault of the definitions in one run.

use anyhow::Result;
use gpu_counters_text::wording::counted;

use crate::context::{Context, diagnostics_of, failure};
use crate::output::{Format, print, print_json};

pub fn run(context: &Context) -> Result<()> {
    if context.format(&[Format::Json])? == Format::Json {
        let outcome = context.sources()?.check();
        let report: serde_json::Value = serde_json::from_str(&diagnostics_of(&outcome).to_json())?;
        print_json(&report)?;
        return outcome.map(drop).map_err(|errors| failure(&errors));
    }
    let definitions = context.definitions()?;
    let catalog = definitions.leak_catalog();
    print(format_args!(
        "{} and {} checked: no error, {}",
        counted(catalog.generations().count(), "generation"),
        counted(catalog.devices().count(), "device"),
        counted(definitions.warnings().warning_count(), "warning"),
    ))
}
