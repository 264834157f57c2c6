//! Decides which rows of the table of counters a lookup shows, and makes their handles.

use crate::Counter;
use crate::tables::rows::{CounterRow, GenerationTables, has_api};
use crate::tables::sets::{ANY_SET, NO_SET, SetRow};
use crate::tables::table::Row;

/// The part of a [`Counters`](crate::Counters) that a listing needs. It is small, so that an
/// iterator can own it.
#[derive(Clone, Copy)]
pub(crate) struct Offer {
    tables: &'static GenerationTables,
    api: u8,
    /// The set that the counters are narrowed to, with its index.
    set: Option<(u8, Row<SetRow>)>,
    false_conditions: u128,
}

impl Offer {
    #[inline]
    pub fn new(
        tables: &'static GenerationTables,
        api: u8,
        set: u8,
        false_conditions: u128,
    ) -> Self {
        let sets = tables.sets.filter(|_| set != NO_SET);
        let set = sets.and_then(|sets| Some((set, sets.sets.get(set.into())?)));
        Self { tables, api, set, false_conditions }
    }

    /// Returns the offer without regard to the counters' conditions.
    pub fn on_any_chip(self) -> Self {
        Self { false_conditions: 0, ..self }
    }

    /// Tells whether a condition is known to be false.
    #[inline]
    pub fn is_false(self, condition: u8) -> bool {
        self.false_conditions.checked_shr(condition.into()).is_some_and(|bits| bits & 1 == 1)
    }

    /// Returns the counter of a row, if it is offered.
    #[inline]
    pub fn counter(self, index: usize, row: Row<CounterRow>) -> Option<Counter> {
        if !has_api(row.apis, self.api) || self.is_false(row.condition) {
            return None;
        }
        let counter = Counter::new(self.tables, self.api, index, row);
        Some(match self.set {
            Some((set, set_row)) => counter.in_set(set, set_row.program_of(index)?),
            None if self.tables.sets.is_some() => {
                counter.in_set(ANY_SET, *row.words().first()? as u16)
            }
            None => counter,
        })
    }

    pub fn all(self) -> impl Iterator<Item = Counter> + Clone {
        let rows = self.tables.counters.iter().enumerate();
        rows.filter_map(move |(index, row)| self.counter(index, row))
    }
}
