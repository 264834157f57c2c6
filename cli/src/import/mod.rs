//! `import`: other tools' counter files, as definitions.

mod output;

use anyhow::Result;

use crate::context::Context;

/// The tool whose file is read.
#[derive(clap::Subcommand)]
pub enum Args {}

pub fn run(args: &Args, _context: &Context) -> Result<()> {
    match *args {}
}
