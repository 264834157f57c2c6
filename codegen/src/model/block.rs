//! Blocks and their events.

use std::sync::Arc;

use gpu_counters::Rollup;
use indexmap::IndexMap;

use super::errata::Erratum;
use super::formula::Formula;
use super::meaning::Meaning;

#[derive(Clone, PartialEq)]
pub struct Block {
    pub name: String,
    pub stage: Option<String>,
    /// The block that this one is a stage filter of, or else this block itself.
    pub base: usize,
    pub isolated: bool,
    /// The limits on each API, or `None` where the API does not show the block.
    pub limits: Vec<Option<Limits>>,
    /// A block shares its events with its stage filters.
    pub events: Arc<IndexMap<String, Event>>,
}

impl Block {
    pub fn event_name(&self, index: usize) -> &str {
        self.events.get_index(index).map_or("", |(name, _)| name)
    }
}

/// Finds the position of the event that a name, an alias or a second name stands for.
pub fn canonical_event(events: &IndexMap<String, Event>, name: &str) -> Option<usize> {
    let has_alias = |event: &Event| event.aliases.iter().any(|alias| alias == name);
    let position = events.get_index_of(name).or_else(|| events.values().position(has_alias))?;
    Some(events[position].same_as.unwrap_or(position))
}

#[derive(Clone, PartialEq)]
pub struct Limits {
    pub instances: Instances,
    /// How many of the instances a chip has, fused-off ones among them included.
    pub present: Option<Formula>,
    /// How many of those are switched on, where that can be fewer.
    pub working: Option<Formula>,
    pub slots: u8,
    pub streaming_slots: u8,
    pub partial: bool,
}

#[derive(Clone, PartialEq)]
pub enum Instances {
    Fixed(u32),
    Formula(Formula),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Event {
    /// A second name or an event under a mode has the id of the event that is counted.
    pub id: u32,
    pub same_as: Option<usize>,
    /// The mode, then the event that is counted and the event in the next slot.
    pub mode: Option<(String, [usize; 2])>,
    pub aliases: Vec<String>,
    pub rollup: Rollup,
    pub signed_delta: bool,
    pub pass_group: String,
    pub description: String,
    /// What it counts, where the definitions say so.
    pub meaning: Option<Meaning>,
    pub errata: Vec<Erratum>,
}
