//! Counts the passes of each strand, and notes what their dispatch ids show about the runs.

use std::hash::BuildHasher;

use foldhash::HashSet;
use foldhash::quality::FixedState;

use super::fragment::Fragment;
use super::passes::FoundPass;
use super::series::{Series, Symbol};
use crate::sample::element_at;

/// Stands for a set of dispatch ids, which could be too many to keep.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Ids {
    pub count: u64,
    /// The sum of the ids' hashes. Two different sets share it once in 2^64 times.
    checksum: u64,
}

impl Ids {
    pub fn extend(&mut self, other: Self) {
        self.count += other.count;
        self.checksum = self.checksum.wrapping_add(other.checksum);
    }
}

pub fn hash_of(value: impl std::hash::Hash) -> u64 {
    FixedState::default().hash_one(value)
}

#[derive(Default)]
pub struct Census {
    /// The dispatch ids of each strand.
    pub ids: Vec<Ids>,
    /// Each file and process that has a dispatch twice, with different counters. It holds several
    /// runs, which only their counters tell apart.
    pub with_several_runs: HashSet<(usize, Symbol)>,
    /// Whether two runs gave one id to different work. Equal ids then prove nothing.
    pub ids_disagree: bool,
}

impl Census {
    /// Takes the passes of one dispatch id, which are sorted by their pass ids.
    pub fn add(&mut self, passes: &[FoundPass], fragments: &[Fragment], series: &[Series]) {
        for pass in passes {
            let checksum = hash_of(pass.first(fragments).head().dispatch);
            element_at(&mut self.ids, pass.strand).extend(Ids { count: 1, checksum });
        }
        if passes.first().map(|pass| pass.id) == passes.last().map(|pass| pass.id) {
            return;
        }
        let series_of = |pass: &FoundPass| &series[pass.first(fragments).head().series];

        // Mostly each pass has a file of its own.
        if !passes.is_sorted_by(|a, b| a.start.0 < b.start.0) {
            self.note_several_runs(passes.iter().map(|pass| (series_of(pass), pass.id)));
        }

        let first_work = series_of(&passes[0]).work;
        if !self.ids_disagree && passes.iter().any(|pass| series_of(pass).work != first_work) {
            // Ranks may run different work under one id. Some set of counters then has all of it.
            let works_of = |passes: &[FoundPass]| {
                passes.iter().map(|pass| series_of(pass).work).collect::<HashSet<_>>().len()
            };
            let all_works = works_of(passes);
            let mut by_counters = passes.chunk_by(|a, b| a.id == b.id);
            self.ids_disagree = by_counters.all(|passes| works_of(passes) < all_works);
        }
    }

    /// Takes the series and the id of each pass of one dispatch id.
    fn note_several_runs<'a>(&mut self, passes: impl Iterator<Item = (&'a Series, usize)>) {
        let source_of = |series: &Series| (series.file, series.process, series.agent);
        let mut sources: Vec<_> = passes.map(|(series, id)| (source_of(series), id)).collect();
        sources.sort_unstable();
        for pair in sources.windows(2) {
            let [(source @ (file, process, _), id), (next_source, next_id)] = *pair else {
                continue;
            };
            if source == next_source && id != next_id {
                self.with_several_runs.insert((file, process));
            }
        }
    }
}
