//! Evaluation of one sample.

mod counts;
mod machine;
mod reading;
mod sample;

#[cfg(all(feature = "std", target_arch = "x86_64"))]
pub(crate) use counts::SMALL;
pub use machine::{Observer, Step};
pub use reading::{Reading, Readings};
#[cfg(any(feature = "alloc", feature = "reduce"))]
pub(crate) use sample::missing;
#[cfg(feature = "alloc")]
pub(crate) use {
    counts::{join_halves, reduce_counts},
    machine::{ceil, combiner},
};

use crate::tables::program::Program;
use crate::topology::Topology;
use crate::{Counter, Counters, EvalError};
use sample::Sample;

/// A value, and how far it can be trusted.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Checked {
    value: f64,
    divided_by_zero: bool,
    estimate: bool,
}

impl Checked {
    /// The value, as [`Counters::evaluate`] gives it.
    pub fn value(self) -> f64 {
        self.value
    }

    /// Whether a division by zero went into the value. One in the branch that an `if` did not
    /// take does not.
    pub fn divided_by_zero(self) -> bool {
        self.divided_by_zero
    }

    /// Whether a mean [stood in](Reading::or_estimate) for single instances.
    pub fn is_estimate(self) -> bool {
        self.estimate
    }
}

impl Counters {
    /// The value of a counter in one sample. A signed delta's reading is its level here.
    ///
    /// ```
    /// use gpu_counters::{Catalog, Event, api, generation, names};
    ///
    /// let counters = Catalog::builtin().by_generation(generation::GFX9, api::VULKAN)?;
    /// let primitives = counters.get(names::PrimitivesIn).ok_or("no such counter")?;
    /// let four_instances = |_: Event| Some(&[1, 2, 3, 4][..]);
    /// assert_eq!(counters.evaluate(primitives, &four_instances)?, 10.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn evaluate<'a>(
        &self,
        counter: Counter,
        readings: &(impl Readings<'a> + ?Sized),
    ) -> Result<f64, EvalError> {
        self.run::<f64>(counter, readings, &mut ())
    }

    /// As [`evaluate`](Self::evaluate), but tells a true 0 from one that `x / 0` gave.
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
        self.run(counter, readings, &mut ())
    }

    /// Shows the observer the result of every operation of [`Counter::program`].
    #[doc(hidden)]
    pub fn evaluate_observed<'a>(
        &self,
        counter: Counter,
        readings: &(impl Readings<'a> + ?Sized),
        observer: &mut impl Observer,
    ) -> Result<Checked, EvalError> {
        self.run(counter, readings, observer)
    }

    #[inline(always)]
    fn run<'a, V: machine::Value>(
        &self,
        counter: Counter,
        readings: &(impl Readings<'a> + ?Sized),
        observer: &mut impl Observer,
    ) -> Result<V, EvalError> {
        if !self.offers(counter) {
            return Err(EvalError::ForeignCounter { counter });
        }
        let program = counter.program();
        machine::run(program, &Sample { counters: self, counter, program, readings }, observer)
    }
}

/// The value of a formula that reads only constants, where they are all known.
pub(crate) fn evaluate_topology(program: Program, topology: &Topology) -> Option<f64> {
    machine::run(program, topology, &mut ()).ok()
}
