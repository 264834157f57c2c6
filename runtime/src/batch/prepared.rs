//! A selection that is prepared once, and then evaluates one whole sample at a time.
//!
//! A counter that the shared work cannot serve in a sample goes to the evaluator of one counter, so
//! its error or its estimate is that evaluator's own.

use alloc::vec;
use alloc::vec::Vec;
use core::{fmt, mem};

use super::compile::{Compiler, SignedDeltas};
use super::graph::Graph;
use super::inputs::Inputs;
use super::schedule::{Action, Slot};
use super::sequence::Sequence;
use crate::eval::require_set;
use crate::eval::value::Value;
use crate::vector::Path;
use crate::{Checked, Counter, CounterError, Counters, MetricSet, Readings};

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
/// assert_eq!(prepared.evaluate_all(&sample)?, [25.0, 250.0]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Prepared {
    counters: Counters,
    selection: Vec<Counter>,
    /// The metric set whose formulas all the counters have, if there is one.
    common_set: Option<MetricSet>,
    inputs: Inputs,
    sequence: Sequence,
    /// For each slot, whether it depends on a read that failed or gave an estimate.
    is_spoiled: Vec<bool>,
    any_spoiled: bool,
    path: Path,
}

impl Prepared {
    /// Prepares public counters. It cannot fail: a counter that needs something unknown about the
    /// chip gets its error in each sample, and the others still get their values.
    pub fn new(counters: &Counters, selection: impl IntoIterator<Item = Counter>) -> Self {
        Self::compile(counters, selection.into_iter().collect())
    }

    fn compile(counters: &Counters, selection: Vec<Counter>) -> Self {
        let mut compiler = Compiler::new(counters, SignedDeltas::AreLevels);
        let compiled = selection.iter().map(|&counter| compiler.add_public(counter).ok());
        let compiled: Vec<Option<Slot>> = compiled.collect();
        let schedule = compiler.schedule;

        let mut graph = Graph::default();
        let nodes = graph.add_actions(&schedule.actions, |action| match action {
            Action::Read(position) => position as usize,
            _ => schedule.reads.len(),
        });
        // A value that is not finite sends its counter to the evaluator of one counter. There a
        // counter that the topology does not let compile may still get a value from ready-made sums.
        let not_compiled = graph.add_number(f64::NAN);
        let node_of = |slot: &Option<Slot>| slot.map_or(not_compiled, |slot| nodes[slot as usize]);
        let outputs: Vec<_> = compiled.iter().map(node_of).collect();

        let has_duration = schedule.actions.contains(&Action::Duration);
        let inputs = Inputs::new(counters, &schedule.reads, has_duration);
        let mut sequence = graph.finish(&inputs.slots, inputs.slot_count, &outputs);
        let first_set = selection.first().and_then(|counter| counter.metric_set());
        let is_common = selection.iter().all(|counter| counter.metric_set() == first_set);
        Self {
            counters: counters.clone(),
            selection,
            common_set: first_set.filter(|_| is_common),
            inputs,
            is_spoiled: vec![false; sequence.slots_mut().len()],
            any_spoiled: false,
            sequence,
            path: Path::best(),
        }
    }

    /// Returns the counters, in the order in which their values come.
    pub fn selection(&self) -> &[Counter] {
        &self.selection
    }

    /// Evaluates one sample, and returns the value of each counter, in the order of the selection.
    /// This is the quickest way. It fails for the first counter that has no value; to get the values
    /// of the others too, call [`evaluate`](Self::evaluate).
    pub fn evaluate_all<'a>(
        &mut self,
        readings: &(impl Readings<'a> + ?Sized),
    ) -> Result<&[f64], CounterError> {
        if !self.run(readings) {
            self.mend_results(readings)?;
        }
        Ok(self.sequence.results())
    }

