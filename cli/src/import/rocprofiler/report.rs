//! Tells, by name, what an import left out or changed.

use indexmap::{IndexMap, IndexSet};

use super::overlay::{Overlay, Remark};
use super::source::Source;
use crate::output::{counted, message, terminal_safe};
use crate::rocprofiler::API;

fn say(line: String) {
    message(terminal_safe(&line));
}

/// The architectures that the catalog has no generation for, and the names that only they have.
pub fn foreign(source: &Source, is_known: impl Fn(&str) -> bool) {
    let architectures = source.definitions.iter().flat_map(|it| &it.architectures);
    let mut foreign: IndexSet<_> = architectures.map(String::as_str).collect();
    foreign.retain(|architecture| !is_known(architecture));
    if foreign.is_empty() {
        return;
    }
    foreign.sort();
    say(format!(
        "warning: no generation with the API `{API}` is called {}; `--defs` can add one",
        Vec::from_iter(foreign).join(", ")
    ));
    let mut reached: IndexMap<&str, bool> = IndexMap::new();
    for definition in &source.definitions {
        *reached.entry(&definition.name).or_default() |=
            definition.architectures.iter().any(|architecture| is_known(architecture));
    }
    let lost: Vec<_> = reached.into_iter().filter(|(_, reached)| !reached).map(|it| it.0).collect();
    if !lost.is_empty() {
        say(format!("warning: left out, as no other architecture has them: {}", lost.join(", ")));
    }
}

pub fn remarks(source: &Source, overlays: &[(&str, Overlay)]) {
    for (name, reason) in &source.unreadable {
        say(format!("warning: {name} is left out: {reason}"));
    }
    let mut places: IndexMap<_, IndexSet<&str>> = IndexMap::new();
    for (generation, overlay) in overlays {
        for remark in &overlay.remarks {
            places.entry(remark).or_default().insert(generation);
        }
    }
    places.sort_keys();
    for ((name, remark), generations) in places {
        let what = match remark {
            Remark::LeftOut(reason) => format!("is left out: {reason}"),
            Remark::Differs => "differs from the catalog's, which stays without `--replace`".into(),
            Remark::Caution(caution) => format!("is translated as written, but {caution}"),
        };
        say(format!("warning: {name} ({}) {what}", Vec::from_iter(generations).join(", ")));
    }
}

pub fn totals(overlays: &[(&str, Overlay)]) {
    for (generation, overlay) in overlays {
        say(format!(
            "{generation}: {} and {} written; {} already in the catalog",
            counted(overlay.events.len(), "event"),
            counted(overlay.counters.len(), "counter"),
            counted(overlay.known, "definition"),
        ));
    }
    let mut counters = overlays.iter().flat_map(|(_, overlay)| &overlay.counters);
    if counters.any(|counter| counter.replaces.is_none()) {
        message("note: rocprofiler's files have no units, so those of new counters are guesses");
    }
}
