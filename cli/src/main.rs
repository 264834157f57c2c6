//! The `gpu-counters` command.

mod check;
mod context;
mod devices;
mod diff;
mod docs;
mod eval;
mod events;
mod explain;
mod export;
mod formulas;
mod generate;
mod import;
mod list;
mod output;
mod packet;
mod plan;
mod raw_counters;
mod search;
mod targets;

use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use context::{Context, WrongCall};

/// Check counter definitions; list, plan and evaluate GPU performance counters.
#[derive(Parser)]
#[command(name = "gpu-counters", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    context: Context,
}

#[derive(Subcommand)]
enum Command {
    /// Check the definitions, and run their worked examples
    Check(check::Args),
    /// Write the definitions as tables in Rust or C, or as JSON
    Generate(generate::Args),
    /// List the known devices
    Devices(devices::Args),
    /// List a device's or a generation's counters
    List(list::Args),
    /// List every event of a device or a generation, with its id
    Events(events::Args),
    /// Split counters into the fewest passes
    Plan(plan::Args),
    /// Compute counters from a CSV file of readings, or from a ROCm profile
    Eval(eval::Args),
    /// Show a counter's formula, events and passes; with a file, the value of each part
    Explain(explain::Args),
    /// Compare two generations, or two sets of definitions, by meaning
    Diff(diff::Args),
    /// Write the counter reference as a static site
    Docs(docs::Args),
    /// Turn another tool's counter file into definitions
    #[command(subcommand)]
    Import(import::Args),
    /// Write a target's counters for Streamline, Vulkan or Perfetto
    Export(export::Args),
    /// Print a counter directory, selection or capture packet
    Packet(packet::Args),
    /// Print the JSON Schema of a definition file, for editors
    Schema,
    /// Print a shell's completion script
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

fn run(Cli { command, context }: Cli) -> Result<()> {
    match command {
        Command::Check(args) => check::run(&args, &context),
        Command::Generate(args) => generate::run(&args, &context),
        Command::Devices(args) => devices::run(&args, &context),
        Command::List(args) => list::run(&args, &context),
        Command::Events(args) => events::run(&args, &context),
        Command::Plan(args) => plan::run(&args, &context),
        Command::Eval(args) => eval::run(&args, &context),
        Command::Explain(args) => explain::run(&args, &context),
        Command::Diff(args) => diff::run(&args, &context),
        Command::Docs(args) => docs::run(&args, &context),
        Command::Import(args) => import::run(&args, &context),
        Command::Export(args) => export::run(&args, &context),
        Command::Packet(args) => packet::run(&args, &context),
        Command::Schema => output::print(gpu_counters_codegen::json_schema().trim_end()),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut command_line(), "gpu-counters", &mut script);
            output::print(str::from_utf8(&script)?.trim_end())
        }
    }
}

fn command_line() -> clap::Command {
    context::with_defs(Cli::command())
}

/// Tells a fault in the command line from a fault in the input.
fn is_wrong_call(error: &anyhow::Error) -> bool {
    let kind = error.downcast_ref().map(gpu_counters_profiles::Error::kind);
    error.is::<WrongCall>() || kind == Some(gpu_counters_profiles::ErrorKind::NoTarget)
}

fn main() -> ExitCode {
    let matches = command_line().get_matches();
    let mut cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    cli.context.take_defs(&matches);
    match run(cli) {
        Ok(()) => ExitCode::SUCCESS,
        // A reader such as `head` closes the pipe when it has seen enough.
        Err(error) if output::is_broken_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            output::message(format_args!("error: {error:#}"));
            ExitCode::from(if is_wrong_call(&error) { 2 } else { 1 })
        }
    }
}
