//! `plan`: the passes that collect a selection of counters.

mod json;
mod registers;
mod rocprof;
mod text;

use std::path::PathBuf;

use anyhow::{Result, anyhow, bail};
use gpu_counters::Counters;
use gpu_counters::plan::{PlanError, PlanOptions, Request};

use crate::context::{Context, Format, wrong_call};
use crate::output::print_json;
use crate::targets::{self, Target};

#[derive(clap::Args)]
pub struct Args {
    /// Public counters, hardware counters, or events (all their instances)
    #[arg(value_name = "NAME", required_unless_present = "all", conflicts_with = "all")]
    names: Vec<String>,
    /// Every discrete public counter; with --streaming, every streaming one
    #[arg(long)]
    all: bool,
    /// Plan for sampling over time, with the blocks' streaming slots
    #[arg(long)]
    streaming: bool,
    /// Fail, and say why, unless everything fits in one pass
    #[arg(long)]
    one_pass: bool,
    /// At most N hardware counters in a pass; a counter that needs more gets a pass to itself
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    cap: Option<u32>,
    /// A cap that rises to fit the largest counter, as GPUPerfAPI's 120 does
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    #[arg(conflicts_with = "cap")]
    soft_cap: Option<u32>,
    /// Also give each pass's register writes and reads; none of them has run on a GPU
    #[arg(long)]
    registers: bool,
    /// With --format rocprof: write the definitions that rocprofv3 lacks to this file
    #[arg(long, value_name = "FILE")]
    extra_counters: Option<PathBuf>,
    #[command(flatten)]
    target: Target,
}

impl Args {
    fn options(&self) -> PlanOptions {
        let options = PlanOptions::new().streaming(self.streaming).one_pass(self.one_pass);
        let options = self.cap.into_iter().fold(options, PlanOptions::cap);
        self.soft_cap.into_iter().fold(options, PlanOptions::soft_cap)
    }

    fn requests(&self, counters: &Counters) -> Result<Vec<Request>> {
        if !self.all {
            return self.names.iter().map(|name| request(counters, name)).collect();
        }
        let suits = |counter: &gpu_counters::Counter| match self.streaming {
            true => counter.is_streaming(),
            false => counter.is_discrete(),
        };
        let requests: Vec<_> = counters.public().filter(suits).map(Request::from).collect();
        if requests.is_empty() {
            let kind = if self.streaming { "streaming" } else { "discrete" };
            bail!(
                "{} has no {kind} counters with {}",
                counters.generation().name(),
                counters.api()
            );
        }
        Ok(requests)
    }
}

/// The counter of that name, or the event. An exact name wins over one that differs in case.
fn request(counters: &Counters, name: &str) -> Result<Request> {
    let found =
        [counters.find(name).map(Request::from), counters.find_event(name).map(Request::from)];
    let mut found = found.into_iter().flatten();
    let exact = found.clone().find(|request| request.to_string() == name);
    let found = exact.or_else(|| found.next()).or_else(|| reduced_alias(counters, name));
    found.ok_or_else(|| {
        let events = counters.blocks().flat_map(|block| block.events());
        targets::unknown_name(counters, name, events.map(|event| event.full_name().to_string()))
    })
}

/// The counter `X_sum` or the like, where the name has an old spelling of `X`.
fn reduced_alias(counters: &Counters, name: &str) -> Option<Request> {
    let (alias, suffix) = name.rsplit_once('_')?;
    let current = format!("{}_{suffix}", counters.find_event(alias)?.full_name());
    counters.find_public(&current).map(Request::from)
}

fn with_remedy(error: PlanError) -> anyhow::Error {
    match error {
        PlanError::Topology(error) => targets::with_remedy(error),
        PlanError::NotDiscrete { .. } => anyhow!("{error} (`--streaming`)"),
        _ => error.into(),
    }
}

pub fn run(args: &Args, context: &Context) -> Result<()> {
    let format = context.format(&[Format::Json, Format::Csv, Format::Rocprof])?;
    let counters = args.target.counters(context)?;
    if format == Format::Rocprof {
        return rocprof::run(args, &counters);
    }
    if args.extra_counters.is_some() {
        return Err(wrong_call("`--extra-counters` needs `--format rocprof`"));
    }
    let plan = counters.plan(args.requests(&counters)?, &args.options()).map_err(with_remedy)?;
    match format {
        _ if args.registers => registers::print(&counters, &plan, &args.options(), format),
        Format::Json => print_json(&json::report(&counters, &plan)),
        Format::Csv => text::print_csv(&plan),
        _ => text::print_text(&plan),
    }
}
