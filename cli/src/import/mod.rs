//! `import`: other tools' counter files, as definitions.

mod description;
mod gpuperfapi;
mod output;
mod rocprofiler;

use anyhow::Result;

use crate::context::Context;

/// The tool whose file is read.
#[derive(clap::Subcommand)]
pub enum Args {
    /// A counter definition file of GPUPerfAPI's
    Gpuperfapi(gpuperfapi::Args),
    /// ROCm's counter_defs.yaml, or a file of extra counters
    Rocprofiler(rocprofiler::Args),
}

pub fn run(args: &Args, context: &Context) -> Result<()> {
    match args {
        Args::Gpuperfapi(args) => gpuperfapi::run(args, context),
        Args::Rocprofiler(args) => rocprofiler::run(args, context),
    }
}
