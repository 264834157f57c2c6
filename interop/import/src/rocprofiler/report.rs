//! Says, by name, what an import left out or changed.

use std::collections::{BTreeMap, BTreeSet};

use indexmap::{IndexMap, IndexSet};

use super::overlay::{Effect, Overlay, Remark};
use super::source::Source;
use crate::outcome::Tally;
use crate::rocm::API;

/// Warns of the architectures for which the catalog has no generation, and of the names that only
/// those architectures have.
pub fn unknown_architectures(source: &Source, generations: &[&str]) -> Vec<String> {
    let mut unknown = BTreeSet::new();
    let mut is_reached_by_name: IndexMap<&str, bool> = IndexMap::new();
    for definition in &source.definitions {
        let is_reached = is_reached_by_name.entry(&definition.name).or_default();
        for architecture in definition.architectures.iter().map(String::as_str) {
            if generations.contains(&architecture) {
                *is_reached = true;
            } else {
                unknown.insert(architecture);
            }
        }
    }
    let mut warnings = Vec::new();
    if !unknown.is_empty() {
        let names = Vec::from_iter(unknown).join(", ");
        warnings.push(format!(
            "no generation with the API `{API}` is called {names}; `--defs` can add one"
        ));
    }
    is_reached_by_name.retain(|_, is_reached| !*is_reached);
    if !is_reached_by_name.is_empty() {
        let names = Vec::from_iter(is_reached_by_name.into_keys()).join(", ");
        warnings.push(format!("left out, as no other architecture has them: {names}"));
    }
    warnings
}

/// Words the remarks on single definitions. One that holds for several generations is given once.
pub fn remarks(source: &Source, overlays: &[Overlay]) -> Vec<String> {
    let mut warnings = Vec::new();
    for (name, reason) in &source.unreadable {
        warnings.push(format!("{name} is left out: {reason}"));
    }
    let mut generations_by_remark: BTreeMap<_, IndexSet<&str>> = BTreeMap::new();
    for overlay in overlays {
        for remark in &overlay.remarks {
            generations_by_remark.entry(remark).or_default().insert(overlay.generation);
        }
    }
    for ((name, remark), generations) in generations_by_remark {
        let what = match remark {
            Remark::LeftOut(reason) => format!("is left out: {reason}"),
            Remark::Differs => "differs from the catalog's, which stays without `--replace`".into(),
            Remark::Caution(caution) => format!("is translated as written, but {caution}"),
        };
        warnings.push(format!("{name} ({}) {what}", Vec::from_iter(generations).join(", ")));
    }
    warnings
}

pub fn notes(overlays: &[Overlay]) -> Vec<String> {
    let mut counters = overlays.iter().flat_map(|overlay| &overlay.counters);
    if counters.any(|counter| counter.effect == Effect::Adds) {
        return vec![
            "rocprofiler's files have no units, so those of new counters are guesses".into(),
        ];
    }
    Vec::new()
}

pub fn tally(overlay: &Overlay) -> Tally {
    Tally {
        generation: overlay.generation,
        events: overlay.events.len(),
        counters: overlay.counters.len(),
        known: overlay.known,
    }
}
