//! The repository's own commands: `cargo xtask --help`.

mod cargo;
mod ci;
mod codegen;

use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about = "The repository's own commands")]
enum Task {
    /// Generate the runtime's tables, its features and the JSON Schema from counter-defs/
    Codegen {
        /// Write nothing, and fail with a diff where a file is stale or orphaned
        #[arg(long)]
        check: bool,
    },
    /// Write the counter reference as a static site
    Docs {
        /// The folder to write
        #[arg(long, default_value = "target/site")]
        out: String,
    },
    /// Run everything that CI runs
    Ci,
}

fn main() -> ExitCode {
    let done = match Task::parse() {
        Task::Codegen { check } => codegen::run(check),
        Task::Docs { out } => cargo::run(&[
            "run",
            "--quiet",
            "--package",
            "gpu-counters-cli",
            "--",
            "docs",
            "--out",
            &out,
        ]),
        Task::Ci => ci::run(),
    };
    done.map_or_else(
        |error| {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
