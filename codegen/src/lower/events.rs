//! A generation's table of events, and the keys by which other rows refer to events.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use gpu_counters::__private::{EventIndex, EventRow, NONE, Table, tag};

use super::leak::leak;
use super::pack::{Entry, tagged_table};
use crate::model::{Block, Event, Generation, ListedEvent};

/// The key of each event that something refers to. See [`EventIndex`] for why keys exist.
pub(super) struct Keys {
    /// For each block, the keys by the places of their events.
    by_place: Vec<HashMap<usize, u16>>,
    bases: Vec<usize>,
}

impl Keys {
    /// Gives keys to the events in `read`, which are pairs of a block and a place, and to those
    /// that other events refer to.
    pub fn assign(generation: &Generation, read: impl Iterator<Item = (usize, usize)>) -> Self {
        let bases: Vec<usize> = generation.all_blocks().iter().map(|block| block.base).collect();
        let mut referred_to = vec![Vec::new(); bases.len()];
        for (block, place) in read {
            referred_to[bases[block]].push(place);
        }
        for (index, block) in unfiltered_blocks(generation) {
            for (place, event) in block.events.values().enumerate() {
                referred_to[index].extend(event.same_as);
                referred_to[index].extend(event.mode.iter().flat_map(|(_, pair)| *pair));
                referred_to[index].extend((!event.aliases.is_empty()).then_some(place));
            }
        }
        let blocks = generation.all_blocks().iter().zip(referred_to);
        let by_place = blocks.map(|(block, places)| keys_of_block(block, places)).collect();
        Self { by_place, bases }
    }

    pub fn of(&self, block: usize, place: usize) -> u16 {
        self.by_place[self.bases[block]][&place]
    }
}

/// Returns how many keys a block has for so many events. A quarter stay free, so that a new event
/// seldom displaces another. The count grows in large steps, because all keys change when it does.
fn key_count(events: usize) -> usize {
    if events == 0 { 0 } else { (events * 4 / 3).next_power_of_two().max(8) }
}

/// Each event takes the first free key from the hash of its name on. Those with the most references
/// choose first, so that a new event displaces none that many programs read. Places have no effect.
fn keys_of_block(block: &Block, references: Vec<usize>) -> HashMap<usize, u16> {
    let mut reference_counts = HashMap::<usize, usize>::new();
    for place in references {
        *reference_counts.entry(place).or_default() += 1;
    }
    let mut places = Vec::from_iter(reference_counts.keys().copied());
    places.sort_by_key(|place| (Reverse(reference_counts[place]), block.event_name(*place)));

    let mut is_taken = vec![false; key_count(places.len())];
    let mut keys = HashMap::new();
    for place in places {
        let hash = tag::hash(block.event_name(place).as_bytes());
        let mut key = (hash % is_taken.len() as u64) as usize;
        while is_taken[key] {
            key = (key + 1) % is_taken.len();
        }
        is_taken[key] = true;
        keys.insert(place, key as u16);
    }
    keys
}

/// Lists the blocks that have events of their own, each with its index.
pub(super) fn unfiltered_blocks(generation: &Generation) -> impl Iterator<Item = (usize, &Block)> {
    generation.all_blocks().iter().enumerate().filter(|(index, block)| block.base == *index)
}

pub(super) fn lower(generation: &Generation, keys: &Keys) -> (Table<EventRow>, EventIndex) {
    let mut entries = Vec::new();
    let (mut first_rows, mut first_keys, mut places) = (Vec::new(), Vec::new(), Vec::new());
    for (index, block) in generation.all_blocks().iter().enumerate() {
        if block.base != index {
            first_rows.push(first_rows[block.base]);
            first_keys.push(first_keys[block.base]);
            continue;
        }
        first_rows.push(entries.len() as u16);
        first_keys.push(places.len() as u16);
        entries.extend(entries_of_block(generation, block, |place| keys.of(index, place)));
        places.extend(places_by_key(&keys.by_place[index]));
    }
    let index = EventIndex {
        first_rows: leak(first_rows),
        first_keys: leak(first_keys),
        places: leak(places),
    };
    (tagged_table(entries), index)
}

fn places_by_key(keys: &HashMap<usize, u16>) -> Vec<u16> {
    let mut places = vec![0; key_count(keys.len())];
    for (&place, &key) in keys {
        places[usize::from(key)] = place as u16;
    }
    places
}

/// Lists the block's events, and then their aliases.
fn entries_of_block<'a>(
    generation: &Generation,
    block: &'a Block,
    key_of: impl Fn(usize) -> u16,
) -> Vec<Entry<'a, EventRow>> {
    let (mut events, mut aliases) = (Vec::new(), Vec::new());
    for (place, (name, event)) in block.events.iter().enumerate() {
        let mut variant_ids = Vec::new();
        for (index, variant) in generation.variants.iter().enumerate() {
            let of_event = variant
                .ids
                .iter()
                .filter(|&&(base, other, _)| (base, other) == (block.base, place));
            variant_ids
                .extend(of_event.filter(|&&(.., id)| id != event.id).map(|&(.., id)| (index, id)));
        }
        events.push(event_entry(name, event, &key_of).words(variant_words(&variant_ids)));
        for alias in &event.aliases {
            let same_as = key_of(event.same_as.unwrap_or(place));
            aliases.push(Entry::new(alias, EventRow { id: event.id, same_as, ..EventRow::BLANK }));
        }
    }
    events.append(&mut aliases);
    events
}

fn event_entry<'a>(
    name: &'a str,
    event: &'a Event,
    key_of: &impl Fn(usize) -> u16,
) -> Entry<'a, EventRow> {
    let (mode, pair) = match &event.mode {
        Some((mode, pair)) => (mode.as_str(), pair.map(key_of)),
        None => ("", [NONE; 2]),
    };
    let fields = EventRow {
        id: event.id,
        same_as: event.same_as.map_or(NONE, key_of),
        pair,
        pass_group_size: event.pass_group.len() as u16,
        rollup: event.rollup,
        signed_delta: event.signed_delta,
    };
    let detail = format!("{}{mode}", event.pass_group);
    Entry::new(name, fields).detail(detail).description(&event.description)
}

fn variant_words(variant_ids: &[(usize, u32)]) -> impl Iterator<Item = u32> {
    variant_ids.iter().flat_map(|&(variant, id)| [variant as u32, id])
}

/// Packs the listed events that the block has under none of its own names.
pub(super) fn lower_list(block: &Block, listed: &[ListedEvent]) -> Table<EventRow> {
    let aliases =
        HashSet::<&String>::from_iter(block.events.values().flat_map(|event| &event.aliases));
    let mut entries = Vec::new();
    for ListedEvent { name, id, variant_ids } in listed {
        if !block.events.contains_key(name) && !aliases.contains(name) {
            let fields = EventRow { id: *id, ..EventRow::BLANK };
            entries.push(Entry::new(name, fields).words(variant_words(variant_ids)));
        }
    }
    tagged_table(entries)
}
