//! Groups the fragments of one dispatch id into passes, and finds the strand of each.

use std::ops::Range;

use foldhash::fast::RandomState;
use foldhash::{HashMap, HashSet};
use indexmap::IndexSet;

use super::fragment::Fragment;
use super::series::Series;
use crate::sample::element_at;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Strand {
    pub series: usize,
    /// Passes that collected the same counters have the same id.
    pub pass_id: usize,
    /// Files that were put end to end can have a dispatch of one series more than once. This counts
    /// the earlier ones.
    pub repeat: usize,
}

/// The fragments that make one pass.
pub struct FoundPass {
    pub fragments: Range<usize>,
    pub id: usize,
    /// The index of its strand in [`PassFinder::strands`].
    pub strand: usize,
    /// The file and the row where it starts.
    pub start: (usize, u64),
}

impl FoundPass {
    /// Creates a pass whose strand is yet to be found.
    fn new(range: Range<usize>, id: usize, fragments: &[Fragment]) -> Self {
        let head = fragments[range.start].head();
        Self { fragments: range, id, strand: 0, start: (head.file, head.row) }
    }

    pub fn first<'a, 'b>(&self, fragments: &'a [Fragment<'b>]) -> &'a Fragment<'b> {
        &fragments[self.fragments.start]
    }
}

/// A counter that one pass has twice, and the last fragment of that pass.
pub struct Duplicate {
    pub counter: usize,
    pub fragment: usize,
}

#[derive(Default)]
pub struct PassFinder {
    pub strands: IndexSet<Strand, RandomState>,
    /// The file and the row of the first pass that was left out as a copy.
    pub first_copy: Option<(usize, u64)>,
    /// By id, each sorted set of counters that some pass has collected.
    counter_sets: IndexSet<Vec<usize>, RandomState>,
    /// For each series, the strand of its last pass. The next pass mostly has the same.
    last_strands: Vec<usize>,
    /// For each counter, the id of the last set that began with it.
    last_ids: Vec<usize>,
    /// This is kept only so that its memory is reused.
    counters: Vec<usize>,
}

impl PassFinder {
    /// Fills `passes` with the passes, without any copies. It reorders the fragments, so that those
    /// of a pass are adjacent.
    pub fn find(
        &mut self,
        fragments: &mut [Fragment],
        series: &[Series],
        passes: &mut Vec<FoundPass>,
    ) -> Result<(), Duplicate> {
        fragments.sort_by(Fragment::compare_passes);
        let fragments = &*fragments;
        self.split(fragments, passes)?;
        // This brings together the passes that could be copies or repeats of each other.
        passes.sort_by_key(|pass| (pass.id, pass.start));
        let has_equal_ids = passes.windows(2).any(|pair| pair[0].id == pair[1].id);
        if has_equal_ids {
            self.drop_copies(passes, fragments, series);
        }
        let mut earlier_passes = HashMap::<_, usize>::default();
        for pass in passes {
            let head = pass.first(fragments).head();
            let mut strand = Strand { series: head.series, pass_id: pass.id, repeat: 0 };
            if has_equal_ids {
                let earlier = earlier_passes.entry((strand, head.dispatch)).or_default();
                strand.repeat = *earlier;
                *earlier += 1;
            }
            let last = element_at(&mut self.last_strands, head.series);
            if self.strands.get_index(*last) != Some(&strand) {
                (*last, _) = self.strands.insert_full(strand);
            }
            pass.strand = *last;
        }
        Ok(())
    }

    /// Lists each pass id with the counters of its passes.
    pub fn counters_by_pass(&self) -> impl Iterator<Item = (usize, &[usize])> {
        self.counter_sets.iter().map(Vec::as_slice).enumerate()
    }

    fn split(
        &mut self,
        fragments: &[Fragment],
        passes: &mut Vec<FoundPass>,
    ) -> Result<(), Duplicate> {
        passes.clear();
        let mut start = 0;
        for same_pass in fragments.chunk_by(|a, b| a.compare_passes(b).is_eq()) {
            let range = start..start + same_pass.len();
            start = range.end;
            match self.pass_id(same_pass) {
                Ok(id) => passes.push(FoundPass::new(range, id, fragments)),
                Err(counter) => {
                    let duplicate = Duplicate { counter, fragment: range.end - 1 };
                    let id = self.id_of_repeated_pass(same_pass).ok_or(duplicate)?;
                    for index in range {
                        passes.push(FoundPass::new(index..index + 1, id, fragments));
                    }
                }
            }
        }
        Ok(())
    }

    /// Files that were put end to end repeat whole passes within what looks like one run. Returns
    /// the id of that pass, provided that each fragment has the same counters.
    fn id_of_repeated_pass(&mut self, fragments: &[Fragment]) -> Option<usize> {
        let id = self.pass_id(&fragments[..1]).ok()?;
        fragments.chunks(1).all(|fragment| self.pass_id(fragment) == Ok(id)).then_some(id)
    }

    /// Returns the id of the fragments' set of counters. The error is a counter that they have twice.
    #[inline]
    fn pass_id(&mut self, fragments: &[Fragment]) -> Result<usize, usize> {
        if let [only] = fragments
            && let Some(first_counter) = only.counters().next()
            && let Some(&id) = self.last_ids.get(first_counter)
            && only.counters().eq(self.counter_sets[id].iter().copied())
        {
            return Ok(id);
        }
        self.look_up_pass_id(fragments)
    }

    fn look_up_pass_id(&mut self, fragments: &[Fragment]) -> Result<usize, usize> {
        self.counters.clear();
        for fragment in fragments {
            self.counters.extend(fragment.counters());
        }
        self.counters.sort_unstable();
        if let Some(pair) = self.counters.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(pair[0]);
        }
        let known = self.counter_sets.get_index_of(&self.counters);
        let id = known.unwrap_or_else(|| self.counter_sets.insert_full(self.counters.clone()).0);
        if let Some(&first_counter) = self.counters.first() {
            *element_at(&mut self.last_ids, first_counter) = id;
        }
        Ok(id)
    }

    /// Leaves out each pass that has the work, the process, the starting time and the readings of
    /// an earlier one. Two runs never share all of these, but a backup of a file does.
    fn drop_copies(
        &mut self,
        passes: &mut Vec<FoundPass>,
        fragments: &[Fragment],
        series: &[Series],
    ) {
        let mut seen = HashSet::default();
        passes.retain(|pass| {
            let first = pass.first(fragments);
            let (head, start_time) = (first.head(), first.start_time());
            let Series { work, agent, process, .. } = series[head.series];
            let readings = reading_bits(&fragments[pass.fragments.clone()]);
            let identity = (head.dispatch, work, agent, process, start_time, readings);
            let is_copy = !start_time.is_empty() && !seen.insert(identity);
            if is_copy {
                self.first_copy.get_or_insert(pass.start);
            }
            !is_copy
        });
    }
}

/// Returns the readings in a form that can be hashed.
fn reading_bits(fragments: &[Fragment]) -> Vec<(usize, u64)> {
    let readings = fragments.iter().flat_map(Fragment::readings);
    readings.map(|(counter, number)| (counter, number.to_f64().to_bits())).collect()
}
