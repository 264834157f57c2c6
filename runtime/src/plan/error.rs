//! What planning can refuse.

use alloc::vec::Vec;
use core::fmt;

use super::{Cause, Limit, Request};
use crate::{Counter, Event, HardwareCounter, TopologyError};

/// A message names this many counters for each cause, and counts the rest.
const NAMED_COUNTERS: usize = 12;

/// Why there is no plan.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PlanError {
    /// The plan needs something about the chip that is not known.
    Topology(TopologyError),
    /// The counter belongs to another generation or API.
    #[non_exhaustive]
    ForeignCounter {
        /// What was asked for.
        request: Request,
    },
    /// The API has no streaming.
    #[non_exhaustive]
    CannotStream {
        /// The API.
        api: &'static str,
    },
    /// The counter cannot be sampled over time.
    #[non_exhaustive]
    NotStreaming {
        /// The counter.
        counter: Counter,
    },
    /// The counter cannot be read around a range of work.
    #[non_exhaustive]
    NotDiscrete {
        /// The counter.
        counter: Counter,
    },
    /// The chip lacks the instance of a hardware counter.
    #[non_exhaustive]
    AbsentInstance {
        /// The counter.
        counter: HardwareCounter,
    },
    /// An event fits in no pass, even alone: its block has no slots, for example.
    #[non_exhaustive]
    Uncountable {
        /// The first request that reads it.
        request: Request,
        /// The event.
        event: Event,
        /// What it exceeds.
        limit: Limit,
    },
    /// One pass was demanded, and the selection needs more.
    #[non_exhaustive]
    NotOnePass {
        /// Everything that stands in the way.
        causes: Vec<Cause>,
    },
}

impl fmt::Display for PlanError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Topology(error) => error.fmt(f),
            Self::ForeignCounter { request } => {
                write!(f, "the counter {request} belongs to another generation, API or chip")
            }
            Self::CannotStream { api } => write!(f, "counters cannot be streamed through {api}"),
            Self::NotStreaming { counter } => {
                write!(f, "{counter} cannot be streamed through this API")
            }
            Self::NotDiscrete { counter } => write!(f, "{counter} can only be streamed"),
            Self::AbsentInstance { counter } => {
                let (instance, block) = (counter.instance(), counter.event().block());
                write!(f, "{counter} cannot be counted: instance {instance} of {block} is absent")
            }
            Self::Uncountable { request, event, limit } => {
                write!(f, "{request} cannot be counted: for {event} alone, {limit}")
            }
            Self::NotOnePass { causes } => {
                f.write_str("the counters do not fit in one pass")?;
                causes.iter().try_for_each(|cause| write_blame(f, cause))
            }
        }
    }
}

fn write_blame(f: &mut fmt::Formatter<'_>, cause: &Cause) -> fmt::Result {
    write!(f, "\n  {cause}")?;
    for (index, counter) in cause.counters().iter().take(NAMED_COUNTERS).enumerate() {
        write!(f, "{} {counter}", if index == 0 { ":" } else { "," })?;
    }
    match cause.counters().len().saturating_sub(NAMED_COUNTERS) {
        0 => Ok(()),
        rest => write!(f, " and {rest} more"),
    }
}

impl From<TopologyError> for PlanError {
    fn from(error: TopologyError) -> Self {
        Self::Topology(error)
    }
}

impl core::error::Error for PlanError {}
