//! Why the kernel's registers give no counters, or its buffer no sample.

use core::fmt;

use gpu_counters::{Generation, LookupError, TopologyError};

/// Why a [`DeviceInfo`](crate::arm::DeviceInfo) gives no counters, or counters no
/// [`Decoder`](crate::arm::Decoder).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DeviceInfoError {
    /// The catalog lacks the GPU, or refuses it.
    Lookup(LookupError),
    /// A constant is impossible or not known.
    Topology(TopologyError),
    /// `L2_FEATURES` gives a width that no number holds.
    BusTooWide {
        /// The base-2 logarithm of the width in bits.
        log2_bits: u32,
    },
    /// The generation lacks the blocks or the constants of a Mali GPU.
    NotMali {
        /// The generation of the counters.
        generation: Generation,
    },
    /// The counters do not have exactly the first `expected` instances of a block.
    OtherSize {
        /// The block's name in the definitions.
        block: &'static str,
        /// The number of instances that the chip has.
        expected: usize,
    },
}

impl From<LookupError> for DeviceInfoError {
    fn from(error: LookupError) -> Self {
        Self::Lookup(error)
    }
}

impl From<TopologyError> for DeviceInfoError {
    fn from(error: TopologyError) -> Self {
        Self::Topology(error)
    }
}

impl fmt::Display for DeviceInfoError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Lookup(error) => error.fmt(f),
            Self::Topology(error) => error.fmt(f),
            Self::BusTooWide { log2_bits } => {
                write!(f, "L2_FEATURES gives a bus of 2^{log2_bits} bits, which is impossible")
            }
            Self::NotMali { generation } => {
                write!(f, "{generation} does not have the blocks of a Mali GPU")
            }
            Self::OtherSize { block, expected } => write!(
                f,
                "the registers give `{block}` {expected} instances, but the counters have others"
            ),
        }
    }
}

impl core::error::Error for DeviceInfoError {}

/// Why a buffer gives no [`Sample`](crate::arm::Sample).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SampleError {
    /// The kernel has flagged that a counter overflowed.
    Overflow,
    /// The kernel has flagged an error.
    Failed,
    /// A dump has another number of bytes than this chip's have.
    DumpSize {
        /// The bytes that were given.
        size: usize,
        /// The bytes of this chip's dumps.
        expected: usize,
    },
    /// The chip's blocks have more counts than those of a dump.
    NoDumps {
        /// The counts of each block on this chip.
        counts_per_block: usize,
    },
    /// The stated size of an item is too small for its fields.
    ItemSize {
        /// The stated size in bytes.
        size: usize,
        /// The bytes of its fields.
        least: usize,
    },
    /// The region ends before the list of items does.
    CutShort {
        /// Where the item starts in the region.
        offset: usize,
    },
    /// An item has a version whose fields are not known.
    ItemVersion {
        /// Where the item starts in the region.
        offset: usize,
        /// The item's version.
        version: u16,
    },
    /// The list has no item with the sample's times and flags.
    NoSampleItem,
    /// The list has a second item with times and flags.
    SecondSampleItem {
        /// Where the item starts in the region.
        offset: usize,
    },
    /// The sample stops before it starts.
    Backwards {
        /// The time of its start.
        start_ns: u64,
        /// The time of its end.
        stop_ns: u64,
    },
    /// A block has counted another set of events than the first, which the tables describe.
    OtherSet {
        /// Where the item starts in the region.
        offset: usize,
        /// The number of that set.
        set: u8,
    },
    /// The counts of a block end past the region.
    CountsOutside {
        /// Where the item starts in the region.
        offset: usize,
    },
    /// A block is not the next instance that the chip has.
    UnexpectedBlock {
        /// Where the item starts in the region.
        offset: usize,
        /// The block's name in the definitions.
        block: &'static str,
        /// The instance that the item names.
        index: u8,
    },
    /// The list has fewer instances of a block than the chip.
    MissingBlocks {
        /// The block's name in the definitions.
        block: &'static str,
        /// The number of instances in the list.
        found: usize,
        /// The number of instances that the chip has.
        expected: usize,
    },
}

impl fmt::Display for SampleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Overflow => f.write_str("a counter overflowed in the sample; sample more often"),
            Self::Failed => f.write_str("the kernel has flagged the sample with an error"),
            Self::DumpSize { size, expected } => write!(
                f,
                "the dump has {size} bytes, but the chip's cores and slices give {expected}"
            ),
            Self::NoDumps { counts_per_block } => write!(
                f,
                "this GPU has {counts_per_block} counts in a block, which a 32-bit dump cannot hold"
            ),
            Self::ItemSize { size, least } => {
                write!(f, "an item cannot have {size} bytes, since its fields take {least}")
            }
            Self::CutShort { offset } => {
                write!(f, "the region ends before the end of the item at offset {offset}")
            }
            Self::ItemVersion { offset, version } => {
                write!(f, "the item at offset {offset} has version {version}; only 0 is known")
            }
            Self::NoSampleItem => f.write_str("no item has the sample's times and flags"),
            Self::SecondSampleItem { offset } => {
                write!(f, "the item at offset {offset} starts a second sample within the first")
            }
            Self::Backwards { start_ns, stop_ns } => {
                write!(f, "the sample starts at {start_ns} ns, but stops at {stop_ns} ns")
            }
            Self::OtherSet { offset, set } => write!(
                f,
                "the item at offset {offset} has the counter set {set}, but the tables are of set 0"
            ),
            Self::CountsOutside { offset } => {
                write!(f, "the counts of the item at offset {offset} end past the region")
            }
            Self::UnexpectedBlock { offset, block, index } => write!(
                f,
                "the item at offset {offset} is `{block}` {index}, which is not the chip's next"
            ),
            Self::MissingBlocks { block, found, expected } => {
                write!(f, "the sample has {found} of the chip's {expected} instances of `{block}`")
            }
        }
    }
}

impl core::error::Error for SampleError {}
