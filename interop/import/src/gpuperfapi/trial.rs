//! Checks the imported counters beside the catalog's. That finds those which `check` would refuse,
//! and those which the catalog already has.

use std::collections::BTreeMap;

use gpu_counters::{Catalog, Counters};
use gpu_counters_codegen::formula::equivalent;
use gpu_counters_codegen::model::{Form, Generation};
use gpu_counters_codegen::{Definitions, Diagnostics, Sources};
use serde_json::{Value, json};

use super::document;
use super::report::Report;
use super::translate::ImportedCounter;
use crate::error::ImportError;
use crate::meaning;

const TRIAL_FILE: &str = "the imported counters";
/// The line of the trial file that has the first counter. Each counter takes one line.
const FIRST_COUNTER_LINE: u64 = 2;
/// In the trial, this comes before the name of a counter that the catalog has too.
const RIVAL_PREFIX: &str = "imported__";

/// Returns the catalog with the counters added. Those that fail `check` are reported and removed.
pub fn run(
    sources: &Sources,
    generation: &Generation,
    counters: &mut Vec<ImportedCounter>,
    report: &mut Report,
) -> Result<Definitions, ImportError> {
    loop {
        let file = trial_file(generation, counters);
        let result = sources.clone().text(TRIAL_FILE, file).check();
        let diagnostics = result.as_ref().map_or_else(|errors| errors, Definitions::warnings);
        let faults = first_faults(diagnostics, counters.len());
        if faults.is_empty() {
            return result.map_err(ImportError::Rejected);
        }
        for (index, cause) in faults.into_iter().rev() {
            let counter = counters.remove(index);
            report.left_out(&counter.name, counter.line, &cause.replace(RIVAL_PREFIX, ""));
        }
    }
}

/// Writes the counters as JSON, which is YAML too. Each is on a line of its own, so that the line
/// of an error tells which counter has it.
fn trial_file(generation: &Generation, counters: &[ImportedCounter]) -> String {
    let head = document::head(generation, counters).to_string();
    let mut file = format!("{}, counters: {{\n", head.trim_end_matches('}'));
    for counter in counters {
        let prefix = if generation.counter(&counter.name).is_some() { RIVAL_PREFIX } else { "" };
        let name = json!(format!("{prefix}{}", counter.name));
        file += &format!("{name}: {},\n", document::entry(counter, generation, None));
    }
    file + "}}"
}

/// Returns the first fault of each counter that has one, by the counter's index.
fn first_faults(diagnostics: &Diagnostics, counter_count: usize) -> BTreeMap<usize, String> {
    let json: Value = serde_json::from_str(&diagnostics.to_json()).unwrap_or_default();
    let mut faults = BTreeMap::new();
    for diagnostic in json["diagnostics"].as_array().into_iter().flatten() {
        // An overlay may take a name that the catalog uses, with a warning. An import must not.
        let is_clash =
            diagnostic["code"] == "duplicate-name" || diagnostic["code"] == "implicit-replace";
        if diagnostic["severity"] != "error" && !is_clash {
            continue;
        }
        if let Some(index) = counter_index(diagnostic).filter(|&index| index < counter_count) {
            let parts = ["message", "label"].map(|key| diagnostic[key].as_str().unwrap_or(""));
            faults.entry(index).or_insert(parts.join(": ").trim_end_matches(": ").to_owned());
        }
    }
    faults
}

/// Finds the counter that a diagnostic, or one of its related places, points at.
fn counter_index(diagnostic: &Value) -> Option<usize> {
    let related = diagnostic["related"].as_array().into_iter().flatten();
    let mut places = std::iter::once(diagnostic).chain(related);
    let line = places.find(|place| place["file"] == TRIAL_FILE)?["line"].as_u64()?;
    line.checked_sub(FIRST_COUNTER_LINE)?.try_into().ok()
}

/// Says what sets a counter apart from the catalog's of the same name, on the first API where
/// anything does. `trial` is the generation as [`run`] returned it.
pub fn difference(catalog: Catalog, trial: &Generation, name: &str) -> Option<String> {
    let imported = trial.counter(&format!("{RIVAL_PREFIX}{name}"))?;
    let existing = trial.counter(name)?;
    for (index, api) in trial.apis.iter().enumerate() {
        let Some(new) = imported.form(index) else { continue };
        let device = invented_device(catalog, &trial.name, &api.name)?;
        let sampling = |form: &Form| (form.discrete, form.streaming && api.streaming);
        let what = match existing.form(index) {
            None => "does not offer it",
            Some(old) if new.unit != old.unit => "gives it another unit",
            Some(old) if !same_values(&device, new, old) => "gives it other values",
            Some(old) if sampling(new) != sampling(old) => "samples it in another way",
            Some(_) => continue,
        };
        return Some(format!("the catalog {what} on {}", api.name));
    }
    None
}

/// Invents a device on which no two constants are equal, so that a formula cannot pass with the
/// wrong one.
fn invented_device(catalog: Catalog, generation: &str, api: &str) -> Option<Counters> {
    let mut device = catalog.by_generation(generation, api).ok()?;
    for (name, value) in catalog.constants().zip((3..).step_by(2)) {
        // A constant that cannot have this value keeps its own, or stays unknown.
        device.set_constant(name, value).ok();
    }
    Some(device)
}

fn same_values(device: &Counters, new: &Form, old: &Form) -> bool {
    let meaning_of = |form: &Form| meaning::of_catalog_formula(device, &form.formula.resolved());
    equivalent(&meaning_of(new), &meaning_of(old))
}
