//! The one place that decides which rows of a dispatch id are one sample.
//!
//! Fragments of the same [`Work`] and the same [`Run`] make a pass. Passes of the same work make a
//! sample if they collected different counters. A pass that collected the same counters as another
//! one comes from a second process or run. It starts a sample of its own, unless it is only a copy.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::fragment::Fragment;
use crate::sample::element_at;

/// Passes on different agents are paired only among this many samples, since each pair is tried.
const MOST_SAMPLES_TO_PAIR: usize = 64;

/// What must agree, besides the dispatch id, for two rows to be about the same work.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Work<'a> {
    device: usize,
    kernel: &'a [u8],
    agent: &'a [u8],
}

/// What tells the passes of the same work apart.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Run<'a> {
    file: usize,
    process: &'a [u8],
    start_time: &'a [u8],
}

fn work_of<'a>(fragment: &Fragment<'a>) -> Work<'a> {
    Work { device: fragment.device, kernel: fragment.kernel, agent: fragment.agent }
}

fn run_of<'a>(fragment: &Fragment<'a>) -> Run<'a> {
    Run { file: fragment.file, process: fragment.process, start_time: fragment.start_time }
}

/// The fragments that make one pass.
pub struct MatchedPass {
    pub fragments: Range<usize>,
    /// Passes that collected the same counters have the same id.
    pub id: usize,
}

impl MatchedPass {
    pub fn first<'a, 'b>(&self, fragments: &'a [Fragment<'b>]) -> &'a Fragment<'b> {
        &fragments[self.fragments.start]
    }

    /// Returns the file and the row where the pass starts.
    fn start(&self, fragments: &[Fragment]) -> (usize, u64) {
        let first = self.first(fragments);
        (first.file, first.row)
    }
}

/// A counter that one pass has twice, and the last fragment of that pass.
pub struct Duplicate {
    pub counter: usize,
    pub fragment: usize,
}

#[derive(Default)]
pub struct Matcher {
    /// The id of each sorted set of counters that some pass has collected.
    pass_ids: HashMap<Vec<usize>, usize>,
    /// This is kept only so that its memory is reused.
    counters: Vec<usize>,
    /// Whether any dispatch came from several processes or runs.
    pub found_repeats: bool,
    /// The file and the row of the first pass that was left out as a copy.
    pub first_copy: Option<(usize, u64)>,
}

impl Matcher {
    /// Returns the passes of each sample. Samples and passes are in the order of the files.
    /// It reorders the fragments, so that those of a pass are adjacent.
    pub fn samples(
        &mut self,
        fragments: &mut [Fragment],
    ) -> Result<Vec<Vec<MatchedPass>>, Duplicate> {
        fragments.sort_by_key(|fragment| (work_of(fragment), run_of(fragment)));
        let fragments = &*fragments;
        let mut samples = Vec::new();
        let mut start = 0;
        for same_work in fragments.chunk_by(|a, b| work_of(a) == work_of(b)) {
            let passes = self.split_into_passes(same_work, start)?;
            self.add_samples(passes, fragments, &mut samples);
            start += same_work.len();
        }
        if (2..=MOST_SAMPLES_TO_PAIR).contains(&samples.len()) {
            samples = pair_across_agents(samples, fragments);
        }
        for passes in &mut samples {
            passes.sort_by_key(|pass| pass.start(fragments));
        }
        samples.sort_by_key(|passes| passes[0].start(fragments));
        Ok(samples)
    }

    /// Splits the fragments of one work by their runs. `start` is the index of the first fragment.
    fn split_into_passes(
        &mut self,
        same_work: &[Fragment],
        mut start: usize,
    ) -> Result<Vec<MatchedPass>, Duplicate> {
        let mut passes = Vec::new();
        for same_run in same_work.chunk_by(|a, b| run_of(a) == run_of(b)) {
            let range = start..start + same_run.len();
            start = range.end;
            match self.pass_id(same_run) {
                Ok(id) => passes.push(MatchedPass { fragments: range, id }),
                Err(counter) => {
                    let duplicate = Duplicate { counter, fragment: range.end - 1 };
                    let id = self.id_of_repeated_pass(same_run).ok_or(duplicate)?;
                    for index in range {
                        passes.push(MatchedPass { fragments: index..index + 1, id });
                    }
                }
            }
        }
        Ok(passes)
    }

