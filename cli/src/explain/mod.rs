//! `explain`: where a counter comes from, and with a file how it got its value.

mod example;
mod report;
mod text;

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, bail};
use clap::ValueEnum;
use gpu_counters::reduce::{Breakpoint, Role};
use gpu_counters::{AnyCounter, Counter, Counters, TopologyError};
use gpu_counters_codegen::Definitions;
use gpu_counters_codegen::explain::Explainer;
use gpu_counters_profiles::{Sample, Samples};
use gpu_counters_text::wording::counted;

use crate::context::{Context, Format};
use crate::formulas::{FormulaArgs, Formulas};
use crate::output::{Terminal, message, print_json};
use crate::targets::{self, Target};
use report::{ExplainedSample, Report};

/// The number of samples that are explained without `--sample`.
const FIRST_SAMPLES: u64 = 10;

#[derive(clap::Args)]
pub struct Args {
    /// A public counter; without it, the last `--formula`
    #[arg(required_unless_present = "formula")]
    name: Option<String>,
    /// Readings, as `eval` takes them
    file: Option<PathBuf>,
    /// Explain only this sample, counting from 1; without it, the first ten
    #[arg(long, value_name = "N", requires = "file", value_parser = clap::value_parser!(u64).range(1..))]
    sample: Option<u64>,
    /// Show the steps of each reduction in these roles
    #[arg(long, value_name = "ROLES", value_delimiter = ',', requires = "file")]
    role: Vec<RoleName>,
    /// Show the step of each reduction at this instance
    #[arg(long, value_name = "N", requires = "file")]
    instance: Option<u32>,
    /// Print only a worked example for the counter's `examples`, from the first sample or `--sample`
    #[arg(long, requires = "file", conflicts_with_all = ["role", "instance"])]
    example: bool,
    #[command(flatten)]
    formulas: FormulaArgs,
    #[command(flatten)]
    target: Target,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum RoleName {
    Initializer,
    Accumulator,
    /// Never runs here, where there is one state
    Combiner,
    Outconverter,
    All,
}

impl Args {
    /// Returns the counter and the readings. With `--formula`, a lone argument may be either.
    fn name_and_file<'a>(&'a self, formulas: &Formulas<'a>) -> (&'a str, Option<&'a Path>) {
        let last_formula = formulas.names().last();
        let Some(first) = self.name.as_deref() else {
            return (last_formula.unwrap_or_default(), None);
        };
        let is_formula = formulas.names().any(|name| name == first);
        let is_path = first.contains(['.', '/', '-']) || Path::new(first).exists();
        match (last_formula, &self.file) {
            (Some(name), None) if is_path && !is_formula => (name, Some(Path::new(first))),
            _ => (first, self.file.as_deref()),
        }
    }

    /// Returns the breakpoint that `--role` and `--instance` ask for, if either is given.
    fn breakpoint(&self) -> Option<Breakpoint> {
        let roles = self.role.iter().flat_map(|name| match name {
            RoleName::Initializer => &[Role::Initializer][..],
            RoleName::Accumulator => &[Role::Accumulator],
            RoleName::Combiner => &[Role::Combiner],
            RoleName::Outconverter => &[Role::Outconverter],
            RoleName::All => {
                &[Role::Initializer, Role::Accumulator, Role::Combiner, Role::Outconverter]
            }
        });
        let breakpoint = roles.copied().fold(Breakpoint::new(), Breakpoint::role);
        match self.instance {
            Some(instance) => Some(breakpoint.instance(instance)),
            None => (!self.role.is_empty()).then_some(breakpoint),
        }
    }
}

pub fn run(args: &Args, context: &Context) -> Result<()> {
    let formulas = Formulas::new(&args.formulas, context);
    explain(args, context, &formulas).inspect_err(|failure| formulas.show_errors_behind(failure))
}

