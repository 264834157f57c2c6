//! An evaluation error together with its counter.

use core::fmt;

use crate::{Counter, EvalError};

/// Says which counter has no value, and why. It displays both.
///
/// The counter is an [`AnyCounter`](crate::AnyCounter) where a selection can have both kinds, and
/// the cause can be a collector's error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CounterError<C = Counter, E = EvalError> {
    counter: C,
    cause: E,
}

impl<C: Copy, E: Copy> CounterError<C, E> {
    /// Attaches a counter to the error that its evaluation gave.
    pub fn new(counter: C, cause: E) -> Self {
        Self { counter, cause }
    }

    /// Returns the counter that has no value.
    pub fn counter(&self) -> C {
        self.counter
    }

    /// Returns why it has none.
    pub fn cause(&self) -> E {
        self.cause
    }
}

impl<C: fmt::Display, E: fmt::Display> fmt::Display for CounterError<C, E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} has no value: {}", self.counter, self.cause)
    }
}

impl<C: fmt::Debug + fmt::Display, E: core::error::Error> core::error::Error
    for CounterError<C, E>
{
}
