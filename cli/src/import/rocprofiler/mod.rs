//! `import rocprofiler`: rocprofiler-sdk's counter definitions, as an overlay on the catalog.

mod document;
mod expression;
mod formula;
mod overlay;
mod probe;
mod report;
mod scope;
mod source;
mod translate;
mod yaml;

use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, anyhow, ensure};
use gpu_counters::Counters;
use gpu_counters_codegen::Definitions;

use super::output;
use crate::context::{Context, wrong_call};
use crate::rocprofiler::API;
use document::Document;
use overlay::Overlay;
use scope::Scope;
use source::Source;

#[derive(clap::Args)]
pub struct Args {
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
    let read = |path| Source::read(&yaml::load(path)?).map_err(|reason| anyhow!(reason));
    let path = args.file.display();
    let source = read(&args.file).with_context(|| format!("cannot import `{path}`"))?;

    let definitions = context.definitions()?;
    let catalog = definitions.leak_catalog();
    let named = args.generation.iter().map(|name| {
        let generation = catalog.by_generation(name, API).map(|counters| counters.generation());
        generation.with_context(|| format!("cannot import for `{name}`"))
    });
    let named = named.collect::<Result<Vec<_>>>()?;
    let targets: Vec<_> = (catalog.generations())
        .filter(|generation| named.is_empty() || named.contains(generation))
        .filter_map(|generation| catalog.by_generation(generation.name(), API).ok())
        .collect();
    if named.is_empty() {
        report::foreign(&source, |name| targets.iter().any(|it| it.generation().name() == name));
    }

    let overlays = targets.into_iter().filter_map(|counters| {
        let name = counters.generation().name();
        let own = source.definitions.iter();
        let own: Vec<_> = own.filter(|it| it.architectures.iter().any(|it| it == name)).collect();
        let overlay = || Overlay::new(scope(definitions, counters), &own, args.replace);
        (!own.is_empty()).then(|| (name, overlay()))
    });
    let overlays: Vec<_> = overlays.collect();
    report::remarks(&source, &overlays);
    let useful = overlays.iter().any(|(_, overlay)| overlay.translated_any());
    ensure!(useful, "nothing in `{path}` could be imported");
    write(&document::documents(&overlays), args.out.as_deref(), context)?;
    report::totals(&overlays);
    Ok(())
}

fn scope(definitions: &Definitions, counters: Counters) -> Scope {
    let model = definitions.model();
    let generation = model.generation(counters.generation().name());
    let formulas = generation.into_iter().flat_map(|generation| generation.formulas.keys());
    let constants = model.constants.iter().map(|constant| &constant.name);
    Scope::new(counters, formulas.chain(constants).cloned().collect())
}

/// A definition file says the same of all its generations, so those that differ need a folder.
fn write(documents: &[Document], out: Option<&Path>, context: &Context) -> Result<()> {
    match (output::as_folder(out), documents) {
        (Some(folder), _) => {
            let files = documents.iter().map(|document| {
                let words: Vec<_> =
                    ["rocprofiler"].iter().chain(&document.generation).copied().collect();
                (words.join("-") + ".yaml", document)
            });
            output::write_folder(files, folder, context)
        }
        (None, [document]) => output::write(document, out, context),
        (None, _) => {
            let sets: Vec<_> = documents.iter().map(|it| it.generation.join(" and ")).collect();
            Err(wrong_call(format!(
                "the definitions differ between {}, and each needs a file of its own: \
                 give `--out FOLDER`, or choose with `--generation`",
                sets.join("; ")
            )))
        }
    }
}
