//! Everything that one generation states or inherits.

use std::collections::{HashMap, HashSet};

use super::claims::Kind;
use super::event_list::EventList;
use crate::diagnostic::{Span, Spanned, Text};
use crate::load::schema::registers::Registers;
use crate::load::schema::{
    Asic, Block, BlockMeanings, Bounds, Counter, Doubt, Formula, HardwareNames, List, Map,
    MetricSet, PerApi, Rule, Word,
};
use crate::model::Collection;

/// A definition, and the generation in which its formula was written.
#[derive(Clone)]
pub(crate) struct Defined<T> {
    pub entry: T,
    pub origin: String,
}

/// An entry of `doubts`, on one generation.
#[derive(Clone)]
pub(crate) struct StatedDoubt {
    pub keys: Doubt,
    /// The file speaks for these generations, so none of them inherits the entry.
    pub(super) generations_of_file: Vec<Text>,
    /// The generations through which this one has inherited it, this one included.
    pub heirs: Vec<String>,
}

/// Where a generation stands in its family. Generations are sorted by this.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Lineage {
    /// It or an ancestor states `chip_of`, so it comes after the generations that list devices.
    pub is_chip: bool,
    founder_layer: usize,
    pub founders_vendor: String,
    founder: String,
    pub ancestors: usize,
}

#[derive(Clone, Default)]
pub(crate) struct Generation {
    name: Option<Text>,
    pub(super) lineage: Lineage,
    /// The highest layer that says something about it.
    pub last_layer: usize,
    /// The files that name it, as opposed to those that it inherits from.
    pub(super) own_files: HashSet<u32>,
    pub extends: Option<Text>,
    pub chip_of: Option<Text>,
    pub title: Option<Text>,
    pub vendor: Option<Text>,
    pub offers: Option<List<Text>>,
    pub added_apis: Option<List<Text>>,
    pub collection: Option<Word<Collection>>,
    pub streaming_apis: Option<List<Text>>,
    pub hardware_names: Option<HardwareNames>,
    pub staged_event_limit: Option<Text>,
    pub topology: Map<Formula>,
    pub topology_bounds: Map<Bounds>,
    pub caller_supplies: Vec<Text>,
    pub blocks: Map<Block>,
    /// The places of the names of the events that an overlay has added to a lower layer's generation.
    pub(super) private_events: HashSet<Span>,
    pub event_lists: Map<EventList>,
    pub confirmed_ids: Map<Text>,
    /// The places, within lists, of the blocks and ids that have been taken from there.
    pub(super) taken: HashSet<Span>,
    /// The entries of `meanings`, each after those that it overrides.
    pub meanings: Vec<(Text, BlockMeanings)>,
    pub doubts: Vec<StatedDoubt>,
    pub helpers: Map<Defined<PerApi<Formula>>>,
    pub counters: Map<Defined<Counter>>,
    pub rules: Map<Rule>,
    /// The counters that the rules make. An entry of `counters` overrides one by key.
    pub ruled: Map<Counter>,
    /// The names that no rule may use, because an overlay has its own definition under them.
    pub(super) kept_from_rules: HashSet<Text>,
    pub metric_sets: Map<MetricSet>,
    pub variants: Map<Map<Map<Spanned<u32>>>>,
    /// The variants that only a full list names.
    pub variants_of_lists: HashSet<Text>,
    pub asics: Map<Asic>,
    /// The ASICs whose name an overlay has taken. They keep their devices.
    pub(super) hidden_asics: Vec<(Text, Asic)>,
    pub registers: Registers,
    /// Where each setting was last stated.
    pub(super) settings: HashMap<String, Span>,
}

/// Returns the place of a key of a map.
pub(super) fn key_span<T>(map: &Map<T>, name: &str) -> Option<Span> {
    map.get_key_value(name).map(|(key, _)| key.span)
}

impl Generation {
    /// Starts a generation with what it inherits from its parent.
    pub(super) fn new(name: &Text, layer: usize, parent: Option<&Self>) -> Self {
        let lineage = match parent.map(|parent| parent.lineage.clone()) {
            Some(lineage) => Lineage { ancestors: lineage.ancestors + 1, ..lineage },
            None => {
                Lineage { founder_layer: layer, founder: name.to_string(), ..Lineage::default() }
            }
        };
        let mut inherited = parent.cloned().unwrap_or_default();
        inherited
            .settings
            .retain(|key, _| key != "title" && key != "chip_of" && !key.starts_with("variants."));
        for list in inherited.event_lists.values_mut() {
            *list = list.inherited();
        }
        inherited.doubts.retain(|doubt| !doubt.generations_of_file.contains(name));
        for doubt in &mut inherited.doubts {
            doubt.heirs.push(name.to_string());
        }
        Self {
            name: Some(name.clone()),
            lineage,
            own_files: HashSet::new(),
            confirmed_ids: Map::new(),
            extends: None,
            chip_of: None,
            title: None,
            variants: Map::new(),
            variants_of_lists: HashSet::new(),
            asics: Map::new(),
            hidden_asics: Vec::new(),
            ..inherited
        }
    }

