//! Reductions in four roles, over the instances of a block or over samples.
//!
//! A [`Reducer`] prepares a state, folds inputs into it, merges states, and converts the last one.
//! [`Sum`], [`Min`], [`Max`] and [`Mean`] are built in. This one finds the busiest instance:
//!
//! ```
//! use gpu_counters::reduce::{Coordinate, Reducer};
//! use gpu_counters::{Catalog, api, generation};
//!
//! struct Busiest;
//!
//! impl Reducer for Busiest {
//!     type Input = u64;
//!     type State = Option<(u64, u32)>;
//!     type Output = Option<u32>;
//!
//!     fn initialize(&self) -> Self::State {
//!         None
//!     }
//!     fn accumulate(&self, state: &mut Self::State, count: u64, at: Coordinate) {
//!         self.combine(state, Some((count, at.instance())));
//!     }
//!     fn combine(&self, state: &mut Self::State, other: Self::State) {
//!         *state = other.max(*state);
//!     }
//!     fn convert(&self, state: Self::State) -> Option<u32> {
//!         state.map(|(_, instance)| instance)
//!     }
//! }
//!
//! let mut counters = Catalog::builtin().by_generation(generation::GFX9, api::VULKAN)?;
//! let busy = counters.find_event("TA_PERF_SEL_TA_BUSY").ok_or("no such event")?;
//! counters.set_instance_mask(busy.block(), &[0b1011])?;
//! assert_eq!(Busiest.over_instances(&counters, busy, &[5, 70, 999, 20])?, Some(1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod builtin;
mod watch;

pub use builtin::{Max, Mean, Min, Number, Sum, Total};
pub use watch::{Breakpoint, Role, Stop, Watched};

use crate::{Counters, EvalError, Event};

/// Where an input comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Coordinate {
    sample: u64,
    instance: u32,
}

impl Coordinate {
    /// That instance in that sample.
    pub const fn new(sample: u64, instance: u32) -> Self {
        Self { sample, instance }
    }

    /// The sample, from 0; it is 0 in a reduction over instances.
    pub const fn sample(self) -> u64 {
        self.sample
    }

    /// The instance; it is 0 in a reduction over samples.
    pub const fn instance(self) -> u32 {
        self.instance
    }
}

/// A reduction in four roles.
///
/// Inputs may be spread over any number of states, which are merged in any order. So, with `e` a
/// fresh state and `+` the combiner, it must keep four laws: `a + e = a`; `a + b = b + a`;
/// `(a + b) + c = a + (b + c)`; and to accumulate `x` into `a` is to add to `a` the state that `x`
/// alone gives.
pub trait Reducer {
    /// What is folded.
    type Input;
    /// What is kept between inputs.
    type State;
    /// The result.
    type Output;

    /// The initializer: a state that has seen no input.
    fn initialize(&self) -> Self::State;

    /// The accumulator: folds in one input. It runs once for each coordinate.
    fn accumulate(&self, state: &mut Self::State, input: Self::Input, at: Coordinate);

    /// The combiner: merges in another state, which may have seen no input.
    fn combine(&self, state: &mut Self::State, other: Self::State);

    /// The outconverter: the result of the last state. It runs once.
    fn convert(&self, state: Self::State) -> Self::Output;

    /// A new state with these inputs. Threads can each make one, for [`finish`](Self::finish).
    fn fold(&self, inputs: impl IntoIterator<Item = (Coordinate, Self::Input)>) -> Self::State {
        let mut state = self.initialize();
        inputs.into_iter().for_each(|(at, input)| self.accumulate(&mut state, input, at));
        state
    }

    /// Merges states and converts the last. With one state the combiner never runs.
    fn finish(&self, states: impl IntoIterator<Item = Self::State>) -> Self::Output {
        let mut states = states.into_iter();
        let mut merged = states.next().unwrap_or_else(|| self.initialize());
        states.for_each(|state| self.combine(&mut merged, state));
        self.convert(merged)
    }

    /// The reduction of one input per sample.
    ///
    /// ```
    /// use gpu_counters::reduce::{Mean, Reducer};
    ///
    /// assert_eq!(Mean::new().over_samples([10u64, 20, 60]), Some(30.0));
    /// assert_eq!(Mean::<u64>::new().over_samples([]), None);
    /// ```
    fn over_samples(&self, inputs: impl IntoIterator<Item = Self::Input>) -> Self::Output {
        let coordinates = (0..=u64::MAX).map(|sample| Coordinate::new(sample, 0));
        self.convert(self.fold(coordinates.zip(inputs)))
    }

    /// The reduction of an event's readings over the instances that are present. Element `i`
    /// belongs to instance `i`; a present instance without one is an error.
    fn over_instances(
        &self,
        counters: &Counters,
        event: Event,
        readings: &[Self::Input],
    ) -> Result<Self::Output, EvalError>
    where
        Self::Input: Clone,
    {
        let present = counters.instances(event.block())?;
        let read = |instance: u32| readings.get(instance as usize);
        if !present.iter().all(|instance| read(instance).is_some()) {
            return Err(crate::eval::sample::missing(event, present, |instance| {
                read(instance).is_some()
            }));
        }
        let input = |instance| Some((Coordinate::new(0, instance), read(instance)?.clone()));
        Ok(self.convert(self.fold(present.iter().filter_map(input))))
    }

    /// The same reduction, which calls `on_stop` after each step that the breakpoint matches.
    ///
    /// ```
    /// use std::cell::Cell;
    /// use gpu_counters::reduce::{Breakpoint, Max, Reducer};
    ///
    /// let seen = Cell::new(None);
    /// let third = Breakpoint::new().sample(2);
    /// Max::new().watched(third, |stop| seen.set(*stop.state())).over_samples([4u64, 9, 1, 30]);
    /// assert_eq!(seen.get(), Some(9));
    /// ```
    fn watched<F>(self, breakpoint: Breakpoint, on_stop: F) -> Watched<Self, F>
    where
        Self: Sized,
        F: Fn(Stop<'_, Self>),
    {
        Watched::new(self, breakpoint, on_stop)
    }
}
