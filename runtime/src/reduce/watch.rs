//! Watching a reduction's steps, as a debugger's breakpoint on a role or a coordinate would.

use super::{Coordinate, Reducer};

/// One of the four functions of a [`Reducer`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Role {
    /// [`Reducer::initialize`].
    Initializer,
    /// [`Reducer::accumulate`].
    Accumulator,
    /// [`Reducer::combine`].
    Combiner,
    /// [`Reducer::convert`].
    Outconverter,
}

impl Role {
    /// Its name in lower case, such as `accumulator`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Initializer => "initializer",
            Self::Accumulator => "accumulator",
            Self::Combiner => "combiner",
            Self::Outconverter => "outconverter",
        }
    }
}

/// The steps to stop at. Only the accumulator has a coordinate, so one with a coordinate stops
/// nowhere else.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Breakpoint {
    /// A bit per chosen role; none means all.
    roles: u8,
    sample: Option<u64>,
    instance: Option<u32>,
}

impl Breakpoint {
    /// Stops at every step.
    pub const fn new() -> Self {
        Self { roles: 0, sample: None, instance: None }
    }

    /// Stops only in this role, and in the others that were named so.
    pub const fn role(self, role: Role) -> Self {
        Self { roles: self.roles | 1 << role as u8, ..self }
    }

    /// Stops only at this sample.
    pub const fn sample(self, sample: u64) -> Self {
        Self { sample: Some(sample), ..self }
    }

    /// Stops only at this instance.
    pub const fn instance(self, instance: u32) -> Self {
        Self { instance: Some(instance), ..self }
    }

    fn matches(self, role: Role, at: Option<Coordinate>) -> bool {
        (self.roles == 0 || self.roles >> role as u8 & 1 == 1)
            && (self.sample.is_none() || self.sample == at.map(Coordinate::sample))
            && (self.instance.is_none() || self.instance == at.map(Coordinate::instance))
    }
}

/// One step of a reduction.
pub struct Stop<'a, R: Reducer> {
    role: Role,
    input: Option<(Coordinate, &'a R::Input)>,
    state: &'a R::State,
}

impl<'a, R: Reducer> Stop<'a, R> {
    /// The role that ran.
    pub fn role(&self) -> Role {
        self.role
    }

    /// The accumulator's input, and where it came from.
    pub fn input(&self) -> Option<(Coordinate, &'a R::Input)> {
        self.input
    }

    /// The state after the step; for the outconverter, the state that it converts.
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
    pub(super) fn new(reducer: R, breakpoint: Breakpoint, on_stop: F) -> Self {
        Self { reducer, breakpoint, on_stop }
    }

    fn step(&self, role: Role, input: Option<(Coordinate, &R::Input)>, state: &R::State) {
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
        self.step(Role::Initializer, None, &state);
        state
    }

    fn accumulate(&self, state: &mut R::State, input: R::Input, at: Coordinate) {
        self.reducer.accumulate(state, input.clone(), at);
        self.step(Role::Accumulator, Some((at, &input)), state);
    }

    fn combine(&self, state: &mut R::State, other: R::State) {
        self.reducer.combine(state, other);
        self.step(Role::Combiner, None, state);
    }

    fn convert(&self, state: R::State) -> R::Output {
        self.step(Role::Outconverter, None, &state);
        self.reducer.convert(state)
    }
}
