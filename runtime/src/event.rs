//! Events, and hardware counters: one event on one instance of a block.

use core::fmt;

use crate::tables::pattern::Name;
use crate::tables::rows::{EventRow, NONE};
use crate::tables::table::{Row, Table};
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
    /// Lists its events: those that the definitions declare, in their order, and then the rest of
    /// the [full list](crate::Catalog::with_all_events), where the catalog has it. A chip may
    /// [lack](crate::Counters::has_event) some of them.
    pub fn events(self) -> impl ExactSizeIterator<Item = Event> + Clone {
        (0..self.event_count() as u16).map(move |index| Event { block: self, index })
    }

    /// Returns the events that only the full list has.
    #[inline]
    fn listed(self) -> &'static Table<EventRow> {
        self.tables.event_lists.get(self.unfiltered().index()).unwrap_or(&Table::EMPTY)
    }

    #[inline]
    fn event_count(self) -> usize {
        usize::from(self.fields().events) + self.listed().count()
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
        let (declared, listed) = (usize::from(self.fields().events), self.listed());
        let end_row = first_row + declared + usize::from(self.fields().aliases);
        let mut own_rows = self.tables.events.tagged(first_row..end_row, tag);
        let mut listed_rows = listed.tagged(0..listed.count(), tag);
        core::iter::from_fn(move || {
            let index = match own_rows.next() {
                Some(row) if row < first_row + declared => row - first_row,
                Some(alias_row) => alias_row - first_row + listed.count(),
                None => declared + listed_rows.next()?,
            };
            Some(Event { block: self, index: index as u16 })
        })
    }
}

impl Event {
    /// Returns its table and its row there. A block's indices go to its declared events, then to
    /// those that only the full list has, and then to its aliases.
    #[inline]
    fn place(self) -> (&'static Table<EventRow>, usize) {
        let tables = self.block.tables;
        let row = tables.event_index.first_row(self.block.index()) + self.index();
        let Some(past_declared) = self.index.checked_sub(self.block.fields().events) else {
            return (&tables.events, row);
        };
        let listed = self.block.listed();
        match usize::from(past_declared) {
            listed_row if listed_row < listed.count() => (listed, listed_row),
            _ => (&tables.events, row - listed.count()),
        }
    }

    #[inline]
    pub(crate) fn row(self) -> Option<Row<EventRow>> {
        let (table, row) = self.place();
        table.get(row)
    }

    #[inline]
    pub(crate) fn fields(self) -> Option<&'static EventRow> {
        let (table, row) = self.place();
        table.fields(row)
    }

    #[inline]
    fn row_with_parts(self) -> Option<Row<EventRow>> {
        let (table, row) = self.place();
        table.get_with_parts(row)
    }

    /// Returns the id that selects it on the default variant, and each other variant on which it
    /// has another. An id is `ABSENT` where the variant lacks the event.
    pub(crate) fn ids(self) -> (u32, &'static [[u32; 2]]) {
        let counted = self.slot_pair().map_or(self.canonical(), |[first, _]| first);
        let default_id = counted.fields().map_or(0, |fields| fields.id);
        let words = counted.row_with_parts().map_or(&[][..], Row::words);
        (default_id, words.as_chunks().0)
    }

    /// Returns the id that selects it on a variant, or `ABSENT`.
    pub(crate) fn id_on(self, variant: u16) -> u32 {
        let (default_id, others) = self.ids();
        let of_variant = others.iter().find(|[other, _]| *other == u32::from(variant));
        of_variant.map_or(default_id, |&[_, id]| id)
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
        self.index() >= self.block.event_count()
    }

    /// Returns the pass group and the mode. Each is empty where the event has none.
    fn pass_group_and_mode(self) -> (&'static str, &'static str) {
        let row = self.row_with_parts();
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

    /// Returns the parts of its name.
    #[doc(hidden)]
    pub fn name_parts(self) -> Name<'static> {
        let block = self.event.block;
        let tables = block.tables;
        let pattern =
            if block.is_single() { tables.single_pattern } else { tables.multiple_pattern };
        self.event.named(pattern, self.instance)
    }
}

impl fmt::Display for HardwareCounter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name_parts().fmt(f)
    }
}

impl fmt::Debug for HardwareCounter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
