//! Runs worked examples through the runtime's own evaluator.

use std::collections::HashMap;

use gpu_counters::{Counters, Event, Reading, Readings};

use super::apis::Apis;
use crate::diagnostic::{Code, Diagnostic, Report};
use crate::load::schema::{Example, Text};
use crate::lower;
use crate::model::Model;
use crate::resolve::{Catalog, Generation};

/// An author writes 33.333333 for a third.
const TOLERANCE: f64 = 1e-6;

struct Given<'a>(&'a HashMap<Event, Vec<f64>>);

impl<'a> Readings<'a> for Given<'a> {
    fn read(&self, event: Event) -> Reading<'a> {
        self.0.get(&event).map_or(Reading::MISSING, |values| Reading::values(values))
    }
}

/// The generation at `index` has no error.
pub(super) fn run(
    model: &Model,
    index: usize,
    source: &Generation,
    catalog: &Catalog,
    report: &mut Report,
) {
    let examples = source
        .counters
        .iter()
        .flat_map(|(name, it)| it.entry.examples.iter().map(move |it| (name, it)));
    let generation = &model.generations[index];
    let Some(apis) = examples.clone().next().and_then(|_| Apis::offered(source, catalog, report))
    else {
        return;
    };
    let tables = lower::leak(lower::lower(model, |it| it.name == generation.name));
    for (name, example) in examples {
        let chosen = apis.selected(example.api.as_ref(), true, report);
        let chosen = apis.names().zip(chosen).filter(|(_, chosen)| *chosen);
        let all = chosen.filter_map(|(api, _)| tables.by_generation(&generation.name, api).ok());
        let offering: Vec<_> =
            all.filter(|counters| counters.find_public(name).is_some()).collect();
        if offering.is_empty() {
            report.error(
                Code::ExampleFailed,
                example.value.span,
                format!("the example has no API that offers `{name}`"),
            );
        }
        if let Some(fault) =
            offering.into_iter().find_map(|counters| attempt(counters, name, example).err())
        {
            report.add(*fault);
        }
    }
}

fn attempt(mut counters: Counters, name: &Text, example: &Example) -> Result<(), Box<Diagnostic>> {
    let place = format!("{} with {}", counters.generation().name(), counters.api());
    let failed = |span, cause: &dyn std::fmt::Display| {
        Box::new(
            Diagnostic::new(
                Code::ExampleFailed,
                span,
                format!("the example of `{name}` fails on {place}"),
            )
            .label(cause),
        )
    };
    for (constant, value) in &example.topology {
        counters.set_constant(constant, **value).map_err(|error| failed(constant.span, &error))?;
    }
    let mut readings = HashMap::new();
    let mut lengths = HashMap::new();
    for (key, values) in &example.readings {
        let event = key.split_once('.').and_then(|(block, it)| counters.block(block)?.event(it));
        let event = event.ok_or_else(|| {
            let names = counters.blocks().flat_map(|block| block.events()).map(|it| it.to_string());
            Diagnostic::unknown(Code::UnknownEvent, "event", key, names)
        })?;
        // The longest list counts, so that a shorter one of the same block is an error.
        let length = lengths.entry(event.block().unfiltered()).or_insert(0);
        *length = values.len().max(*length);
        counters
            .set_instances(event.block(), *length as u32)
            .map_err(|error| failed(key.span, &error))?;
        if readings.insert(event.canonical(), values.iter().map(|it| **it).collect()).is_some() {
            return Err(failed(key.span, &"it has a reading under another of its names"));
        }
    }
    let (expected, span) = (*example.value, example.value.span);
    let counter =
        counters.find_public(name).ok_or_else(|| failed(span, &"the counter is not offered"))?;
    let value =
        counters.evaluate(counter, &Given(&readings)).map_err(|error| failed(span, &error))?;
    match (value - expected).abs() <= TOLERANCE * expected.abs() {
        true => Ok(()),
        false => Err(failed(span, &format_args!("the formula gives {value}"))),
    }
}
