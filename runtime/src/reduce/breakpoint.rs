//! What tells one step of a reduction from another, and breakpoints that pick steps by it.

/// Where an input comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Coordinate {
    sample: u64,
    instance: u32,
}

impl Coordinate {
    /// Makes the coordinate of one instance in one sample.
    pub const fn new(sample: u64, instance: u32) -> Self {
        Self { sample, instance }
    }

    /// Returns the sample, counted from 0. It is 0 in a reduction over instances.
    pub const fn sample(self) -> u64 {
        self.sample
    }

    /// Returns the instance. It is 0 in a reduction over samples.
    pub const fn instance(self) -> u32 {
        self.instance
    }
}

/// One of the four functions of a [`Reducer`](super::Reducer).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Role {
    /// [`Reducer::initialize`](super::Reducer::initialize).
    Initializer,
    /// [`Reducer::accumulate`](super::Reducer::accumulate).
    Accumulator,
    /// [`Reducer::combine`](super::Reducer::combine).
    Combiner,
    /// [`Reducer::convert`](super::Reducer::convert).
    Outconverter,
}

impl Role {
    /// Returns its name in lower case, such as `accumulator`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Initializer => "initializer",
            Self::Accumulator => "accumulator",
            Self::Combiner => "combiner",
            Self::Outconverter => "outconverter",
        }
    }
}

/// The steps to stop at. Only an accumulator's step has a coordinate, so a breakpoint on a sample or
/// an instance stops in no other role.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Breakpoint {
    /// A bit for each chosen role. With no bit set, every role matches.
    roles: u8,
    sample: Option<u64>,
    instance: Option<u32>,
}

impl Breakpoint {
    /// Makes a breakpoint that stops at every step.
    pub const fn new() -> Self {
        Self { roles: 0, sample: None, instance: None }
    }

    /// Stops only in this role. Call it again to add further roles.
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

    /// Tells whether it stops at a step.
    pub(super) fn matches(self, role: Role, at: Option<Coordinate>) -> bool {
        let role_matches = self.roles == 0 || self.roles & (1 << role as u8) != 0;
        let sample_matches = self.sample.is_none() || self.sample == at.map(Coordinate::sample);
        let instance_matches =
            self.instance.is_none() || self.instance == at.map(Coordinate::instance);
        role_matches && sample_matches && instance_matches
    }
}
