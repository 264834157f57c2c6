//! The benchmark behind `cargo xtask bench`. It prints Markdown tables, for docs/performance.md.
//!
//! It needs Linux, binutils for sizes, Valgrind for instructions, and gcc and clang for the generated C.

mod abi;
mod author_loop;
mod c_tables;
mod catalog_copies;
mod chips;
mod compare;
mod first_calls;
mod footprint;
mod generator;
mod loading;
mod measure;
mod profile;
mod report;
mod samples;
mod scaling;
mod workload;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::{Parser, Subcommand, ValueEnum};

/// Times the C library against any other with its ABI, and measures the runtime and the generator.
#[derive(Parser)]
#[command(bin_name = "cargo xtask bench")]
struct Args {
    /// Another libGPUPerfAPICounters.so, to time and to check ours against
    #[arg(long, value_name = "PATH")]
    other: Option<PathBuf>,
    /// A build of our library to take as it is [default: build one]
    #[arg(long, value_name = "PATH")]
    ours: Option<PathBuf>,
    /// The tables to print [default: all]
    #[arg(long, value_delimiter = ',', value_name = "TABLE")]
    only: Vec<Table>,
    /// The generations to weigh in a no_std binary
    #[arg(long, value_delimiter = ',', value_name = "NAME", default_value = "gfx11")]
    generation: Vec<String>,
    #[command(flatten)]
    profile: profile::Args,
    #[command(subcommand)]
    child: Option<Child>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Table {
    Samples,
    Library,
    Scaling,
    Runtime,
    Generator,
    Author,
    C,
    Profile,
}

/// Measurements that each need a new process.
#[derive(Subcommand)]
enum Child {
    #[command(hide = true)]
    First { library: PathBuf, work: first_calls::Work, names: PathBuf },
    #[command(hide = true)]
    Stream { library: PathBuf, timestamps: usize },
    #[command(hide = true)]
    Generate { definitions: PathBuf },
    #[command(hide = true)]
    Repeat { job: samples::Job, repetitions: u32 },
}

fn main() -> Result<()> {
    let args = Args::parse();
    match &args.child {
        Some(Child::First { library, work, names }) => first_calls::run_once(library, *work, names),
        Some(Child::Stream { library, timestamps }) => scaling::stream_once(library, *timestamps),
        Some(Child::Generate { definitions }) => generator::generate_once(definitions),
        Some(Child::Repeat { job, repetitions }) => samples::repeat(*job, *repetitions),
        None => run(&args),
    }
}

fn run(args: &Args) -> Result<()> {
    ensure!(!cfg!(debug_assertions), "this is a debug build: run `cargo xtask bench`");
    let wanted = |table| args.only.is_empty() || args.only.contains(&table);
    let other = args.other.as_deref().map(locate).transpose()?;
    let processor = measure::proc_field("/proc/cpuinfo", "model name");
    let compiler = measure::output(std::process::Command::new("rustc").arg("--version"))?;
    let cores = std::thread::available_parallelism()?;
    println!("{}, {cores} cores; {}", processor.unwrap_or_default(), compiler.trim());

    if wanted(Table::Samples) {
        samples::run()?;
    }
    if wanted(Table::Library) || wanted(Table::Scaling) {
        let ours = args.ours.as_deref().map_or_else(build_library, locate)?;
        if wanted(Table::Library) {
            let mut paths = vec![ours.as_path()];
            paths.extend(other.as_deref());
            compare::run(&paths)?;
        }
        if wanted(Table::Scaling) {
            scaling::run(&ours)?;
        }
    }
    if wanted(Table::Runtime) {
        footprint::run(&args.generation)?;
    }
    if wanted(Table::Generator) {
        generator::run()?;
    }
    if wanted(Table::Author) {
        author_loop::run()?;
    }
    if wanted(Table::C) {
        c_tables::run()?;
    }
    if wanted(Table::Profile) {
        profile::run(&args.profile)?;
    }
    Ok(())
}

/// Makes a path absolute. Given a bare file name, the loader would search the system's folders.
fn locate(library: &Path) -> Result<PathBuf> {
    library.canonicalize().with_context(|| format!("cannot find the library {}", library.display()))
}

/// Builds the library as a user does. Cargo puts it beside this program.
fn build_library() -> Result<PathBuf> {
    let mut build = measure::cargo(measure::workspace());
    let status = build.args(["build", "--release", "--package", "gpu-counters-capi"]).status()?;
    ensure!(status.success(), "the C library does not build");
    Ok(std::env::current_exe()?.with_file_name(libloading::library_filename("GPUPerfAPICounters")))
}
