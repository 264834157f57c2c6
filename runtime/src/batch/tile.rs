//! Tiles: a batch works on a run of samples at a time, so that its values stay in the cache.

use super::schedule::Slot;

/// The number of samples in a tile.
pub(super) const TILE: usize = 1024;

/// A number for each sample of a tile, aligned so that no vector straddles two cache lines.
#[derive(Clone)]
#[repr(align(64))]
pub(super) struct Tile<T>(pub [T; TILE]);

/// The registers that a step can read: all but the one that it writes.
pub(super) struct Operands<'a> {
    pub below: &'a [Tile<f64>],
    pub above: &'a [Tile<f64>],
}

impl<'a> Operands<'a> {
    /// Returns the values in a register.
    #[inline(always)]
    pub fn get(&self, register: Slot) -> &'a [f64] {
        let register = register as usize;
        let tile = match register.checked_sub(self.below.len() + 1) {
            Some(offset) => self.above.get(offset),
            None => self.below.get(register),
        };
        tile.map_or(&[], |tile| &tile.0)
    }
}
