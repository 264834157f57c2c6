//! One thing that a caller asks a plan to collect.

use core::fmt;

use crate::{AnyCounter, Counter, Event, HardwareCounter};

/// One thing to collect. It displays as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Request {
    /// A public counter: every input of its formula.
    Public(Counter),
    /// An event on one instance.
    Hardware(HardwareCounter),
    /// An event on every instance, however many there are.
    Event(Event),
}

impl From<AnyCounter> for Request {
    fn from(counter: AnyCounter) -> Self {
        match counter {
            AnyCounter::Public(counter) => Self::Public(counter),
            AnyCounter::Hardware(counter) => Self::Hardware(counter),
        }
    }
}

impl From<Counter> for Request {
    fn from(counter: Counter) -> Self {
        Self::Public(counter)
    }
}

impl From<HardwareCounter> for Request {
    fn from(counter: HardwareCounter) -> Self {
        Self::Hardware(counter)
    }
}

impl From<Event> for Request {
    fn from(event: Event) -> Self {
        Self::Event(event)
    }
}

impl<T: Copy + Into<Request>> From<&T> for Request {
    fn from(request: &T) -> Self {
        (*request).into()
    }
}

impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Public(counter) => counter.fmt(f),
            Self::Hardware(counter) => counter.fmt(f),
            Self::Event(event) => event.full_name().fmt(f),
        }
    }
}
