//! `eval`: the values of counters, from a file of readings.

mod combine;
mod reason;
mod rollup;
mod selection;
mod value;
mod write;

use std::io::IsTerminal;
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::context::Context;
use crate::samples::messages::{listed, warn};
use crate::samples::{Decimal, Options, Sample, Samples};
use crate::targets::Target;
use reason::Reason;
use rollup::Groups;
use selection::Selection;
use value::Value;
use write::{Heading, Writer};

#[derive(clap::Args)]
pub struct Args {
    /// A CSV file, a folder that ROCm's profilers wrote, or `-` for standard input
    file: PathBuf,
    /// The counters to give; without any, every public counter whose inputs are there
    #[arg(value_name = "NAME")]
    names: Vec<String>,
    /// Combine the readings of all samples, then evaluate
    #[arg(long, conflicts_with = "group_by")]
    total: bool,
    /// Combine the readings of the samples that share this label, then evaluate; `kernel`,
    /// `dispatch` and `agent` fit every ROCm file; may be repeated
    #[arg(long, value_name = "COLUMN")]
    group_by: Vec<String>,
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
    #[arg(value_parser = PossibleValuesParser::new(["16", "32", "64"]).try_map(|it| it.parse::<u32>()))]
    delta_bits: Option<u32>,
    /// The file's decimal mark, where a number such as 1.234 reads both ways
    #[arg(long, value_name = "MARK")]
    decimal: Option<Decimal>,
    #[command(flatten)]
    target: Target,
}

pub fn run(args: &Args, context: &Context) -> Result<()> {
    let format = context.table_format()?;
    let rolls_up = args.total || !args.group_by.is_empty();
    let options = Options {
        streaming: args.streaming,
        delta_bits: args.delta_bits,
        decimal: args.decimal,
        allow_missing: args.allow_missing,
        show_progress: rolls_up || !std::io::stdout().is_terminal(),
    };
    let samples = Samples::open(&args.file, &args.target, context, options)?;
    let groups = rolls_up.then(|| Groups::new(&args.group_by, &samples)).transpose()?;
    let selection = Selection::new(&args.names, &samples, args.estimate)?;
    let heading = Heading {
        labels: groups.as_ref().map_or(&samples.labels, Groups::labels).clone(),
        counters: selection.columns.clone(),
        is_rolled_up: rolls_up,
        is_profile: samples.is_profile,
    };
    let mut evaluator = Evaluator {
        args,
        // A profiler may well collect different counters for different dispatches.
        expects_gaps: samples.is_profile && args.names.is_empty(),
        gaps: selection.columns.iter().map(|_| None).collect(),
        writer: Writer::new(format, heading),
        selection,
        values: Vec::new(),
    };
    match groups {
        None => samples.for_each(|sample| evaluator.visit(sample))?,
        Some(mut groups) => {
            samples.for_each(|sample| {
                groups.add(sample);
                Ok(())
            })?;
            groups.for_each(|sample| evaluator.visit(sample))?;
        }
    }
    evaluator.finish()
}

struct Evaluator<'a> {
    args: &'a Args,
    selection: Selection,
    writer: Writer,
    expects_gaps: bool,
    /// By counter: why it was first left empty.
    gaps: Vec<Option<String>>,
    values: Vec<Option<Value>>,
}

impl Evaluator<'_> {
    fn visit(&mut self, sample: &Sample) -> Result<()> {
        self.values.clear();
        for (at, plan) in self.selection.plans(&sample.device).iter().enumerate() {
            let value = plan.as_ref().map(|plan| plan.evaluate(sample, self.args.estimate));
            if let Some((plan, &Err(reason))) = plan.as_ref().zip(value.as_ref()) {
                let (name, why) = (&self.selection.columns[at].name, || reason.told(plan, sample));
                if !self.may_leave_empty(reason) {
                    return Err(anyhow!("{name}: {}", why()));
                }
                self.gaps[at].get_or_insert_with(why);
            }
            self.values.push(value.and_then(Result::ok));
        }
        self.writer.write(sample, &self.values)
    }

    fn may_leave_empty(&self, reason: Reason) -> bool {
        self.args.allow_missing || self.expects_gaps && !reason.is_partial_event()
    }

    fn finish(self) -> Result<()> {
        self.writer.finish()?;
        let gaps = self.selection.columns.iter().zip(&self.gaps);
        let gaps: Vec<_> = gaps.filter_map(|(it, gap)| Some((&it.name, gap.as_ref()?))).collect();
        if let Some((first, why)) = gaps.first() {
            let names = listed(gaps.iter().map(|(name, _)| name));
            warn(format!("no value in some samples for {names}. {first}: {why}"));
        }
        Ok(())
    }
}
