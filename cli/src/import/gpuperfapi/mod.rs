//! `import gpuperfapi`: a counter definition file of GPUPerfAPI's, as an overlay.

mod document;
mod equation;
mod labels;
mod print;
mod registers;
mod report;
mod source;
mod term;
mod translate;
mod trial;

use std::collections::HashSet;
use std::path::PathBuf;

use anyhow::{Context as _, Result, bail};
use gpu_counters_codegen::model::{Generation, Model};
use serde_json::{Value, json};

use super::output;
use crate::context::Context;
use crate::output::{counted, message};
use crate::targets;
use labels::{Labels, Skipped};
use report::Report;
use translate::Imported;
use trial::Probes;

#[derive(clap::Args)]
pub struct Args {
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

pub fn run(args: &Args, context: &Context) -> Result<()> {
    context.format(&[])?;
    let file = args.file.display();
    let bytes = std::fs::read(&args.file).with_context(|| format!("cannot read `{file}`"))?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let definitions = context.definitions()?;
    let catalog = definitions.leak_catalog();
    let generation = targets::generation(catalog, &args.generation)?;
    let (name, labels) = (generation.name(), Labels::new(catalog, generation));
    let model = definitions.model();
    let generation = model.generation(name).context("the generation has no definitions")?;

    let (mut report, mut skipped) = (Report::default(), Skipped::default());
    let mut counters = read(&text, &args.prefix, (&labels, generation), &mut skipped, &mut report);
    let trial =
        trial::compile(&context.sources()?, (model, generation), &mut counters, &mut report);
    let (chosen, known) = choose(&counters, generation, trial?, args.replace, &mut report);
    report.print(&args.file);
    explain(&skipped, name);
    if counters.is_empty() {
        bail!("`{file}` has no counter that can be imported for {name}");
    }
    write(&overlay(model, generation, &chosen), args, name, context)?;
    let written = counted(chosen.len(), "counter");
    let hint = if known > 0 { " (`--replace` or `--prefix` writes them too)" } else { "" };
    message(format_args!("{name}: {written} written; {known} already in the catalog{hint}"));
    Ok(())
}

fn read(
    text: &str,
    prefix: &str,
    (labels, generation): (&Labels, &Generation),
    skipped: &mut Skipped,
    report: &mut Report,
) -> Vec<Imported> {
    let (mut counters, mut names) = (Vec::new(), HashSet::new());
    for source in source::parse(text, report) {
        let variants = labels.variants(&source, skipped, report);
        let Some(mut counter) = translate::translate(&source, &variants, report) else { continue };
        counter.name.insert_str(0, prefix);
        let renamed = generation.counters.iter().find(|it| it.former_names.contains(&counter.name));
        counter.name = renamed.map_or(counter.name, |it| it.name.clone());
        if names.insert(counter.name.clone()) {
            counters.push(counter);
        } else {
            let cause = "it is defined twice, and the first definition stands";
            report.left_out(source.name.text, (counter.line, cause.into()));
        }
    }
    counters
}

/// The counters to write, and how many the catalog has already.
fn choose<'a>(
    counters: &'a [Imported],
    generation: &Generation,
    trial: gpu_counters::Catalog,
    replace: bool,
    report: &mut Report,
) -> (Vec<&'a Imported>, usize) {
    let mut probes = Probes::new(trial, &generation.name);
    let (mut chosen, mut known) = (Vec::new(), 0);
    for counter in counters {
        if replace || generation.counter(&counter.name).is_none() {
            counter.caution.iter().for_each(|(line, text)| report.problem(*line, text));
            chosen.push(counter);
        } else if let Some(difference) = probes.difference(counter) {
            let cause = format!("{difference}; `--replace` takes the file's");
            report.left_out(&counter.name, (counter.line, cause));
        } else {
            known += 1;
        }
    }
    (chosen, known)
}

fn overlay(model: &Model, generation: &Generation, counters: &[&Imported]) -> Value {
    let mut overlay = document::head(model, generation, counters);
    let replaced = counters.iter().filter_map(|it| Some(&generation.counter(&it.name)?.name));
    let replaced: Vec<_> = replaced.collect();
    if !replaced.is_empty() {
        overlay["replace"] = json!({ "counters": replaced });
    }
    for counter in counters {
        let entry = document::entry(counter, generation, generation.counter(&counter.name));
        overlay["counters"][&counter.name] = entry;
    }
    overlay
}

fn write(overlay: &Value, args: &Args, generation: &str, context: &Context) -> Result<()> {
    let Some(folder) = output::as_folder(args.out.as_deref()) else {
        return output::write(overlay, args.out.as_deref(), context);
    };
    let stem = args.file.file_stem().unwrap_or_default().to_string_lossy();
    let name = format!("gpuperfapi-{stem}-{generation}.yaml");
    output::write_folder([(name, overlay)].into_iter(), folder, context)
}

fn explain(skipped: &Skipped, generation: &str) {
    if skipped.other_generations > 0 {
        let labels = counted(skipped.other_generations, "label");
        message(format_args!("note: skipped {labels} of generations other than {generation}"));
    }
    if skipped.old_opengl > 0 {
        let labels = counted(skipped.old_opengl, "`GL` label");
        message(format_args!("note: skipped {labels} in favour of `OGLP`"));
    }
}
