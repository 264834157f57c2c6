//! The metric sets on a generation's page.

use gpu_counters_codegen::formula::Expr;
use gpu_counters_codegen::model::{Generation, RegisterChoice, ReportLayout};

use super::chips::{ChipSet, Chips};

pub struct Set<'a> {
    pub name: &'a str,
    pub guid: &'a str,
    pub layout: &'a ReportLayout,
    /// Each counter, with the chips that have it.
    pub counters: Vec<(&'a str, ChipSet)>,
    pub register_lists: Vec<RegisterList<'a>>,
}

pub struct RegisterList<'a> {
    pub kind: &'a str,
    pub writes: usize,
    pub condition: Option<Expr>,
    pub chips: ChipSet,
}

/// Lists a generation's sets. There are none unless it counts in sets.
pub fn all<'a>(generation: &'a Generation, chips: &Chips<'_>) -> Vec<Set<'a>> {
    let Some(sets) = &generation.sets else { return Vec::new() };
    let mut all = Vec::new();
    for (index, (named, set)) in generation.apis.iter().zip(&sets.sets).enumerate() {
        let members = generation.counters.iter().filter(|counter| counter.form(index).is_some());
        all.push(Set {
            name: &named.name,
            guid: &set.guid,
            layout: &sets.layouts[set.layout],
            counters: members
                .map(|counter| (counter.name.as_str(), chips.meeting(counter.condition.as_ref())))
                .collect(),
            register_lists: set
                .registers
                .iter()
                .map(|choice| register_list(choice, chips))
                .collect(),
        });
    }
    all
}

fn register_list<'a>(choice: &'a RegisterChoice, chips: &Chips<'_>) -> RegisterList<'a> {
    RegisterList {
        kind: &choice.kind,
        writes: choice.list.writes.len(),
        condition: choice.condition.as_ref().map(|condition| condition.resolved()),
        chips: chips.meeting(choice.condition.as_ref()),
    }
}
