//! Why a selection needs the passes that it does.

use alloc::vec::Vec;
use core::fmt;

use super::Request;
use crate::{Block, Event};

/// What keeps events from sharing a pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// The slots of a block.
    #[non_exhaustive]
    Slots {
        /// The block.
        block: Block,
        /// The slots that its events take.
        needed: u32,
        /// The slots that it has.
        available: u32,
    },
    /// The distinct event ids of all staged blocks.
    #[non_exhaustive]
    StagedEvents {
        /// The ids that are wanted.
        needed: u32,
        /// The ids that a pass can have.
        available: u32,
    },
    /// The cap on a pass's hardware counters.
    #[non_exhaustive]
    Cap {
        /// The hardware counters that are wanted.
        needed: u32,
        /// The cap.
        available: u32,
    },
    /// Two events that never share a pass, by their pass group, stage, isolation or mode.
    #[non_exhaustive]
    Exclusive {
        /// The events.
        events: [Event; 2],
    },
    /// The inputs of each counter stay together, and those sets do not pack into fewer passes.
    #[non_exhaustive]
    Packing {
        /// The block whose slots alone show it, where there is one.
        block: Option<Block>,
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
    /// The limit.
    pub fn limit(&self) -> Limit {
        self.limit
    }

    /// How many passes it forces.
    pub fn passes(&self) -> usize {
        self.passes
    }

    /// The [pass group](Event::pass_group) of those passes.
    pub fn pass_group(&self) -> Option<&'static str> {
        self.pass_group
    }

    /// The stage of those passes, where the cause holds for one stage.
    pub fn stage(&self) -> Option<&'static str> {
        self.stage
    }

    /// The requests that press on the limit.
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
                let s = plural(needed);
                write!(f, "the staged blocks need {needed} event id{s} and have {available}")
            }
            Self::Cap { needed, available } => {
                let s = plural(needed);
                write!(f, "the cap is {available}, against {needed} hardware counter{s}")
            }
            Self::Exclusive { events: [first, second] } => {
                write!(f, "{first} cannot share a pass with {second}")
            }
            Self::Packing { block: Some(block) } => {
                write!(f, "the {block} events that counters read together pack no tighter")
            }
            Self::Packing { block: None } => {
                f.write_str("the events that counters read together pack no tighter")
            }
        }
    }
}
