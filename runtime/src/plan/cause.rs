//! Why a selection needs the passes that it does.

use alloc::vec::Vec;
use core::fmt;

use super::Request;
use crate::{Block, Event};

/// What keeps events from sharing a pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// A block has a limited number of slots.
    #[non_exhaustive]
    Slots {
        /// The block.
        block: Block,
        /// The slots that its events take.
        needed: u32,
        /// The slots that it has.
        available: u32,
    },
    /// The blocks that have stages share a limited number of distinct event ids.
    #[non_exhaustive]
    StagedEvents {
        /// The ids that are wanted.
        needed: u32,
        /// The ids that a pass can have.
        available: u32,
    },
    /// The options limit the hardware counters of a pass.
    #[non_exhaustive]
    Cap {
        /// The hardware counters that are wanted.
        needed: u32,
        /// The cap.
        available: u32,
    },
    /// Two events never share a pass, because of their pass groups, stages, isolation or modes.
    #[non_exhaustive]
    Exclusive {
        /// The events. They are equal if an isolated block is asked to count under a stage
        /// filter, which no pass allows.
        events: [Event; 2],
    },
    /// Fewer passes would have room for all events, but only by splitting a counter's inputs.
    #[non_exhaustive]
    Packing {
        /// The block whose events are enough to force the passes, if there is one.
        block: Option<Block>,
    },
    /// Nothing does: the hardware counts every event at once, so the one pass is the workload.
    AllAtOnce,
    /// One metric set is active at a time.
    #[non_exhaustive]
    MetricSets {
        /// Whether no two of the cause's counters share a set, so that each needs a pass.
        are_disjoint: bool,
    },
}

/// A limit, the passes that it forces, and the counters to blame. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cause {
    pub(super) limit: Limit,
    pub(super) passes: usize,
    pub(super) pass_group: Option<&'static str>,
    pub(super) stage: Option<&'static str>,
    pub(super) counters: Vec<Request>,
}

impl Cause {
    /// Returns the limit.
    pub fn limit(&self) -> Limit {
        self.limit
    }

    /// Returns the number of passes that the limit forces.
    pub fn passes(&self) -> usize {
        self.passes
    }

    /// Returns the [pass group](Event::pass_group) of those passes.
    pub fn pass_group(&self) -> Option<&'static str> {
        self.pass_group
    }

    /// Returns the stage of those passes, if the cause is about a single stage.
    pub fn stage(&self) -> Option<&'static str> {
        self.stage
    }

    /// Returns the requests that compete for what is limited.
    pub fn counters(&self) -> &[Request] {
        &self.counters
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(group) = self.pass_group {
            write!(f, "in pass group {group}, ")?;
        }
        if let Some(stage) = self.stage {
            write!(f, "under stage {stage}, ")?;
        }
        self.limit.fmt(f)
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plural = |count| if count == 1 { "" } else { "s" };
        match *self {
            Self::Slots { block, needed, available } => {
                write!(f, "{block} needs {needed} slot{} and has {available}", plural(needed))
            }
            Self::StagedEvents { needed, available } => {
                let ending = plural(needed);
                write!(f, "the staged blocks need {needed} event id{ending} and have {available}")
            }
            Self::Cap { needed, available } => {
                write!(f, "the events need {needed} hardware counter{}", plural(needed))?;
                write!(f, " and the cap is {available}")
            }
            Self::Exclusive { events: [first, second] } if first == second => {
                let block = first.block().unfiltered();
                write!(f, "{block} is isolated and cannot count under a stage filter")
            }
            Self::Exclusive { events: [first, second] } => {
                write!(f, "{first} cannot share a pass with {second}")
            }
            Self::AllAtOnce => f.write_str("the hardware counts every event at once"),
            Self::MetricSets { are_disjoint: true } => {
                f.write_str("a pass is one metric set, and no set has two of these counters")
            }
            Self::MetricSets { are_disjoint: false } => {
                f.write_str("a pass is one metric set, and no fewer sets have all the counters")
            }
            Self::Packing { block: Some(block) } => {
                write!(f, "the {block} events fit in no fewer passes without splitting a counter")
            }
            Self::Packing { block: None } => {
                f.write_str("the events fit in no fewer passes without splitting a counter")
            }
        }
    }
}
