//! The register lists of metric sets. Generations share many, so the catalog has each once.

use std::collections::HashSet;
use std::sync::Arc;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Serialize;

use crate::model::{self, Generation};

/// Writes that configure a metric set.
#[derive(Serialize, JsonSchema)]
pub(super) struct RegisterList<'a> {
    name: String,
    /// Each offset in bytes with its value. The order matters, and offsets repeat.
    writes: &'a [(u32, u32)],
}

/// The lists that some generations use, by their addresses.
pub(super) struct RegisterLists<'a>(IndexMap<*const model::RegisterList, RegisterList<'a>>);

impl<'a> RegisterLists<'a> {
    pub fn used_by(generations: &[&'a Generation]) -> Self {
        let with_sets = generations.iter().filter_map(|generation| generation.sets.as_ref());
        let choices = with_sets.flat_map(|sets| &sets.sets).flat_map(|set| &set.registers);
        let (mut lists, mut taken_names) = (IndexMap::new(), HashSet::new());
        for list in choices.map(|choice| &choice.list) {
            lists.entry(Arc::as_ptr(list)).or_insert_with(|| {
                // An overlay's list can have the name of a shipped one.
                let mut name = list.name.clone();
                while !taken_names.insert(name.clone()) {
                    name.push('\'');
                }
                RegisterList { name, writes: &list.writes }
            });
        }
        Self(lists)
    }

    /// Returns the name under which the catalog has a list.
    pub fn name_of(&self, list: &Arc<model::RegisterList>) -> String {
        self.0[&Arc::as_ptr(list)].name.clone()
    }

    pub fn into_vec(self) -> Vec<RegisterList<'a>> {
        self.0.into_values().collect()
    }
}
