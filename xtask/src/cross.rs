//! Builds and tests for Arm, with Debian's cross compilers and qemu.

use std::process::Command;

use anyhow::{Context, Result};
use clap::ValueEnum;

use crate::cargo;

/// This variable tells the tests of the generated C for which target to compile it.
const C_TARGET: &str = "GPU_COUNTERS_C_TARGET";
const DRIVER_CRATES: [&str; 4] = ["--package", "gpu-counters", "--package", "gpu-counters-drivers"];

#[derive(clap::Args)]
pub struct Args {
    /// Only this processor; both unless given
    #[arg(long)]
    only: Option<Processor>,
    /// Of the drivers' tests, only those in these files or folders of interop/drivers/tests
    #[arg(long, value_name = "NAME", num_args = 1..)]
    driver_test: Vec<String>,
    /// Of the tests of the generated C, only those whose names have one of these words
    #[arg(long, value_name = "FILTER", num_args = 1.., default_value = "c_tables::")]
    c_test: Vec<String>,
    /// Instead run the tests across the crates whose names have one of these words. This also
    /// builds the generator for Arm, and takes minutes
    #[arg(long, value_name = "FILTER", num_args = 1.., conflicts_with_all = ["driver_test", "c_test"])]
    suite: Vec<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Processor {
    Aarch64,
    Armv7,
}

/// What each tool calls a processor.
struct Target {
    rust: &'static str,
    gnu: &'static str,
    emulator: &'static str,
}

impl Processor {
    fn target(self) -> Target {
        match self {
            Self::Aarch64 => Target {
                rust: "aarch64-unknown-linux-gnu",
                gnu: "aarch64-linux-gnu",
                emulator: "qemu-aarch64",
            },
            Self::Armv7 => Target {
                rust: "armv7-unknown-linux-gnueabihf",
                gnu: "arm-linux-gnueabihf",
                emulator: "qemu-arm",
            },
        }
    }
}

pub fn run(args: &Args) -> Result<()> {
    let processors = args.only.map_or(Processor::value_variants().to_vec(), |only| vec![only]);
    for target in processors.into_iter().map(Processor::target) {
        target.require_tools()?;
        if args.suite.is_empty() {
            target.test_driver_crates(&args.driver_test)?;
            target.test_generated_c(&args.c_test)?;
        } else {
            target.test_suite(&args.suite)?;
        }
    }
    Ok(())
}

impl Target {
    fn compiler(&self) -> String {
        format!("{}-gcc", self.gnu)
    }

    fn require_tools(&self) -> Result<()> {
        for tool in [&self.compiler(), self.emulator] {
            let outcome = Command::new(tool).arg("--version").output();
            outcome.with_context(|| format!("cannot run `{tool}`: see docs/arm-targets.md"))?;
        }
        Ok(())
    }

    /// Prepares a `cargo test` that links for the target, and runs the tests in its emulator.
    fn cargo_test(&self) -> Command {
        let prefix = format!("CARGO_TARGET_{}", self.rust.to_uppercase().replace('-', "_"));
        let mut command = cargo::command(&["test", "--target", self.rust]);
        command.env(format!("{prefix}_LINKER"), self.compiler());
        command.env(format!("{prefix}_RUNNER"), format!("{} -L /usr/{}", self.emulator, self.gnu));
        command
    }

    /// Builds the two crates that a driver links, with every feature, and runs their own tests.
    fn test_driver_crates(&self, names: &[String]) -> Result<()> {
        let mut command = self.cargo_test();
        command.args(DRIVER_CRATES).arg("--all-features");
        if names.is_empty() {
            command.arg("--tests");
        }
        cargo::finish(command.args(names.iter().flat_map(|name| ["--test", name])))
    }

    /// Holds the C on the target against the Rust runtime on this machine.
    fn test_generated_c(&self, filters: &[String]) -> Result<()> {
        let mut command = cargo::command(&["test", "--workspace", "--test", "all", "--"]);
        // The skipped tests build only for this machine, whatever the target is.
        command.args(filters).args(["--skip", "c_tables::compiling", "--skip", "consumers::"]);
        cargo::finish(command.env(C_TARGET, self.gnu))
    }

    fn test_suite(&self, filters: &[String]) -> Result<()> {
        let mut command = self.cargo_test();
        command.args(["--package", "gpu-counters-tests", "--"]).args(filters);
        // These tests start cargo or a compiler, which would build for this machine.
        cargo::finish(command.args(["--skip", "consumers::", "--skip", "c_tables::"]))
    }
}
