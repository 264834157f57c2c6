//! Finds out whether a plan exists by trying every assignment. It suits only small selections.

use std::collections::BTreeSet;

use gpu_counters::plan::Request;
use gpu_counters::{Counters, Event};

use super::rules::{Reads, Rules, needs_of};

pub struct BruteForce<'a> {
    counters: &'a Counters,
    rules: Rules,
}

/// One event of one counter, which has to be given a pass.
struct Choice<'a> {
    event: Event,
    instances: &'a BTreeSet<u32>,
    /// The index of its counter's first choice.
    first_of_counter: usize,
    /// The most passes that its counter may read.
    spread: usize,
}

impl<'a> BruteForce<'a> {
    /// Prepares a search in which every event takes its slot on all instances.
    pub fn new(counters: &'a Counters, rules: Rules) -> Self {
        Self { counters, rules: Rules { slots_per_instance: false, ..rules } }
    }

    /// Finds the fewest passes that a request needs by itself, without a cap.
    pub fn spread(&self, request: Request) -> usize {
        let uncapped = Self::new(self.counters, Rules { cap: None, ..self.rules });
        (1..).find(|&passes| uncapped.fits(&[(request, passes)], passes)).unwrap()
    }

    /// Tells whether a request by itself can keep to both its spread and the cap.
    pub fn fits_cap(&self, request: Request) -> bool {
        self.has_plan(&[request], self.spread(request))
    }

    /// Tells whether some valid plan has at most this many passes, none of them above the cap.
    pub fn has_plan(&self, requests: &[Request], passes: usize) -> bool {
        let with_spreads: Vec<_> =
            requests.iter().map(|&request| (request, self.spread(request))).collect();
        self.fits(&with_spreads, passes)
    }

    /// Tells whether the requests, each with the most passes that it may read, fit in `passes`.
    fn fits(&self, requests: &[(Request, usize)], passes: usize) -> bool {
        let needs: Vec<_> =
            requests.iter().map(|&(request, _)| needs_of(self.counters, request)).collect();
        let mut choices = Vec::new();
        for (reads, &(_, spread)) in needs.iter().zip(requests) {
            let first_of_counter = choices.len();
            for (&event, instances) in reads {
                choices.push(Choice { event, instances, first_of_counter, spread });
            }
        }
        self.complete(&choices, &mut Vec::new(), &mut vec![Reads::new(); passes])
    }

    /// Tries every pass for each remaining choice. `chosen` has the passes of the earlier choices.
    fn complete(&self, choices: &[Choice], chosen: &mut Vec<usize>, passes: &mut [Reads]) -> bool {
        let Some(choice) = choices.get(chosen.len()) else { return true };
        let passes_of_counter: BTreeSet<_> =
            chosen[choice.first_of_counter..].iter().copied().collect();
        let used_passes = chosen.iter().max().map_or(0, |last| last + 1);
        // Empty passes are interchangeable, so one of them is enough.
        for pass in 0..passes.len().min(used_passes + 1) {
            if passes_of_counter.len() == choice.spread && !passes_of_counter.contains(&pass) {
                continue;
            }
            let before = passes[pass].clone();
            passes[pass].entry(choice.event).or_default().extend(choice.instances);
            chosen.push(pass);
            if self.is_valid(&passes[pass]) && self.complete(choices, chosen, passes) {
                return true;
            }
            chosen.pop();
            passes[pass] = before;
        }
        false
    }

    fn is_valid(&self, pass: &Reads) -> bool {
        self.rules.broken_by(self.counters, pass).is_none() && !self.rules.exceeds_cap(pass)
    }
}
