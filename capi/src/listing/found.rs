//! Remembers where hardware counters' names were found, which spares taking them apart again.

use std::sync::atomic::{AtomicU32, Ordering};

const EMPTY: u32 = 0;
const PLACE_BITS: u32 = 24;

/// A hash table that only grows, and needs no lock. A cell is a hint: a block, and a place among
/// its counters, whose name the reader compares with the one that it looks for.
pub struct Found(Box<[AtomicU32]>);

impl Found {
    /// A name takes one cell at most, so most stay empty and few searches go past the first.
    pub fn for_names(count: u32) -> Self {
        let cells = (count as usize * 4).next_power_of_two();
        Self((0..cells).map(|_| AtomicU32::new(EMPTY)).collect())
    }

    /// The first answer that `check` gives for a block and a place that may have this name.
    #[inline]
    pub fn find<T>(&self, name: &[u8], check: impl Fn(usize, usize) -> Option<T>) -> Option<T> {
        for cell in self.cells(name) {
            let hint = cell.load(Ordering::Relaxed).checked_sub(1)?;
            let found = check((hint >> PLACE_BITS) as usize, hint as usize % (1 << PLACE_BITS));
            if found.is_some() {
                return found;
            }
        }
        None
    }

    pub fn insert(&self, name: &[u8], block: usize, place: usize) {
        let hint = (block << PLACE_BITS | place) as u32 + 1;
        for cell in self.cells(name) {
            let before = cell.compare_exchange(EMPTY, hint, Ordering::Relaxed, Ordering::Relaxed);
            if before.is_ok() || before == Err(hint) {
                return;
            }
        }
    }

    #[inline]
    fn cells(&self, name: &[u8]) -> impl Iterator<Item = &AtomicU32> {
        let (first, mask) = (hash(name) as usize, self.0.len() - 1);
        (0..self.0.len()).map(move |step| &self.0[first.wrapping_add(step) & mask])
    }
}

/// Mixes the first 32 bytes and the last 16, in products that do not wait for each other.
#[inline]
fn hash(name: &[u8]) -> u64 {
    let Some(last) = name.len().checked_sub(16) else {
        return gpu_counters::__private::name_index::hash(name);
    };
    let mix = |at: usize, seed: u128| {
        let bytes = name[at..].first_chunk().map_or(0, |&bytes| u128::from_le_bytes(bytes)) ^ seed;
        let product = (bytes >> 64) * u128::from(bytes as u64);
        product as u64 ^ (product >> 64) as u64
    };
    const SEED: u128 = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835;
    let mixed = mix(0, SEED) ^ mix(last.min(16), SEED.rotate_left(24)) ^ mix(last, !SEED);
    mixed ^ mixed >> 32
}
