//! A generation's hash table of names, with open addressing.
//!
//! The hash ignores letter case. A numbered hardware name is hashed without its number, so an
//! event takes two cells however many instances it has.

/// What a name stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Counter(u16),
    FormerName(u16),
    /// Block and event, named without an instance.
    Event(u8, u16),
    /// Block and event, named with an instance.
    Numbered(u8, u16),
}

const EMPTY: u32 = 0;
const TAG_SHIFT: u32 = 23;

impl Target {
    /// 14 bits of index, 7 of block, 2 of kind; the rest of a cell is a tag from the hash.
    fn encode(self) -> u32 {
        let (kind, block, index) = match self {
            Self::Counter(index) => (0, 0, index),
            Self::FormerName(index) => (1, 0, index),
            Self::Event(block, event) => (2, block, event),
            Self::Numbered(block, event) => (3, block, event),
        };
        kind << 21 | u32::from(block) << 14 | u32::from(index)
    }

    #[inline]
    fn decode(cell: u32) -> Self {
        let (block, index) = ((cell >> 14 & 0x7f) as u8, (cell & 0x3fff) as u16);
        match cell >> 21 & 3 {
            0 => Self::Counter(index),
            1 => Self::FormerName(index),
            2 => Self::Event(block, index),
            _ => Self::Numbered(block, index),
        }
    }
}

#[inline]
fn absorb(state: u64, text: &[u8]) -> u64 {
    let mix = |state: u64, word: u64| {
        let product = (state ^ (word | 0x2020_2020_2020_2020)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        product ^ product >> 32
    };
    let (words, rest) = text.as_chunks::<8>();
    let state = words.iter().fold(state, |state, &word| mix(state, u64::from_le_bytes(word)));
    let last = match text.last_chunk::<8>() {
        Some(&word) => u64::from_le_bytes(word),
        None => rest.iter().fold(0, |word, &byte| word << 8 | u64::from(byte)),
    };
    mix(state, last)
}

#[inline]
pub fn hash(name: &[u8]) -> u64 {
    absorb(0, name)
}

/// The hash of a numbered name, from what stands before and after the number.
#[inline]
pub fn hash_around(before: &[u8], after: &[u8]) -> u64 {
    absorb(absorb(1, before), after)
}

/// The first cell to look at, and the tag, which is never 0.
#[inline]
fn home(hash: u64, cells: usize) -> (usize, u32) {
    let cell = (hash >> 32).wrapping_mul(cells as u64) >> 32;
    (cell as usize, (hash as u32 & 0xff) + 1)
}

/// How many cells a table of so many names has. It grows in steps, to keep diffs small.
pub fn cells_for(names: usize) -> usize {
    (names * 3 / 2 + 1).next_multiple_of(128)
}

/// `cells` starts as zeros, and keeps an empty cell.
pub fn insert(cells: &mut [[u8; 4]], hash: u64, target: Target) {
    let (first, tag) = home(hash, cells.len());
    let (wrapped, onward) = cells.split_at_mut(first);
    let mut free = onward.iter_mut().chain(wrapped).filter(|cell| **cell == EMPTY.to_le_bytes());
    if let Some(cell) = free.next() {
        *cell = (tag << TAG_SHIFT | target.encode()).to_le_bytes();
    }
}

/// The first answer that `check` gives for the targets that may have this hash.
#[inline]
pub fn probe<T>(index: &[u8], hash: u64, mut check: impl FnMut(Target) -> Option<T>) -> Option<T> {
    let cells = index.as_chunks::<4>().0;
    let (mut at, tag) = home(hash, cells.len());
    loop {
        let cell = u32::from_le_bytes(*cells.get(at)?);
        if cell == EMPTY {
            return None;
        }
        if cell >> TAG_SHIFT == tag
            && let Some(found) = check(Target::decode(cell))
        {
            return Some(found);
        }
        at = if at + 1 == cells.len() { 0 } else { at + 1 };
    }
}
