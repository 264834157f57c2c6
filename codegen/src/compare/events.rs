//! Words the ids of events, and gathers the facts of a generation's full list.

use super::facts::{Breaks, Facts, Field, Kind, Thing};
use crate::model::{ABSENT, Block, Generation};

/// Adds each block's list and its events. An event is added once and not for each API, since there
/// are thousands.
pub(super) fn add_lists(facts: &mut Facts, generation: &Generation, only_api: Option<&str>) {
    let Some(full_list) = &generation.full_list else { return };
    let thing = |kind, api: Option<&String>, name| Thing {
        generation: Some(generation.name.clone()),
        api: api.cloned(),
        kind,
        name,
    };
    for (block, events) in full_list.blocks.iter().zip(&full_list.events) {
        let mut apis = Vec::new();
        for (api, limits) in generation.apis.iter().zip(&block.limits) {
            let name = generation.sets.as_ref().map_or(&api.name, |sets| &sets.api);
            if limits.is_some() && only_api.is_none_or(|only| only == name) {
                apis.push(name);
            }
        }
        if events.is_empty() || apis.is_empty() {
            continue;
        }
        for api in apis {
            facts.add(thing(Kind::EventList, Some(api), block.name.clone()), Vec::new());
        }
        facts.listed_blocks.insert((Some(generation.name.clone()), block.name.clone()));
        for event in events {
            let id = id_field(generation, event.id, "", &event.variant_ids);
            let name = format!("{}.{}", block.name, event.name);
            facts.add(thing(Kind::ListedEvent, None, name), vec![id]);
        }
    }
}

/// Words the id of an event of the ordinary tables.
pub(super) fn id_of_declared(generation: &Generation, block: &Block, position: usize) -> Field {
    let event = &block.events[position];
    let mode = match &event.mode {
        Some((mode, [_, next])) => {
            format!(" under {mode} ({} in the next slot)", describe_id(block.events[*next].id))
        }
        None => String::new(),
    };
    let mut variant_ids = Vec::new();
    for (index, variant) in generation.variants.iter().enumerate() {
        for &(variant_block, variant_event, id) in &variant.ids {
            if (variant_block, variant_event) == (block.base, position) {
                variant_ids.push((index, id));
            }
        }
    }
    id_field(generation, event.id, &mode, &variant_ids)
}

/// Words an event's id, followed by `mode` and by the other ids that it has on variants.
fn id_field(generation: &Generation, id: u32, mode: &str, variant_ids: &[(usize, u32)]) -> Field {
    let mut text = describe_id(id) + mode;
    let mut presence = Vec::new();
    for (index, variant) in generation.variants.iter().enumerate() {
        let own_id = variant_ids.iter().find(|&&(other, _)| other == index).map(|&(_, id)| id);
        if let Some(own_id) = own_id {
            text += &format!(", {} on {}", describe_id(own_id), variant.name);
        }
        presence.push((variant.name.clone(), own_id.unwrap_or(id) != ABSENT));
    }
    Field::new("id", text, Breaks::IfLost(presence))
}

fn describe_id(id: u32) -> String {
    if id == ABSENT { "absent".to_owned() } else { id.to_string() }
}
