//! Writes a plan as the `pmc:` lines that rocprofv3 takes. Each line is one run of the program.
//!
//! rocprofv3's CSV holds only an event's sum over its instances. Where sums are enough, a line
//! names the events. Otherwise it names a derived counter, so that rocprofv3 does the rest.
//! [`Input`] reads the names in an existing file.
//!
//! ```
//! use gpu_counters::{Catalog, DeviceId};
//! use gpu_counters_import::rocprofv3::{self, Options};
//!
//! let mi300x = Catalog::builtin().by_device(DeviceId::new(0x1002, 0x74a1), "rocm")?;
//! let hits = mi300x.find_public("TCC_HIT_sum").ok_or("no such counter")?;
//! let script = rocprofv3::script(&mi300x, [hits.into()], &Options::new())?;
//! assert_eq!(script.lines(), ["pmc: TCC_HIT"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod input;
mod vocabulary;

use gpu_counters::plan::{Plan, PlanOptions, PlannedCounter, Request};
use gpu_counters::{Counter, Counters, Event, Reduction};
use gpu_counters_profiles::__private::Need;
use indexmap::IndexSet;

use crate::rocm::API;
pub use error::ScriptError;
pub use input::Input;
use vocabulary::{Extras, Term, Vocabulary};

/// Choices for [`script`].
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Options {
    plan: PlanOptions,
    extra_counters: bool,
}

impl Options {
    /// Returns the defaults: the planner's own, and only names that rocprofv3 already knows.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the options of the planner.
    pub fn plan(mut self, options: PlanOptions) -> Self {
        self.plan = options;
        self
    }

    /// Lets the lines use names that only [`Script::extra_counters`] defines.
    pub fn extra_counters(mut self, allowed: bool) -> Self {
        self.extra_counters = allowed;
        self
    }
}

/// The input files for rocprofv3.
#[derive(Clone, Debug)]
pub struct Script {
    lines: Vec<String>,
    extra_counters: String,
    unserved: Vec<Request>,
    lower_bound: usize,
}

impl Script {
    /// Returns the lines of the file for `rocprofv3 -i`, one for each pass.
    pub fn lines(&self) -> &[String] {
        &self.lines
    }

    /// Returns the text of the file for `rocprofv3 --extra-counters`.
    pub fn extra_counters(&self) -> &str {
        &self.extra_counters
    }

    /// Lists the requests that need [extra counters](Options::extra_counters), if those are not
    /// allowed. The lines collect at most the sums of their events, which give only an estimate.
    pub fn unserved(&self) -> &[Request] {
        &self.unserved
    }

    /// Returns the planner's lower bound on the number of passes.
    pub fn lower_bound(&self) -> usize {
        self.lower_bound
    }
}

/// Plans the requests, and words each pass in names that rocprofv3 understands.
pub fn script(
    counters: &Counters,
    requests: impl IntoIterator<Item = Request>,
    options: &Options,
) -> Result<Script, ScriptError> {
    if counters.api() != API {
        return Err(ScriptError::WrongApi);
    }
    // rocprofv3 keeps results by the event's id, so it would mix up two modes of one event.
    let plan_options = options.plan.clone().separate_modes(true);
    let plan = counters.plan(requests, &plan_options).map_err(ScriptError::Plan)?;
    let vocabulary = Vocabulary::new(counters);
    let draft = Draft::new(&plan, &vocabulary, options.extra_counters)?;
    let used_passes = draft.names_by_pass.into_iter().filter(|names| !names.is_empty());
    let lines = used_passes.map(|names| format!("pmc: {}", Vec::from_iter(names).join(" ")));
    Ok(Script {
        lines: lines.collect(),
        extra_counters: vocabulary.extra_counters_file(&draft.extras),
        unserved: draft.unserved,
        lower_bound: plan.lower_bound(),
    })
}

/// Terms, each with the pass that collects it.
type PlacedTerms = Vec<(usize, Term)>;

