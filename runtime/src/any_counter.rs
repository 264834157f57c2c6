//! A public or a hardware counter, for calls that take both.

use core::fmt;

use crate::{Counter, HardwareCounter};

/// A counter of either kind. It displays as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum AnyCounter {
    /// A formula over events.
    Public(Counter),
    /// One event on one instance.
    Hardware(HardwareCounter),
}

impl From<Counter> for AnyCounter {
    fn from(counter: Counter) -> Self {
        Self::Public(counter)
    }
}

impl From<HardwareCounter> for AnyCounter {
    fn from(counter: HardwareCounter) -> Self {
        Self::Hardware(counter)
    }
}

impl<T: Copy + Into<AnyCounter>> From<&T> for AnyCounter {
    fn from(counter: &T) -> Self {
        (*counter).into()
    }
}

impl fmt::Display for AnyCounter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Public(counter) => counter.fmt(f),
            Self::Hardware(counter) => counter.fmt(f),
        }
    }
}
