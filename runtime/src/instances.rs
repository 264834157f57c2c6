//! Which instances of each block exist on the chip that is really there.

use core::ops::Range;

use crate::tables::limits::{BLOCKS, INSTANCES};

/// The room for the masks of all blocks together. Only a mask with holes takes any of it.
const MASK_WORDS: usize = 2 * INSTANCES as usize / 64;

/// Instances of a block that are present.
#[derive(Clone, Copy, Debug)]
pub struct Instances<'a> {
    start: u32,
    end: u32,
    /// Empty where `start..end` has no holes.
    mask: &'a [u64],
}

impl<'a> Instances<'a> {
    /// Returns whether that instance is among them.
    #[inline]
    pub fn contains(&self, instance: u32) -> bool {
        let marked = |word: &u64| word >> (instance % 64) & 1 == 1;
        (self.start..self.end).contains(&instance)
            && (self.mask.is_empty() || self.mask.get(instance as usize / 64).is_some_and(marked))
    }

    /// Lists their numbers in rising order.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = u32> + Clone + use<'a> {
        let set = *self;
        (set.start..set.end).filter(move |&instance| set.contains(instance))
    }

    /// Returns how many they are.
    #[inline]
    pub fn len(&self) -> usize {
        self.contiguous().map_or_else(|| self.iter().count(), |range| range.len())
    }

    /// Returns whether there is none.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.iter().next().is_none()
    }

    /// Returns them as a range, where they have no holes.
    #[inline]
    pub(crate) fn contiguous(&self) -> Option<Range<usize>> {
        self.mask.is_empty().then_some(self.start as usize..self.end as usize)
    }

    /// Tests quickly whether two sets are the same. It can answer false for two that are.
    #[inline]
    pub(crate) fn is_surely(self, other: Self) -> bool {
        let no_holes = self.mask.is_empty() && other.mask.is_empty();
        (self.start, self.end) == (other.start, other.end)
            && (no_holes || core::ptr::eq(self.mask, other.mask))
    }

    /// Keeps the instances that are in `start..end`.
    #[inline]
    pub(crate) fn within(self, start: u32, end: u32) -> Self {
        let end = self.end.min(end);
        Self { start: self.start.max(start).min(end), end, mask: self.mask }
    }
}

#[derive(Clone, Copy, Default)]
struct BlockPresence {
    /// How many instances have a name, or 0 where that is not known.
    named: u16,
    /// One past the last instance that the caller says is present, or 0 where the caller has not said.
    stated_end: u16,
    /// The same where the caller has not said: `named`, or fewer in counters fitted to the chip.
    default_end: u16,
    mask_start: u8,
    mask_words: u8,
}

/// The instances of every block. A stage filter has those of its unfiltered block.
///
/// Taking an index modulo `BLOCKS` changes nothing, and shows the compiler that it cannot panic.
#[derive(Clone)]
pub(crate) struct Presence {
    blocks: [BlockPresence; BLOCKS],
    masks: [u64; MASK_WORDS],
    /// A block whose instances the caller has not stated has those that the topology gives it.
    pub(crate) is_fitted: bool,
}

impl Presence {
    pub(crate) fn new() -> Self {
        Self {
            blocks: [BlockPresence::default(); BLOCKS],
            masks: [0; MASK_WORDS],
            is_fitted: false,
        }
    }

    pub(crate) fn set_named(&mut self, block: usize, count: u16) {
        self.blocks[block % BLOCKS].named = count;
        self.set_default_end(block, count);
    }

    pub(crate) fn set_default_end(&mut self, block: usize, end: u16) {
        self.blocks[block % BLOCKS].default_end = end;
    }

    #[inline]
    pub(crate) fn named(&self, block: usize) -> Option<u32> {
        Some(self.blocks[block % BLOCKS].named.into()).filter(|&count| count > 0)
    }

    /// Returns the end and the mask that the caller has stated for a block. The end is 0 if none.
    pub(crate) fn stated(&self, block: usize) -> (u16, &[u64]) {
        let state = self.blocks[block % BLOCKS];
        (state.stated_end, self.mask(state))
    }

    pub(crate) fn stated_end(&self, block: usize) -> u16 {
        self.blocks[block % BLOCKS].stated_end
    }

    #[inline]
    pub(crate) fn present(&self, block: usize) -> Option<Instances<'_>> {
        let state = self.blocks[block % BLOCKS];
        let end = if state.stated_end > 0 { state.stated_end } else { state.default_end };
        (end > 0).then(|| Instances { start: 0, end: end.into(), mask: self.mask(state) })
    }

    /// Returns one past the last present instance, or 0 where one before it is absent.
    #[inline(always)]
    pub(crate) fn unbroken_end(&self, block: usize) -> u16 {
        match self.blocks[block % BLOCKS] {
            BlockPresence { mask_words: 1.., .. } => 0,
            BlockPresence { stated_end: 0, default_end, .. } => default_end,
            BlockPresence { stated_end, .. } => stated_end,
        }
    }

    #[inline]
    fn mask(&self, state: BlockPresence) -> &[u64] {
        let start = usize::from(state.mask_start);
        self.masks.get(start..start + usize::from(state.mask_words)).unwrap_or_default()
    }

    /// Returns a copy in which the block has the instances below `end` whose bit is set in `mask`,
    /// or all of those where `mask` is empty. Returns `None` where the masks would not fit.
    pub(crate) fn with(&self, block: usize, end: u16, mask: &[u64]) -> Option<Self> {
        let mut next = self.clone();
        next.blocks[block % BLOCKS].stated_end = end;
        let mut used = 0;
        for (index, state) in next.blocks.iter_mut().enumerate() {
            let words = if index == block { mask } else { self.mask(*state) };
            let place = next.masks.get_mut(used..used + words.len())?;
            // `copy_from_slice` would link a panic.
            place.iter_mut().zip(words).for_each(|(to, from)| *to = *from);
            (state.mask_start, state.mask_words) = (used as u8, words.len() as u8);
            used += words.len();
        }
        Some(next)
    }
}
