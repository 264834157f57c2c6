//! `import`: turns other tools' counter files into definitions.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, anyhow, ensure};
use gpu_counters_import::{Document, Import, ImportError, gpuperfapi, rocprofiler};
use gpu_counters_text::wording::{counted, terminal_safe};

use crate::context::{Context, checked, wrong_call};
use crate::output::{message, print, write_file};
use crate::targets;

/// The tool whose file is read.
#[derive(clap::Subcommand)]
pub enum Args {
    /// A counter definition file of GPUPerfAPI's
    Gpuperfapi(GpuperfapiArgs),
    /// ROCm's counter_defs.yaml, or a file of extra counters
    Rocprofiler(RocprofilerArgs),
}

#[derive(clap::Args)]
pub struct GpuperfapiArgs {
    /// A file such as public_counter_definitions_gfx11.txt
    file: PathBuf,
    /// The generation whose sections are imported
    #[arg(long, value_name = "NAME")]
    generation: String,
    /// Let the file's counters replace the catalog's of the same name
    #[arg(long)]
    replace: bool,
    /// Put this before each counter's name
    #[arg(long, value_name = "TEXT", default_value = "", hide_default_value = true)]
    prefix: String,
    /// Write to this .yaml file, or into this folder, and not to stdout
    #[arg(long, value_name = "PATH")]
    out: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct RocprofilerArgs {
    /// A counter_defs.yaml in either schema, or a file for rocprofv3's --extra-counters
    file: PathBuf,
    /// Write to this .yaml file, or a file per generation into this folder, and not to stdout
    #[arg(long, value_name = "PATH")]
    out: Option<PathBuf>,
    /// Take only this architecture; may be repeated
    #[arg(long, value_name = "NAME")]
    generation: Vec<String>,
    /// Also write what the catalog has already, so that the file's definitions replace it
    #[arg(long)]
    replace: bool,
}

pub fn run(args: &Args, context: &Context) -> Result<()> {
    context.format(&[])?;
    match args {
        Args::Gpuperfapi(args) => run_gpuperfapi(args, context),
        Args::Rocprofiler(args) => run_rocprofiler(args, context),
    }
}

fn run_gpuperfapi(args: &GpuperfapiArgs, context: &Context) -> Result<()> {
    let path = args.file.display();
    let failure = format!("cannot read `{path}`");
    let file = File::open(&args.file).context(failure.clone())?;
    let generation = targets::generation(context.catalog()?, &args.generation)?.name();
    let options = gpuperfapi::Options::new(generation).prefix(&args.prefix).replace(args.replace);
    let import = gpuperfapi::import(file, &context.sources()?, &options)
        .map_err(|error| naming_the_file(error, failure))?;
    print_warnings(&import, &args.file);
    print_notes(&import);
    let documents = import.documents();
    ensure!(!documents.is_empty(), "`{path}` has no counter that can be imported for {generation}");

    let stem = args.file.file_stem().unwrap_or_default().to_string_lossy();
    write(documents, &format!("gpuperfapi-{stem}"), args.out.as_deref(), context)?;
    for tally in import.tallies() {
        let (written, known) = (counted(tally.counters, "counter"), tally.known);
        let hint = if known > 0 { " (`--replace` or `--prefix` writes them too)" } else { "" };
        message(format!("{generation}: {written} written; {known} already in the catalog{hint}"));
    }
    Ok(())
}

fn run_rocprofiler(args: &RocprofilerArgs, context: &Context) -> Result<()> {
    let path = args.file.display();
    let failure = format!("cannot import `{path}`");
    let file = File::open(&args.file).context(failure.clone())?;
    let options = rocprofiler::Options::new().generations(&args.generation).replace(args.replace);
    let import = rocprofiler::import(file, context.definitions()?, &options)
        .map_err(|error| naming_the_file(error, failure))?;
    print_warnings(&import, &args.file);
    ensure!(!import.documents().is_empty(), "nothing in `{path}` could be imported");

    write(import.documents(), "rocprofiler", args.out.as_deref(), context)?;
    for tally in import.tallies() {
        message(format_args!(
            "{}: {} and {} written; {} already in the catalog",
            tally.generation,
            counted(tally.events, "event"),
            counted(tally.counters, "counter"),
            counted(tally.known, "definition"),
        ));
    }
    print_notes(&import);
    Ok(())
}

/// Puts `failure`, which names the file, before an error that is the file's fault.
fn naming_the_file(error: ImportError, failure: String) -> anyhow::Error {
    match error {
        ImportError::Read(_) | ImportError::Format { .. } => anyhow!(error).context(failure),
        _ => error.into(),
    }
}

fn print_warnings(import: &Import, file: &Path) {
    for warning in import.warnings() {
        let place = warning.line().map(|line| format!("{}:{line}: ", file.display()));
        let text = warning.to_string();
        message(format_args!("warning: {}{}", place.unwrap_or_default(), terminal_safe(&text)));
    }
}

fn print_notes(import: &Import) {
    for note in import.notes() {
        message(format_args!("note: {note}"));
    }
}

/// Writes the documents to stdout, a file or a folder, once they have passed `check`. In a folder,
/// each file is named after `stem` and its generations.
fn write(documents: &[Document], stem: &str, out: Option<&Path>, context: &Context) -> Result<()> {
    if let Some(folder) = out.filter(|path| is_folder(path)) {
        return write_folder(documents, stem, folder, context);
    }
    let [document] = documents else {
        let sets = documents.iter().map(|document| document.generations().join(" and "));
        return Err(wrong_call(format!(
            "the definitions differ between {}, and each needs a file of its own: \
             give `--out FOLDER`, or choose with `--generation`",
            Vec::from_iter(sets).join("; ")
        )));
    };
    let name = out.map_or("the imported definitions".into(), Path::to_string_lossy);
    checked(&context.sources()?.text(name, document.yaml())).context("nothing was written")?;
    match out {
        Some(path) => write_file(path, document.yaml()),
        None => print(document.yaml().trim_end()),
    }
}

/// Tells whether `--out` means a folder: one that exists, or a new path without an extension.
fn is_folder(out: &Path) -> bool {
    out.is_dir() || (!out.exists() && out.extension().is_none())
}

fn write_folder(
    documents: &[Document],
    stem: &str,
    folder: &Path,
    context: &Context,
) -> Result<()> {
    let mut files = Vec::new();
    for document in documents {
        let name = [&[stem], document.generations()].concat().join("-");
        files.push((folder.join(name + ".yaml"), document.yaml()));
    }
    let layer = files.iter().map(|(path, yaml)| (path.to_string_lossy(), *yaml));
    checked(&context.sources()?.texts(layer)).context("nothing was written")?;
    std::fs::create_dir_all(folder)
        .with_context(|| format!("cannot create `{}`", folder.display()))?;
    files.iter().try_for_each(|(path, yaml)| write_file(path, yaml))
}
