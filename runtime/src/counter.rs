//! Public counters: formulas over events, with a name, a unit and a UUID.

use core::fmt;
use core::hash::{Hash, Hasher};

use crate::tables::pack::Row;
use crate::tables::program::{InputRow, Op, Program};
use crate::tables::rows::{CounterRow, DESCRIPTION, GenerationTables};
use crate::{Block, Event, HardwareCounter, Reduction, Unit};

/// A public counter, as one generation offers it through one API. It displays as its name.
#[derive(Clone, Copy)]
pub struct Counter {
    pub(crate) tables: &'static GenerationTables,
    pub(crate) row: Row<CounterRow, 6>,
    pub(crate) index: u16,
    pub(crate) api: u8,
}

impl Counter {
    /// Its name, such as `GPUBusy`.
    pub fn name(self) -> &'static str {
        self.row.name()
    }

    /// The names that it had before, oldest first. Lookup still takes them.
    pub fn former_names(self) -> impl Iterator<Item = &'static str> + Clone {
        self.tables.former_names.iter().filter(move |row| **row == self.index).map(Row::name)
    }

    /// A small number that no other counter of its generation has, rising in the order of the
    /// listing. It may differ between releases.
    #[inline]
    pub fn index(self) -> usize {
        self.index.into()
    }

    /// What it measures; empty without the `descriptions` feature.
    pub fn description(self) -> &'static str {
        self.row.text(DESCRIPTION)
    }

    /// The group that it is listed under, such as `Timing`.
    pub fn group(self) -> &'static str {
        self.row.text(CounterRow::GROUP)
    }

    /// The unit of its value.
    pub fn unit(self) -> Unit {
        self.row.unit
    }

    /// Its UUID, which is the same on every generation and in every release.
    pub fn uuid(self) -> Uuid {
        Uuid(self.row.uuid)
    }

    /// Whether it can be read around a range of work.
    pub fn is_discrete(self) -> bool {
        self.row.discrete
    }

    /// Whether it can be sampled over time through this API.
    pub fn is_streaming(self) -> bool {
        self.row.streaming && self.tables.apis.get(self.api.into()).is_some_and(|api| api.streaming)
    }

    /// What its formula reads. An event comes twice where the formula takes two parts of it.
    pub fn inputs(self) -> impl ExactSizeIterator<Item = Input> + Clone {
        self.program().inputs.iter().map(move |&bytes| self.input(InputRow::decode(bytes)))
    }

    /// The reduction and its event, where the formula is nothing but `sum(EVENT)` or the like.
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
        let part = |part| self.row.bytes(part);
        Program::new(
            part(CounterRow::INPUTS),
            part(CounterRow::OPERATIONS),
            part(CounterRow::NUMBERS),
        )
    }

    #[inline]
    pub(crate) fn input(self, row: InputRow) -> Input {
        let block = Block { tables: self.tables, api: self.api, index: row.block as u8 };
        Input { event: Event { block, index: row.event }, start: row.start, end: row.end }
    }

    fn key(self) -> (*const GenerationTables, u16, u8) {
        (self.tables, self.index, self.api)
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
    /// The event.
    #[inline]
    pub fn event(self) -> Event {
        self.event
    }

    /// Whether the formula takes every instance, and not one or a slice.
    #[inline]
    pub fn is_whole(self) -> bool {
        self.end == InputRow::ALL
    }
}

/// A counter of either kind. It displays as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum AnyCounter {
    /// A formula over events.
    Public(Counter),
    /// One event on one instance.
    Hardware(HardwareCounter),
}

impl From<Counter> for AnyCounter {
    fn from(counter: Counter) -> Self {
        Self::Public(counter)
    }
}

impl From<HardwareCounter> for AnyCounter {
    fn from(counter: HardwareCounter) -> Self {
        Self::Hardware(counter)
    }
}

impl<T: Copy + Into<AnyCounter>> From<&T> for AnyCounter {
    fn from(counter: &T) -> Self {
        (*counter).into()
    }
}

impl fmt::Display for AnyCounter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Public(counter) => counter.fmt(f),
            Self::Hardware(counter) => counter.fmt(f),
        }
    }
}

/// The name of a public counter as a generated constant, so that a misspelt one fails to compile.
///
/// ```compile_fail
/// let name = gpu_counters::names::GPUBussy;
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CounterName(&'static str);

impl CounterName {
    #[doc(hidden)]
    pub const fn new(name: &'static str) -> Self {
        Self(name)
    }

    /// The name as text.
    pub const fn as_str(self) -> &'static str {
        self.0
    }
}

impl fmt::Display for CounterName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0)
    }
}

/// A public counter's UUID. It displays in the usual form with hyphens.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Uuid([u8; 16]);

impl Uuid {
    /// The UUID with these bytes, in the order in which they are written.
    pub const fn from_bytes(bytes: [u8; 16]) -> Self {
        Self(bytes)
    }

    /// Its bytes, in the order in which they are written.
    pub const fn to_bytes(self) -> [u8; 16] {
        self.0
    }
}

impl fmt::Display for Uuid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().enumerate().try_for_each(|(index, byte)| {
            let hyphen = if matches!(index, 4 | 6 | 8 | 10) { "-" } else { "" };
            write!(f, "{hyphen}{byte:02x}")
        })
    }
}

impl fmt::Debug for Uuid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
