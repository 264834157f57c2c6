//! Metric sets: fixed configurations of the hardware, each with its own counters and formulas.

use core::fmt;
use core::hash::{Hash, Hasher};

use crate::tables::rows::GenerationTables;
use crate::tables::sets::{ANY_SET, NO_SET, SetRow};
use crate::tables::table::Row;
use crate::{Counter, Generation};

/// One configuration of hardware that [counts in sets](crate::Collection::Sets). It displays as its
/// name.
///
/// The set decides what each raw counter counts. So a public counter has a formula only within a
/// set, and two sets can have different formulas for it.
#[derive(Clone, Copy)]
pub struct MetricSet {
    pub(crate) tables: &'static GenerationTables,
    pub(crate) index: u8,
}

impl MetricSet {
    #[inline]
    pub(crate) fn row(self) -> Option<Row<SetRow>> {
        self.tables.sets?.sets.get(self.index.into())
    }

    /// Returns its name, such as `RenderBasic`.
    pub fn name(self) -> &'static str {
        self.row().map_or("", Row::name)
    }

    /// Returns the GUID under which a kernel and a recording know its configuration, as 36
    /// characters.
    pub fn guid(self) -> &'static str {
        self.row().map_or("", Row::detail)
    }

    /// Returns a small number that no other set of its generation has. The numbers rise in the
    /// order of the listing, and may differ between releases.
    pub fn index(self) -> usize {
        self.index.into()
    }

    /// Returns the same counter with the formula that it has in this set, or `None` if the set
    /// lacks it.
    pub fn counter(self, counter: Counter) -> Option<Counter> {
        let program = self.row()?.program_of(counter.index())?;
        core::ptr::eq(counter.tables, self.tables).then(|| counter.in_set(self.index, program))
    }

    fn all_of(tables: &'static GenerationTables) -> impl ExactSizeIterator<Item = Self> + Clone {
        let count = tables.sets.map_or(0, |sets| sets.sets.count());
        (0..count as u8).map(move |index| Self { tables, index })
    }

    pub(crate) fn at(tables: &'static GenerationTables, index: u8) -> Option<Self> {
        (index != NO_SET && index != ANY_SET).then_some(Self { tables, index })
    }
}

impl Generation {
    /// Lists its metric sets. There are none unless it [counts in sets](crate::Collection::Sets).
    pub fn metric_sets(self) -> impl ExactSizeIterator<Item = MetricSet> + Clone {
        MetricSet::all_of(self.tables)
    }

    /// Finds the metric set of that name, in any letter case.
    pub fn find_metric_set(self, name: &str) -> Option<MetricSet> {
        self.metric_sets().find(|set| set.name().eq_ignore_ascii_case(name))
    }
}

impl Counter {
    /// Returns the set whose formula it has.
    ///
    /// A counter that was found outside its sets has none. It can be listed and planned, but not
    /// evaluated. Its [`formula`](Self::formula) and [`inputs`](Self::inputs) are those of the
    /// first set that has it.
    pub fn metric_set(self) -> Option<MetricSet> {
        MetricSet::at(self.tables, self.set)
    }

    /// Lists the sets that have it.
    pub fn metric_sets(self) -> impl Iterator<Item = MetricSet> + Clone {
        MetricSet::all_of(self.tables).filter(move |set| set.counter(self).is_some())
    }
}

impl PartialEq for MetricSet {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index && core::ptr::eq(self.tables, other.tables)
    }
}

impl Eq for MetricSet {}

impl Hash for MetricSet {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.index.hash(state);
    }
}

impl fmt::Display for MetricSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for MetricSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
