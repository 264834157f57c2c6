//! Finds the generations that need no comparison. An edit leaves most of them as they were, and
//! telling that is many times quicker than gathering their facts.

use std::collections::HashSet;

use crate::model::{Generation, Model};

/// Lists the names of the generations that would give the same facts on both sides.
pub(super) fn generations<'a>(old: &'a Model, new: &Model) -> HashSet<&'a str> {
    // A generation refers to a constant by its position, and a fact has the constant's name.
    if !constant_names(old).eq(constant_names(new)) {
        return HashSet::new();
    }
    let is_unchanged = |before: &&Generation| {
        let Some(after) = new.generation(&before.name) else { return false };
        // Maps are equal in any order, but a variant refers to an event by its position.
        *before == after && event_names(before).eq(event_names(after))
    };
    old.generations.iter().filter(is_unchanged).map(|generation| &*generation.name).collect()
}

fn constant_names(model: &Model) -> impl Iterator<Item = &String> {
    model.constants.iter().map(|constant| &constant.name)
}

fn event_names(generation: &Generation) -> impl Iterator<Item = &String> {
    generation.all_blocks().iter().flat_map(|block| block.events.keys())
}
