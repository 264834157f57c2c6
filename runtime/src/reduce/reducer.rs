//! The trait of a reduction, and the wrapper that reports a reduction's steps.

use super::breakpoint::{Breakpoint, Coordinate, Role};
use crate::eval::sample::missing;
use crate::{Counters, EvalError, Event};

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

    /// Makes a state that has seen no input. This is the initializer.
    fn initialize(&self) -> Self::State;

    /// Folds in one input. This is the accumulator, and it runs once for each coordinate.
    fn accumulate(&self, state: &mut Self::State, input: Self::Input, at: Coordinate);

    /// Merges in another state, which may have seen no input. This is the combiner.
    fn combine(&self, state: &mut Self::State, other: Self::State);

    /// Turns the last state into the result. This is the outconverter, and it runs once.
    fn convert(&self, state: Self::State) -> Self::Output;

    /// Folds inputs into a new state. Threads can each make one, for [`finish`](Self::finish).
    fn fold(&self, inputs: impl IntoIterator<Item = (Coordinate, Self::Input)>) -> Self::State {
        let mut state = self.initialize();
        for (at, input) in inputs {
            self.accumulate(&mut state, input, at);
        }
        state
    }

    /// Merges states and converts the last. With one state the combiner never runs.
    fn finish(&self, states: impl IntoIterator<Item = Self::State>) -> Self::Output {
        let mut states = states.into_iter();
        let mut merged = states.next().unwrap_or_else(|| self.initialize());
        for state in states {
            self.combine(&mut merged, state);
        }
        self.convert(merged)
    }

    /// Reduces one input per sample.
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

    /// Reduces an event's readings over the instances that are present. Element `i`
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
        let is_read = |instance| read(instance).is_some();
        if !present.iter().all(is_read) {
            return Err(missing(event, present, is_read));
        }
        let input = |instance| Some((Coordinate::new(0, instance), read(instance)?.clone()));
        Ok(self.convert(self.fold(present.iter().filter_map(input))))
    }

    /// Wraps the reduction, so that it calls `on_stop` after each step that the breakpoint matches.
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
        Watched { reducer: self, breakpoint, on_stop }
    }
}

/// One step of a reduction.
pub struct Stop<'a, R: Reducer> {
    role: Role,
    input: Option<(Coordinate, &'a R::Input)>,
    state: &'a R::State,
}

impl<'a, R: Reducer> Stop<'a, R> {
    /// Returns the role that ran.
    pub fn role(&self) -> Role {
        self.role
    }

    /// Returns the accumulator's input, and where it came from.
    pub fn input(&self) -> Option<(Coordinate, &'a R::Input)> {
        self.input
    }

    /// Returns the state after the step. For the outconverter, that is the state that it converts.
    pub fn state(&self) -> &'a R::State {
        self.state
    }
}

/// A reduction that reports its steps. [`Reducer::watched`] gives it.
pub struct Watched<R, F> {
    reducer: R,
    breakpoint: Breakpoint,
    on_stop: F,
}

impl<R: Reducer, F: Fn(Stop<'_, R>)> Watched<R, F> {
    /// Reports a step, if the breakpoint stops at it.
    fn report(&self, role: Role, input: Option<(Coordinate, &R::Input)>, state: &R::State) {
        if self.breakpoint.matches(role, input.map(|(at, _)| at)) {
            (self.on_stop)(Stop { role, input, state });
        }
    }
}

impl<R: Reducer<Input: Clone>, F: Fn(Stop<'_, R>)> Reducer for Watched<R, F> {
    type Input = R::Input;
    type State = R::State;
    type Output = R::Output;

    fn initialize(&self) -> R::State {
        let state = self.reducer.initialize();
        self.report(Role::Initializer, None, &state);
        state
    }

    fn accumulate(&self, state: &mut R::State, input: R::Input, at: Coordinate) {
        self.reducer.accumulate(state, input.clone(), at);
        self.report(Role::Accumulator, Some((at, &input)), state);
    }

    fn combine(&self, state: &mut R::State, other: R::State) {
        self.reducer.combine(state, other);
        self.report(Role::Combiner, None, state);
    }

    fn convert(&self, state: R::State) -> R::Output {
        self.report(Role::Outconverter, None, &state);
        self.reducer.convert(state)
    }
}
