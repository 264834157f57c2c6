//! Matches the things of two sides, and lists how they differ.

use std::collections::{BTreeSet, HashSet};
use std::slice;

use indexmap::IndexMap;

use super::change::Change;
use super::facts::{COMMON_REGISTERS, Facts, Kind, Thing, Version};
use super::sets::set_of_register_list;

/// Lists the changes from one side to the other, by kind, generation and name.
pub(super) fn changes(old: &Facts, new: &Facts) -> Vec<Change> {
    let mut changes = Changes::default();
    let mut successors = HashSet::new();
    for (thing, versions) in old.things.iter().filter(|(thing, _)| has_container(new, thing)) {
        let is_shared_set =
            |set: &str| [old, new].iter().all(|side| side.has(thing, Kind::MetricSet, set));
        if let Some(new_versions) = new.things.get(thing) {
            changes.add_versions(thing, versions, new_versions, is_shared_set);
        } else if let Some(new_name) = new.other_names.get(thing) {
            let successor = thing.sibling(thing.kind, new_name);
            let detail = Some(("name", &*thing.name, &**new_name));
            changes.insert(thing, describe(thing, versions, "renamed", detail, false));
            changes.add_versions(&successor, versions, &new.things[&successor], is_shared_set);
            successors.insert(successor);
        } else {
            changes.insert(thing, describe(thing, versions, "removed", None, true));
        }
    }
    for other_name in old.other_names.keys() {
        let is_kept =
            new.things.contains_key(other_name) || new.other_names.contains_key(other_name);
        if !is_kept && has_container(new, other_name) {
            changes.insert(other_name, describe(other_name, &[], "removed", None, true));
        }
    }
    for (thing, versions) in &new.things {
        let was_there = old.things.contains_key(thing) || successors.contains(thing);
        if !was_there && has_container(old, thing) {
            changes.insert(thing, addition(thing, versions));
        }
    }
    changes.drop_repeats();
    changes.into_sorted()
}

