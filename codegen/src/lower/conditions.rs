//! The conditions under which a chip has a counter or an erratum.

use gpu_counters::__private::NO_CONDITION;
use indexmap::IndexSet;

use super::formulas::Formulas;
use super::leak::leak;
use crate::model::{Formula, Generation};

pub(super) struct Conditions<'a>(IndexSet<&'a Formula>);

impl<'a> Conditions<'a> {
    pub fn of(generation: &'a Generation) -> Self {
        Self(generation.conditions())
    }

    /// Returns the number by which a row refers to its condition.
    pub fn place_of(&self, condition: Option<&Formula>) -> u8 {
        let place = condition.and_then(|condition| self.0.get_index_of(condition));
        place.map_or(NO_CONDITION, |place| place as u8)
    }

    /// Adds each condition to the topology formulas, and returns their rows there.
    pub fn lower(&self, formulas: &mut Formulas) -> &'static [u16] {
        leak(self.0.iter().map(|condition| formulas.add(condition)))
    }
}
