//! Compiles the imported counters beside the catalog's, to find those that `check` would refuse and
//! those that the catalog has already.

use std::collections::{BTreeMap, HashMap};
use std::hash::{DefaultHasher, Hash, Hasher};

use anyhow::{Result, anyhow};
use gpu_counters::{Catalog, Counter, Counters, Event};
use gpu_counters_codegen::model::{Generation, Model};
use gpu_counters_codegen::{Diagnostics, Sources};
use serde_json::{Value, json};

use super::document;
use super::report::Report;
use super::translate::Imported;

const FILE: &str = "the imported counters";
/// Before the name of a counter that the catalog has too.
const RIVAL: &str = "imported__";
/// Enough that conditions three deep go every way.
const SAMPLES: u64 = 96;

/// The catalog with the counters added. Those that do not pass `check` are reported and dropped.
pub fn compile(
    sources: &Sources,
    (model, generation): (&Model, &Generation),
    counters: &mut Vec<Imported>,
    report: &mut Report,
) -> Result<Catalog> {
    loop {
        let errors = match sources.clone().text(FILE, text(model, generation, counters)).check() {
            Ok(checked) if faults(checked.warnings(), counters.len()).is_empty() => {
                return Ok(checked.leak_catalog());
            }
            Ok(checked) => checked.warnings().clone(),
            Err(errors) => errors,
        };
        let faulty = faults(&errors, counters.len());
        if faulty.is_empty() {
            return Err(anyhow!("the imported counters do not pass `check`:\n{errors}"));
        }
        for (index, cause) in faulty.into_iter().rev() {
            let counter = counters.remove(index);
            report.left_out(&counter.name, (counter.line, cause.replace(RIVAL, "")));
        }
    }
}

/// JSON is YAML too. Counter `n` is on line `n + 2`, so an error's line names it.
fn text(model: &Model, generation: &Generation, counters: &[Imported]) -> String {
    let entry = |it: &Imported| {
        let prefix = if generation.counter(&it.name).is_some() { RIVAL } else { "" };
        format!(
            "{}: {},\n",
            json!(format!("{prefix}{}", it.name)),
            document::entry(it, generation, None)
        )
    };
    let entries: String = counters.iter().map(entry).collect();
    let head = document::head(model, generation, &Vec::from_iter(counters)).to_string();
    format!("{}, counters: {{\n{entries}}}}}", head.trim_end_matches('}'))
}

/// The first error of each counter that has one, by the counter's place.
fn faults(errors: &Diagnostics, counters: usize) -> BTreeMap<usize, String> {
    let parsed: Value = serde_json::from_str(&errors.to_json()).unwrap_or_default();
    let list = |value: &Value| value.as_array().cloned().unwrap_or_default();
    let mut faults = BTreeMap::new();
    for error in list(&parsed["diagnostics"])
        .iter()
        .filter(|it| it["severity"] == "error" || it["code"] == "duplicate-name")
    {
        let places = [error.clone()].into_iter().chain(list(&error["related"]));
        let line = places.filter(|it| it["file"] == FILE).find_map(|it| it["line"].as_u64());
        let index = line.and_then(|line| (line as usize).checked_sub(2));
        let parts = [&error["message"], &error["label"]].map(|it| it.as_str().unwrap_or_default());
        if let Some(index) = index.filter(|&index| index < counters) {
            faults.entry(index).or_insert(parts.join(": ").trim_end_matches(": ").to_owned());
        }
    }
    faults
}

/// Invented devices of the generation. Formulas that agree on their readings mean the same.
pub struct Probes {
    tables: HashMap<&'static str, Counters>,
    readings: HashMap<Event, Vec<Vec<u64>>>,
}

impl Probes {
    pub fn new(catalog: Catalog, generation: &str) -> Self {
        let mut tables = HashMap::new();
        for mut counters in catalog.apis().flat_map(|api| catalog.by_generation(generation, api)) {
            for (name, value) in catalog.constants().zip((3..).step_by(2)) {
                // A constant that cannot have this value keeps its own, or makes the two differ.
                counters.set_constant(name, value).ok();
            }
            tables.insert(counters.api(), counters);
        }
        Self { tables, readings: HashMap::new() }
    }

    /// What sets the counter apart from the catalog's of the same name, on the first API where
    /// anything does.
    pub fn difference(&mut self, counter: &Imported) -> Option<String> {
        counter.formulas.keys().find_map(|api| {
            let counters = self.tables.get(api)?.clone();
            let find = |name: &str| counters.find_public(name).filter(|it| it.name() == name);
            let new = find(&format!("{RIVAL}{}", counter.name));
            let kinds = |it: Counter| (it.is_discrete(), it.is_streaming());
            let what = match new.zip(find(&counter.name)) {
                None => "does not offer it",
                Some((new, old)) if new.unit() != old.unit() => "gives it another unit",
                Some((new, old)) if !self.agree(&counters, [new, old]) => "gives it other values",
                Some((new, old)) if kinds(new) != kinds(old) => "samples it in another way",
                Some(_) => return None,
            };
            Some(format!("the catalog {what} on {api}"))
        })
    }

    fn agree(&mut self, counters: &Counters, pair: [Counter; 2]) -> bool {
        for event in pair.iter().flat_map(|it| it.inputs()).map(|input| input.event()) {
            let instances = counters.instance_count(event.block()).unwrap_or(0);
            let samples = || (0..SAMPLES).map(|at| invent(at, event, instances)).collect();
            self.readings.entry(event).or_insert_with(samples);
        }
        (0..SAMPLES as usize).all(|sample| {
            let readings = |event| self.readings.get(&event).map(|it| &it[sample][..]);
            match pair.map(|it| counters.evaluate(it, &readings)) {
                [Ok(a), Ok(b)] => (a - b).abs() <= 1e-9 * a.abs().max(b.abs()),
                _ => false,
            }
        })
    }
}

/// Whole events and single instances are often 0, and events differ in scale, so that conditions
/// and clamps go both ways.
fn invent(sample: u64, event: Event, instances: u32) -> Vec<u64> {
    let hash = |instance: Option<u32>| {
        let mut hasher = DefaultHasher::new();
        (sample, event.block().name(), event.name(), instance).hash(&mut hasher);
        hasher.finish()
    };
    let whole = hash(None);
    let reading = |own: u64| match whole.is_multiple_of(3) || own.is_multiple_of(8) {
        true => 0,
        false => (own >> 8) % (1 << (8 + (whole >> 8) % 16)),
    };
    (0..instances).map(|instance| reading(hash(Some(instance)))).collect()
}
