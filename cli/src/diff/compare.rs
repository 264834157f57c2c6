//! The changes between two sides, each told once for all the APIs that share it.

use std::collections::HashSet;
use std::fmt;

use indexmap::IndexMap;
use serde::Serialize;

use super::facts::{Breaks, Facts, Field, Thing};

#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
pub struct Change {
    pub generation: Option<String>,
    pub kind: &'static str,
    pub name: String,
    pub apis: Vec<String>,
    /// `added`, `removed`, `renamed` or `changed`.
    pub change: &'static str,
    pub field: Option<&'static str>,
    pub old: Option<String>,
    pub new: Option<String>,
    pub breaking: bool,
}

#[derive(Default)]
struct Changes(IndexMap<Change, Vec<String>>);

impl Changes {
    fn add(
        &mut self,
        thing: &Thing,
        change: &'static str,
        detail: Option<(&'static str, &str, &str)>,
        breaking: bool,
    ) {
        let change = Change {
            generation: thing.generation.clone(),
            kind: thing.kind,
            name: thing.name.clone(),
            apis: Vec::new(),
            change,
            field: detail.map(|it| it.0),
            old: detail.map(|it| it.1.to_owned()),
            new: detail.map(|it| it.2.to_owned()),
            breaking,
        };
        self.0.entry(change).or_default().extend(thing.api.clone());
    }

    fn add_fields(&mut self, thing: &Thing, old: &[Field], new: &[Field]) {
        let differ = |(old, new): &(&Field, &Field)| {
            old.meanings.iter().zip(&new.meanings).all(|(a, b)| a != b)
        };
        for (old, new) in old.iter().zip(new).filter(differ) {
            let breaking = match (old.breaks, new.breaks) {
                (Breaks::Falling(old), Breaks::Falling(new)) => new < old,
                (Breaks::Never, Breaks::Never) => false,
                _ => true,
            };
            self.add(thing, "changed", Some((old.name, &old.text, &new.text)), breaking);
        }
    }
}

/// Whether the other side has what holds the thing. Where it has not, that says it all.
fn has_place(facts: &Facts, thing: &Thing) -> bool {
    let has = |kind, name: &str| {
        facts.things.contains_key(&Thing { kind, name: name.to_owned(), ..thing.clone() })
    };
    let block = thing.name.split_once('.').filter(|_| thing.kind == "event");
    thing.kind == "API"
        || thing.api.as_ref().is_none_or(|api| has("API", api))
            && block.is_none_or(|(block, _)| has("block", block))
}

pub fn compare(old: &Facts, new: &Facts) -> Vec<Change> {
    let mut changes = Changes::default();
    let mut renamed = HashSet::new();
    for (thing, fields) in old.things.iter().filter(|(thing, _)| has_place(new, thing)) {
        if let Some(new_fields) = new.things.get(thing) {
            changes.add_fields(thing, fields, new_fields);
        } else if let Some(name) = new.other_names.get(thing) {
            let successor = Thing { name: name.clone(), ..thing.clone() };
            changes.add(thing, "renamed", Some(("name", &thing.name, name)), false);
            changes.add_fields(&successor, fields, &new.things[&successor]);
            renamed.insert(successor);
        } else {
            changes.add(thing, "removed", None, true);
        }
    }
    let lost =
        |thing: &&Thing| !new.things.contains_key(*thing) && !new.other_names.contains_key(*thing);
    for thing in old.other_names.keys().filter(lost).filter(|thing| has_place(new, thing)) {
        changes.add(thing, "removed", None, true);
    }
    let added = |thing: &&Thing| !old.things.contains_key(*thing) && !renamed.contains(*thing);
    for thing in new.things.keys().filter(added).filter(|thing| has_place(old, thing)) {
        changes.add(thing, "added", None, false);
    }
    let mut changes: Vec<_> =
        changes.0.into_iter().map(|(it, apis)| Change { apis, ..it }).collect();
    let kinds = ["API", "counter", "block", "event", "device"];
    changes.sort_by_cached_key(|it| {
        (kinds.iter().position(|kind| *kind == it.kind), it.generation.clone(), it.name.clone())
    });
    changes
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:<8}{} {}", self.change, self.kind, self.name)?;
        self.generation.iter().try_for_each(|generation| write!(f, " on {generation}"))?;
        if self.kind != "API" && !self.apis.is_empty() {
            write!(f, " ({})", self.apis.join(", "))?;
        }
        if self.breaking {
            f.write_str(" [breaking]")?;
        }
        match (self.field, &self.old, &self.new) {
            (Some(field), Some(old), Some(new)) if old.len() + new.len() < 60 => {
                write!(f, ": {field} {old} -> {new}")
            }
            (Some(field), Some(old), Some(new)) => {
                write!(f, ": {field}\n          - {old}\n          + {new}")
            }
            _ => Ok(()),
        }
    }
}
