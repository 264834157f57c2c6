//! The leaves of a formula as an author writes them, before their names are looked up.

use std::fmt::{self, Display, Formatter};
use std::ops::Range;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Reference {
    /// A constant, a helper or a counter.
    Name(String),
    /// `BLOCK.EVENT`, perhaps with a selection of instances after the block.
    Event { block: String, select: Select, event: String },
}

/// The instances of a block that a formula takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Select {
    All,
    /// `[3]`.
    One(u32),
    /// `[..16]`.
    First(u32),
}

impl Select {
    /// Returns the instances that it takes of a block that has `count`.
    pub fn range(self, count: u32) -> Range<u32> {
        match self {
            Self::All => 0..count,
            Self::One(instance) => instance..instance.saturating_add(1),
            Self::First(end) => 0..end,
        }
    }
}

impl Display for Reference {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Name(name) => f.write_str(name),
            Self::Event { block, select, event } => write!(f, "{block}{select}.{event}"),
        }
    }
}

impl Display for Select {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::All => Ok(()),
            Self::One(instance) => write!(f, "[{instance}]"),
            Self::First(count) => write!(f, "[..{count}]"),
        }
    }
}
