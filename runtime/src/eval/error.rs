//! An evaluation error together with its counter.

use core::fmt;

use crate::{Counter, EvalError};

/// Says which counter has no value, and why. It displays both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CounterError {
    counter: Counter,
    cause: EvalError,
}

impl CounterError {
    /// Attaches a counter to the error that its evaluation gave.
    pub fn new(counter: Counter, cause: EvalError) -> Self {
        Self { counter, cause }
    }

    /// Returns the counter that has no value.
    pub fn counter(&self) -> Counter {
        self.counter
    }

    /// Returns why it has none.
    pub fn cause(&self) -> EvalError {
        self.cause
    }
}

impl fmt::Display for CounterError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} has no value: {}", self.counter, self.cause)
    }
}

impl core::error::Error for CounterError {}
