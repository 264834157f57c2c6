//! `--formula`: counters that the call itself defines, for `eval` and `explain`.

use std::cell::RefCell;
use std::fmt;
use std::rc::Rc;

use anyhow::{Context as _, Result, bail};
use gpu_counters::{Collection, Counters};
use gpu_counters_codegen::Diagnostics;
use gpu_counters_codegen::trial::{NamedFormula, Trial};
use gpu_counters_profiles::{Query, Reader};
use gpu_counters_text::wording::counted;
use indexmap::IndexMap;

use crate::context::{Context, pointer_to_explanation, show};
use crate::targets::Target;

#[derive(clap::Args)]
pub struct FormulaArgs {
    /// Define a counter for this call, as in 'Idle=100 - GPUBusy'; NAME:UNIT=FORMULA states its
    /// unit; may be repeated, and one may use another
    #[arg(long, value_name = "NAME=FORMULA")]
    formula: Vec<NamedFormula>,
}

/// A generation, with the API or the metric set in which a chip's counters are.
type Scope = (&'static str, &'static str);

fn scope_of(chip: &Counters) -> Scope {
    (chip.generation().name(), chip.metric_set().map_or(chip.api(), |set| set.name()))
}

/// The error for formulas that have failed their checks in a scope.
#[derive(Debug)]
struct Rejection {
    scope: Scope,
    message: String,
}

impl fmt::Display for Rejection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Rejection {}

/// The formulas of a call. An input can name its own devices, so the formulas are checked for each
/// device as it is found.
pub struct Formulas<'a> {
    formulas: &'a [NamedFormula],
    context: &'a Context,
    outcomes: RefCell<IndexMap<Scope, Result<Rc<Trial>, Diagnostics>>>,
}

impl<'a> Formulas<'a> {
    pub fn new(args: &'a FormulaArgs, context: &'a Context) -> Self {
        Self { formulas: &args.formula, context, outcomes: RefCell::default() }
    }

    pub fn names(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.formulas.iter().map(NamedFormula::name)
    }

    /// Returns a reader for the target, whose devices have the formulas among their counters.
    pub fn reader<'r>(&'r self, target: &'r Target) -> Result<Reader<'r>> {
        Ok(target.reader(self.context)?.adjust(|counters| {
            self.require_free_names(counters)?;
            Ok(self.add_to(counters)?)
        }))
    }

    /// Refuses the names under which ROCm's profilers write values. The reader would take such a
    /// column for the formula's value.
    fn require_free_names(&self, chip: &Counters) -> Result<()> {
        let is_taken = |name: &&str| chip.find(name).is_some() || chip.find_event(name).is_some();
        match self.names().find(is_taken) {
            Some(name) if chip.api() == gpu_counters::api::ROCM => bail!(
                "a profile can have ROCm's own values of `{name}`, so `--formula` needs another name"
            ),
            _ => Ok(()),
        }
    }

    /// Adds the formulas to a chip's counters.
    pub fn add_to(&self, chip: &mut Counters) -> Result<()> {
        if let Some(trial) = self.trial(chip)? {
            let with_formulas = trial.counters_of(chip);
            *chip = with_formulas.context("`--formula` needs the definitions of these counters")?;
        }
        Ok(())
    }

    /// Returns the formulas as checked for a chip, unless the call has none.
    pub fn trial(&self, chip: &Counters) -> Result<Option<Rc<Trial>>> {
        if self.formulas.is_empty() {
            return Ok(None);
        }
        let generation = chip.generation().name();
        if chip.collection() == Collection::Sets && chip.metric_set().is_none() {
            bail!(
                "a formula for {generation} has a meaning only in a metric set: name that with \
                 `--metric-set NAME` (`gpu-counters list --sets` has the names)"
            );
        }
        let sources = self.context.sources()?;
        let mut outcomes = self.outcomes.borrow_mut();
        let scope = scope_of(chip);
        let check = || Trial::new(&sources, self.formulas, chip).map(Rc::new);
        match outcomes.entry(scope).or_insert_with(check) {
            Ok(trial) => Ok(Some(Rc::clone(trial))),
            Err(errors) => {
                let count = counted(errors.error_count(), "error");
                let pointer = pointer_to_explanation(errors);
                let message = format!("`--formula` has {count} on {generation}{pointer}");
                Err(Rejection { scope, message }.into())
            }
        }
    }

    /// Tells a query which of its counters are the formulas, and what they name on these chips.
    pub fn introduce<'c>(
        &self,
        mut query: Query,
        chips: impl Iterator<Item = &'c Counters>,
    ) -> Result<Query> {
        for chip in chips {
            let Some(trial) = self.trial(chip)? else { continue };
            for name in self.names() {
                query = query.tried(name, trial.counters_named_by(name));
            }
        }
        Ok(query)
    }

    /// Prints the warnings about the formulas on these chips, and returns each text once.
    pub fn warn<'c>(&self, chips: impl Iterator<Item = &'c Counters>) -> Result<Vec<String>> {
        let mut texts = Vec::new();
        for chip in chips {
            let Some(trial) = self.trial(chip)? else { continue };
            let warnings = trial.definitions().warnings();
            if !warnings.is_empty() && !texts.contains(&warnings.to_string()) {
                show(warnings);
                texts.push(warnings.to_string());
            }
        }
        Ok(texts)
    }

    /// Prints the errors of the formulas, if they are what ended the run. A machine can have a GPU
    /// that no sample came from, so an error matters only once the reader has failed on it.
    pub fn show_errors_behind(&self, failure: &anyhow::Error) {
        let of_reader =
            failure.downcast_ref().and_then(gpu_counters_profiles::Error::refused_counters);
        let own = failure.downcast_ref::<Rejection>().map(|rejection| rejection.scope);
        let Some(scope) = own.or(of_reader.map(scope_of)) else { return };
        if let Some(Err(errors)) = self.outcomes.borrow().get(&scope) {
            show(errors);
        }
    }
}
