//! The errors of turning a plan into register writes and reads.

use core::fmt;

use crate::{Block, Event, Generation, HardwareCounter, TopologyError};

/// Why a plan cannot be turned into registers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RegisterError {
    /// Something about the chip is not known.
    Topology(TopologyError),
    /// The plan is for streaming, whose registers the definitions do not describe.
    Streaming,
    /// The API shows fewer instances than the hardware has.
    #[non_exhaustive]
    PartialTable {
        /// The generation.
        generation: Generation,
        /// The API.
        api: &'static str,
        /// The first block whose instances it does not all show.
        block: Block,
    },
    /// The definitions do not say how to program a block.
    #[non_exhaustive]
    NoFacts {
        /// The generation.
        generation: Generation,
        /// The block.
        block: Block,
    },
    /// The definitions have no mask for the stage that a block is filtered by.
    #[non_exhaustive]
    NoStageMask {
        /// The block under its filter.
        block: Block,
    },
    /// A pass has more events of a block than the block has select registers.
    #[non_exhaustive]
    TooFewSlots {
        /// The block.
        block: Block,
        /// The number of the block's events in the pass.
        needed: u32,
        /// The number of its select registers.
        available: u32,
        /// The first event that is left without a register.
        event: Event,
    },
    /// No free select register has room for an event's id.
    #[non_exhaustive]
    EventTooWide {
        /// The event.
        event: Event,
        /// Its id.
        id: u32,
        /// The width of the field that is left for it.
        bits: u32,
    },
    /// The topology gives a scope a size that the steering register cannot address.
    #[non_exhaustive]
    ImpossibleScope {
        /// The block.
        block: Block,
        /// The scope, as the definitions name it.
        scope: &'static str,
        /// Its size, or `None` if the constants do not give a whole number.
        count: Option<u64>,
    },
    /// The topology gives a block more instances than its table has, so sums would be too low.
    #[non_exhaustive]
    TooManyInstances {
        /// The block.
        block: Block,
        /// The number of instances according to the topology.
        count: u64,
        /// The number of instances in the table.
        max: u32,
    },
    /// The constants of a block's scopes give fewer instances than the chip is known to have.
    #[non_exhaustive]
    TooFewInstances {
        /// The block.
        block: Block,
        /// The number of instances according to the scopes.
        count: u64,
        /// The fewest instances that the other constants allow.
        min: u64,
    },
    /// A requested hardware counter is on an instance that the chip lacks.
    #[non_exhaustive]
    AbsentInstance {
        /// The hardware counter.
        counter: HardwareCounter,
    },
    /// The instances or the variant have changed since the plan was made.
    #[non_exhaustive]
    StalePlan {
        /// An event that the change affects.
        event: Event,
    },
    /// The slots that can count an event with so great an id are all taken.
    #[non_exhaustive]
    IdAboveSlot {
        /// The event.
        event: Event,
        /// Its id.
        id: u32,
        /// The greatest id of the slot that is left for it.
        max: u32,
    },
    /// Some instances of a block are fused off and must not be read, and no mask says which.
    #[non_exhaustive]
    MaskNeeded {
        /// The block.
        block: Block,
        /// The number of instances that would be read.
        present: u64,
        /// The number of instances that work, according to the topology.
        working: u64,
    },
    /// A scope's working and fused-off members are together more than the chip has.
    #[non_exhaustive]
    NoRoom {
        /// The block.
        block: Block,
        /// The scope, as the definitions name it.
        scope: &'static str,
        /// The number of its working members, according to the topology.
        count: u64,
        /// The number of its members that are fused off.
        fused: u64,
        /// The most members that the chip can have.
        room: u64,
    },
    /// The generation's writes go through [pipes](super::RegisterOptions::pipes), and the driver
    /// has not said that it follows them.
    #[non_exhaustive]
    NeedsPipes {
        /// The generation.
        generation: Generation,
    },
    /// The generation's counts run on, and the driver has not said that it takes
    /// [first reads](super::RegisterOptions::first_reads).
    #[non_exhaustive]
    NeedsFirstReads {
        /// The generation.
        generation: Generation,
    },
}

impl fmt::Display for RegisterError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Topology(error) => error.fmt(f),
            Self::Streaming => f.write_str("there are no register facts for streaming"),
            Self::PartialTable { generation, api, block } => write!(
                f,
                "{api} on {generation} shows fewer instances of {block} than the hardware has, \
                 so its readings cannot be mapped to registers: use another API"
            ),
            Self::NoFacts { generation, block } => {
                write!(f, "there are no register facts for the block {block} of {generation}")
            }
            Self::NoStageMask { block } => {
                write!(f, "the register facts have no stage mask for {block}")
            }
            Self::TooFewSlots { block, needed, available, event } => {
                write!(
                    f,
                    "a pass has {needed} events of {block}, which has registers for {available}: \
                     none is left for {event}"
                )
            }
            Self::IdAboveSlot { event, id, max } => {
                write!(
                    f,
                    "{event} has the id {id}, and the slot left for it counts only ids up to {max}"
                )
            }
            Self::EventTooWide { event, id, bits } => {
                write!(
                    f,
                    "the id {id} of {event} does not fit the {bits} bits of the slot left for it"
                )
            }
            Self::ImpossibleScope { block, scope, count: Some(count) } => {
                write!(f, "the registers of {block} cannot address {count} of the scope `{scope}`")
            }
            Self::ImpossibleScope { block, scope, count: None } => {
                write!(f, "the topology gives no whole number for the scope `{scope}` of {block}")
            }
            Self::TooManyInstances { block, count, max } => {
                write!(
                    f,
                    "the topology gives {count} instances of {block}, and its table has {max}"
                )
            }
            Self::TooFewInstances { block, count, min } => write!(
                f,
                "the topology has room for {count} instances of {block}, and says that there are \
                 {min}: one of its constants is wrong"
            ),
            Self::AbsentInstance { counter } => {
                write!(f, "{counter} is on an instance that this topology does not have")
            }
            Self::StalePlan { event } => {
                write!(f, "the instances or the id of {event} changed after planning: plan again")
            }
            Self::MaskNeeded { block, present, working } => write!(
                f,
                "only {working} of the {present} instances of {block} work, and reading one that \
                 is fused off gives a wrong count: an instance mask has to say which ones work"
            ),
            Self::NoRoom { block, scope, count, fused, room } => write!(
                f,
                "the topology has {count} working and {fused} fused off of the scope `{scope}` of \
                 {block}, and the chip has room for {room}: its counts must leave out what is \
                 fused off"
            ),
            Self::NeedsPipes { generation } => write!(
                f,
                "each write to a block of {generation} must go through its pipe: call \
                 `registers_with`, and set `RegisterOptions::pipes`"
            ),
            Self::NeedsFirstReads { generation } => write!(
                f,
                "the counts of {generation} run on, so they must also be read before the work: \
                 call `registers_with`, and set `RegisterOptions::first_reads`"
            ),
        }
    }
}

impl From<TopologyError> for RegisterError {
    fn from(error: TopologyError) -> Self {
        Self::Topology(error)
    }
}

impl core::error::Error for RegisterError {}
