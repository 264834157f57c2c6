//! An ASIC's constants, together with the places that give them.

use indexmap::IndexSet;

use crate::diagnostic::{Span, Text};
use crate::load::schema::{self, items};
use crate::model::{self, Constants, Model};
use crate::resolve::Generation;

pub(super) struct Chip<'a> {
    pub name: &'a Text,
    pub stated: &'a schema::Asic,
    pub source: &'a Generation,
    pub constants: Constants<'a>,
}

/// Lists the ASICs that lookup does not refuse.
pub(super) fn supported<'a>(
    model: &'a Model,
    source: &'a Generation,
    generation: &'a model::Generation,
) -> Vec<Chip<'a>> {
    let mut chips = Vec::new();
    for ((name, stated), asic) in source.all_asics().zip(&generation.asics) {
        if asic.unsupported.is_none() {
            let constants = Constants::new(&model.constants, generation, asic.topology.clone());
            chips.push(Chip { name, stated, source, constants });
        }
    }
    chips
}

impl Chip<'_> {
    /// Says whether the ASIC or its generation leaves a constant to the caller.
    pub fn caller_supplies(&self, constant: usize) -> bool {
        let mut names =
            items(&self.stated.caller_supplies).iter().chain(&self.source.caller_supplies);
        names.any(|name| name.value == self.constants.name(constant))
    }

    /// Finds the number or the formula that gives a constant on this chip.
    pub fn place_of(&self, constant: usize) -> Option<Span> {
        let name = self.constants.name(constant);
        if self.constants.is_stated(constant) {
            let value = self.stated.topology.get(name).or(self.stated.added_topology.get(name));
            return value.map(|value| value.span);
        }
        self.source.topology.get(name).map(|formula| formula.0.span)
    }

    /// Finds the last place that has a part in the values of some constants. Files are read layer
    /// by layer, so it is in the highest layer that has.
    pub fn last_place_behind(&self, constants: impl IntoIterator<Item = usize>) -> Option<Span> {
        let mut involved = IndexSet::<usize>::from_iter(constants);
        let mut visited = 0;
        while let Some(&constant) = involved.get_index(visited) {
            if let Some(formula) = self.constants.formula_of(constant) {
                involved.extend(formula.constants());
            }
            visited += 1;
        }
        involved.into_iter().filter_map(|constant| self.place_of(constant)).max()
    }
}
