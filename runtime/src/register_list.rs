//! The register writes that configure a metric set.

use core::fmt;

use crate::tables::rows::NONE;
use crate::tables::sets::ChoiceRow;
use crate::tables::table::Row;
use crate::{Counters, MetricSet, TopologyError};

/// The writes of one kind that configure a [`MetricSet`].
#[derive(Clone, Copy)]
pub struct RegisterList {
    kind: &'static str,
    runs: &'static [u32],
}

impl RegisterList {
    /// Returns its kind as the definitions spell it. A kernel may take each kind apart.
    pub fn kind(self) -> &'static str {
        self.kind
    }

    /// Lists each offset in bytes with its value. The order matters, and offsets repeat.
    pub fn writes(self) -> impl Iterator<Item = (u32, u32)> + Clone {
        let mut unread = self.runs;
        let runs = core::iter::from_fn(move || {
            let (&[offset, count], later) = unread.split_first_chunk()?;
            let values;
            (values, unread) = later.split_at_checked(count as usize)?;
            Some((offset, values))
        });
        runs.flat_map(|(offset, values)| values.iter().map(move |&value| (offset, value)))
    }
}

impl Counters {
    /// Returns the lists of writes that configure a set on this chip, with at most one of each kind.
    ///
    /// It fails if the choice of a list depends on a constant that is not known.
    pub fn register_lists(
        &self,
        set: MetricSet,
    ) -> Result<impl Iterator<Item = RegisterList> + Clone, TopologyError> {
        let tables = set.tables.sets.filter(|_| core::ptr::eq(set.tables, self.generation.tables));
        let tables = tables.ok_or(TopologyError::ForeignMetricSet { set })?;
        let choices = tables.choices.iter().filter(move |choice| choice.set == set.index);
        let applies = |choice: Row<ChoiceRow>| match choice.condition {
            NONE => Ok(true),
            formula => self.holds(formula),
        };
        choices.clone().try_for_each(|choice| applies(choice).map(drop))?;

        // Of the lists of one kind that apply, the last is used.
        let applying = choices.filter(move |&choice| applies(choice) == Ok(true)).enumerate();
        let is_last_of_kind = {
            let applying = applying.clone();
            move |&(position, choice): &(usize, Row<ChoiceRow>)| {
                let mut others = applying.clone();
                !others.any(|(later, other)| later > position && other.name() == choice.name())
            }
        };
        Ok(applying.filter(is_last_of_kind).map(move |(_, choice)| RegisterList {
            kind: choice.name(),
            runs: tables.register_lists.get(choice.list.into()).map_or(&[], Row::words),
        }))
    }
}

impl fmt::Debug for RegisterList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({} writes)", self.kind, self.writes().count())
    }
}
