//! The value of every part of a formula in one sample, as the runtime's evaluator computes it.

use std::collections::{BTreeMap, HashMap};

use gpu_counters::__private::{Observer, Step};
use gpu_counters::{Counters, Readings};
use gpu_counters_codegen::formula::Binary;
use gpu_counters_codegen::model::{Node, Program};
use gpu_counters_profiles::Sample;
use indexmap::IndexMap;
use serde::Serialize;

use super::Subject;
use super::stops::{Stop, Watch};
use crate::targets::with_remedy;

#[derive(Serialize)]
pub struct Explained {
    /// From 1.
    pub sample: u64,
    pub labels: IndexMap<String, String>,
    /// `None` where there is an `error`.
    pub value: Option<f64>,
    pub error: Option<String>,
    /// Whether one of the divisions by zero went into the value.
    pub divided_by_zero: bool,
    pub parts: Vec<Part>,
    pub divisions_by_zero: Vec<Division>,
    pub stops: Vec<Stop>,
}

#[derive(Serialize)]
pub struct Part {
    pub depth: usize,
    pub expression: String,
    #[serde(flatten)]
    pub values: Values,
}

/// Neither is there where evaluation ended before the part, or a file has only an event's sum.
#[derive(Clone, Default, Serialize)]
pub struct Values {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<f64>,
    /// Of a vector, by instance.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub values: BTreeMap<u32, f64>,
}

#[derive(Serialize)]
pub struct Division {
    pub expression: String,
    pub divisor: String,
    /// Empty where the divisor is a scalar.
    pub instances: Vec<u32>,
}

#[derive(Default)]
struct BySlot(HashMap<usize, Values>);

impl Observer for BySlot {
    fn step(&mut self, Step { slot, instance, value }: Step) {
        let (values, number) = (self.0.entry(slot).or_default(), value.value() + 0.0);
        match instance {
            Some(instance) => drop(values.values.insert(instance, number)),
            None => values.value = Some(number),
        }
    }
}

struct Evaluation<'a, R> {
    subject: Subject<'a>,
    counters: &'a Counters,
    readings: &'a R,
    slots: HashMap<*const Node, usize>,
    by_slot: BySlot,
}

impl<'r, R: Readings<'r>> Evaluation<'_, R> {
    fn values(&self, node: &Node) -> Values {
        match self.slots.get(&std::ptr::from_ref(node)) {
            Some(slot) => self.by_slot.0.get(slot).cloned().unwrap_or_default(),
            None => Values { value: None, values: self.readings_of(node).unwrap_or_default() },
        }
    }

    /// An event right under a reduction has no operation of its own.
    fn readings_of(&self, node: &Node) -> Option<BTreeMap<u32, f64>> {
        let input = self.subject.event(node)?;
        let (reading, present) =
            (self.readings.read(input.event()), self.counters.instances_read(input).ok()?);
        Some(
            present
                .iter()
                .filter_map(|instance| Some((instance, reading.instance(instance)?)))
                .collect(),
        )
    }

    fn division_by_zero(&self, node: &Node) -> Option<Division> {
        let Node::Binary(Binary::Divide, _, divisor) = node else { return None };
        let Values { value, values } = self.values(divisor);
        let instances: Vec<_> =
            values.into_iter().filter(|(_, it)| *it == 0.0).map(|(at, _)| at).collect();
        let [expression, divisor] = [node, divisor].map(|it| self.subject.text(it));
        (value == Some(0.0) || !instances.is_empty()).then_some(Division {
            expression,
            divisor,
            instances,
        })
    }
}

impl Explained {
    pub fn new(
        subject: Subject<'_>,
        (number, sample): (u64, &Sample),
        labels: &[String],
        watch: &Watch,
    ) -> Self {
        let counters = sample.device().counters();
        let (readings, mut by_slot) = (&sample.readings(subject.counter), BySlot::default());
        let result = counters.evaluate_observed(subject.counter, readings, &mut by_slot);
        let slots = Program::slots(&subject.form.formula.root);
        let evaluation = Evaluation { subject, counters, readings, slots, by_slot };

        let mut parts = subject.parts();
        parts.retain(|(_, node)| !matches!(node, Node::Number(_)));
        let distinct: IndexMap<_, _> =
            parts.iter().map(|&(_, node)| (subject.text(node), node)).collect();
        let stops = distinct.iter().flat_map(|(text, node)| match node {
            Node::Reduce(by, operand) => watch.stops(text, *by, &evaluation.values(operand).values),
            _ => Vec::new(),
        });
        let part = |&(depth, node): &(usize, &Node)| Part {
            depth,
            expression: subject.text(node),
            values: evaluation.values(node),
        };
        Self {
            sample: number,
            labels: labels.iter().cloned().zip(sample.labels().map(String::from)).collect(),
            value: result.ok().map(|checked| checked.value() + 0.0),
            error: result.err().map(|error| with_remedy(error).to_string()),
            divided_by_zero: result.is_ok_and(|checked| checked.divided_by_zero()),
            parts: parts.iter().map(part).collect(),
            divisions_by_zero: distinct
                .values()
                .filter_map(|node| evaluation.division_by_zero(node))
                .collect(),
            stops: stops.collect(),
        }
    }
}
