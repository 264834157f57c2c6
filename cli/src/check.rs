//! `check`: every fault of the definitions, in one run.

use anyhow::Result;
use gpu_counters_codegen::Definitions;

use crate::context::{Context, Format, failure};
use crate::output::{counted, print, print_json};

pub fn run(context: &Context) -> Result<()> {
    if context.format(&[Format::Json])? == Format::Json {
        let result = context.sources()?.check();
        let diagnostics = result.as_ref().map_or_else(|errors| errors, Definitions::warnings);
        print_json(&serde_json::from_str::<serde_json::Value>(&diagnostics.to_json())?)?;
        return result.map(drop).map_err(|errors| failure(&errors));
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
