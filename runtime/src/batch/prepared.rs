//! A selection that is prepared once, and then evaluates one whole sample at a time.
//!
//! It runs the schedule that a batch runs, with one slot for each action. A counter that the
//! schedule cannot serve in a sample goes to the evaluator of one counter, so its error or its
//! estimate is that evaluator's own.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use super::compile::{Compiler, SignedDeltas};
use super::schedule::{Action, Origin, Slot};
use crate::eval::require_set;
use crate::eval::sample;
use crate::eval::value::Value;
use crate::tables::operator::MAX_ARITY;
use crate::{
    Checked, Counter, CounterError, Counters, Event, Input, Operator, Readings, Reduction,
};

/// A selection of counters that evaluates a whole sample at a time. What several counters have in
/// common, such as a sum over instances, is computed once.
///
/// Preparing allocates. Evaluating neither allocates nor panics, and gives each counter the bits,
/// the marks or the error that [`Counters::evaluate_checked`] gives it. It holds the topology as it
/// was when it was prepared. Clone it for another thread.
///
/// ```
/// use gpu_counters::batch::Prepared;
/// use gpu_counters::{Catalog, Event, api, generation, names};
///
/// let counters = Catalog::builtin().by_generation(generation::GFX9, api::VULKAN)?;
/// let selection = [names::GPUBusy, names::GPUBusyCycles].map(|name| counters.get(name));
/// let mut prepared = Prepared::new(&counters, selection.into_iter().flatten());
///
/// let sample = |event: Event| match event.name() {
///     "PERF_SEL_CPF_STAT_BUSY" => Some(&[250][..]),
///     "PERF_SEL_ALWAYS_COUNT" => Some(&[1000][..]),
///     _ => None,
/// };
/// let mut values = [0.0; 2];
/// for (place, value) in values.iter_mut().zip(prepared.evaluate(&sample)) {
///     *place = value?;
/// }
/// assert_eq!(values, [25.0, 250.0]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Prepared {
    work: Work,
    numbers: Slots<f64>,
    checked: Slots<Checked>,
}

/// What has to be done for each sample.
#[derive(Clone)]
struct Work {
    counters: Counters,
    selection: Vec<Counter>,
    /// The slot of each counter's value. It is `None` where the topology does not let the counter
    /// be compiled; ready-made sums may still give it a value.
    outputs: Vec<Option<Slot>>,
    /// The reads of one event are together, so that the sample is asked for each event once.
    reads: Vec<(Event, Vec<Read>)>,
    /// The slot of the sample's length, if a counter reads it.
    duration: Option<Slot>,
    arithmetic: Vec<Arithmetic>,
}

/// Fills a slot with a reduction of an input, or with its reading on one instance.
#[derive(Clone, Copy)]
struct Read {
    target: Slot,
    input: Input,
    by: Reduction,
    instance: Option<u32>,
}

/// Fills a slot from earlier slots.
#[derive(Clone, Copy)]
struct Arithmetic {
    target: Slot,
    operator: Operator,
    operands: [Slot; MAX_ARITY],
}

/// The memory that a sample is evaluated in.
#[derive(Clone)]
struct Slots<V> {
    /// The slots of numbers and constants are filled once, when the selection is prepared.
    values: Vec<V>,
    /// Whether a slot depends on a read that failed or gave an estimate.
    is_spoiled: Vec<bool>,
    any_spoiled: bool,
}

impl Prepared {
    /// Prepares public counters. It cannot fail: a counter that needs something unknown about the
    /// chip gets its error in each sample, and the others still get their values.
    pub fn new(counters: &Counters, selection: impl IntoIterator<Item = Counter>) -> Self {
        Self::compile(counters, selection.into_iter().collect())
    }

    fn compile(counters: &Counters, selection: Vec<Counter>) -> Self {
        let mut compiler = Compiler::new(counters, SignedDeltas::AreLevels);
        let outputs = selection.iter().map(|&counter| compiler.add_public(counter).ok()).collect();
        let schedule = compiler.schedule;

        let (reads, arithmetic) = (Vec::new(), Vec::new());
        let mut work = Work {
            counters: counters.clone(),
            selection,
            outputs,
            reads,
            duration: None,
            arithmetic,
        };
        let mut initial_values = vec![0.0; schedule.actions.len()];
        for (target, &action) in (0..).zip(&schedule.actions) {
            match action {
                Action::Number(bits) => initial_values[target as usize] = f64::from_bits(bits),
                Action::Duration => work.duration = Some(target),
                Action::Apply(operator, operands) => {
                    work.arithmetic.push(Arithmetic { target, operator, operands });
                }
                Action::Read(index) => {
                    let read = schedule.reads[index as usize];
                    work.add_read(target, read.by, read.origin);
                }
                Action::Output { .. } => {}
            }
        }
        Self { work, numbers: Slots::new(&initial_values), checked: Slots::new(&initial_values) }
    }

    /// Returns the counters, in the order in which their values come.
    pub fn selection(&self) -> &[Counter] {
        &self.work.selection
    }