    pub fn name(&self) -> &Text {
        self.name.as_ref().expect("`new` gives every generation its name")
    }

    /// Says whether something was written for this generation, and not for an ancestor.
    pub fn is_own(&self, place: Span) -> bool {
        self.own_files.contains(&place.file)
    }

    /// Says whether a key of a block's `events` is a name that an overlay has added.
    pub fn is_private_event(&self, name: &Text) -> bool {
        self.private_events.contains(&name.span)
    }

    /// Names the chips of a variant for a message.
    pub fn chips_of(&self, variant: &str) -> String {
        match variant {
            "default" => self.name().to_string(),
            _ => format!("the variant `{variant}` of {}", self.name()),
        }
    }

    /// Finds where a setting, such as `offers`, was last stated.
    pub fn place_of_setting(&self, key: &str) -> Option<Span> {
        self.settings.get(key).copied()
    }

    pub fn collection(&self) -> Collection {
        self.collection.map(|word| word.value).unwrap_or_default()
    }

    /// Lists each public counter once: those with an entry, then those that only a rule makes.
    pub fn counter_names(&self) -> impl Iterator<Item = &Text> {
        let only_ruled = self.ruled.keys().filter(|name| !self.counters.contains_key(*name));
        self.counters.keys().chain(only_ruled)
    }

    /// Lists the ASICs in the order of the model. Two can have one name.
    pub fn all_asics(&self) -> impl Iterator<Item = (&Text, &Asic)> {
        self.asics.iter().chain(self.hidden_asics.iter().map(|(name, asic)| (name, asic)))
    }

    /// Says whether an event of `blocks` is there only because a formula reads it from a full list.
    pub fn is_taken_from_list(&self, event: &Text) -> bool {
        self.taken.contains(&event.span)
    }

    /// Lists the blocks that only the full lists have.
    pub fn blocks_only_in_lists(&self) -> impl Iterator<Item = &Text> {
        self.event_lists.keys().filter(|name| !self.blocks.contains_key(*name))
    }

    /// Finds a block's keys, which a block that only a full list has states there.
    pub fn keys_of_block(&self, name: &str) -> Option<&Block> {
        self.blocks.get(name).or_else(|| self.event_lists.get(name)?.block.as_ref())
    }

    /// Returns a copy that also declares these blocks of the full lists, with no events.
    pub fn with_blocks_of_lists(&self, names: &[&Text]) -> Self {
        let mut copy = self.clone();
        for &name in names {
            let list = &self.event_lists[name];
            copy.blocks.extend(list.block.clone().map(|block| (name.clone(), block)));
            // An earlier block of this name may have left its facts behind.
            copy.registers.blocks.shift_remove(name);
            copy.registers.blocks.extend(list.registers.clone().map(|facts| (name.clone(), facts)));
        }
        copy
    }

    /// Finds where something is defined.
    pub(super) fn find(&self, kind: Kind, name: &str) -> Option<Span> {
        match kind {
            Kind::Block => key_span(&self.blocks, name),
            Kind::Event => {
                let (block, event) = name.split_once('.')?;
                key_span(&self.blocks.get(block)?.events, event)
            }
            Kind::Helper => key_span(&self.helpers, name),
            Kind::Counter => key_span(&self.counters, name).or(key_span(&self.ruled, name)),
            Kind::Rule => key_span(&self.rules, name),
            Kind::MetricSet => key_span(&self.metric_sets, name),
            Kind::Asic => key_span(&self.asics, name),
            Kind::Setting => self.settings.get(name).copied(),
            Kind::Glossary => None,
        }
    }

    /// Removes a block, its full list, and the ids that variants give to its events.
    pub(super) fn remove_block(&mut self, name: &str) -> Option<Block> {
        for variant in self.variants.values_mut() {
            variant.shift_remove(name);
        }
        self.event_lists.shift_remove(name);
        self.blocks.shift_remove(name)
    }

    /// Removes an event, also from the full list, and the ids that variants give to it.
    pub(super) fn remove_event(&mut self, block: &str, event: &str) {
        if let Some(list) = self.event_lists.get_mut(block) {
            list.remove(event);
        }
        if let Some(block) = self.blocks.get_mut(block) {
            block.events.shift_remove(event);
        }
        for ids in self.variants.values_mut().filter_map(|variant| variant.get_mut(block)) {
            ids.shift_remove(event);
        }
    }
}
