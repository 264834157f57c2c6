//! The masks that switch events on, for hardware that counts them all at once.

use super::Pass;
use crate::Block;

/// The events that a pass counts in one block, as a set of their ids. It holds for all instances.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct EnableMask(u128);

impl EnableMask {
    /// Returns the mask in which bit `i` stands for the id `i`.
    pub fn per_event(self) -> u128 {
        self.0
    }

    /// Returns the mask in which bit `i` stands for the ids from `4 * i` to `4 * i + 3`.
    pub fn per_four(self) -> u32 {
        let used_groups = (0..u32::BITS).filter(|group| self.0 >> (4 * group) & 0xf != 0);
        used_groups.fold(0, |mask, group| mask | 1 << group)
    }
}

impl Pass {
    /// Returns the mask of a block, where the hardware [counts all at once](crate::Collection::All).
    /// It is empty for a block that the pass does not use. Returns `None` if one of the ids is 128
    /// or more, and so fits no mask.
    pub fn enable_mask(&self, block: Block) -> Option<EnableMask> {
        let mut mask = 0;
        for slot in self.slots().iter().filter(|slot| slot.block() == block) {
            mask |= 1u128.checked_shl(slot.event_id())?;
        }
        Some(EnableMask(mask))
    }
}
