//! The repository's own commands: `cargo xtask --help`.

mod bench;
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
    /// Time the C library against another, and measure the runtime and the generator
    #[command(disable_help_flag = true)]
    Bench {
        /// Handed to the benchmark: see `cargo xtask bench --help`
        #[arg(allow_hyphen_values = true)]
        arguments: Vec<std::ffi::OsString>,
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
        Task::Bench { arguments } => bench::run(&arguments),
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