    /// Evaluates one sample. Returns the value or the error of each counter, in the order of the
    /// selection. A signed delta's reading is its level here.
    pub fn evaluate<'s, 'a, R: Readings<'a> + ?Sized>(
        &'s mut self,
        readings: &'s R,
    ) -> impl ExactSizeIterator<Item = Result<f64, CounterError>> + use<'s, 'a, R> {
        self.work.run(&mut self.numbers, readings)
    }

    /// Evaluates one sample as [`evaluate`](Self::evaluate) does, and gives each value its marks.
    pub fn evaluate_checked<'s, 'a, R: Readings<'a> + ?Sized>(
        &'s mut self,
        readings: &'s R,
    ) -> impl ExactSizeIterator<Item = Result<Checked, CounterError>> + use<'s, 'a, R> {
        self.work.run(&mut self.checked, readings)
    }
}

impl fmt::Debug for Prepared {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Prepared").field("selection", &self.selection()).finish_non_exhaustive()
    }
}

impl Work {
    fn add_read(&mut self, target: Slot, by: Reduction, origin: Origin) {
        let (input, instance) = match origin {
            Origin::Reduction(input) => (input, None),
            Origin::Element(input, instance) => (input, Some(instance)),
            Origin::Hardware(_) => return,
        };
        let read = Read { target, input, by, instance };
        match self.reads.iter_mut().rfind(|(event, _)| *event == input.event) {
            Some((_, reads)) => reads.push(read),
            None => self.reads.push((input.event, vec![read])),
        }
    }

    /// Fills the slots from one sample, and returns the results of the selection.
    fn run<'s, 'a, V: Value, R: Readings<'a> + ?Sized>(
        &'s self,
        slots: &'s mut Slots<V>,
        readings: &'s R,
    ) -> impl ExactSizeIterator<Item = Result<V, CounterError>> + use<'s, 'a, V, R> {
        slots.clear_spoiled();
        self.read_events(slots, readings);
        if let Some(slot) = self.duration {
            match sample::possible_duration(readings.duration_ns()) {
                Some(duration) => slots.store(slot, V::exact(duration)),
                None => slots.spoil(slot),
            }
        }
        slots.compute(&self.arithmetic);
        self.selection.iter().zip(&self.outputs).map(move |(&counter, &output)| {
            let is_of_set = require_set(counter, readings.metric_set()).is_ok();
            match slots.result(output).filter(|_| is_of_set) {
                Some(value) => Ok(value),
                None => self.evaluate_alone(counter, readings),
            }
        })
    }

    fn read_events<'a, V: Value>(
        &self,
        slots: &mut Slots<V>,
        readings: &(impl Readings<'a> + ?Sized),
    ) {
        for (event, reads) in &self.reads {
            let reading = readings.read(*event);
            for &Read { target, input, by, instance } in reads {
                let result: Result<Checked, _> = match instance {
                    Some(instance) => sample::element(&self.counters, input, instance, reading),
                    None => sample::reduce(&self.counters, by, input, reading),
                };
                match result {
                    // The schedule takes an average as a sum divided by a count, which would round
                    // an estimate in another way.
                    Ok(value) if !value.is_estimate() => {
                        slots.store(target, V::exact(value.value()))
                    }
                    _ => slots.spoil(target),
                }
            }
        }
    }

    #[cold]
    fn evaluate_alone<'a, V: Value>(
        &self,
        counter: Counter,
        readings: &(impl Readings<'a> + ?Sized),
    ) -> Result<V, CounterError> {
        let result = self.counters.run_program(counter, readings, &mut ());
        result.map_err(|cause| CounterError::new(counter, cause))
    }
}

impl<V: Value> Slots<V> {
    fn new(initial_values: &[f64]) -> Self {
        let values = initial_values.iter().copied().map(V::exact).collect();
        Self { values, is_spoiled: vec![false; initial_values.len()], any_spoiled: false }
    }

    #[inline(always)]
    fn load(&self, slot: Slot) -> V {
        self.values.get(slot as usize).copied().unwrap_or_default()
    }

    #[inline(always)]
    fn store(&mut self, slot: Slot, value: V) {
        if let Some(place) = self.values.get_mut(slot as usize) {
            *place = value;
        }
    }

    #[inline(always)]
    fn is_spoiled(&self, slot: Slot) -> bool {
        self.any_spoiled && self.is_spoiled.get(slot as usize) == Some(&true)
    }

    fn spoil(&mut self, slot: Slot) {
        self.any_spoiled = true;
        if let Some(place) = self.is_spoiled.get_mut(slot as usize) {
            *place = true;
        }
    }

    fn clear_spoiled(&mut self) {
        if core::mem::take(&mut self.any_spoiled) {
            self.is_spoiled.fill(false);
        }
    }

    fn compute(&mut self, arithmetic: &[Arithmetic]) {
        for &Arithmetic { target, operator, operands: [a, b, c] } in arithmetic {
            let value = operator.specialize(
                #[inline(always)]
                |operator| V::apply(operator, [self.load(a), self.load(b), self.load(c)]),
            );
            self.store(target, value);
        }
        if !self.any_spoiled {
            return;
        }
        // A missing reading is an error even in a branch that `if` does not take.
        for step in arithmetic {
            if step.operands.iter().any(|&operand| self.is_spoiled(operand)) {
                self.spoil(step.target);
            }
        }
    }

    /// Returns a counter's value, unless the evaluator of one counter has to decide.
    #[inline(always)]
    fn result(&self, output: Option<Slot>) -> Option<V> {
        let slot = output?;
        let value = self.load(slot);
        (!self.is_spoiled(slot) && value.number().is_finite()).then_some(value)
    }
}
