//! Sorts the fragments that have one dispatch id into passes, and the passes into samples.
//!
//! Passes belong together where they have one kernel and collected different counters. A pass
//! that collected the same as another is a second process or run, and so a sample of its own,
//! unless it is a mere copy.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::fragment::Fragment;

/// Passes of different agents are matched up only among so few samples, since each pair is tried.
const FEW_SAMPLES: usize = 64;

pub struct Pass {
    pub fragments: Range<usize>,
    /// The same for passes of the same counters.
    pub id: usize,
}

/// A counter that a pass has twice, and the fragment with the second.
pub struct Repeat {
    pub counter: usize,
    pub fragment: usize,
}

#[derive(Default)]
pub struct Matcher {
    ids: HashMap<Vec<usize>, usize>,
    counters: Vec<usize>,
    /// Whether any dispatch was there for several processes or runs.
    pub found_repeats: bool,
    /// The file and row of the first pass that was left out as a copy.
    pub first_copy: Option<(usize, u64)>,
}

impl Matcher {
    /// The passes of each sample, in the order of the files. It reorders the fragments.
    pub fn samples(&mut self, fragments: &mut [Fragment]) -> Result<Vec<Vec<Pass>>, Repeat> {
        fragments.sort_by_key(|it| (it.device, it.kernel, it.agent, it.file, it.run));
        let fragments = &*fragments;
        let position = |pass: &Pass| {
            let first = &fragments[pass.fragments.start];
            (first.file, first.row)
        };
        let (mut samples, mut start) = (Vec::<Vec<Pass>>::new(), 0);
        let same = |a: &Fragment<'_>, b: &Fragment<'_>| {
            (a.device, a.kernel, a.agent) == (b.device, b.kernel, b.agent)
        };
        for chunk in fragments.chunk_by(same) {
            let mut passes = self.passes(fragments, start..start + chunk.len())?;
            start += chunk.len();
            passes.sort_by_key(|pass| (pass.id, position(pass)));
            if passes.windows(2).any(|pair| pair[0].id == pair[1].id) {
                self.drop_copies(&mut passes, fragments);
            }
            let (first, mut last_id, mut occurrence) = (samples.len(), None, 0);
            for pass in passes {
                occurrence =
                    if last_id.replace(pass.id) == Some(pass.id) { occurrence + 1 } else { 0 };
                self.found_repeats |= occurrence > 0;
                crate::samples::layout::grown(&mut samples, first + occurrence).push(pass);
            }
        }
        if (2..=FEW_SAMPLES).contains(&samples.len()) {
            samples = across_agents(samples, fragments);
        }
        samples.iter_mut().for_each(|passes| passes.sort_by_key(position));
        samples.sort_by_key(|passes| position(&passes[0]));
        Ok(samples)
    }

    /// Two runs never share process, starting time and readings. A backup of a file does.
    fn drop_copies(&mut self, passes: &mut Vec<Pass>, fragments: &[Fragment]) {
        let mut seen = HashSet::new();
        passes.retain(|pass| {
            let own = &fragments[pass.fragments.clone()];
            let Fragment { run: [process, start], file, row, .. } = own[0];
            let entries = own.iter().flat_map(Fragment::entries);
            let readings: Vec<_> = entries.map(|(at, it)| (at, it.to_f64().to_bits())).collect();
            let is_new = start.is_empty() || seen.insert((process, start, readings));
            if !is_new {
                self.first_copy.get_or_insert((file, row));
            }
            is_new
        });
    }

    fn passes(&mut self, fragments: &[Fragment], range: Range<usize>) -> Result<Vec<Pass>, Repeat> {
        let (mut passes, mut start) = (Vec::new(), range.start);
        for run in fragments[range].chunk_by(|a, b| (a.file, a.run) == (b.file, b.run)) {
            let end = start + run.len();
            match self.id(run) {
                Ok(id) => passes.push(Pass { fragments: start..end, id }),
                // Files that were put end to end have whole passes again, and nothing less.
                Err(counter) => {
                    let first = self.id(&run[..1]);
                    for at in start..end {
                        match self.id(&fragments[at..=at]) {
                            Ok(id) if Ok(id) == first => {
                                passes.push(Pass { fragments: at..at + 1, id });
                            }
                            _ => return Err(Repeat { counter, fragment: end - 1 }),
                        }
                    }
                }
            }
            start = end;
        }
        Ok(passes)
    }

    /// The id of the fragments' set of counters, or a counter that they have twice.
    fn id(&mut self, fragments: &[Fragment]) -> Result<usize, usize> {
        self.counters.clear();
        self.counters.extend(fragments.iter().flat_map(Fragment::entries).map(|(it, _)| it));
        self.counters.sort_unstable();
        if let Some(pair) = self.counters.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(pair[0]);
        }
        if let Some(&id) = self.ids.get(&self.counters) {
            return Ok(id);
        }
        self.ids.insert(self.counters.clone(), self.ids.len());
        Ok(self.ids.len() - 1)
    }
}

/// Each pass is a new process, which may have been given another GPU of the same kind.
fn across_agents(samples: Vec<Vec<Pass>>, fragments: &[Fragment]) -> Vec<Vec<Pass>> {
    let complete_each_other = |a: &Pass, b: &Pass| {
        let [one, other] = [a, b].map(|pass| &fragments[pass.fragments.start]);
        (one.device, one.kernel) == (other.device, other.kernel)
            && one.file != other.file
            && a.id != b.id
    };
    let mut joined = Vec::<Vec<Pass>>::new();
    for sample in samples {
        let fits = |other: &&mut Vec<Pass>| {
            other.iter().all(|a| sample.iter().all(|b| complete_each_other(a, b)))
        };
        match joined.iter_mut().find(fits) {
            Some(other) => other.extend(sample),
            None => joined.push(sample),
        }
    }
    joined
}
