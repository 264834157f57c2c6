//! Events, and hardware counters: one event on one instance of a block.

use core::fmt;

use crate::Block;
use crate::tables::pack::Row;
use crate::tables::pattern::Name;
use crate::tables::rows::{DESCRIPTION, EventRow, InstanceCount, NONE};

/// How the readings of several samples combine into one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rollup {
    /// They add up, as counts do.
    #[default]
    Sum,
    /// The least stands, as for a starting time.
    Min,
    /// The greatest stands, as for an ending time.
    Max,
    /// Their mean stands, as for a level.
    Mean,
}

impl Rollup {
    /// The roll-up as definitions spell it, such as `mean`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Sum => "sum",
            Self::Min => "min",
            Self::Max => "max",
            Self::Mean => "mean",
        }
    }
}

/// Something that a block can count. It displays as a formula names it: `TA.PERF_SEL_TA_BUSY`.
///
/// Its id may depend on the variant, so [`Counters::event_id`](crate::Counters::event_id) has it.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Event {
    pub(crate) block: Block,
    pub(crate) index: u16,
}

impl Event {
    /// Its place in the generation's table of events, which the stage filters of a block share.
    #[inline]
    pub(crate) fn row_index(self) -> usize {
        self.block.row().map_or(0, |row| usize::from(row.first_event)) + usize::from(self.index)
    }

    #[inline]
    pub(crate) fn row(self) -> Option<Row<EventRow, 4>> {
        self.block.tables.events.get(self.row_index())
    }

    fn part(self, part: usize) -> Option<&'static str> {
        self.row().map(|row| row.text(part)).filter(|text| !text.is_empty())
    }

    fn sibling(self, index: u16) -> Option<Self> {
        (index != NONE).then_some(Self { index, ..self })
    }

    /// The block that counts it.
    #[inline]
    pub fn block(self) -> Block {
        self.block
    }

    /// Its name within the block.
    pub fn name(self) -> &'static str {
        self.row().map_or("", Row::name)
    }

    /// Its name as a hardware counter without an instance, such as `TA_PERF_SEL_TA_BUSY`.
    pub fn full_name(self) -> impl fmt::Display {
        self.named(self.block.tables.single_pattern, 0)
    }

    fn named(self, pattern: &'static [u8], instance: u32) -> Name<'static> {
        Name { pattern, block: self.block.name(), instance, event: self.name() }
    }

    /// Its place among its block's events. It may differ between releases.
    #[inline]
    pub fn index(self) -> usize {
        self.index.into()
    }

    /// What it counts, where that is known and the `descriptions` feature is on.
    pub fn description(self) -> Option<&'static str> {
        self.part(DESCRIPTION)
    }

    /// The event that this is a second name for, or this one. Formulas read only canonical events.
    #[inline]
    pub fn canonical(self) -> Self {
        self.row().and_then(|row| self.sibling(row.same_as)).unwrap_or(self)
    }

    /// The mode that it is counted under, such as `HIGH_RES`.
    pub fn mode(self) -> Option<&'static str> {
        self.part(EventRow::MODE)
    }

    /// Under a mode it takes two adjacent slots: these are their events. The second gives the
    /// reading, and the first still gives its own.
    pub fn slot_pair(self) -> Option<[Self; 2]> {
        let [first, second] = self.row()?.pair;
        Some([self.sibling(first)?, self.sibling(second)?])
    }

    /// It shares a pass only with events of the same group, `None` being one.
    pub fn pass_group(self) -> Option<&'static str> {
        self.part(EventRow::PASS_GROUP)
    }

    /// How its samples combine.
    pub fn rollup(self) -> Rollup {
        self.row().map_or(Rollup::Sum, |row| row.rollup)
    }

    /// Whether a streamed reading is a signed change, and the level their running sum.
    pub fn is_signed_delta(self) -> bool {
        self.row().is_some_and(|row| row.signed_delta)
    }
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
    /// What it counts.
    #[inline]
    pub fn event(self) -> Event {
        self.event
    }

    /// The instance of the block, from 0.
    #[inline]
    pub fn instance(self) -> u32 {
        self.instance
    }
}

impl fmt::Display for HardwareCounter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let block = self.event.block;
        let pattern = match block.limits().instances {
            InstanceCount::Fixed(1) => block.tables.single_pattern,
            _ => block.tables.multiple_pattern,
        };
        self.event.named(pattern, self.instance).fmt(f)
    }
}

impl fmt::Debug for HardwareCounter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
