//! The repository's own commands: `cargo xtask --help`.

mod cargo;
mod ci;
mod codegen;
mod cross;
mod files;
mod install;
mod manifest;
mod mutants;

use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about = "The repository's own commands")]
enum Task {
    /// Check counter-defs/, write everything that is generated from it, and say what changed
    Codegen {
        /// Write nothing, and fail with a diff where a file is stale or orphaned
        #[arg(long)]
        check: bool,
        /// Also replace tables that were edited by hand, or that this command did not write
        #[arg(long)]
        force: bool,
    },
    /// Write tables for a driver, in Rust or another language
    #[command(disable_help_flag = true)]
    Generate {
        /// Handed to `gpu-counters generate`: see `cargo xtask generate --help`
        #[arg(allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
    /// Run the tests, and accept every snapshot that has changed
    Accept,
    /// Write the counter reference as a static site
    Docs {
        /// The folder to write
        #[arg(long, default_value = "target/site")]
        out: String,
        /// Also replace files that this command did not write, or that were edited since
        #[arg(long)]
        force: bool,
    },
    /// Build the C library, and install it with its header and a pkg-config file
    Install(install::Args),
    /// Time the C library against another, and measure the runtime and the generator
    #[command(disable_help_flag = true)]
    Bench {
        /// Handed to the benchmark: see `cargo xtask bench --help`
        #[arg(allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
    /// Put mistakes into the formulas of counter-defs/, and print the share that the checks catch
    Mutants {
        /// List the mutants that no check catches, of one kind or of all
        #[arg(long, value_name = "KIND")]
        missed: Option<Option<mutants::Mistake>>,
        /// The vendor whose formulas get the mistakes
        #[arg(long, value_name = "NAME", default_value = "amd")]
        vendor: String,
    },
    /// Build for 64-bit and 32-bit Arm, and test the Rust and the generated C under qemu
    Cross(cross::Args),
    /// Run everything that CI runs
    Ci,
}

fn main() -> ExitCode {
    let outcome = match Task::parse() {
        Task::Codegen { check: false, force } => codegen::write(force),
        Task::Codegen { check: true, .. } => codegen::check(),
        Task::Generate { arguments } => generate_tables(&arguments),
        Task::Accept => accept_snapshots(),
        Task::Docs { out, force } => write_site(&out, force),
        Task::Install(args) => install::run(&args),
        Task::Bench { arguments } => run_benchmark(&arguments),
        Task::Mutants { missed: None, vendor } => mutants::print_scores(&vendor),
        Task::Mutants { missed: Some(kind), vendor } => mutants::print_missed(&vendor, kind),
        Task::Cross(args) => cross::run(&args),
        Task::Ci => ci::run(),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// Runs the command's `generate`, so that a checkout needs nothing installed.
fn generate_tables(arguments: &[OsString]) -> Result<()> {
    let mut command = cargo::command(&["run", "--quiet", "--manifest-path"]);
    command.arg(cargo::root().join("cli/Cargo.toml")).args(["--", "generate"]).args(arguments);
    // Paths among the arguments are relative to the user's folder, not to the repository's root.
    cargo::finish(command.current_dir(std::env::current_dir()?))
}

fn accept_snapshots() -> Result<()> {
    let mut tests = cargo::command(&["test", "--workspace", "--no-fail-fast"]);
    cargo::finish(tests.env("INSTA_UPDATE", "always"))?;
    println!("Every test passes. Review the snapshots with `git diff -- '*.snap'`, and commit.");
    Ok(())
}

fn write_site(folder: &str, force: bool) -> Result<()> {
    let mut command = cargo::command(&["run", "--quiet", "--package", "gpu-counters-cli", "--"]);
    cargo::finish(command.args(["docs", "--out", folder]).args(force.then_some("--force")))
}

/// Runs the benchmark, which is a crate of its own because it must be a release build.
fn run_benchmark(arguments: &[OsString]) -> Result<()> {
    let mut benchmark = cargo::command(&["run", "--release", "--manifest-path"]);
    benchmark.arg(cargo::root().join("bench/Cargo.toml")).arg("--").args(arguments);
    // Paths among the arguments are relative to the user's folder, not to the repository's root.
    cargo::finish(benchmark.current_dir(std::env::current_dir()?))
}
