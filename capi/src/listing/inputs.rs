//! The hardware counters that a caller reads for a public counter, and its value from their readings.

use std::ops::Range;

use gpu_counters::{
    Counter, Counters, EvalError, Event, HardwareCounter, Reading, Readings, TopologyError,
};

use super::hardware::HardwareList;
use crate::abi::{CounterInfo, DerivedInfo, HwCounter};
use crate::attributes::TIMESTAMP_FREQUENCY;
use crate::numbering::usage_number;
use crate::status::{Result, Status};

pub struct Inputs {
    pub info: CounterInfo,
    /// The counters event by event, each from instance 0 to the last that the formula takes.
    pub numbers: &'static [HwCounter],
    /// One for each of `Counter::inputs`.
    pub spans: Vec<Span>,
}

/// An event, and the range of `Inputs::numbers` that has its instances.
#[derive(Clone)]
pub struct Span {
    pub event: Event,
    pub range: Range<usize>,
}

impl Inputs {
    pub(super) fn new(hardware: &HardwareList, counter: Counter) -> Result<Self> {
        let counters = &hardware.counters;
        let mut numbers = Vec::new();
        let mut spans: Vec<Span> = Vec::new();
        for event in counter.inputs().map(|input| input.event()) {
            // A formula may take two parts of one event, which the caller still reads once.
            if let Some(earlier) = spans.iter().find(|span| span.event == event) {
                spans.push(earlier.clone());
                continue;
            }
            let start = numbers.len();
            let instance_count = last_instance_read(counters, counter, event)? + 1;
            let first = counters.hardware_counter(event, 0).ok_or(Status::Failed)?;
            let first = hardware.numbers(first)?;
            numbers.extend((0..instance_count).map(|instance| first.on_instance(instance)));
            spans.push(Span { event, range: start..numbers.len() });
        }
        let numbers: &[_] = Box::leak(numbers.into_boxed_slice());
        let derived = DerivedInfo {
            first_input: numbers.first(),
            input_count: numbers.len() as u32,
            usage: usage_number(counter.unit()),
        };
        Ok(Self { info: CounterInfo::Derived(Box::leak(Box::new(derived))), numbers, spans })
    }

    /// Returns the index of a hardware counter in `numbers`.
    pub fn index_of(&self, counter: HardwareCounter) -> Option<u32> {
        let span = self.spans.iter().find(|span| span.event == counter.event())?;
        let index = span.range.clone().nth(counter.instance() as usize)?;
        Some(index as u32)
    }

    /// Evaluates one sample, which has a value for each of `numbers`.
    #[inline(never)]
    pub fn evaluate(&self, counters: &Counters, counter: Counter, values: &[u64]) -> Result<f64> {
        match counters.evaluate(counter, &Sample { spans: &self.spans, values }) {
            // A program that never gives the frequency gets `Ok` from GPUPerfAPI, and must run
            // unchanged. GPUPerfAPI's value is then 0, which would pass for a time, so ours is NaN.
            Err(EvalError::Topology(TopologyError::MissingConstant {
                name: TIMESTAMP_FREQUENCY,
                ..
            })) => Ok(f64::NAN),
            value => Ok(value?),
        }
    }
}

/// Returns the highest instance of an event that a counter's formula takes.
fn last_instance_read(counters: &Counters, counter: Counter, event: Event) -> Result<u32> {
    let mut last = 0;
    for input in counter.inputs().filter(|input| input.event() == event) {
        last = counters.instances_read(input)?.iter().fold(last, u32::max);
    }
    Ok(last)
}

/// The caller's array of readings, as the evaluator reads it.
struct Sample<'a> {
    spans: &'a [Span],
    values: &'a [u64],
}

impl<'a> Readings<'a> for Sample<'a> {
    fn read(&self, event: Event) -> Reading<'a> {
        match self.spans.iter().position(|span| span.event == event) {
            Some(position) => self.read_input(position, event),
            None => Reading::MISSING,
        }
    }

    #[inline]
    fn read_input(&self, position: usize, _: Event) -> Reading<'a> {
        let values = self.spans.get(position).and_then(|span| self.values.get(span.range.clone()));
        values.map_or(Reading::MISSING, Reading::counts)
    }
}
