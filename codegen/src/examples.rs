//! Runs the worked examples. They go through the runtime's own evaluator, so they need the tables.

use std::collections::HashMap;
use std::fmt::Display;

use gpu_counters::{Block, Catalog, Counters, Event, Reading, Readings};

use crate::diagnostic::{Code, Diagnostic, Report, Span, Text};
use crate::lower;
use crate::model::{Example, Generation, Model};

/// The relative error that an example may have, so that an author can write 33.333333 for a third.
const TOLERANCE: f64 = 1e-6;

pub(crate) fn run(model: &Model, report: &mut Report) {
    for generation in model.generations.iter().filter(|generation| !generation.examples.is_empty())
    {
        let counters = generation.examples.iter().map(|example| example.counter.as_str());
        let tables = lower::lower_for_examples(model, generation, &Vec::from_iter(counters));
        for example in &generation.examples {
            if let Err(failure) = run_on_its_apis(tables, generation, example) {
                report.add(*failure);
            }
        }
    }
}

/// Tells whether an example that no file states yet would pass in this generation.
#[cfg(feature = "explain")]
pub(crate) fn passes(model: &Model, generation: &Generation, example: &Example) -> bool {
    let tables = lower::lower_for_examples(model, generation, &[&example.counter]);
    run_on_its_apis(tables, generation, example).is_ok()
}

/// Stops at the first failure, because the other APIs would mostly repeat it.
fn run_on_its_apis(tables: Catalog, generation: &Generation, example: &Example) -> Outcome<()> {
    for &api in &example.apis {
        let Some(counters) = counters_through(tables, generation, &generation.apis[api].name)
        else {
            continue;
        };
        Run { counters, example }.compare()?;
    }
    Ok(())
}

/// Looks up the counters of an API or of a metric set.
fn counters_through(tables: Catalog, generation: &Generation, name: &str) -> Option<Counters> {
    let Some(sets) = &generation.sets else {
        return tables.by_generation(&generation.name, name).ok();
    };
    let all = tables.by_generation(&generation.name, &sets.api).ok()?;
    all.in_metric_set(all.generation().find_metric_set(name)?).ok()
}

struct GivenReadings<'a> {
    by_event: &'a HashMap<Event, Vec<f64>>,
    duration_ns: Option<u64>,
}

impl<'a> Readings<'a> for GivenReadings<'a> {
    fn read(&self, event: Event) -> Reading<'a> {
        self.by_event.get(&event).map_or(Reading::MISSING, |values| Reading::values(values))
    }

    fn duration_ns(&self) -> Option<f64> {
        self.duration_ns.map(|duration| duration as f64)
    }
}

/// One example on one API.
struct Run<'a> {
    counters: Counters,
    example: &'a Example,
}

type Outcome<T> = Result<T, Box<Diagnostic>>;

impl Run<'_> {
    /// Evaluates the counter, and compares the result with the value that the example states.
    fn compare(mut self) -> Outcome<()> {
        for (constant, value) in &self.example.topology {
            let outcome = self.counters.set_constant(constant, *value).map(drop);
            outcome.map_err(|error| self.failure(constant.span, error))?;
        }
        let readings = self.take_readings()?;
        let (expected, span) = (*self.example.value, self.example.value.span);
        let counter = self.counters.find_public(&self.example.counter);
        let counter = counter.ok_or_else(|| self.failure(span, "the counter is not offered"))?;
        let duration_ns = self.example.duration_ns;
        if counter.needs_duration() && duration_ns.is_none() {
            let cause = "the formula needs the sample's length: give the example a `duration_ns`";
            return Err(self.failure(span, cause));
        }
        let value =
            self.counters.evaluate(counter, &GivenReadings { by_event: &readings, duration_ns });
        let value = value.map_err(|error| self.failure(span, error))?;
        if (value - expected).abs() <= TOLERANCE * expected.abs() {
            return Ok(());
        }
        Err(self.failure(span, format_args!("the formula gives {value}")))
    }

    /// Collects the readings, and gives each block as many instances as its longest list has. A
    /// shorter list of the same block then makes the evaluation fail.
    fn take_readings(&mut self) -> Outcome<HashMap<Event, Vec<f64>>> {
        let mut readings = HashMap::new();
        let mut instance_counts = HashMap::new();
        for (name, values) in &self.example.readings {
            let event = self.find_event(name)?;
            let count = instance_counts.entry(event.block().unfiltered()).or_insert(0);
            *count = values.len().max(*count);
            self.size_block(event.block(), *count as u32, name)?;
            if readings.insert(event.canonical(), values.clone()).is_some() {
                return Err(self.failure(name.span, "it has a reading under another of its names"));
            }
        }
        Ok(readings)
    }

    /// Gives a block this many instances. Where only a constant can, it must already agree.
    fn size_block(&mut self, block: Block, count: u32, reading: &Text) -> Outcome<()> {
        let Some(constant) = self.counters.constant_of_instances(block) else {
            let outcome = self.counters.set_instances(block, count);
            return outcome.map_err(|error| self.failure(reading.span, error));
        };
        if self.counters.instance_count(block) == Ok(count) {
            return Ok(());
        }
        let cause = format_args!("`{constant}` in `topology` must give {block} as many instances");
        Err(self.failure(reading.span, cause))
    }

    fn find_event(&self, name: &Text) -> Outcome<Event> {
        if let Some((block, event)) = name.split_once('.')
            && let Some(block) = self.counters.block(block)
            && let Some(event) = block.event(event)
        {
            return Ok(event);
        }
        let events = self.counters.blocks().flat_map(|block| block.events());
        let known = events.map(|event| event.to_string());
        Err(Diagnostic::unknown(Code::UnknownEvent, "event", name, known).into())
    }

    fn failure(&self, span: Span, cause: impl Display) -> Box<Diagnostic> {
        let generation = self.counters.generation().name();
        let api = self.counters.metric_set().map_or(self.counters.api(), |set| set.name());
        let counter = &self.example.counter;
        let message = format!("the example of `{counter}` fails on {generation} with {api}");
        Diagnostic::new(Code::ExampleFailed, span, message).label(cause).into()
    }
}
