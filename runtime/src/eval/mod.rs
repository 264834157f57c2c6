//! Evaluation of one sample.

pub(crate) mod block_counts;
pub(crate) mod counts;
mod error;
pub(crate) mod machine;
mod reading;
pub(crate) mod sample;
pub(crate) mod scattered;
pub(crate) mod value;

pub use error::CounterError;
pub use machine::{Observer, Step};
pub use reading::{Reading, Readings, Timed};
pub use scattered::CountWidth;
pub use value::Checked;

use crate::tables::program::InputRow;
use crate::tables::sets::ANY_SET;
use crate::{Counter, Counters, EvalError, Event, Input, MetricSet, Reduction};
use sample::Sample;

/// Fails if the readings are of a metric set, and the counter does not have that set's formula.
#[inline(always)]
pub(crate) fn require_set(
    counter: Counter,
    of_readings: Option<MetricSet>,
) -> Result<(), EvalError> {
    match of_readings.filter(|&set| counter.metric_set() != Some(set)) {
        Some(set) => Err(EvalError::OtherMetricSet { counter, set }),
        None => Ok(()),
    }
}

impl Counters {
    /// Computes the value of a counter in one sample. A signed delta's reading is its level here.
    ///
    /// The error gives only the cause. For a message that names the counter too, wrap it in a
    /// [`CounterError`], as `batch::Prepared` does for each counter of a selection.
    ///
    /// ```
    /// use gpu_counters::{Catalog, CounterError, Event, api, generation, names};
    ///
    /// let counters = Catalog::builtin().by_generation(generation::GFX9, api::VULKAN)?;
    /// let primitives = counters.get(names::PrimitivesIn).ok_or("no such counter")?;
    /// let four_instances = |_: Event| Some(&[1, 2, 3, 4][..]);
    /// assert_eq!(counters.evaluate(primitives, &four_instances)?, 10.0);
    ///
    /// let cause = counters.evaluate(primitives, &|_: Event| None).unwrap_err();
    /// let message = CounterError::new(primitives, cause).to_string();
    /// assert!(message.starts_with(&format!("{primitives} has no value: no reading of")));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn evaluate<'a>(
        &self,
        counter: Counter,
        readings: &(impl Readings<'a> + ?Sized),
    ) -> Result<f64, EvalError> {
        self.run_program(counter, readings, &mut ())
    }

    /// Computes the value as [`evaluate`](Self::evaluate) does, and tells a true 0 from one
    /// that `x / 0` gave.
    ///
    /// ```
    /// # use gpu_counters::{Catalog, Event, api, generation, names};
    /// let counters = Catalog::builtin().by_generation(generation::GFX9, api::VULKAN)?;
    /// let gpu_busy = counters.get(names::GPUBusy).ok_or("no such counter")?;
    /// let no_cycles = |_: Event| Some(&[0][..]);
    /// assert!(counters.evaluate_checked(gpu_busy, &no_cycles)?.divided_by_zero());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn evaluate_checked<'a>(
        &self,
        counter: Counter,
        readings: &(impl Readings<'a> + ?Sized),
    ) -> Result<Checked, EvalError> {
        self.run_program(counter, readings, &mut ())
    }

    /// Shows the observer the result of every operation of [`Counter::program`].
    #[doc(hidden)]
    pub fn evaluate_observed<'a>(
        &self,
        counter: Counter,
        readings: &(impl Readings<'a> + ?Sized),
        observer: &mut impl Observer,
    ) -> Result<Checked, EvalError> {
        self.run_program(counter, readings, observer)
    }

    /// Reduces an event's reading over the instances that are present, as a formula would.
    #[doc(hidden)]
    #[inline]
    pub fn reduce_reading(
        &self,
        by: Reduction,
        event: Event,
        reading: Reading<'_>,
    ) -> Result<f64, EvalError> {
        sample::reduce(self, by, Input { event, start: 0, end: InputRow::ALL }, reading)
    }

    /// Fails unless the counter is one of these, with a formula that holds here.
    #[inline(always)]
    pub(crate) fn require_formula(&self, counter: Counter) -> Result<(), EvalError> {
        match self.offers(counter) {
            true if counter.set == ANY_SET => Err(EvalError::NeedsMetricSet { counter }),
            true if self.lacks(counter) => Err(EvalError::AbsentCounter { counter }),
            true => Ok(()),
            false => Err(EvalError::ForeignCounter { counter }),
        }
    }

    /// Runs a counter's program on one sample, with or without marks.
    #[inline(always)]
    pub(crate) fn run_program<'a, V: value::Value>(
        &self,
        counter: Counter,
        readings: &(impl Readings<'a> + ?Sized),
        observer: &mut impl Observer,
    ) -> Result<V, EvalError> {
        self.require_formula(counter)?;
        require_set(counter, readings.metric_set())?;
        let program = counter.program();
        let sample = Sample { counters: self, counter, program, readings };
        machine::run(program, &sample, observer)
    }
}
