//! One public counter. Its strings and its list of inputs are made when they are asked for.

use std::ffi::c_char;
use std::ops::Range;
use std::sync::OnceLock;

use gpu_counters::{
    Counter, Counters, EvalError, Event, Generation, HardwareCounter, Reading, Readings,
    TopologyError,
};

use super::Listing;
use super::texts::Texts;
use crate::abi::{CounterInfo, DerivedInfo, HwCounter};
use crate::context::FREQUENCY;
use crate::descriptions::{self, key};
use crate::numbering::usage_number;
use crate::status::{Result, Status};

pub struct Public {
    pub counter: Counter,
    generation: Generation,
    texts: OnceLock<Box<Texts>>,
    inputs: OnceLock<Result<Box<Inputs>>>,
}

impl Public {
    pub(super) fn new(counter: Counter, generation: Generation) -> Self {
        Self { counter, generation, texts: OnceLock::new(), inputs: OnceLock::new() }
    }

    pub fn name(&self) -> *const c_char {
        self.texts().get(0)
    }

    pub fn group(&self) -> *const c_char {
        self.texts().get(1)
    }

    pub fn description(&self) -> *const c_char {
        descriptions::find(self.generation, key::of_counter(self.counter)).unwrap_or(c"".as_ptr())
    }

    fn texts(&self) -> &Texts {
        let Self { counter, texts, .. } = self;
        texts.get_or_init(|| Box::new([counter.name(), counter.group()].into_iter().collect()))
    }

    #[inline]
    pub fn inputs(&self, listing: &Listing) -> Result<&Inputs> {
        let inputs = self.inputs.get_or_init(|| Inputs::new(listing, self.counter).map(Box::new));
        inputs.as_deref().map_err(|&status| status)
    }
}

/// The hardware counters that a caller reads for a public one: event by event, each from instance
/// 0 to the last that the formula takes.
pub struct Inputs {
    pub info: CounterInfo,
    pub numbers: &'static [HwCounter],
    /// For each of `Counter::inputs`, its event and where that stands in `numbers`.
    pub spans: Vec<(Event, Range<usize>)>,
}

impl Inputs {
    fn new(listing: &Listing, counter: Counter) -> Result<Self> {
        let counters = &listing.counters;
        let (mut numbers, mut spans) = (Vec::new(), Vec::<(Event, Range<usize>)>::new());
        for event in counter.inputs().map(|input| input.event()) {
            if let Some(span) = spans.iter().find(|(earlier, _)| *earlier == event) {
                spans.push(span.clone());
                continue;
            }
            let mut last = 0;
            for part in counter.inputs().filter(|input| input.event() == event) {
                last = counters.instances_read(part)?.iter().fold(last, u32::max);
            }
            let start = numbers.len();
            for instance in 0..=last {
                let hardware = counters.hardware_counter(event, instance).ok_or(Status::Failed)?;
                numbers.push(listing.numbers(hardware)?);
            }
            spans.push((event, start..numbers.len()));
        }
        let numbers: &[_] = Box::leak(numbers.into_boxed_slice());
        let derived = DerivedInfo {
            first_input: numbers.first().ok_or(Status::Failed)?,
            input_count: numbers.len() as u32,
            usage: usage_number(counter.unit()),
        };
        Ok(Self { info: CounterInfo::Derived(Box::leak(Box::new(derived))), numbers, spans })
    }

    /// Where a hardware counter stands in `numbers`.
    pub fn place(&self, counter: HardwareCounter) -> Option<u32> {
        let (_, span) = self.spans.iter().find(|(event, _)| *event == counter.event())?;
        span.clone().nth(counter.instance() as usize).map(|place| place as u32)
    }

    /// Evaluates one sample, given as a value for each of `numbers`.
    #[inline(never)]
    pub fn evaluate(&self, counters: &Counters, counter: Counter, values: &[u64]) -> Result<f64> {
        match counters.evaluate(counter, &Sample { spans: &self.spans, values }) {
            // Programs that never give the frequency get `Ok` from GPUPerfAPI, and must run
            // unchanged. Its value is 0, which would pass for a time.
            Err(EvalError::Topology(TopologyError::MissingConstant {
                name: FREQUENCY, ..
            })) => Ok(f64::NAN),
            value => Ok(value?),
        }
    }
}

struct Sample<'a> {
    spans: &'a [(Event, Range<usize>)],
    values: &'a [u64],
}

impl<'a> Readings<'a> for Sample<'a> {
    fn read(&self, event: Event) -> Reading<'a> {
        let position = self.spans.iter().position(|(listed, _)| *listed == event);
        position.map_or(Reading::MISSING, |position| self.read_input(position, event))
    }

    #[inline]
    fn read_input(&self, position: usize, _: Event) -> Reading<'a> {
        let values = self.spans.get(position).and_then(|(_, span)| self.values.get(span.clone()));
        values.map_or(Reading::MISSING, Reading::counts)
    }
}
