//! What the exports say of a counter on hardware that counts in metric sets.

use gpu_counters::{Collection, Counter, Counters, Erratum, MetricSet};
use indexmap::{IndexMap, IndexSet};

/// Tells whether a tool can offer the events themselves. It cannot offer the raw counters of metric
/// sets: no one chooses them, and only a set's formulas know what they count.
pub(crate) fn has_events_to_offer(counters: &Counters) -> bool {
    counters.collection() != Collection::Sets
}

/// Names those of the target's sets that have a counter.
pub(crate) fn sets_with(counters: &Counters, counter: Counter) -> Vec<&'static str> {
    let sets = counters.metric_sets().filter(|set| set.counter(counter).is_some());
    sets.map(MetricSet::name).collect()
}

/// Lists the constants that are not known, and that decide whether the chip has a counter.
pub(crate) fn undecided_by(counters: &Counters, counter: Counter) -> Vec<&'static str> {
    let unknown = counter.condition_constants().filter(|name| counters.constant(name).is_none());
    IndexSet::<_>::from_iter(unknown).into_iter().collect()
}

/// Lists a counter's errata, each with the sets in which it holds. It has none if it holds wherever
/// the target has the counter.
pub(crate) fn errata(counters: &Counters, counter: Counter) -> Vec<(Erratum, Vec<&'static str>)> {
    let all_sets = sets_with(counters, counter);
    if all_sets.is_empty() {
        return counters.errata(counter).map(|erratum| (erratum, Vec::new())).collect();
    }
    // Each set has its own formula, and so can read other events, with other errata.
    let mut errata: IndexMap<_, (Erratum, IndexSet<&str>)> = IndexMap::new();
    for set in counters.metric_sets() {
        for erratum in set.counter(counter).into_iter().flat_map(|own| counters.errata(own)) {
            let key = (erratum.kind(), erratum.description(), Vec::from_iter(erratum.asics()));
            let (_, sets) = errata.entry(key).or_insert((erratum, IndexSet::new()));
            sets.insert(set.name());
        }
    }
    let with_scope = |(erratum, sets): (Erratum, IndexSet<&'static str>)| {
        let is_everywhere = sets.len() == all_sets.len();
        (erratum, if is_everywhere { Vec::new() } else { Vec::from_iter(sets) })
    };
    errata.into_values().map(with_scope).collect()
}
