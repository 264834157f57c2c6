//! The arguments that say what is to be planned, and how.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use gpu_counters::plan::{Plan, PlanError, PlanOptions, PlannedCounter, Request};
use gpu_counters::{Counter, Counters, api};
use gpu_counters_text::wording::listed;

use super::input;
use crate::output::message;
use crate::targets;

#[derive(clap::Args)]
pub struct Selection {
    /// Public counters, hardware counters, events (all their instances), or files as for --input
    #[arg(value_name = "NAME", required_unless_present_any = ["all", "input"])]
    #[arg(conflicts_with = "all")]
    names: Vec<String>,
    /// The counters in an input file of rocprofv3 or rocprof (.txt, .yaml, .yml or .json); may be
    /// repeated
    #[arg(short, long, value_name = "FILE", conflicts_with = "all")]
    input: Vec<PathBuf>,
    /// Every discrete public counter; with --streaming, every streaming one
    #[arg(long)]
    pub all: bool,
    /// Plan for sampling over time, with the blocks' streaming slots
    #[arg(long)]
    pub streaming: bool,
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
}

impl Selection {
    pub fn options(&self) -> PlanOptions {
        let options = PlanOptions::new().streaming(self.streaming).one_pass(self.one_pass);
        match (self.cap, self.soft_cap) {
            (Some(cap), _) => options.cap(cap),
            (_, Some(soft_cap)) => options.soft_cap(soft_cap),
            (None, None) => options,
        }
    }

    pub fn has_input_file(&self) -> bool {
        self.files().next().is_some()
    }

    /// Lists the input files.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        let among_names =
            self.names.iter().map(Path::new).filter(|name| input::is_input_file(name));
        self.input.iter().map(PathBuf::as_path).chain(among_names)
    }

    pub fn requests(&self, counters: &Counters) -> Result<Vec<Request>> {
        if !self.all {
            return self.named_requests(counters);
        }
        let is_wanted = |counter: &Counter| match self.streaming {
            true => counter.is_streaming(),
            false => counter.is_discrete(),
        };
        let requests = those_on_chip(counters, counters.public().filter(is_wanted));
        let kind = if self.streaming { "streaming" } else { "discrete" };
        let (generation, api) = (counters.generation().name(), counters.api());
        ensure!(!requests.is_empty(), "{generation} has no {kind} counters with {api}");
        Ok(requests)
    }

    /// Finds what the arguments name, and what the input files name.
    fn named_requests(&self, counters: &Counters) -> Result<Vec<Request>> {
        let names = self.names.iter().filter(|name| !input::is_input_file(Path::new(name)));
        let find = |name: &str| request(counters, name);
        let mut requests = names.map(|name| find(name)).collect::<Result<Vec<_>>>()?;
        let paths = Vec::from_iter(self.files());
        for path in &paths {
            requests.extend(input::requests(path, find)?);
        }
        let paths = paths.iter().map(|path| format!("`{}`", path.display()));
        ensure!(!requests.is_empty(), "no counter is named in {}", listed(paths));
        Ok(requests)
    }

    /// Adds to a planner's error the request that causes it, and the flag that mends it.
    pub fn explain(
        &self,
        counters: &Counters,
        requests: &[Request],
        error: PlanError,
    ) -> anyhow::Error {
        match error {
            PlanError::Topology(cause) => {
                let failing =
                    counters.failing_request(requests.iter().copied(), &self.options(), &error);
                let cause = targets::with_remedy(cause);
                match failing {
                    Some(request) => anyhow!("{request} cannot be planned: {cause}"),
                    None => cause,
                }
            }
            PlanError::NotDiscrete { .. } => anyhow!("{error} (`--streaming`)"),
            PlanError::NeedsMetricSet { .. } => anyhow!("{error} (`--metric-set NAME`)"),
            _ => error.into(),
        }
    }
}

/// Prints a note about the planned counters that this chip may lack, for all that is known of it.
pub fn note_uncertain(counters: &Counters, plan: &Plan) {
    let mut names_by_cause = BTreeMap::<String, Vec<Counter>>::new();
    for counter in plan.counters().iter().filter_map(PlannedCounter::counter) {
        if let Err(cause) = counters.has_counter(counter) {
            names_by_cause
                .entry(targets::with_remedy(cause).to_string())
                .or_default()
                .push(counter);
        }
    }
    for (cause, names) in names_by_cause {
        message(format_args!("note: the chip may lack {}: {cause}", listed(names.iter())));
    }
}

/// Keeps the counters whose events the chip has, and prints a note about the others.
fn those_on_chip(counters: &Counters, wanted: impl Iterator<Item = Counter>) -> Vec<Request> {
    let mut requests = Vec::new();
    let mut left_out_by_cause = BTreeMap::<String, Vec<Counter>>::new();
    for counter in wanted {
        match counter.inputs().try_for_each(|input| counters.require_event(input.event())) {
            Ok(()) => requests.push(counter.into()),
            Err(cause) => left_out_by_cause.entry(cause.to_string()).or_default().push(counter),
        }
    }
    for (cause, left_out) in left_out_by_cause {
        message(format_args!("note: left out {}: {cause}", listed(left_out.iter())));
    }
    requests
}

/// Finds the counter or the event of this name. An exact match wins over one that differs in case.
fn request(counters: &Counters, name: &str) -> Result<Request> {
    let counter = counters.find(name).map(Request::from);
    let event = counters.find_event(name).map(Request::from);
    let exact = [counter, event].into_iter().flatten().find(|found| found.to_string() == name);
    if let Some(found) = exact.or(counter).or(event).or_else(|| reduced_alias(counters, name)) {
        return Ok(found);
    }
    Err(targets::unknown_counter_or_event(counters, name))
}

/// Finds a counter such as `X_sum` by a name that has an older spelling of the event `X`. A
/// reduction that is no counter, as `--format rocprof` writes `X_max`, stands for its event.
fn reduced_alias(counters: &Counters, name: &str) -> Option<Request> {
    let (alias, suffix) = name.rsplit_once('_')?;
    let event = counters.find_event(alias)?;
    let counter = counters.find_public(&format!("{}_{suffix}", event.full_name()));
    let is_reduction = counters.api() == api::ROCM && ["sum", "max", "min"].contains(&suffix);
    counter.map(Request::from).or(is_reduction.then_some(event.into()))
}