/// Tells whether a side has the API, the set, the block, the list or the registers that a thing belongs to.
/// Where it lacks one, only that is reported, and not everything in it.
fn has_container(facts: &Facts, thing: &Thing) -> bool {
    let has = |kind, name: &str| facts.has(thing, kind, name);
    let has_api = thing.api.as_ref().is_none_or(|api| has(Kind::Api, api));
    match (thing.kind, thing.name.split_once('.')) {
        // A vendor that comes or goes shows in its generations and devices.
        (Kind::Vendor, _) => has(Kind::Vendor, &thing.name),
        (Kind::Api, _) => true,
        (Kind::RegisterList, _) => has(Kind::MetricSet, set_of_register_list(&thing.name)),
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
    versions: &[Version],
    action: &'static str,
    detail: Option<(&'static str, &str, &str)>,
    breaking: bool,
) -> Change {
    let is_in_sets = versions.iter().any(|version| !version.sets.is_empty());
    Change {
        generation: thing.generation.clone(),
        kind: thing.kind.name(),
        name: thing.name.clone(),
        apis: Vec::new(),
        sets: Vec::new(),
        action,
        field: detail.map(|(field, _, _)| field),
        old: detail.map(|(_, old, _)| old.to_owned()),
        new: detail.map(|(_, _, new)| new.to_owned()),
        breaking,
        same_values: false,
        excerpts: None,
        concerns_sets: is_in_sets || matches!(thing.kind, Kind::MetricSet | Kind::RegisterList),
    }
}

/// Describes a new thing. No other change would tell which sets have a new counter, so this does.
fn addition(thing: &Thing, versions: &[Version]) -> Change {
    let change = describe(thing, versions, "added", None, false);
    let sets = sets_of(versions);
    if thing.kind != Kind::Counter || sets.is_empty() {
        return change;
    }
    Change { field: Some("sets"), new: Some(Vec::from_iter(sets).join(", ")), ..change }
}

fn sets_of(versions: &[Version]) -> BTreeSet<&str> {
    versions.iter().flat_map(|version| &version.sets).map(String::as_str).collect()
}

/// Lists a change for each field that differs between two versions of a thing.
fn changed_fields(thing: &Thing, old_version: &Version, new_version: &Version) -> Vec<Change> {
    let mut changes = Vec::new();
    let pairs = old_version.fields.iter().zip(&new_version.fields);
    for (old, new) in pairs.filter(|(old, new)| !old.is_same_as(new)) {
        let (old_text, new_text) = (old.text(), new.text());
        let detail = Some((old.name, &*old_text, &*new_text));
        let versions = slice::from_ref(old_version);
        let change = describe(thing, versions, "changed", detail, old.is_broken_by(new));
        let same_values = old.has_same_values_as(new);
        let excerpts = old.excerpt(new).zip(new.excerpt(old));
        changes.push(Change { same_values, excerpts, ..change });
    }
    changes
}

/// Each change without its APIs, and the APIs on which it was found.
#[derive(Default)]
struct Changes(IndexMap<(Kind, Change), Vec<String>>);

impl Changes {
    fn insert(&mut self, thing: &Thing, change: Change) {
        let apis = self.0.entry((thing.kind, change)).or_default();
        // Several versions of a thing can bring the same change.
        let is_new_api = apis.last() != thing.api.as_ref();
        apis.extend(thing.api.clone().filter(|_| is_new_api));
    }

    /// Adds the changes of a thing that both sides have. `is_shared_set` tells whether both sides
    /// have a set. One that comes or goes is a single change, whatever is in it.
    fn add_versions(
        &mut self,
        thing: &Thing,
        old: &[Version],
        new: &[Version],
        is_shared_set: impl Fn(&str) -> bool,
    ) {
        let (old_sets, new_sets) = (sets_of(old), sets_of(new));
        let (left, joined) = (&old_sets - &new_sets, &new_sets - &old_sets);
        for (action, breaking, sets) in [("removed", true, left), ("added", false, joined)] {
            let shared_sets = sets.into_iter().filter(|set| is_shared_set(set));
            let sets = Vec::from_iter(shared_sets.map(str::to_owned));
            // An event is in the sets of its block, and they are reported only there.
            if !sets.is_empty() && thing.kind != Kind::Event {
                self.insert(thing, Change { sets, ..describe(thing, old, action, None, breaking) });
            }
        }
        let kept_sets = &old_sets & &new_sets;
        if kept_sets.is_empty() {
            self.add_fields(thing, old, new);
        } else {
            self.add_fields_by_set(thing, old, new, kept_sets);
        }
    }

    /// Compares a thing that no set has on both sides. Each new version is compared with the old
    /// one that is most like it. Outside metric sets, each side has just one.
    fn add_fields(&mut self, thing: &Thing, old: &[Version], new: &[Version]) {
        for new_version in new {
            let differences = old.iter().map(|version| changed_fields(thing, version, new_version));
            for change in differences.min_by_key(Vec::len).unwrap_or_default() {
                self.insert(thing, change);
            }
        }
    }

    /// Compares a thing in each set that has it on both sides. Equal changes become one, which
    /// names its sets unless they are all of those.
    fn add_fields_by_set(
        &mut self,
        thing: &Thing,
        old: &[Version],
        new: &[Version],
        kept_sets: BTreeSet<&str>,
    ) {
        let mut sets_by_change: IndexMap<Change, BTreeSet<&str>> = IndexMap::new();
        for old_version in old {
            for new_version in new {
                let [old_sets, new_sets] =
                    [old_version, new_version].map(|version| sets_of(slice::from_ref(version)));
                let sets = &old_sets & &new_sets;
                if sets.is_empty() {
                    continue;
                }
                for change in changed_fields(thing, old_version, new_version) {
                    sets_by_change.entry(change).or_default().extend(&sets);
                }
            }
        }
        for (change, sets) in sets_by_change {
            let named_sets = if sets == kept_sets { BTreeSet::new() } else { sets };
            let sets = named_sets.into_iter().map(str::to_owned).collect();
            self.insert(thing, Change { sets, ..change });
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
