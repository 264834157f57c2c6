//! `import`: turns other tools' counter files into definitions.

mod call;
mod destination;
mod trial;

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, anyhow, ensure};
use gpu_counters_import::{Document, Import, ImportError, gpuperfapi, rocprofiler};
use gpu_counters_text::wording::{counted, terminal_safe};

use crate::context::{Context, checked, wrong_call};
use crate::output::{Force, message, print};
use crate::targets;
use call::Call;
use destination::Destination;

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
    #[command(flatten)]
    force: Force,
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
    #[command(flatten)]
    force: Force,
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
    let generations = std::slice::from_ref(&args.generation);
    let call =
        Call { importer: "gpuperfapi", input: &args.file, generations, prefix: &args.prefix };
    let output = Output::new(call, args.out.as_deref(), context)?;
    let generation = targets::generation(output.base.catalog()?, &args.generation)?.name();
    let options = gpuperfapi::Options::new(generation).prefix(&args.prefix).replace(args.replace);
    let import = gpuperfapi::import(file, &output.base.sources()?, &options)
        .map_err(|error| naming_the_file(error, failure))?;
    print_warnings(&import, &args.file);
    print_notes(&import);
    let documents = import.documents();
    ensure!(!documents.is_empty(), "`{path}` has no counter that can be imported for {generation}");

    output.write(documents, &args.force)?;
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
    let generations = &args.generation;
    let call = Call { importer: "rocprofiler", input: &args.file, generations, prefix: "" };
    let output = Output::new(call, args.out.as_deref(), context)?;
    let catalog = output.base.definitions()?.leak_catalog();
    let chosen = generations.iter().flat_map(|name| targets::chip_generation_names(catalog, name));
    let options = rocprofiler::Options::new().generations(chosen).replace(args.replace);
    let import = rocprofiler::import(file, output.base.definitions()?, &options)
        .map_err(|error| naming_the_file(error, failure))?;
    print_warnings(&import, &args.file);
    ensure!(!import.documents().is_empty(), "nothing in `{path}` could be imported");

    output.write(import.documents(), &args.force)?;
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

/// Where an import goes: to stdout, or to a destination on disk.
struct Output<'a> {
    input: &'a Path,
    destination: Option<Destination<'a>>,
    context: &'a Context,
    /// The context against which the input is translated.
    base: Context,
}

impl<'a> Output<'a> {
    fn new(call: Call<'a>, out: Option<&Path>, context: &'a Context) -> Result<Self> {
        let input = call.input;
        let destination = out.map(|out| Destination::new(call, out)).transpose()?;
        let earlier = destination.as_ref().map(Destination::earlier_output).unwrap_or_default();
        let base = trial::without_earlier_output(context, earlier);
        Ok(Self { input, destination, context, base })
    }

    /// Writes the documents, once they have passed `check`.
    fn write(&self, documents: &[Document], force: &Force) -> Result<()> {
        if !self.destination.as_ref().is_some_and(Destination::is_folder) {
            require_one(documents)?;
        }
        let Some(destination) = &self.destination else {
            let yaml = documents[0].yaml();
            let result = self.context.sources()?.text("the imported definitions", yaml);
            checked(&result).context("nothing was written")?;
            return print(yaml.trim_end());
        };
        let mut batch = self.base.batch(force).keeping([self.input]);
        let edits = destination.add_to(&mut batch, documents)?;
        batch.require_nothing_lost()?;
        trial::check_result(self.context, destination, &edits).context("nothing was written")?;
        Ok(batch.commit()?)
    }
}

fn require_one(documents: &[Document]) -> Result<()> {
    if documents.len() == 1 {
        return Ok(());
    }
    let sets = documents.iter().map(|document| document.generations().join(" and "));
    Err(wrong_call(format!(
        "the definitions differ between {}, and each needs a file of its own: \
         give `--out FOLDER`, or choose with `--generation`",
        Vec::from_iter(sets).join("; ")
    )))
}
