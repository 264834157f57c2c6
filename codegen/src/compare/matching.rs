//! Matches the things of two sides, and lists how they differ.

use std::collections::HashSet;

use indexmap::IndexMap;

use super::change::Change;
use super::facts::{COMMON_REGISTERS, Facts, Field, Kind, Thing};

/// Lists the changes from one side to the other, by kind, generation and name.
pub(super) fn changes(old: &Facts, new: &Facts) -> Vec<Change> {
    let mut changes = Changes::default();
    let mut successors = HashSet::new();
    for (thing, old_fields) in old.things.iter().filter(|(thing, _)| has_container(new, thing)) {
        if let Some(new_fields) = new.things.get(thing) {
            changes.add_fields(thing, old_fields, new_fields);
        } else if let Some(new_name) = new.other_names.get(thing) {
            let successor = thing.sibling(thing.kind, new_name);
            changes.add(thing, "renamed", Some(("name", &thing.name, new_name)), false);
            changes.add_fields(&successor, old_fields, &new.things[&successor]);
            successors.insert(successor);
        } else {
            changes.add(thing, "removed", None, true);
        }
    }
    for other_name in old.other_names.keys() {
        let is_kept =
            new.things.contains_key(other_name) || new.other_names.contains_key(other_name);
        if !is_kept && has_container(new, other_name) {
            changes.add(other_name, "removed", None, true);
        }
    }
    for thing in new.things.keys() {
        let was_there = old.things.contains_key(thing) || successors.contains(thing);
        if !was_there && has_container(old, thing) {
            changes.add(thing, "added", None, false);
        }
    }
    changes.drop_repeats();
    changes.into_sorted()
}

/// Tells whether a side has the API, the block, the list or the registers that a thing belongs to.
/// Where it lacks one, only that is reported, and not everything in it.
fn has_container(facts: &Facts, thing: &Thing) -> bool {
    let has = |kind, name: &str| facts.things.contains_key(&thing.sibling(kind, name));
    let has_api = thing.api.as_ref().is_none_or(|api| has(Kind::Api, api));
    match (thing.kind, thing.name.split_once('.')) {
        (Kind::Api, _) => true,
        (Kind::Event, Some((block, _))) => has_api && has(Kind::Block, block),
        (Kind::EventList, _) => has_api && has(Kind::Block, &thing.name),
        (Kind::ListedEvent, Some((block, _))) => {
            facts.listed_blocks.contains(&(thing.generation.clone(), block.to_owned()))
        }
        (Kind::Registers, _) => {
            thing.name == COMMON_REGISTERS || has(Kind::Registers, COMMON_REGISTERS)
        }
        _ => has_api,
    }
}

/// Builds a change without its APIs. `detail` is a field with its old and its new value.
fn describe(
    thing: &Thing,
    action: &'static str,
    detail: Option<(&'static str, &str, &str)>,
    breaking: bool,
) -> Change {
    Change {
        generation: thing.generation.clone(),
        kind: thing.kind.name(),
        name: thing.name.clone(),
        apis: Vec::new(),
        action,
        field: detail.map(|(field, _, _)| field),
        old: detail.map(|(_, old, _)| old.to_owned()),
        new: detail.map(|(_, _, new)| new.to_owned()),
        breaking,
        same_values: false,
        excerpts: None,
    }
}

/// Each change without its APIs, and the APIs on which it was found.
#[derive(Default)]
struct Changes(IndexMap<(Kind, Change), Vec<String>>);

impl Changes {
    /// Adds a change. `detail` is a field with its old and its new value.
    fn add(
        &mut self,
        thing: &Thing,
        action: &'static str,
        detail: Option<(&'static str, &str, &str)>,
        breaking: bool,
    ) {
        self.insert(thing, describe(thing, action, detail, breaking));
    }

    fn insert(&mut self, thing: &Thing, change: Change) {
        self.0.entry((thing.kind, change)).or_default().extend(thing.api.clone());
    }

    fn add_fields(&mut self, thing: &Thing, old_fields: &[Field], new_fields: &[Field]) {
        for (old, new) in old_fields.iter().zip(new_fields) {
            if !old.is_same_as(new) {
                let detail = Some((old.name, &*old.text, &*new.text));
                let change = describe(thing, "changed", detail, old.is_broken_by(new));
                let same_values = old.has_same_values_as(new);
                let excerpts = old.excerpt(new).zip(new.excerpt(old));
                self.insert(thing, Change { same_values, excerpts, ..change });
            }
        }
    }

    /// Drops each change of a listed event that is also reported for the ordinary tables.
    fn drop_repeats(&mut self) {
        let of_ordinary_events = self.0.keys().filter(|(kind, _)| *kind == Kind::Event);
        let as_listed =
            |change: &Change| Change { kind: Kind::ListedEvent.name(), ..change.clone() };
        let repeats: HashSet<_> = of_ordinary_events.map(|(_, change)| as_listed(change)).collect();
        self.0.retain(|(_, change), _| !repeats.contains(change));
    }

    fn into_sorted(mut self) -> Vec<Change> {
        self.0.sort_by_cached_key(|(kind, change), _| {
            (*kind, change.generation.clone(), change.name.clone())
        });
        self.0.into_iter().map(|((_, change), apis)| Change { apis, ..change }).collect()
    }
}
