//! Remembers where hardware counters' names are, so that they need not be parsed.

use std::sync::atomic::{AtomicU32, Ordering};

const EMPTY: u32 = 0;
const PLACE_BITS: u32 = 24;

/// A hash table with open addressing that only grows, and needs no lock.
///
/// A cell holds no name, only a hint: the index of a block and a place among its counters, plus
/// one. The reader compares the name at that place with the one that it looks for.
pub struct NameCache {
    cells: Box<[AtomicU32]>,
}

impl NameCache {
    /// Makes a table in which most cells stay empty, so that few searches go past the first.
    pub fn with_room_for(name_count: u32) -> Self {
        let cell_count = (name_count as usize * 4).next_power_of_two();
        Self { cells: (0..cell_count).map(|_| AtomicU32::new(EMPTY)).collect() }
    }

    /// Calls `check` with each block and place that may have this name, until it has an answer.
    #[inline]
    pub fn find<T>(&self, name: &[u8], check: impl Fn(usize, usize) -> Option<T>) -> Option<T> {
        for cell in self.probe(name) {
            let hint = cell.load(Ordering::Relaxed).checked_sub(1)? as usize;
            if let Some(answer) = check(hint >> PLACE_BITS, hint % (1 << PLACE_BITS)) {
                return Some(answer);
            }
        }
        None
    }

    pub fn insert(&self, name: &[u8], block_index: usize, place: usize) {
        let hint = (block_index << PLACE_BITS | place) as u32 + 1;
        for cell in self.probe(name) {
            if cell.compare_exchange(EMPTY, hint, Ordering::Relaxed, Ordering::Relaxed).is_ok() {
                return;
            }
        }
    }

    /// Lists the cells in the order in which a search for this name visits them.
    #[inline]
    fn probe(&self, name: &[u8]) -> impl Iterator<Item = &AtomicU32> {
        let first = hash(name) as usize;
        let mask = self.cells.len() - 1;
        (0..self.cells.len()).map(move |step| &self.cells[first.wrapping_add(step) & mask])
    }
}

/// Hashes the first 32 bytes of a name and its last 16, in products that do not wait for each other.
#[inline]
fn hash(name: &[u8]) -> u64 {
    const SEED: u128 = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835;
    let mixed = match name.len().checked_sub(16) {
        Some(last_offset) => {
            let head = mix(word_at(name, 0) ^ SEED);
            let middle = mix(word_at(name, last_offset.min(16)) ^ SEED.rotate_left(24));
            head ^ middle ^ mix(word_at(name, last_offset) ^ !SEED)
        }
        None => mix(short_word(name) ^ SEED),
    };
    mixed ^ mixed >> 32
}

/// Reads the 16 bytes from `offset` on.
#[inline(always)]
fn word_at(name: &[u8], offset: usize) -> u128 {
    name[offset..].first_chunk().map_or(0, |&bytes| u128::from_le_bytes(bytes))
}

/// Packs a name of fewer than 16 bytes into one word.
#[inline(always)]
fn short_word(name: &[u8]) -> u128 {
    match (name.first_chunk(), name.last_chunk()) {
        (Some(&head), Some(&tail)) => {
            u128::from(u64::from_le_bytes(head)) << 64 | u128::from(u64::from_le_bytes(tail))
        }
        _ => name.iter().fold(0, |word, &byte| word << 8 | u64::from(byte)).into(),
    }
}

/// Multiplies the halves of a word, and folds the halves of the product together.
#[inline(always)]
fn mix(word: u128) -> u64 {
    let product = (word >> 64) * u128::from(word as u64);
    product as u64 ^ (product >> 64) as u64
}
