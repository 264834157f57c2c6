//! Follows `extends`, and orders the generations of one layer so that parents come first.

use std::collections::HashSet;

use indexmap::IndexMap;

use super::generation::Generation;
use crate::diagnostic::{Code, Diagnostic, Report, Text};
use crate::load::Document;

const MAX_ANCESTORS: usize = 256;

/// What one layer says about one generation.
pub(super) struct Part<'a> {
    /// The generation's name, where the layer first writes it.
    pub name: &'a Text,
    pub documents: Vec<&'a Document>,
}

type Parts<'a> = IndexMap<&'a str, Part<'a>>;

impl Part<'_> {
    pub fn extends(&self) -> Option<&Text> {
        self.documents.iter().find_map(|document| document.file.extends.as_ref())
    }

    /// Says whether this part is a whole generation of its own, and not an addition to the lower
    /// layer's generation of the same name.
    pub fn starts_afresh(&self, lower: &Generation) -> bool {
        let (mut states_vendor, mut states_offers) = (false, false);
        for Document { file, .. } in &self.documents {
            let replaced = &file.replace.settings;
            states_vendor |= file.vendor.is_some() && !has_name(replaced, "vendor");
            states_offers |= file.offers.is_some() && !has_name(replaced, "offers");
        }
        self.extends().is_some() || states_vendor && states_offers && lower.vendor.is_some()
    }
}

fn has_name(names: &[Text], wanted: &str) -> bool {
    names.iter().any(|name| name.value == wanted)
}

/// Sorts the documents of one layer by the generations that they name.
pub(super) fn parts_of(layer: &[Document]) -> Parts<'_> {
    let mut parts = Parts::new();
    for document in layer {
        for name in document.file.generation.iter() {
            let part = parts.entry(name).or_insert(Part { name, documents: Vec::new() });
            // A file may list a generation twice.
            if part.documents.last().is_none_or(|last| last.start != document.start) {
                part.documents.push(document);
            }
        }
    }
    parts
}

/// Lists the parts whose ancestry is sound, parents first. The others are added to `refused`.
pub(super) fn parents_first<'a>(
    parts: &'a Parts<'a>,
    lower: &IndexMap<Text, Generation>,
    refused: &mut HashSet<Text>,
    report: &mut Report,
) -> Vec<&'a Part<'a>> {
    let mut sound = Vec::new();
    for part in parts.values() {
        match count_ancestors(part, parts, lower, refused, report) {
            Some(count) => sound.push((count, part)),
            None => drop(refused.insert(part.name.clone())),
        }
    }
    sound.sort_by_key(|&(count, _)| count);
    sound.into_iter().map(|(_, part)| part).collect()
}

/// Counts the ancestors of a generation. Returns `None` where its ancestry has an error.
fn count_ancestors(
    part: &Part<'_>,
    parts: &Parts<'_>,
    lower: &IndexMap<Text, Generation>,
    refused: &HashSet<Text>,
    report: &mut Report,
) -> Option<usize> {
    // The generation, then its parent and so on, as far as this layer has them.
    let mut line = vec![part];
    let mut oldest = part.name;
    while let Some(parent_name) = line[line.len() - 1].extends()
        && line.len() <= MAX_ANCESTORS
    {
        if let Some(start) = line.iter().position(|member| member.name == parent_name) {
            report.add(cycle(&line[start..]));
            return None;
        }
        let child = std::mem::replace(&mut oldest, parent_name);
        match parts.get(parent_name.as_str()) {
            Some(parent) => line.push(parent),
            None if lower.contains_key(parent_name) || refused.contains(parent_name) => break,
            None => {
                let known = lower.keys().chain(parts.values().map(|part| part.name));
                let others = known.filter(|other| *other != child);
                report.unknown(Code::UnknownGeneration, "generation", parent_name, others);
                return None;
            }
        }
    }
    if refused.contains(oldest) {
        return None;
    }
    let in_this_layer = line.iter().filter(|member| member.extends().is_some()).count();
    let count = in_this_layer + lower.get(oldest).map_or(0, |older| older.lineage.ancestors);
    if count >= MAX_ANCESTORS {
        let message = format!("more than {MAX_ANCESTORS} generations extend each other");
        report.error(Code::Limit, part.name.span, message);
        return None;
    }
    Some(count)
}

/// Describes a cycle. It starts at the member that is written first, so that every member gives
/// the same diagnostic and the cycle is reported once.
fn cycle(members: &[&Part<'_>]) -> Diagnostic {
    let mut members = members.to_vec();
    let first = (0..members.len()).min_by_key(|&index| members[index].name.span).unwrap_or(0);
    members.rotate_left(first);
    let round_trip = members.iter().chain(&members[..1]);
    let names: Vec<&str> = round_trip.map(|member| member.name.as_str()).collect();
    let extends_span = |member: &Part<'_>| member.extends().unwrap_or(member.name).span;
    let message = format!("`extends` goes in a circle: {}", names.join(" -> "));
    let mut diagnostic = Diagnostic::new(Code::ExtendsCycle, extends_span(members[0]), message);
    for member in &members[1..] {
        diagnostic = diagnostic.also(extends_span(member), "and on from here");
    }
    diagnostic
}
