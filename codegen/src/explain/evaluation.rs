//! The value of every part of a formula in one sample, as the runtime's evaluator computes it.

use std::collections::{BTreeMap, HashMap, HashSet};

use gpu_counters::__private::program::InputRow;
use gpu_counters::__private::{Observer, Step};
use gpu_counters::reduce::Breakpoint;
use gpu_counters::{Checked, EvalError, Readings};
use serde::Serialize;

use super::explainer::Explainer;
use super::stops::{Stop, replay};
use crate::formula::{Kind, Operator};
use crate::lower::Program;
use crate::model::Formula;

/// How a counter got its value in one sample.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Evaluation {
    /// The counter's value, or why it has none. It is not serialised.
    #[serde(skip)]
    pub result: Result<Checked, EvalError>,
    /// The parts of the formula other than numbers, outermost first.
    pub parts: Vec<Part>,
    /// Every division by zero, also those in a branch that was not taken.
    pub divisions_by_zero: Vec<Division>,
    /// The steps at which the breakpoint stopped.
    pub stops: Vec<Stop>,
}

/// A part of a formula, and what it gave. It has neither `value` nor `values` where evaluation
/// ended before it, or where the sample has only an event's sum.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Part {
    /// The number of parts around it.
    pub depth: usize,
    /// Its text.
    pub expression: String,
    /// The value of a scalar.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<f64>,
    /// The values of a vector, by instance.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub values: BTreeMap<u32, f64>,
}

/// A division whose divisor was 0.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Division {
    /// The text of the whole division.
    pub expression: String,
    /// The text of the divisor.
    pub divisor: String,
    /// The instances on which the divisor was 0. There are none where it is a scalar.
    pub instances: Vec<u32>,
}

impl Explainer<'_> {
    /// Evaluates the counter on one sample, and records every part. With a breakpoint, it also
    /// records the steps of the reductions at which that stops.
    pub fn evaluate<'r>(
        &self,
        readings: &(impl Readings<'r> + ?Sized),
        breakpoint: Option<Breakpoint>,
    ) -> Evaluation {
        let mut recorder = Recorder::default();
        let result = self.counters.evaluate_observed(self.counter, readings, &mut recorder);
        let slots = Program::slots(&self.form.formula);
        let inputs = Program::compile(&self.form.formula).inputs;
        let values_of = |part: &Formula| match slots.get(&std::ptr::from_ref(part)) {
            Some(slot) => recorder.by_slot.get(slot).cloned().unwrap_or_default(),
            None => Values {
                scalar: None,
                vector: self.readings_of(part, &inputs, readings).unwrap_or_default(),
            },
        };

        let (parts, divisions_by_zero, stops) = Default::default();
        let mut evaluation = Evaluation { result, parts, divisions_by_zero, stops };
        let mut seen = HashSet::new();
        for (depth, part) in self.parts() {
            if matches!(part.kind, Kind::Number(_)) {
                continue;
            }
            let expression = part.abridged().to_string();
            let is_new = seen.insert(expression.clone());
            match (&part.kind, breakpoint) {
                (Kind::Reduce(by, vector), Some(breakpoint)) if is_new => {
                    evaluation.stops.extend(replay(
                        &expression,
                        *by,
                        &values_of(vector).vector,
                        breakpoint,
                    ));
                }
                (Kind::Apply(Operator::Divide, operands), _) if is_new => {
                    let divisor = &operands[1];
                    evaluation.divisions_by_zero.extend(division_by_zero(
                        &expression,
                        divisor,
                        values_of(divisor),
                    ));
                }
                _ => {}
            }
            let Values { scalar: value, vector: values } = values_of(part);
            evaluation.parts.push(Part { depth, expression, value, values });
        }
        evaluation
    }

    /// Returns the readings of an event right under a reduction, which has no operation of its own.
    fn readings_of<'r>(
        &self,
        part: &Formula,
        inputs: &[InputRow],
        readings: &(impl Readings<'r> + ?Sized),
    ) -> Option<BTreeMap<u32, f64>> {
        let row = Program::input_row(part.as_event()?);
        let position = inputs.iter().position(|input| *input == row)?;
        let input = self.counter.inputs().nth(position)?;
        let reading = readings.read(input.event());
        let present = self.counters.instances_read(input).ok()?;
        Some(
            present
                .iter()
                .filter_map(|instance| Some((instance, reading.instance(instance)?)))
                .collect(),
        )
    }
}

/// Describes a division, if its divisor was 0 anywhere.
fn division_by_zero(expression: &str, divisor: &Formula, values: Values) -> Option<Division> {
    let zeros = values.vector.into_iter().filter(|(_, value)| *value == 0.0);
    let instances: Vec<u32> = zeros.map(|(instance, _)| instance).collect();
    if values.scalar != Some(0.0) && instances.is_empty() {
        return None;
    }
    Some(Division {
        expression: expression.to_owned(),
        divisor: divisor.abridged().to_string(),
        instances,
    })
}

/// The results of one operation.
#[derive(Clone, Default)]
struct Values {
    scalar: Option<f64>,
    vector: BTreeMap<u32, f64>,
}

/// Records the results of every operation.
#[derive(Default)]
struct Recorder {
    by_slot: HashMap<usize, Values>,
}

impl Observer for Recorder {
    fn step(&mut self, Step { slot, instance, value }: Step) {
        // Adding 0 turns -0 into 0, which reads better.
        let number = value.value() + 0.0;
        let values = self.by_slot.entry(slot).or_default();
        match instance {
            Some(instance) => _ = values.vector.insert(instance, number),
            None => values.scalar = Some(number),
        }
    }
}
