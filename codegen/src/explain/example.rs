//! Turns one sample into a worked example, which can be pasted into a counter's `examples`.

use std::collections::HashMap;
use std::fmt;

use gpu_counters::{EvalError, Event, Instances, MetricSet, Reading, Readings, Reduction};
use indexmap::{IndexMap, IndexSet};
use serde::Serialize;

use super::explainer::Explainer;
use crate::diagnostic::Spanned;
use crate::examples;
use crate::model::Example;

/// One entry of a counter's `examples`. It displays as YAML, indented to go under that key.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct WorkedExample {
    /// Each event as `BLOCK.EVENT`, with a number for each instance.
    pub readings: IndexMap<String, Vec<f64>>,
    /// The constants that the formula reads.
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    pub topology: IndexMap<String, u64>,
    /// The sample's length, where the formula reads it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub duration_ns: Option<u64>,
    /// The API of the readings. On another, the formula or the size of a block may differ.
    pub api: &'static str,
    /// The metric set of the readings, where the generation counts in sets.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sets: Option<&'static str>,
    /// What the formula gives as it stands, right or wrong.
    pub value: f64,
    /// Sentences on what the author should know before keeping it. They are not serialised.
    #[serde(skip)]
    pub caveats: Vec<String>,
}

/// Why a sample gives no worked example.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum ExampleError {
    /// The counter has no value in the sample.
    NoValue(EvalError),
    /// An example cannot state the sample as it is, and the nearest one misses the sample's value.
    NotTheSame {
        /// A sentence for each way in which that example differs from the sample.
        differences: Vec<String>,
    },
}

impl fmt::Display for ExampleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoValue(cause) => cause.fmt(f),
            Self::NotTheSame { differences } => {
                f.write_str("the nearest example would not give the sample's value")?;
                differences.iter().try_for_each(|difference| write!(f, "\n  {difference}"))
            }
        }
    }
}

impl std::error::Error for ExampleError {}

impl From<EvalError> for ExampleError {
    fn from(cause: EvalError) -> Self {
        Self::NoValue(cause)
    }
}

/// The ways in which an example departs from its sample, each as a sentence.
type Differences = IndexSet<String>;

impl Explainer<'_> {
    /// Makes a worked example of one sample. It has been run as `check` runs it, and has passed.
    pub fn example<'r>(
        &self,
        readings: &(impl Readings<'r> + ?Sized),
    ) -> Result<WorkedExample, ExampleError> {
        let checked = self.counters.evaluate_checked(self.counter, readings)?;
        let mut differences = Differences::new();
        let duration_ns = readings.duration_ns().filter(|_| self.counter.needs_duration());
        if let Some(length) = duration_ns.filter(|length| length.fract() != 0.0) {
            differences.insert(format!("The sample's length of {length} ns is rounded."));
        }
        let constants = self.definition().constants.into_iter();
        let mut example = WorkedExample {
            readings: self.example_readings(readings, &mut differences),
            topology: constants.filter_map(|(name, value)| Some((name, value?))).collect(),
            duration_ns: duration_ns.map(|length| length.round() as u64),
            api: self.counters.api(),
            sets: self.counter.metric_set().map(MetricSet::name),
            // Adding 0 turns -0 into 0, which reads better.
            value: checked.value() + 0.0,
            caveats: differences.into_iter().collect(),
        };
        if !examples::passes(self.definitions.model(), self.generation, &self.as_stated(&example)) {
            return Err(ExampleError::NotTheSame { differences: example.caveats });
        }
        if checked.divided_by_zero() {
            let caveat =
                "A division by zero went into the value, so a wrong formula may give it too.";
            example.caveats.push(caveat.to_owned());
        }
        Ok(example)
    }

    /// Lists the numbers of each event that the formula reads.
    fn example_readings<'r>(
        &self,
        readings: &(impl Readings<'r> + ?Sized),
        differences: &mut Differences,
    ) -> IndexMap<String, Vec<f64>> {
        let last_needed = self.last_instances_read();
        let mut lists = IndexMap::new();
        for event in self.counter.inputs().map(|input| input.event()) {
            let reading = readings.read(event);
            let present = self.counters.instances(event.block()).ok();
            let is_read = |instance| reading.instance(instance).is_some();
            let last_read =
                present.and_then(|present| present.iter().filter(|&at| is_read(at)).last());
            let numbers = match present.zip(last_read) {
                Some((present, last_read)) => {
                    let last = last_read.max(last_needed.get(&event).copied().unwrap_or(0));
                    single_instances(event, &reading, present, last, differences)
                }
                None => reduction_as_one_instance(event, &reading, present, differences),
            };
            lists.insert(event.to_string(), numbers);
        }
        lists
    }

    /// Finds, for each event, the highest instance that the formula reads.
    fn last_instances_read(&self) -> HashMap<Event, u32> {
        let mut last_by_event = HashMap::new();
        for input in self.counter.inputs() {
            let Ok(instances) = self.counters.instances_read(input) else { continue };
            let last = last_by_event.entry(input.event()).or_insert(0);
            *last = instances.iter().fold(*last, u32::max);
        }
        last_by_event
    }

    /// Returns the example as the model would have it, had its text been loaded.
    fn as_stated(&self, example: &WorkedExample) -> Example {
        // No diagnostic is shown for it, so any place will do.
        let span = self.form.written.span;
        let text = |name: &String| Spanned { value: name.clone(), span };
        let topology = example.topology.iter().map(|(name, &value)| (text(name), value));
        let readings = example.readings.iter().map(|(name, list)| (text(name), list.clone()));
        Example {
            counter: self.counter.name().to_owned(),
            apis: vec![self.api],
            topology: topology.collect(),
            readings: readings.collect(),
            duration_ns: example.duration_ns,
            value: Spanned { value: example.value, span },
        }
    }
}

/// Lists an event's readings on the present instances up to `last`. The list of an example has no
/// gaps, so it closes up over absent instances, and has 0 for those that were not read.
fn single_instances(
    event: Event,
    reading: &Reading<'_>,
    present: Instances<'_>,
    last: u32,
    differences: &mut Differences,
) -> Vec<f64> {
    let listed = present.iter().take_while(|&instance| instance <= last);
    let numbers: Vec<_> = listed.map(|instance| reading.instance(instance)).collect();
    if numbers.len() <= last as usize {
        let block = event.block().unfiltered();
        differences.insert(format!(
            "The absent instances of {block} are left out, so later ones move up."
        ));
    }
    if numbers.contains(&None) {
        differences.insert(format!("{event} has 0 on the instances that the sample lacks."));
    }
    if let Some((by, _)) = ready_made(reading) {
        differences.insert(format!("The sample's own {by} of {event} gives way to its instances."));
    }
    numbers.into_iter().map(|number| number.unwrap_or(0.0)).collect()
}

/// Lets a profiler's own reduction stand as the event's only instance. That instance is its own
/// sum, maximum and minimum.
fn reduction_as_one_instance(
    event: Event,
    reading: &Reading<'_>,
    present: Option<Instances<'_>>,
    differences: &mut Differences,
) -> Vec<f64> {
    let Some((by, number)) = ready_made(reading) else { return Vec::new() };
    if present.is_none_or(|present| present.len() > 1) {
        let difference =
            format!("The sample has no single instances of {event}, so its {by} stands as one.");
        differences.insert(difference);
    }
    vec![number]
}

/// Returns the name and the value of the first reduction that a profiler has made of an event.
fn ready_made(reading: &Reading<'_>) -> Option<(&'static str, f64)> {
    Reduction::ALL.into_iter().find_map(|by| Some((by.name(), reading.reduction(by)?)))
}
