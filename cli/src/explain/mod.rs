//! `explain`: where a counter comes from, and with a file how it got its value.

mod definition;
mod stops;
mod text;
mod values;

use std::path::PathBuf;

use anyhow::{Context as _, Result, bail};
use gpu_counters::{AnyCounter, Counter, Counters};
use gpu_counters_codegen::model::{Form, Generation, Model, Node};
use gpu_counters_profiles::Samples;
use serde::Serialize;

use crate::context::{Context, Format};
use crate::output::{Terminal, counted, message, print_json};
use crate::targets::{self, Target};
use definition::Definition;
use stops::Watch;
use values::Explained;

/// Without `--sample`, so many are explained.
const FIRST_SAMPLES: u64 = 10;

#[derive(clap::Args)]
pub struct Args {
    /// A public counter
    name: String,
    /// Readings, as `eval` takes them
    file: Option<PathBuf>,
    /// Explain only this sample, counting from 1; without it, the first ten
    #[arg(long, value_name = "N", requires = "file", value_parser = clap::value_parser!(u64).range(1..))]
    sample: Option<u64>,
    #[command(flatten)]
    watch: Watch,
    #[command(flatten)]
    target: Target,
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    definition: Definition,
    samples: Vec<Explained>,
}

/// One counter, in the tables and in the definitions.
#[derive(Clone, Copy)]
struct Subject<'a> {
    counter: Counter,
    model: &'a Model,
    generation: &'a Generation,
    api: usize,
    form: &'a Form,
}

impl<'a> Subject<'a> {
    fn new(counters: &Counters, name: &str, model: &'a Model) -> Result<Self> {
        let AnyCounter::Public(counter) = targets::counter(counters, name)? else {
            bail!(
                "`{name}` is a hardware counter: it has no formula, and its value is its reading"
            );
        };
        let defined = model.generation(counters.generation().name()).and_then(|generation| {
            let api = generation.api(counters.api())?;
            let form = generation.counter(counter.name())?.form(api)?;
            Some(Self { counter, model, generation, api, form })
        });
        defined.with_context(|| format!("the tables have `{name}`, and the definitions do not"))
    }

    fn text(&self, node: &Node) -> String {
        node.abridged(self.model, self.generation).to_string()
    }

    /// The parts of the formula, outermost first, each with its depth. A helper is opened once.
    fn parts(&self) -> Vec<(usize, &'a Node)> {
        let (mut parts, mut opened) = (Vec::new(), Vec::new());
        let mut pending = vec![(0, &*self.form.formula.root)];
        while let Some((depth, node)) = pending.pop() {
            parts.push((depth, node));
            match node {
                Node::Named(name, _) if opened.contains(&name) => continue,
                Node::Named(name, _) => opened.push(name),
                _ => {}
            }
            pending.extend(node.operands().into_iter().rev().map(|operand| (depth + 1, operand)));
        }
        parts
    }

    /// The runtime's handle of an event of the formula.
    fn event(&self, node: &Node) -> Option<gpu_counters::Input> {
        let at =
            self.form.formula.program.inputs.iter().position(|it| Some(*it) == node.input())?;
        self.counter.inputs().nth(at)
    }
}

pub fn run(args: &Args, context: &Context) -> Result<()> {
    let format = context.format(&[Format::Json])?;
    let open =
        |path| anyhow::Ok(args.target.reader(context)?.open(path, &mut Terminal::default())?);
    let samples = args.file.as_ref().map(open).transpose()?;
    let counters = match samples.as_ref().and_then(|samples| samples.devices().next()) {
        Some(device) => device.counters().clone(),
        None => args.target.counters(context)?,
    };
    let definitions = context.definitions()?;
    let subject = Subject::new(&counters, &args.name, definitions.model())?;
    let report = Report {
        definition: Definition::new(subject, &counters, definitions),
        samples: samples
            .map(|samples| explain(samples, subject, args))
            .transpose()?
            .unwrap_or_default(),
    };
    match format {
        Format::Json => print_json(&report)?,
        _ => text::print(&report)?,
    }
    match report.samples.iter().find_map(|it| Some((it.sample, it.error.as_ref()?))) {
        Some((sample, error)) => {
            bail!("{} has no value in sample {sample}: {error}", subject.counter)
        }
        None => Ok(()),
    }
}

fn explain(samples: Samples, subject: Subject<'_>, args: &Args) -> Result<Vec<Explained>> {
    let wanted = args.sample.map_or(1..=FIRST_SAMPLES, |only| only..=only);
    let (labels, mut count, mut explained) = (samples.labels().to_vec(), 0, Vec::new());
    samples.for_each(&mut Terminal::default(), |sample| {
        count += 1;
        if wanted.contains(&count) {
            explained.push(Explained::new(subject, (count, sample), &labels, &args.watch));
        }
        anyhow::Ok(())
    })?;
    if count < *wanted.start() {
        bail!("the file has {}", counted(count as usize, "sample"));
    }
    if args.watch.is_set() && explained.iter().all(|it: &Explained| it.stops.is_empty()) {
        message("note: no step of a reduction has that role and instance");
    }
    if args.sample.is_none() && count > FIRST_SAMPLES {
        message(format_args!(
            "note: these are the first {FIRST_SAMPLES} of {count} samples; choose one with `--sample N`"
        ));
    }
    Ok(explained)
}
