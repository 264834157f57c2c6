//! The metric sets on a generation's page.

use gpu_counters_codegen::formula::Expr;
use gpu_counters_codegen::model::{Generation, RegisterChoice, ReportLayout};

pub struct Set<'a> {
    pub name: &'a str,
    pub guid: &'a str,
    pub layout: &'a ReportLayout,
    pub counters: Vec<&'a str>,
    pub register_lists: Vec<RegisterList<'a>>,
}

pub struct RegisterList<'a> {
    pub kind: &'a str,
    pub writes: usize,
    pub condition: Option<Expr>,
}

/// Lists a generation's sets. There are none unless it counts in sets.
pub fn all(generation: &Generation) -> Vec<Set<'_>> {
    let Some(sets) = &generation.sets else { return Vec::new() };
    let mut all = Vec::new();
    for (index, (named, set)) in generation.apis.iter().zip(&sets.sets).enumerate() {
        let members = generation.counters.iter().filter(|counter| counter.form(index).is_some());
        all.push(Set {
            name: &named.name,
            guid: &set.guid,
            layout: &sets.layouts[set.layout],
            counters: members.map(|counter| counter.name.as_str()).collect(),
            register_lists: set.registers.iter().map(register_list).collect(),
        });
    }
    all
}

fn register_list(choice: &RegisterChoice) -> RegisterList<'_> {
    RegisterList {
        kind: &choice.kind,
        writes: choice.list.writes.len(),
        condition: choice.condition.as_ref().map(|condition| condition.resolved()),
    }
}