fn explain<'a>(args: &'a Args, context: &Context, formulas: &Formulas<'a>) -> Result<()> {
    let format = context.format(&[Format::Json])?;
    let (name, file) = args.name_and_file(formulas);
    let samples = match file {
        Some(path) => Some(formulas.reader(&args.target)?.open(path, &mut Terminal::default())?),
        None => None,
    };
    let counters = match samples.as_ref().and_then(|samples| samples.devices().next()) {
        Some(device) => device.counters().clone(),
        None => {
            let mut counters = args.target.counters_with_all_events(context)?;
            formulas.add_to(&mut counters)?;
            counters
        }
    };
    formulas.warn([&counters].into_iter())?;
    let trial = formulas.trial(&counters)?;
    let definitions = match &trial {
        Some(trial) => trial.definitions(),
        None => context.definitions()?,
    };
    let counter = public_counter(&counters, name)?;

    if let (Err(cause), Some(_)) = (counters.has_counter(counter), &samples) {
        message(format_args!(
            "warning: the chip may lack {counter}: {}",
            targets::with_remedy(cause)
        ));
    }
    let definition = explainer(definitions, &counters, counter)?.definition();
    let samples = match samples {
        Some(samples) if args.example => {
            return print_example(samples, definitions, counter, args.sample.unwrap_or(1), format);
        }
        Some(samples) => explain_samples(samples, definitions, counter, args)?,
        None => Vec::new(),
    };
    let report = Report { definition, samples };
    match format {
        Format::Json => print_json(&report)?,
        _ => text::print(&report)?,
    }
    for ExplainedSample { sample, error, .. } in &report.samples {
        if let Some(error) = error {
            bail!("{counter} has no value in sample {sample}: {error}");
        }
    }
    Ok(())
}

/// Finds a public counter. If the name is that of something with no formula, the error says what.
fn public_counter(counters: &Counters, name: &str) -> Result<Counter> {
    match counters.find(name) {
        Some(AnyCounter::Public(counter)) => return Ok(counter),
        Some(_) => {
            bail!("`{name}` is a hardware counter: it has no formula, and its value is its reading")
        }
        None => {}
    }
    let Some(event) = counters.find_event(name) else {
        return Err(targets::unknown_counter_or_event(counters, name));
    };
    let id = match counters.event_id(event) {
        Ok(id) => format!("with the id {id}"),
        Err(TopologyError::VariantNeeded { .. }) => "whose id depends on `--variant`".to_owned(),
        Err(absence) => bail!("`{name}` is an event, and has no formula: {absence}"),
    };
    bail!(
        "`{name}` is an event of {}, {id}: it has no formula, and each instance has a reading of it",
        event.block()
    )
}

fn explainer<'a>(
    definitions: &'a Definitions,
    counters: &'a Counters,
    counter: Counter,
) -> Result<Explainer<'a>> {
    Explainer::new(definitions, counters, counter)
        .with_context(|| format!("`{counter}` is not defined for {}", counters.generation().name()))
}

fn explain_samples(
    samples: Samples,
    definitions: &Definitions,
    counter: Counter,
    args: &Args,
) -> Result<Vec<ExplainedSample>> {
    let wanted = args.sample.map_or(1..=FIRST_SAMPLES, |only| only..=only);
    let breakpoint = args.breakpoint();
    let label_names = samples.labels().to_vec();
    let mut explained = Vec::new();
    let count = visit_samples(samples, wanted, |number, sample| {
        let explainer = explainer(definitions, sample.device().counters(), counter)?;
        let evaluation = explainer.evaluate(&sample.readings(counter), breakpoint);
        let labels = label_names.iter().cloned().zip(sample.labels().map(String::from));
        explained.push(ExplainedSample::new(number, labels.collect(), evaluation));
        Ok(())
    })?;
    if breakpoint.is_some() && explained.iter().all(|sample| sample.evaluation.stops.is_empty()) {
        message("note: no step of a reduction has that role and instance");
    }
    if args.sample.is_none() && count > FIRST_SAMPLES {
        message(format_args!(
            "note: these are the first {FIRST_SAMPLES} of {count} samples; choose one with `--sample N`"
        ));
    }
    Ok(explained)
}

fn print_example(
    samples: Samples,
    definitions: &Definitions,
    counter: Counter,
    number: u64,
    format: Format,
) -> Result<()> {
    visit_samples(samples, number..=number, |_, sample| {
        let counters = sample.device().counters();
        let explainer = explainer(definitions, counters, counter)?;
        let example = example::of_sample(explainer, counter, sample, number)?;
        example::show(&example, counter, counters.generation().name(), format)
    })?;
    Ok(())
}

/// Visits the wanted samples, each with its number from 1. Returns how many the file has, and fails
/// if it has none of the wanted ones.
fn visit_samples(
    samples: Samples,
    wanted: RangeInclusive<u64>,
    mut visit: impl FnMut(u64, &Sample) -> Result<()>,
) -> Result<u64> {
    let mut count = 0;
    samples.for_each(&mut Terminal::default(), |sample| {
        count += 1;
        if wanted.contains(&count) { visit(count, sample) } else { Ok(()) }
    })?;
    if count < *wanted.start() {
        bail!("the file has {}", counted(count as usize, "sample"));
    }
    Ok(count)
}
