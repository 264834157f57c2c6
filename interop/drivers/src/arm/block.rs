//! The four kinds of block that have public counters.

/// A kind of block. Its number is its type in `kinstr_prfcnt`, and its rank in a dump.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum BlockType {
    Frontend,
    Tiler,
    Memory,
    Core,
}

impl BlockType {
    pub const ALL: [Self; 4] = [Self::Frontend, Self::Tiler, Self::Memory, Self::Core];

    /// Returns the name of the block in the definitions.
    pub fn name(self) -> &'static str {
        match self {
            Self::Frontend => "frontend",
            Self::Tiler => "tiler",
            Self::Memory => "memory",
            Self::Core => "core",
        }
    }
}