    /// Evaluates one sample. Returns the value or the error of each counter, in the order of the
    /// selection. A signed delta's reading is its level here.
    pub fn evaluate<'s, 'a, R: Readings<'a> + ?Sized>(
        &'s mut self,
        readings: &'s R,
    ) -> impl ExactSizeIterator<Item = Result<f64, CounterError>> + use<'s, 'a, R> {
        let are_all_sound = self.run(readings);
        self.verify_each(self.sequence.results().iter().copied(), are_all_sound, readings)
    }

    /// Evaluates one sample as [`evaluate`](Self::evaluate) does, and gives each value its marks.
    pub fn evaluate_checked<'s, 'a, R: Readings<'a> + ?Sized>(
        &'s mut self,
        readings: &'s R,
    ) -> impl ExactSizeIterator<Item = Result<Checked, CounterError>> + use<'s, 'a, R> {
        let are_all_sound = self.run(readings);
        self.sequence.mark_divisions_by_zero();
        self.verify_each(self.sequence.marked_results(), are_all_sound, readings)
    }

    /// Does the shared work for one sample. Tells whether every result can be given as it is.
    fn run<'a>(&mut self, readings: &(impl Readings<'a> + ?Sized)) -> bool {
        if mem::take(&mut self.any_spoiled) {
            self.is_spoiled.fill(false);
        }
        let mut spoil = |slot: Slot| {
            self.any_spoiled = true;
            if let Some(is_spoiled) = self.is_spoiled.get_mut(slot as usize) {
                *is_spoiled = true;
            }
        };
        self.inputs.take(&self.counters, readings, self.path, &mut self.sequence, &mut spoil);
        let are_finite = self.sequence.compute(self.path);
        if self.any_spoiled {
            // A missing reading is an error even in a branch that `if` does not take.
            self.sequence.spread(&mut self.is_spoiled);
        }
        let are_of_set = readings.metric_set().is_none_or(|set| self.common_set == Some(set));
        are_finite && are_of_set && !self.any_spoiled
    }

    #[inline(always)]
    fn verify_each<'s, 'a, V: Value, I, R>(
        &'s self,
        results: I,
        are_all_sound: bool,
        readings: &'s R,
    ) -> impl ExactSizeIterator<Item = Result<V, CounterError>> + use<'s, 'a, V, I, R>
    where
        I: ExactSizeIterator<Item = V>,
        R: Readings<'a> + ?Sized,
    {
        let counters = self.selection.iter().zip(self.sequence.outputs());
        results.zip(counters).map(move |(result, (&counter, &slot))| {
            if are_all_sound { Ok(result) } else { self.verify(counter, slot, result, readings) }
        })
    }

    #[cold]
    fn mend_results<'a>(
        &mut self,
        readings: &(impl Readings<'a> + ?Sized),
    ) -> Result<(), CounterError> {
        for (position, &counter) in self.selection.iter().enumerate() {
            let slot = self.sequence.outputs().get(position).copied().unwrap_or_default();
            let result = self.sequence.results().get(position).copied().unwrap_or(f64::NAN);
            let verified = self.verify(counter, slot, result, readings)?;
            if let Some(place) = self.sequence.results_mut().get_mut(position) {
                *place = verified;
            }
        }
        Ok(())
    }

    /// Passes a counter's result on if it is sound. Otherwise the evaluator of one counter decides.
    #[inline(never)]
    fn verify<'a, V: Value>(
        &self,
        counter: Counter,
        slot: Slot,
        result: V,
        readings: &(impl Readings<'a> + ?Sized),
    ) -> Result<V, CounterError> {
        let is_spoiled = self.is_spoiled.get(slot as usize) == Some(&true);
        let is_of_set = require_set(counter, readings.metric_set()).is_ok();
        if result.number().is_finite() && is_of_set && !is_spoiled {
            return Ok(result);
        }
        let alone = self.counters.run_program(counter, readings, &mut ());
        alone.map_err(|cause| CounterError::new(counter, cause))
    }
}

impl fmt::Debug for Prepared {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Prepared").field("selection", &self.selection()).finish_non_exhaustive()
    }
}
