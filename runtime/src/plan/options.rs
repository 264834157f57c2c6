//! What a caller can ask of a plan.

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cap {
    Strict(u32),
    Soft(u32),
}

/// How to plan. By default: discrete collection, in as few passes as the hardware allows.
///
/// ```
/// let options = gpu_counters::plan::PlanOptions::new().streaming(true).one_pass(true);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct PlanOptions {
    pub(super) streaming: bool,
    pub(super) any_counter: bool,
    pub(super) one_pass: bool,
    pub(super) separate_modes: bool,
    pub(super) slots_per_instance: bool,
    pub(super) cap: Option<Cap>,
    pub(super) search_steps: Option<u64>,
}

impl PlanOptions {
    /// The default options.
    pub fn new() -> Self {
        Self::default()
    }

    /// Plans for sampling over time, with each block's streaming slots.
    pub fn streaming(self, streaming: bool) -> Self {
        Self { streaming, ..self }
    }

    /// Takes a counter even where it, or the API, is not marked for that kind of collection.
    #[doc(hidden)]
    pub fn any_counter(self, any_counter: bool) -> Self {
        Self { any_counter, ..self }
    }

    /// Fails with [`PlanError::NotOnePass`](super::PlanError::NotOnePass) rather than use two.
    pub fn one_pass(self, one_pass: bool) -> Self {
        Self { one_pass, ..self }
    }

    /// Keeps an event and each of its forms under a mode in different passes, for tools that
    /// store results by the event's id and would mix them.
    #[doc(hidden)]
    pub fn separate_modes(self, separate_modes: bool) -> Self {
        Self { separate_modes, ..self }
    }

    /// Lets a hardware counter take a slot on its own instance only, for a driver that programs
    /// each instance by itself. Slots of one block can then have the same number.
    pub fn slots_per_instance(self, slots_per_instance: bool) -> Self {
        Self { slots_per_instance, ..self }
    }

    /// Uses at most this many hardware counters in a pass. A counter that alone needs more still
    /// gets its pass, and nothing is added to that one. It replaces a [soft cap](Self::soft_cap).
    pub fn cap(self, hardware_counters: u32) -> Self {
        Self { cap: Some(Cap::Strict(hardware_counters)), ..self }
    }

    /// A [cap](Self::cap) that gives way: it rises, for all passes, to the most that one public
    /// counter reads in one pass, and it does not count what is requested by its hardware name.
    pub fn soft_cap(self, hardware_counters: u32) -> Self {
        Self { cap: Some(Cap::Soft(hardware_counters)), ..self }
    }

    /// Bounds the search for fewer passes. A step tries one event in one pass; with 0, the first
    /// valid plan stands.
    #[doc(hidden)]
    pub fn search_steps(self, steps: u64) -> Self {
        Self { search_steps: Some(steps), ..self }
    }
}
