//! Events, and hardware counters: one event on one instance of a block.

use core::fmt;

use crate::tables::pattern::Name;
use crate::tables::rows::{EventRow, NONE};
use crate::tables::table::Row;
use crate::tables::tag;
use crate::{Block, Rollup};

/// Something that a block can count. It displays as a formula names it: `TA.PERF_SEL_TA_BUSY`.
///
/// Its id may depend on the variant, so [`Counters::event_id`](crate::Counters::event_id) has it.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Event {
    pub(crate) block: Block,
    pub(crate) index: u16,
}

impl Block {
    /// Lists its events, in the order of the definitions.
    pub fn events(self) -> impl ExactSizeIterator<Item = Event> + Clone {
        (0..self.fields().events).map(move |index| Event { block: self, index })
    }

    /// Finds the event that has exactly this name within the block.
    pub fn event(self, name: &str) -> Option<Event> {
        let mut candidates = self.events_tagged(tag::of(name.as_bytes()));
        candidates.find(|event| !event.is_alias() && event.name() == name)
    }

    /// Lists the events and aliases whose names have this tag.
    #[inline]
    pub(crate) fn events_tagged(self, tag: u8) -> impl Iterator<Item = Event> {
        let first_row = self.tables.event_index.first_row(self.index());
        let row_count = usize::from(self.fields().events) + usize::from(self.fields().aliases);
        let rows = self.tables.events.tagged(first_row..first_row + row_count, tag);
        rows.map(move |row| Event { block: self, index: (row - first_row) as u16 })
    }
}

impl Event {
    /// Returns its row in the generation's table of events. The stage filters of a block share it.
    #[inline]
    fn row_index(self) -> usize {
        self.block.tables.event_index.first_row(self.block.index()) + self.index()
    }

    #[inline]
    pub(crate) fn row(self) -> Option<Row<EventRow>> {
        self.block.tables.events.get(self.row_index())
    }

    #[inline]
    pub(crate) fn fields(self) -> Option<&'static EventRow> {
        self.block.tables.events.fields(self.row_index())
    }

    /// Returns the event of the same block that has this key.
    #[inline]
    pub(crate) fn sibling(self, key: u16) -> Option<Self> {
        if key == NONE {
            return None;
        }
        let index = self.block.tables.event_index.place(self.block.index(), key)?;
        Some(Self { index, ..self })
    }

    /// Returns whether this is the row of an alias. Lookup never hands out such an event.
    #[inline]
    pub(crate) fn is_alias(self) -> bool {
        self.index >= self.block.fields().events
    }

    /// Returns the pass group and the mode. Each is empty where the event has none.
    fn pass_group_and_mode(self) -> (&'static str, &'static str) {
        // Few events have either, and the planner asks each of them, so the text is found last.
        let has_detail = self.block.tables.events.has_detail(self.row_index());
        let row = if has_detail { self.row() } else { None };
        let split = row.and_then(|row| row.detail().split_at_checked(row.pass_group_size.into()));
        split.unwrap_or_default()
    }

    /// Returns the block that counts it.
    #[inline]
    pub fn block(self) -> Block {
        self.block
    }

    /// Returns its name within the block.
    pub fn name(self) -> &'static str {
        self.row().map_or("", Row::name)
    }

    /// Returns its name as a hardware counter without an instance, such as `TA_PERF_SEL_TA_BUSY`.
    pub fn full_name(self) -> impl fmt::Display {
        self.named(self.block.tables.single_pattern, 0)
    }

    fn named(self, pattern: &'static [u8], instance: u32) -> Name<'static> {
        Name { pattern, block: self.block.name(), instance, event: self.name() }
    }

    /// Returns its place among its block's events. The place may differ between releases.
    #[inline]
    pub fn index(self) -> usize {
        self.index.into()
    }

    /// Returns what it counts, where the definitions say so and the `descriptions` feature is on.
    pub fn description(self) -> Option<&'static str> {
        non_empty(self.row()?.description())
    }

    /// Returns the event that this one is a second name for, or else this event. Formulas read
    /// only canonical events.
    #[inline]
    pub fn canonical(self) -> Self {
        self.fields().and_then(|fields| self.sibling(fields.same_as)).unwrap_or(self)
    }

    /// Returns the mode that it is counted under, such as `HIGH_RES`.
    pub fn mode(self) -> Option<&'static str> {
        let (_, mode) = self.pass_group_and_mode();
        non_empty(mode)
    }

    /// Returns the events of the two adjacent slots that an event under a mode takes. The second
    /// slot gives this event's reading, and the first still gives the reading of its own event.
    pub fn slot_pair(self) -> Option<[Self; 2]> {
        let [first, second] = self.fields()?.pair;
        Some([self.sibling(first)?, self.sibling(second)?])
    }

    /// Returns its pass group. An event shares a pass only with events of the same group, and all
    /// events without a group count as one group.
    pub fn pass_group(self) -> Option<&'static str> {
        let (pass_group, _) = self.pass_group_and_mode();
        non_empty(pass_group)
    }

    /// Returns how its samples combine.
    pub fn rollup(self) -> Rollup {
        self.fields().map_or(Rollup::Sum, |fields| fields.rollup)
    }

    /// Returns whether a streamed reading is a signed change. The level is then their running sum.
    pub fn is_signed_delta(self) -> bool {
        self.fields().is_some_and(|fields| fields.signed_delta)
    }
}

fn non_empty(text: &'static str) -> Option<&'static str> {
    (!text.is_empty()).then_some(text)
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.block.name(), self.name())
    }
}

impl fmt::Debug for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// One event on one instance of a block. It displays as its name: `TA12_PERF_SEL_TA_BUSY`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct HardwareCounter {
    pub(crate) event: Event,
    pub(crate) instance: u32,
}

impl HardwareCounter {
    /// Returns the event that it counts.
    #[inline]
    pub fn event(self) -> Event {
        self.event
    }

    /// Returns the instance of the block, counted from 0.
    #[inline]
    pub fn instance(self) -> u32 {
        self.instance
    }
}

impl fmt::Display for HardwareCounter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let block = self.event.block;
        let tables = block.tables;
        let pattern =
            if block.is_single() { tables.single_pattern } else { tables.multiple_pattern };
        self.event.named(pattern, self.instance).fmt(f)
    }
}

impl fmt::Debug for HardwareCounter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
