//! One generation, with all that it inherits.

use std::sync::Arc;

use gpu_counters::{Collection, Counter as CompiledCounter, Counters};
use indexmap::{IndexMap, IndexSet};

use super::block::Block;
use super::counter::{Counter, Example, Written};
use super::device::{Asic, Variant};
use super::doubt::Doubt;
use super::formula::{Formula, Symbol};
use super::full_list::FullList;
use super::names::fill;
use super::registers::Registers;
use super::sets::MetricSets;
use crate::formula::Reference;

/// Whatever differs by API is a list in the order of `apis`.
#[derive(Default, PartialEq)]
pub struct Generation {
    pub name: String,
    pub title: String,
    pub extends: Option<String>,
    /// Whether an overlay has added or changed it.
    pub is_named_by_overlay: bool,
    /// The generation that lists its devices, under a chip of its name.
    pub chip_of: Option<String>,
    pub vendor: u32,
    pub collection: Collection,
    /// Its APIs. Where it has [`sets`](Self::sets), each set stands here in the place of an API.
    pub apis: Vec<Api>,
    /// `None` unless it counts in sets.
    pub sets: Option<MetricSets>,
    /// The groups that its counters can have, in the order of listings.
    pub groups: Vec<String>,
    /// The patterns of hardware names, as the runtime keeps them: first for a block of one
    /// instance, then for a block of several.
    pub patterns: [Vec<u8>; 2],
    pub staged_event_limit: Option<usize>,
    /// A block's stage filters follow it.
    pub blocks: Vec<Block>,
    /// The counters are sorted by group.
    pub counters: Vec<Counter>,
    /// The acknowledged doubts, in the order of their files.
    pub doubts: Vec<Doubt>,
    /// The formula of each helper and counter, by API.
    pub formulas: IndexMap<String, Vec<Option<Arc<Written>>>>,
    /// Each derived constant and its formula. A constant comes after those that it reads.
    pub topology: Vec<(usize, Formula)>,
    /// The first variant is `default`.
    pub variants: Vec<Variant>,
    pub asics: Vec<Asic>,
    /// `None` where no block has register facts.
    pub registers: Option<Registers>,
    /// `None` where no block has a list.
    pub full_list: Option<FullList>,
    /// Empty where the generation has an error, since its tables could then not be built.
    pub(crate) examples: Vec<Example>,
}

impl Generation {
    /// Finds an entry of `apis`, which may be a metric set.
    pub fn api(&self, name: &str) -> Option<usize> {
        self.apis.iter().position(|api| api.name == name)
    }

    /// Lists the APIs that lookup takes. Unlike `apis`, it never has a metric set.
    pub fn offered_apis(&self) -> Vec<&str> {
        match &self.sets {
            Some(sets) => vec![&sets.api],
            None => self.apis.iter().map(|api| api.name.as_str()).collect(),
        }
    }

    /// Finds the entry of `apis` whose formula a counter of the runtime has.
    pub fn api_of(&self, counters: &Counters, counter: CompiledCounter) -> Option<usize> {
        let set = counter.metric_set().or_else(|| counter.metric_sets().next());
        self.api(set.map_or(counters.api(), |set| set.name()))
    }

    /// Lists the distinct conditions of its counters and of all errata.
    pub fn conditions(&self) -> IndexSet<&Formula> {
        let events = self.all_blocks().iter().flat_map(|block| block.events.values());
        let of_events = events.flat_map(|event| &event.errata);
        let errata = self.counters.iter().flat_map(|counter| &counter.errata).chain(of_events);
        let of_counters = self.counters.iter().map(|counter| &counter.condition);
        of_counters.chain(errata.map(|erratum| &erratum.condition)).flatten().collect()
    }

    /// Returns its blocks, and then those that only the full list has.
    pub fn all_blocks(&self) -> &[Block] {
        self.full_list.as_ref().map_or(&self.blocks, |list| &list.blocks)
    }

    pub fn counter(&self, name: &str) -> Option<&Counter> {
        self.counters.iter().find(|counter| counter.name == name)
    }

    /// Returns the doubts that are stated about a counter on an API.
    pub fn doubts_about(&self, counter: &str, api: usize) -> impl Iterator<Item = &Doubt> {
        let holds = move |doubt: &&Doubt| doubt.counter == counter && doubt.apis.contains(&api);
        self.doubts.iter().filter(holds)
    }

    /// Returns the patterns of hardware names as an author writes them.
    pub fn hardware_names(&self) -> [String; 2] {
        let (single, _) = fill(&self.patterns[0], "{block}", "{event}");
        let (before, after) = fill(&self.patterns[1], "{block}", "{event}");
        [single, format!("{before}{{instance}}{after}")]
    }

    /// Returns the formula that a helper or a counter has on an API.
    pub fn written(&self, name: &str, api: usize) -> Option<&Written> {
        self.formulas.get(name)?.get(api)?.as_deref()
    }

    /// Lists a counter's formula on one API, and those of the helpers and counters that it leads to.
    pub fn formulas_used(&self, counter: &str, api: usize) -> impl Iterator<Item = &Written> {
        self.names_used(counter, api).into_iter().filter_map(move |name| self.written(name, api))
    }

    /// Returns a counter's name, and every name that its formula leads to on one API: those of
    /// helpers, counters and constants. It is empty where no helper or counter has that name.
    ///
    /// It follows the written formulas, because a checked one drops the name in `sum(NAME)` where
    /// that is one event.
    pub fn names_used(&self, counter: &str, api: usize) -> IndexSet<&str> {
        let mut names = IndexSet::new();
        names.extend(self.formulas.get_key_value(counter).map(|(name, _)| name.as_str()));
        let mut visited = 0;
        while let Some(&name) = names.get_index(visited) {
            visited += 1;
            let Some(written) = self.written(name, api) else { continue };
            for leaf in written.expr.leaves() {
                let Reference::Name(used) = leaf else { continue };
                let is_length = written.keeps_duration && used == Symbol::DURATION_NAME;
                if !is_length {
                    names.insert(used.as_str());
                }
            }
        }
        names
    }
}

#[derive(PartialEq)]
pub struct Api {
    pub name: String,
    pub streaming: bool,
}
