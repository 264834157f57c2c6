//! Public counters: formulas over events, with a name, a unit and a UUID.

use core::fmt;
use core::hash::{Hash, Hasher};

use crate::tables::program::{InputRow, Op, Program};
use crate::tables::rows::{CounterRow, GenerationTables};
use crate::tables::sets::NO_SET;
use crate::tables::table::{Row, Start};
use crate::{Block, Event, Level, Reduction, Trend, Unit, Uuid};

/// A public counter, as one generation offers it through one API. It displays as its name.
#[derive(Clone, Copy)]
pub struct Counter {
    pub(crate) tables: &'static GenerationTables,
    /// It is kept, so that evaluation need not search for the program. A counter of a metric set has
    /// the row of its program in the place of the words.
    start: Start,
    index: u16,
    pub(crate) api: u8,
    /// The index of its metric set, [`NO_SET`] or [`ANY_SET`](crate::tables::sets::ANY_SET).
    pub(crate) set: u8,
}

impl Counter {
    #[inline]
    pub(crate) fn new(
        tables: &'static GenerationTables,
        api: u8,
        index: usize,
        row: Row<CounterRow>,
    ) -> Self {
        Self { tables, start: row.start(), index: index as u16, api, set: NO_SET }
    }

    /// Returns the counter with the program that it has in a metric set.
    #[inline]
    pub(crate) fn in_set(self, set: u8, program: u16) -> Self {
        let Start(text, description, _) = self.start;
        Self { start: Start(text, description, program.into()), set, ..self }
    }

    #[inline(always)]
    fn row(self) -> Option<Row<CounterRow>> {
        self.tables.counters.get_at(self.index(), self.start)
    }

    #[inline]
    pub(crate) fn fields(self) -> &'static CounterRow {
        self.tables.counters.fields(self.index()).unwrap_or(&CounterRow::BLANK)
    }

    /// Returns its name, such as `GPUBusy`.
    pub fn name(self) -> &'static str {
        self.row().map_or("", Row::name)
    }

    /// Lists the names that it had before, oldest first. Lookup still takes them.
    pub fn former_names(self) -> impl Iterator<Item = &'static str> + Clone {
        let rows = self.tables.former_names.iter();
        rows.filter(move |row| row.detail() == self.name()).map(Row::name)
    }

    /// Returns a small number that no other counter of its generation has. The numbers rise in the
    /// order of the listing, and may differ between releases.
    #[inline]
    pub fn index(self) -> usize {
        self.index.into()
    }

    /// Returns what it measures, or an empty text without the `descriptions` feature.
    pub fn description(self) -> &'static str {
        self.row().map_or("", Row::description)
    }

    /// Returns the group that it is listed under, such as `Timing`.
    pub fn group(self) -> &'static str {
        self.row().map_or("", Row::detail)
    }

    /// Returns the unit of its value.
    pub fn unit(self) -> Unit {
        self.fields().unit
    }

    /// Returns whether a higher or a lower value is better, or `None` if neither is.
    pub fn trend(self) -> Option<Trend> {
        self.fields().trend
    }

    /// Returns its name for people, such as `GPU active cycles`, if the definitions give one.
    pub fn title(self) -> Option<&'static str> {
        let label = self.tables.labels?.get(self.index())?;
        Some(label.name()).filter(|title| !title.is_empty())
    }

    /// Returns whom it is meant for, if the definitions say.
    pub fn level(self) -> Option<Level> {
        self.tables.labels?.get(self.index())?.level
    }

    /// Returns its UUID, which is the same on every generation and in every release.
    pub fn uuid(self) -> Uuid {
        let [high, low] = self.fields().uuid;
        Uuid::from_bytes((u128::from(high) << 64 | u128::from(low)).to_be_bytes())
    }

    /// Returns whether it can be read around a range of work.
    pub fn is_discrete(self) -> bool {
        self.fields().discrete
    }

    /// Returns whether it can be sampled over time through this API.
    pub fn is_streaming(self) -> bool {
        let api = self.tables.apis.fields(self.api.into());
        self.fields().streaming && api.is_some_and(|api| api.streaming)
    }

    /// Lists what its formula reads. An event comes twice where the formula reads two different
    /// ranges of its instances.
    pub fn inputs(self) -> impl ExactSizeIterator<Item = Input> + Clone {
        self.program().inputs().map(move |row| self.input(row))
    }

    /// Returns whether its formula reads the sample's length, as that of a rate does. Give the
    /// length with [`Timed`](crate::Timed).
    #[inline]
    pub fn needs_duration(self) -> bool {
        self.fields().needs_duration
    }

    /// Returns the reduction and its event, where the formula is only `sum(EVENT)` or the like.
    #[doc(hidden)]
    pub fn as_reduction(self) -> Option<(Reduction, Event)> {
        let input = self.inputs().next().filter(|input| input.is_whole())?;
        let mut ops = self.program().ops();
        match (ops.next()?, ops.next()) {
            (Op::Reduce { by, .. }, None) => Some((by, input.event)),
            _ => None,
        }
    }

    #[doc(hidden)]
    #[inline(always)]
    pub fn program(self) -> Program {
        let words = match self.tables.sets {
            None => self.row().map(Row::words),
            Some(sets) => sets.programs.get(self.start.2 as usize).map(Row::words),
        };
        Program::new(words.unwrap_or_default(), &self.tables.event_index)
    }

    #[inline]
    pub(crate) fn input(self, row: InputRow) -> Input {
        let block = Block { tables: self.tables, api: self.api, index: row.block as u8 };
        Input { event: Event { block, index: row.event }, start: row.start, end: row.end }
    }

    fn key(self) -> (*const GenerationTables, u16, u8, u8) {
        (self.tables, self.index, self.api, self.set)
    }
}

impl PartialEq for Counter {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Eq for Counter {}

impl Hash for Counter {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.index.hash(state);
    }
}

impl Ord for Counter {
    fn cmp(&self, other: &Self) -> core::cmp::Ordering {
        self.key().cmp(&other.key())
    }
}

impl PartialOrd for Counter {
    fn partial_cmp(&self, other: &Self) -> Option<core::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Counter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Counter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// An event that a formula reads, on all instances of its block or on some.
///
/// [`Counters::instances_read`](crate::Counters::instances_read) says on which.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Input {
    pub(crate) event: Event,
    pub(crate) start: u16,
    pub(crate) end: u16,
}

impl Input {
    /// Returns the event.
    #[inline]
    pub fn event(self) -> Event {
        self.event
    }

    /// Returns whether the formula takes every instance, and not one or a slice.
    #[inline]
    pub fn is_whole(self) -> bool {
        self.end == InputRow::ALL
    }
}
