//! Finds the runs that are ranks or repeats of each other, and so must never be joined as passes.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use foldhash::HashMap;
use indexmap::IndexSet;

use super::passes::Strand;
use super::series::{AllSeries, Symbol};

/// The runs of one folder that collected one set of counters.
struct Cohort {
    first_run: usize,
    agents: BTreeSet<Symbol>,
}

/// Lists pairs of runs that are of one family. `events` has the events of each pass id.
///
/// Runs that share a set of counters are. So are runs in one folder and on different GPUs, of which
/// one has all events of the other: a further pass would add nothing, so it is a further rank.
pub fn related_runs(
    strands: &[Strand],
    run_of_strand: &[usize],
    events: &[BTreeSet<&str>],
    series: &AllSeries,
) -> Vec<(usize, usize)> {
    let mut pairs = Vec::new();
    let mut first_run_with = HashMap::default();
    let mut folders = BTreeMap::<_, BTreeMap<usize, Cohort>>::new();
    for (strand, &run) in strands.iter().zip(run_of_strand) {
        pairs.push((run, *first_run_with.entry(strand.pass_id).or_insert(run)));
        let own = &series.list[strand.series];
        let cohorts = folders.entry(Path::new(&*series.files[own.file]).parent()).or_default();
        let new_cohort = Cohort { first_run: run, agents: BTreeSet::new() };
        cohorts.entry(strand.pass_id).or_insert(new_cohort).agents.insert(own.agent);
    }
    for cohorts in folders.values() {
        for (&id, cohort) in cohorts {
            let includes_it = |&(&other_id, other): &(&usize, &Cohort)| {
                cohort.agents.is_disjoint(&other.agents) && events[id].is_subset(&events[other_id])
            };
            let larger = cohorts.iter().find(includes_it).filter(|_| !events[id].is_empty());
            pairs.extend(larger.map(|(_, other)| (cohort.first_run, other.first_run)));
        }
    }
    pairs
}

/// Returns the family of each run, and the number of families.
pub fn families(run_count: usize, related: Vec<(usize, usize)>) -> (Vec<usize>, usize) {
    // Each run points to an earlier run of its family, or to itself.
    let mut earlier: Vec<_> = (0..run_count).collect();
    let earliest = |earlier: &mut Vec<usize>, mut run: usize| {
        while earlier[run] != run {
            earlier[run] = earlier[earlier[run]];
            run = earlier[run];
        }
        run
    };
    for (run, relative) in related {
        let (one, other) = (earliest(&mut earlier, run), earliest(&mut earlier, relative));
        earlier[one.max(other)] = one.min(other);
    }
    let mut founders = IndexSet::new();
    let family_of = |run| founders.insert_full(earliest(&mut earlier, run)).0;
    let family_of_run = (0..run_count).map(family_of).collect();
    (family_of_run, founders.len())
}
