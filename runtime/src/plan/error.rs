//! The errors of planning.

use alloc::vec::Vec;
use core::fmt;

use super::{Cause, Limit, Request};
use crate::{Counter, Event, HardwareCounter, TopologyError};

/// A message names at most this many counters for each cause, and says how many more there are.
const NAMED_COUNTERS: usize = 12;

/// Why there is no plan.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PlanError {
    /// The plan needs something about the chip that is not known.
    /// [`Counters::failing_request`](crate::Counters::failing_request) finds the request that
    /// needs it.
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
        /// The API. Another API may be able to stream the counter.
        api: &'static str,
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
    /// The chip is [known to lack](crate::Counters::has_counter) a public counter.
    #[non_exhaustive]
    AbsentCounter {
        /// The counter.
        counter: Counter,
    },
    /// A raw counter was asked for, and the counters are not
    /// [narrowed to a set](crate::Counters::in_metric_set), which would say what it counts.
    #[non_exhaustive]
    NeedsMetricSet {
        /// What was asked for.
        request: Request,
    },
    /// An event does not fit in a pass even by itself. For example, its block has no slots.
    #[non_exhaustive]
    Uncountable {
        /// The first request that reads it.
        request: Request,
        /// The event.
        event: Event,
        /// The limit that it exceeds.
        limit: Limit,
    },
    /// One pass was demanded, and the selection needs more.
    #[non_exhaustive]
    NotOnePass {
        /// Every limit that a single pass would exceed.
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
            Self::NotStreaming { counter, api } => {
                write!(f, "{counter} cannot be streamed through {api}")
            }
            Self::NotDiscrete { counter } => write!(f, "{counter} can only be streamed"),
            Self::AbsentInstance { counter } => {
                let instance = counter.instance();
                let block = counter.event().block();
                write!(f, "{counter} cannot be counted: instance {instance} of {block} is absent")
            }
            Self::AbsentCounter { counter } => {
                write!(f, "this chip lacks the unit that {counter} counts")
            }
            Self::NeedsMetricSet { request } => {
                write!(f, "{request} counts something else in each metric set: choose one")
            }
            Self::Uncountable { request, event, limit } => {
                write!(f, "{request} cannot be counted: for {event} alone, {limit}")
            }
            Self::NotOnePass { causes } => {
                f.write_str("the counters do not fit in one pass")?;
                causes.iter().try_for_each(|cause| write_cause(f, cause))
            }
        }
    }
}

/// Writes an indented line with the cause and the counters to blame.
fn write_cause(f: &mut fmt::Formatter<'_>, cause: &Cause) -> fmt::Result {
    write!(f, "\n  {cause}")?;
    for (index, counter) in cause.counters().iter().take(NAMED_COUNTERS).enumerate() {
        let separator = if index == 0 { ":" } else { "," };
        write!(f, "{separator} {counter}")?;
    }
    match cause.counters().len().saturating_sub(NAMED_COUNTERS) {
        0 => Ok(()),
        unnamed => write!(f, " and {unnamed} more"),
    }
}

impl From<TopologyError> for PlanError {
    fn from(error: TopologyError) -> Self {
        Self::Topology(error)
    }
}

impl core::error::Error for PlanError {}
