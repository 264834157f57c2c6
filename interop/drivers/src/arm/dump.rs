//! The 32-bit dumps of panfrost and of kbase's `vinstr`: blocks of equal size, one after the other.

use super::block::BlockType;
use super::error::SampleError;
use super::layout::{NO_OFFSETS, Offsets, Shape};
use crate::bytes::set_bits;

const COUNTS_PER_BLOCK: usize = 64;
const BLOCK_BYTES: usize = COUNTS_PER_BLOCK * size_of::<u32>();

/// Returns where the instances lie, which is the same in every dump of a chip.
pub(super) fn offsets(shape: &Shape) -> Offsets {
    let first_core = shape.positions(BlockType::Core).start;
    // A hole in the core mask takes up a block, which is passed over here.
    let cores = set_bits(shape.core_mask).map(|bit| first_core + bit);
    let mut offsets = NO_OFFSETS;
    for (offset, block_number) in offsets.iter_mut().zip((0..first_core).chain(cores)) {
        *offset = (block_number * BLOCK_BYTES) as u32;
    }
    offsets
}

/// Returns the bytes that a dump of the chip has.
#[inline]
pub(super) fn size(shape: &Shape) -> Result<usize, SampleError> {
    if shape.counts_per_block != COUNTS_PER_BLOCK {
        return Err(SampleError::NoDumps { counts_per_block: shape.counts_per_block });
    }
    let cores_with_holes = (u64::BITS - shape.core_mask.leading_zeros()) as usize;
    Ok((shape.positions(BlockType::Core).start + cores_with_holes) * BLOCK_BYTES)
}
