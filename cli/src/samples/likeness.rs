//! Tells a misspelt hardware counter from a label.

use std::collections::HashSet;

use gpu_counters::{Block, Counters};

/// A name this many edits from an event's is taken for a misspelling of it.
const EDITS: usize = 2;
/// Shorter names are that close by chance.
const SHORTEST: usize = 7;

pub struct Likeness {
    /// Each event's full name, after its outline.
    events: Vec<(String, String)>,
    /// What those names have before their first `_`.
    prefixes: HashSet<String>,
}

/// A name without what may differ between the columns of one event.
fn outline(name: &str) -> String {
    let lower = name.to_lowercase();
    let stem = ["_sum", "_max", "_min"].iter().find_map(|suffix| lower.strip_suffix(suffix));
    stem.unwrap_or(&lower).chars().filter(|c| c.is_alphabetic()).collect()
}

fn prefix(name: &str) -> Option<&str> {
    Some(name.split_once('_')?.0.trim_end_matches(|c: char| c.is_ascii_digit()))
}

impl Likeness {
    pub fn new<'a>(devices: impl Iterator<Item = &'a Counters>) -> Self {
        let events = devices.flat_map(Counters::blocks).flat_map(Block::events);
        let names = events.map(|event| event.full_name().to_string());
        let events: Vec<_> = names.map(|name| (outline(&name), name)).collect();
        let prefixes = events.iter().filter_map(|(_, name)| prefix(name)).map(String::from);
        Self { prefixes: prefixes.collect(), events }
    }

    pub fn looks_like_hardware(&self, name: &str) -> bool {
        prefix(name).is_some_and(|prefix| self.prefixes.contains(prefix))
            || self.closest(name).is_some()
    }

    /// The full name of the event that was probably meant.
    fn closest(&self, name: &str) -> Option<&str> {
        let wanted = Some(outline(name)).filter(|outline| outline.len() >= SHORTEST)?;
        let near = self.events.iter().filter(|(it, _)| it.len().abs_diff(wanted.len()) <= EDITS);
        let measured = near.map(|(outline, event)| (strsim::osa_distance(outline, &wanted), event));
        let close = measured.filter(|(edits, _)| *edits <= EDITS);
        let best = close.min_by_key(|(edits, event)| (*edits, strsim::osa_distance(event, name)));
        best.map(|(_, event)| event.as_str())
    }

    /// The names as a list, each with the event that it may mean.
    pub fn listed(&self, names: &[&str]) -> String {
        super::messages::listed(names.iter().map(|name| match self.closest(name) {
            Some(event) if event.eq_ignore_ascii_case(name) => format!("{name} (which instance?)"),
            Some(event) => format!("{name} (close to {event})"),
            None => (*name).to_owned(),
        }))
    }
}
