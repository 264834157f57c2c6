//! The events of a block.

use std::collections::HashSet;

use gpu_counters::Rollup;
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Serialize;

use super::errata::{self, Erratum};
use super::formula::Formula;
use super::names::Names;
use crate::model::{ABSENT, Block, ListedEvent, Meaning};

#[derive(Default, Serialize, JsonSchema)]
pub(super) struct Event<'a> {
    name: &'a str,
    /// The number that selects it. Null where only the variants of `variant_ids` have the event.
    id: Option<u32>,
    /// Its id on each variant on which that differs. Null where the variant lacks the event.
    variant_ids: IndexMap<&'a str, Option<u32>>,
    /// The event that this is a second name for. They share a slot, and formulas read the other.
    same_as: Option<&'a str>,
    mode: Option<Mode<'a>>,
    /// Other spellings, which lookup should accept and listings leave out.
    aliases: &'a [String],
    /// How samples combine: `sum`, `min`, `max` or `mean`.
    rollup: &'a str,
    /// Whether a streamed reading is a signed change, of which formulas read the running sum.
    signed_delta: bool,
    /// It shares a pass only with events of the same group.
    pass_group: Option<&'a str>,
    description: Option<&'a str>,
    meaning: Option<Annotation<'a>>,
    errata: Vec<Erratum<'a>>,
}

/// An event under a mode takes two adjacent slots.
#[derive(Serialize, JsonSchema)]
struct Mode<'a> {
    name: &'a str,
    /// The event that is counted, in the first slot.
    counted: &'a str,
    /// The event that must sit in the next slot.
    next_slot: &'a str,
}

/// What an event counts. No value depends on this.
#[derive(Serialize, JsonSchema)]
struct Annotation<'a> {
    /// `items`, `cycles`, `steps`, `level`, `gauge`, `ticks` or `bytes`.
    counts: &'a str,
    /// The bytes that one count moves.
    bytes: Option<u32>,
    /// The most that it counts in one cycle, on each instance or on each of `per`.
    rate: Option<f64>,
    /// The number of units of the chip that each count at `rate`.
    per: Option<Formula<'a>>,
    /// The event of the same block whose count includes this one's.
    part_of: Option<&'a str>,
    /// Whether it counts all cycles, or all in which the GPU is busy.
    clock: bool,
}

/// Converts a block's own events, and then the listed ones that it has under none of its names.
pub(super) fn all<'a>(
    block: &'a Block,
    listed: &'a [ListedEvent],
    names: Names<'a>,
) -> Vec<Event<'a>> {
    let aliases = block.events.values().flat_map(|event| &event.aliases);
    let own_names = HashSet::<&String>::from_iter(block.events.keys().chain(aliases));
    let only_listed = listed.iter().filter(|event| !own_names.contains(&event.name));

    let own = (0..block.events.len()).map(|index| Event::declared(block, index, names));
    own.chain(only_listed.map(|event| Event::listed(event, names))).collect()
}

impl<'a> Event<'a> {
    fn declared(block: &'a Block, index: usize, names: Names<'a>) -> Self {
        let source = &block.events[index];
        let mode = source.mode.as_ref().map(|(name, pair)| {
            let [counted, next_slot] = pair.map(|event| block.event_name(event));
            Mode { name, counted, next_slot }
        });
        Self {
            name: block.event_name(index),
            id: unless_absent(source.id),
            variant_ids: by_variant(&differing_ids(block, index, names), names),
            same_as: source.same_as.map(|event| block.event_name(event)),
            mode,
            aliases: &source.aliases,
            rollup: source.rollup.name(),
            signed_delta: source.signed_delta,
            pass_group: unless_empty(&source.pass_group),
            description: unless_empty(&source.description),
            meaning: source.meaning.as_ref().map(Annotation::new),
            errata: errata::all(&source.errata, names),
        }
    }

    fn listed(source: &'a ListedEvent, names: Names<'a>) -> Self {
        Self {
            name: &source.name,
            id: unless_absent(source.id),
            variant_ids: by_variant(&source.variant_ids, names),
            rollup: Rollup::default().name(),
            ..Self::default()
        }
    }
}

impl<'a> Annotation<'a> {
    fn new(source: &'a Meaning) -> Self {
        Self {
            counts: source.counts.name(),
            bytes: source.bytes,
            rate: source.rate,
            per: source.per.as_ref().map(Formula::new),
            part_of: source.part_of.as_deref(),
            clock: source.is_clock,
        }
    }
}

/// Lists each variant on which a declared event has another id, with that id.
fn differing_ids(block: &Block, index: usize, names: Names<'_>) -> Vec<(usize, u32)> {
    // Variants state only the ids of events that are counted, which second names and modes follow.
    let canonical = block.events[index].same_as.unwrap_or(index);
    let counted = block.events[canonical].mode.as_ref().map_or(canonical, |(_, pair)| pair[0]);
    let mut differing = Vec::new();
    for (variant, stated) in names.generation.variants.iter().enumerate() {
        for &(base, event, id) in &stated.ids {
            if (base, event) == (block.base, counted) && id != block.events[index].id {
                differing.push((variant, id));
            }
        }
    }
    differing
}

fn by_variant<'a>(ids: &[(usize, u32)], names: Names<'a>) -> IndexMap<&'a str, Option<u32>> {
    ids.iter().map(|&(variant, id)| (names.variant(variant), unless_absent(id))).collect()
}

fn unless_absent(id: u32) -> Option<u32> {
    (id != ABSENT).then_some(id)
}

fn unless_empty(text: &str) -> Option<&str> {
    (!text.is_empty()).then_some(text)
}
