//! Where each block's events are, and how other rows refer to them.
//!
//! An event's *place* is its position among its block's events, so it changes when an event is
//! added before it. Programs and other rows therefore refer to an event by a *key*, a small number
//! that the generator takes from a hash of the event's name. A new event then changes only this
//! index, and not every program that reads a later event.

/// The first two lists have an entry for each block. Stage filters repeat that of their block.
#[derive(Clone, Copy, PartialEq)]
pub struct EventIndex {
    /// The row of the block's first event in the table of events.
    pub first_rows: &'static [u16],
    /// Where the block's part of `places` begins.
    pub first_keys: &'static [u16],
    /// For each key of each block, the place of the event. Keys that no event has hold 0.
    pub places: &'static [u16],
}

impl EventIndex {
    pub const EMPTY: Self = Self { first_rows: &[], first_keys: &[], places: &[] };

    #[inline]
    pub fn first_row(&self, block: usize) -> usize {
        self.first_rows.get(block).map_or(0, |&row| row.into())
    }

    /// Returns the place of the block's event that has this key.
    #[inline(always)]
    pub fn place(&self, block: usize, key: u16) -> Option<u16> {
        let first_key = usize::from(*self.first_keys.get(block)?);
        self.places.get(first_key + usize::from(key)).copied()
    }
}