/// A script whose lines are still being filled.
struct Draft {
    names_by_pass: Vec<IndexSet<String>>,
    extras: Extras,
    unserved: Vec<Request>,
}

impl Draft {
    fn new(plan: &Plan, vocabulary: &Vocabulary, may_define: bool) -> Result<Self, ScriptError> {
        let names_by_pass = vec![IndexSet::new(); plan.passes().len()];
        let mut draft = Self { names_by_pass, extras: Extras::new(), unserved: Vec::new() };
        // These take no further slot, and are added if they need no further extra counter.
        let mut optional = Vec::new();
        for planned in plan.counters() {
            let terms = terms_of_request(planned, vocabulary)?;
            let sums_suffice = terms.iter().all(|(_, term)| term.is_plain_event);
            if !sums_suffice && let Some(derived) = rocm_counter(planned, vocabulary) {
                draft.add(vec![derived]);
                // Without the inputs in the counter's own pass, an evaluation of the profile would
                // put the counter together from other passes.
                optional.push(terms);
            } else if may_define || draft.has_extras_for(&terms) {
                draft.add(terms);
            } else {
                draft.unserved.push(planned.request());
                // The sums still allow an estimate.
                for source in planned.sources() {
                    optional.push(vec![(source.pass(), vocabulary.sum(source.event())?)]);
                }
            }
        }
        optional.retain(|terms| draft.has_extras_for(terms));
        for terms in optional {
            draft.add(terms);
        }
        Ok(draft)
    }

    fn has_extras_for(&self, terms: &PlacedTerms) -> bool {
        let mut needed = terms.iter().flat_map(|(_, term)| term.extras.keys());
        needed.all(|name| self.extras.contains_key(name))
    }

    fn add(&mut self, terms: PlacedTerms) {
        for (pass, term) in terms {
            self.names_by_pass[pass].insert(term.name);
            self.extras.extend(term.extras);
        }
    }
}

/// Finds ROCm's own counter for a request. rocprofv3 can compute it only within one pass.
fn rocm_counter(planned: &PlannedCounter, vocabulary: &Vocabulary) -> Option<(usize, Term)> {
    let passes: Vec<_> = planned.passes().collect();
    match (planned.request(), passes.as_slice()) {
        (Request::Public(counter), &[pass]) => Some((pass, vocabulary.rocm_counter(counter)?)),
        _ => None,
    }
}

/// Lists the terms from which our own evaluator can compute a request.
fn terms_of_request(
    planned: &PlannedCounter,
    vocabulary: &Vocabulary,
) -> Result<PlacedTerms, ScriptError> {
    let mut placed = Vec::new();
    for source in planned.sources() {
        let event = source.event();
        let terms = match planned.request() {
            Request::Public(counter) => terms_of_input(counter, event, vocabulary)?,
            Request::Hardware(counter) => vec![vocabulary.instance(event, counter.instance())?],
            _ => vec![vocabulary.sum(event)?],
        };
        placed.extend(terms.into_iter().map(|term| (source.pass(), term)));
    }
    Ok(placed)
}

/// Lists the terms that give a counter's formula all that it reads of one event.
fn terms_of_input(
    counter: Counter,
    event: Event,
    vocabulary: &Vocabulary,
) -> Result<Vec<Term>, ScriptError> {
    let mut terms = Vec::new();
    for need in Need::of(counter).into_iter().filter(|need| need.event == event) {
        match need.by {
            Some(Reduction::Sum) => terms.push(vocabulary.sum(event)?),
            Some(reduction) => terms.push(vocabulary.extreme(event, reduction)?),
            None => {
                for input in counter.inputs().filter(|input| input.event() == event) {
                    for instance in vocabulary.counters.instances_read(input)?.iter() {
                        terms.push(vocabulary.instance(event, instance)?);
                    }
                }
            }
        }
    }
    Ok(terms)
}