    /// Files that were put end to end repeat whole passes within what looks like one run. Returns
    /// the id of that pass, provided that each fragment has the same counters.
    fn id_of_repeated_pass(&mut self, fragments: &[Fragment]) -> Option<usize> {
        let id = self.pass_id(&fragments[..1]).ok()?;
        fragments.chunks(1).all(|fragment| self.pass_id(fragment) == Ok(id)).then_some(id)
    }

    /// Returns the id of the fragments' set of counters. The error is a counter that they have twice.
    fn pass_id(&mut self, fragments: &[Fragment]) -> Result<usize, usize> {
        let readings = fragments.iter().flat_map(Fragment::readings);
        self.counters.clear();
        self.counters.extend(readings.map(|(counter, _)| counter));
        self.counters.sort_unstable();
        if let Some(pair) = self.counters.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(pair[0]);
        }
        if let Some(&id) = self.pass_ids.get(&self.counters) {
            return Ok(id);
        }
        let id = self.pass_ids.len();
        self.pass_ids.insert(self.counters.clone(), id);
        Ok(id)
    }

    /// Makes samples from the passes of one work. The first pass of each set of counters goes to
    /// the first sample, any second pass of that set to a second sample, and so on.
    fn add_samples(
        &mut self,
        mut passes: Vec<MatchedPass>,
        fragments: &[Fragment],
        samples: &mut Vec<Vec<MatchedPass>>,
    ) {
        passes.sort_by_key(|pass| (pass.id, pass.start(fragments)));
        if passes.windows(2).any(|pair| pair[0].id == pair[1].id) {
            self.drop_copies(&mut passes, fragments);
        }
        let first_sample = samples.len();
        let (mut previous_id, mut repeat) = (None, 0);
        for pass in passes {
            repeat = if previous_id == Some(pass.id) { repeat + 1 } else { 0 };
            previous_id = Some(pass.id);
            self.found_repeats |= repeat > 0;
            element_at(samples, first_sample + repeat).push(pass);
        }
    }

    /// Leaves out each pass that has the process, the starting time and the readings of an earlier
    /// one. Two runs never share all three, but a backup of a file does.
    fn drop_copies(&mut self, passes: &mut Vec<MatchedPass>, fragments: &[Fragment]) {
        let mut seen = HashSet::new();
        passes.retain(|pass| {
            let Fragment { process, start_time, .. } = *pass.first(fragments);
            let readings = reading_bits(&fragments[pass.fragments.clone()]);
            let is_copy = !start_time.is_empty() && !seen.insert((process, start_time, readings));
            if is_copy {
                self.first_copy.get_or_insert(pass.start(fragments));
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

/// Merges samples that differ only in their agent. Each pass is a new process, which may have been
/// given another GPU of the same kind.
fn pair_across_agents(
    samples: Vec<Vec<MatchedPass>>,
    fragments: &[Fragment],
) -> Vec<Vec<MatchedPass>> {
    let mut paired = Vec::<Vec<MatchedPass>>::new();
    for sample in samples {
        match paired.iter_mut().find(|earlier| complete_each_other(earlier, &sample, fragments)) {
            Some(earlier) => earlier.extend(sample),
            None => paired.push(sample),
        }
    }
    paired
}

/// Tells whether two samples are of the same work but for the agent, and share neither a file nor
/// a set of counters.
fn complete_each_other(one: &[MatchedPass], other: &[MatchedPass], fragments: &[Fragment]) -> bool {
    for pass in one {
        for other_pass in other {
            let (first, other_first) = (pass.first(fragments), other_pass.first(fragments));
            let on_other_agent = Work { agent: other_first.agent, ..work_of(first) };
            let is_same_work = on_other_agent == work_of(other_first);
            if !is_same_work || first.file == other_first.file || pass.id == other_pass.id {
                return false;
            }
        }
    }
    true
}
