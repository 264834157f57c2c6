//! A plan as the `pmc:` lines that rocprofv3 takes, one run of the program each.
//!
//! rocprofv3's CSV holds only an event's sum over its instances, so a line names the events where
//! sums are enough, and otherwise something that makes rocprofv3 do the rest.

mod vocabulary;

use anyhow::{Result, bail, ensure};
use gpu_counters::plan::{Plan, PlannedCounter, Request};
use gpu_counters::{Counter, Counters, Event, Reduction};
use gpu_counters_profiles::__private::Need;
use indexmap::IndexSet;

use super::{Args, with_remedy};
use crate::context::wrong_call;
use crate::output::{counted, message, print, write_file};
use crate::rocprofiler::API;
use crate::targets;
use vocabulary::{Extras, Term, Vocabulary};

pub fn run(args: &Args, counters: &Counters) -> Result<()> {
    if args.streaming || args.registers {
        return Err(wrong_call("`--format rocprof` has no `--streaming` or `--registers`"));
    }
    ensure!(counters.api() == API, "rocprofv3 has only the counters of the API `{API}`");
    // rocprofv3 keeps results by the event's id, whatever its mode.
    let options = args.options().separate_modes(true);
    let plan = counters.plan(args.requests(counters)?, &options).map_err(with_remedy)?;

    let vocabulary = Vocabulary::new(counters);
    let Script { mut lines, extras, unserved } =
        Script::new(&plan, &vocabulary, args.extra_counters.is_some())?;
    if !unserved.is_empty() {
        let advice = format!(
            "rocprofv3's own counters cannot give {}: add `--extra-counters FILE` here, \
             and give rocprofv3 the same option",
            unserved.join(", ")
        );
        if !args.all {
            bail!(advice);
        }
        message(format_args!("warning: {advice}"));
    }
    if let Some(path) = &args.extra_counters {
        write_file(path, vocabulary.file(&extras)?)?;
    }
    lines.retain(|names| !names.is_empty());
    match (lines.len(), plan.lower_bound()) {
        (0, _) => message("note: these counters read no event, so there is nothing to collect"),
        (passes, bound) if passes > bound => message(format_args!(
            "note: {}; no plan has fewer than {bound}",
            counted(passes, "pass")
        )),
        _ => {}
    }
    lines
        .into_iter()
        .try_for_each(|names| print(format!("pmc: {}", Vec::from_iter(names).join(" "))))
}

/// Terms, each with its pass.
type Placed = Vec<(usize, Term)>;

struct Script {
    lines: Vec<IndexSet<String>>,
    extras: Extras,
    /// The requests that need extras, where there can be none.
    unserved: Vec<String>,
}

impl Script {
    fn new(plan: &Plan, vocabulary: &Vocabulary, may_define: bool) -> Result<Self> {
        let lines = vec![IndexSet::new(); plan.passes().len()];
        let mut script = Self { lines, extras: Extras::new(), unserved: Vec::new() };
        let mut optional = Vec::new();
        for planned in plan.counters() {
            let terms = terms(planned, vocabulary)?;
            let needs_more_than_sums = terms.iter().any(|(_, term)| !term.is_plain_event);
            if let Some(derived) = derived(planned, vocabulary).filter(|_| needs_more_than_sums) {
                script.add(vec![derived]);
                optional.push(terms);
            } else if may_define || script.knows(&terms) {
                script.add(terms);
            } else {
                script.unserved.push(planned.request().to_string());
                // The sums still allow an estimate.
                for source in planned.sources() {
                    optional.push(vec![(source.pass(), vocabulary.sum(source.event())?)]);
                }
            }
        }
        // A derived counter's inputs take no further slot. Without them in its own pass, `eval`
        // would put it together from other passes.
        optional.retain(|terms| script.knows(terms));
        optional.into_iter().for_each(|terms| script.add(terms));
        Ok(script)
    }

    fn knows(&self, terms: &Placed) -> bool {
        let mut needed = terms.iter().flat_map(|(_, term)| term.extras.keys());
        needed.all(|name| self.extras.contains_key(name))
    }

    fn add(&mut self, terms: Placed) {
        for (pass, term) in terms {
            self.lines[pass].insert(term.name);
            self.extras.extend(term.extras);
        }
    }
}

/// ROCm's own counter for a request. rocprofv3 computes it within one run.
fn derived(planned: &PlannedCounter, vocabulary: &Vocabulary) -> Option<(usize, Term)> {
    match (planned.request(), &Vec::from_iter(planned.passes())[..]) {
        (Request::Public(counter), &[pass]) => Some((pass, vocabulary.derived(counter)?)),
        _ => None,
    }
}

/// What `eval` needs in order to compute a request itself.
fn terms(planned: &PlannedCounter, vocabulary: &Vocabulary) -> Result<Placed> {
    let mut terms = Vec::new();
    for source in planned.sources() {
        let event = source.event();
        let own = match planned.request() {
            Request::Public(counter) => inputs(counter, event, vocabulary)?,
            Request::Hardware(counter) => vec![vocabulary.instance(event, counter.instance())?],
            _ => vec![vocabulary.sum(event)?],
        };
        terms.extend(own.into_iter().map(|term| (source.pass(), term)));
    }
    Ok(terms)
}

/// What gives a formula all that it reads of one event.
fn inputs(counter: Counter, event: Event, vocabulary: &Vocabulary) -> Result<Vec<Term>> {
    let mut terms = Vec::new();
    for need in Need::of(counter).into_iter().filter(|need| need.event == event) {
        match need.by {
            Some(Reduction::Sum) => terms.push(vocabulary.sum(event)?),
            Some(by) => terms.push(vocabulary.reduction(event, by)?),
            None => {
                for input in counter.inputs().filter(|input| input.event() == event) {
                    let read = vocabulary.counters.instances_read(input);
                    for instance in read.map_err(targets::with_remedy)?.iter() {
                        terms.push(vocabulary.instance(event, instance)?);
                    }
                }
            }
        }
    }
    Ok(terms)
}
