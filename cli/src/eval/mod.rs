//! `eval`: computes counters from a file of readings, and prints each sample as soon as it is known.

mod csv;
mod documents;
mod json;
mod sink;
mod text;

use std::io::IsTerminal;
use std::path::PathBuf;

use anyhow::{Context as _, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use gpu_counters_profiles::__private::Transcript;
use gpu_counters_profiles::{Decimal, Device, Evaluation, Listener, Query, Reader, Samples};

use crate::context::{Context, wrong_call};
use crate::formulas::{FormulaArgs, Formulas};
use crate::output::{Format, Terminal, stdout};
use crate::targets::{Target, parse_whole};
use sink::Sink;

#[derive(clap::Args)]
pub struct Args {
    /// A CSV file or a recording of i915-perf-recorder or xe-perf-recorder (gzipped or not), a
    /// database or a folder that ROCm's profilers wrote, or `-` for standard input; rates need each
    /// sample's length, from a column `duration_ns` or from a profile's timestamps
    file: PathBuf,
    /// The counters to give; without any, every public counter whose inputs are there, or
    /// only those of `--formula`
    #[arg(value_name = "NAME")]
    names: Vec<String>,
    #[command(flatten)]
    formulas: FormulaArgs,
    /// Combine the readings of all samples, then evaluate
    #[arg(long, conflicts_with = "group_by")]
    total: bool,
    /// Combine the readings of the samples that share this label, then evaluate; `kernel`,
    /// `dispatch`, `agent` and `process` stand for any profiler's name of that label; may be repeated
    #[arg(long, value_name = "COLUMN")]
    group_by: Vec<String>,
    /// Take only the intervals of a recording that belong to this context, in decimal or as 0x4f1
    #[arg(long, value_name = "ID", value_parser = parse_context)]
    context: Option<u32>,
    /// Give a marked estimate where the file lacks what the exact value needs
    #[arg(long)]
    estimate: bool,
    /// Leave a value empty where a sample lacks one of its readings, and go on
    #[arg(long)]
    allow_missing: bool,
    /// The rows are a stream: the level of a signed delta is its running sum
    #[arg(long)]
    streaming: bool,
    /// Signed deltas are in two's complement of this width
    #[arg(long, value_name = "BITS", requires = "streaming")]
    #[arg(value_parser = PossibleValuesParser::new(["16", "32", "64"]).try_map(|bits| bits.parse::<u32>()))]
    delta_bits: Option<u32>,
    /// The file's decimal mark, where a number such as 1.234 reads both ways
    #[arg(long, value_name = "MARK")]
    decimal: Option<DecimalMark>,
    #[command(flatten)]
    target: Target,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum DecimalMark {
    /// 1,234.5
    Point,
    /// 1.234,5
    Comma,
}

fn parse_context(text: &str) -> Result<u32> {
    parse_whole(text)?.try_into().context("a context's id has 32 bits")
}

pub fn run(args: &Args, context: &Context) -> Result<()> {
    let formulas = Formulas::new(&args.formulas, context);
    evaluate(args, context, &formulas).inspect_err(|failure| formulas.show_errors_behind(failure))
}

fn evaluate(args: &Args, context: &Context, formulas: &Formulas) -> Result<()> {
    let format = context.format(&[Format::Json, Format::Csv, Format::Html, Format::Perfetto])?;
    let is_to_terminal = std::io::stdout().is_terminal();
    if format == Format::Perfetto && is_to_terminal {
        return Err(wrong_call("a trace is binary: send it to a file, as with `> gpu.pftrace`"));
    }
    let mut terminal = Terminal::default();
    let mut transcript = Transcript::new(&mut terminal);
    let samples = open(args, formulas, &mut transcript)?;
    let formula_warnings = formulas.warn(samples.devices().map(Device::counters))?;
    // A roll-up and a report print nothing until they have read everything.
    let is_streamed = !samples.is_rolled_up() && format != Format::Html;

    // The result has one column for a name that comes twice.
    let names = Vec::from_iter(args.names.iter().map(String::as_str).chain(formulas.names()));
    let query = if names.is_empty() { Query::all() } else { Query::named(names) };
    let query = formulas.introduce(query, samples.devices().map(Device::counters))?;
    let evaluation = Evaluation::new(samples, &query.estimate(args.estimate), &mut transcript)?;
    let notices = transcript.into_notices();
    terminal.is_busy = is_streamed && is_to_terminal;
    match format {
        Format::Html => {
            let warnings = context.warnings().into_iter().chain(formula_warnings).collect();
            documents::print_report(evaluation, &args.file, notices, warnings, &mut terminal)?
        }
        Format::Perfetto => documents::print_trace(evaluation, &mut terminal)?,
        _ => print_rows(evaluation, format, &mut terminal)?,
    }
    terminal.finish();
    Ok(())
}

fn print_rows(evaluation: Evaluation, format: Format, terminal: &mut Terminal) -> Result<()> {
    let mut sink: Box<dyn Sink> = match format {
        Format::Json => Box::new(json::Json::new(stdout(), &evaluation)),
        Format::Csv => Box::new(csv::Csv::new(stdout(), &evaluation)),
        _ => text::sink(stdout(), &evaluation),
    };
    evaluation.for_each(terminal, |sample, values| sink.write(sample, values))?;
    sink.finish()
}

fn open(args: &Args, formulas: &Formulas, listener: &mut dyn Listener) -> Result<Samples> {
    let is_profile = Reader::is_named_like_profile(&args.file);
    let target = args.target.with_default_api(is_profile.then_some(gpu_counters::api::ROCM));
    let mut reader =
        formulas.reader(&target)?.streaming(args.streaming).allow_missing(args.allow_missing);
    if let Some(bits) = args.delta_bits {
        reader = reader.delta_bits(bits);
    }
    if let Some(id) = args.context {
        reader = reader.context(id);
    }
    reader = match args.decimal {
        Some(DecimalMark::Point) => reader.decimal(Decimal::Point),
        Some(DecimalMark::Comma) => reader.decimal(Decimal::Comma),
        None => reader,
    };
    if args.total || !args.group_by.is_empty() {
        return Ok(reader.open_rolled_up(&args.file, &args.group_by, listener)?);
    }
    Ok(reader.open(&args.file, listener)?)
}
