//! The size of a chip, and where each instance of its blocks lies in a buffer.

use core::ops::Range;

use super::block::BlockType;

/// A front end, a tiler, 16 slices and 64 cores.
const MOST_INSTANCES: usize = 2 + 16 + 64;

/// What decides the form of a chip's samples.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shape {
    pub core_mask: u64,
    pub l2_slices: usize,
    pub counts_per_block: usize,
}

impl Shape {
    /// Returns the positions of a block's instances in [`Offsets`]. Absent cores have none.
    #[inline]
    pub fn positions(&self, block: BlockType) -> Range<usize> {
        let first_core = 2 + self.l2_slices;
        match block {
            BlockType::Frontend => 0..1,
            BlockType::Tiler => 1..2,
            BlockType::Memory => 2..first_core,
            BlockType::Core => first_core..first_core + self.core_mask.count_ones() as usize,
        }
    }
}

/// The offset in bytes at which the counts of each instance start.
pub(super) type Offsets = [u32; MOST_INSTANCES];

pub(super) const NO_OFFSETS: Offsets = [0; MOST_INSTANCES];
