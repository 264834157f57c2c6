//! Chooses a counter's readings among a sample's passes.
//!
//! Each pass is another run of the work, so a ratio of readings from two passes can be far off.
//! A counter therefore takes its readings from one pass wherever one pass has them all.

use std::borrow::Cow;
use std::ops::Range;

use gpu_counters::{Counter, Event, Reading, Readings, Reduction};

use super::need::Need;
use super::pass::Pass;
use super::record::Sample;

/// The readings of a sample that one counter is computed from.
pub struct ChosenReadings<'a> {
    sample: &'a Sample,
    needs: Cow<'a, [Need]>,
    /// The first of the passes that serve the most needs.
    pub best_pass: &'a Pass,
    /// Whether the best pass lacks something, which then comes from another pass.
    pub spans_passes: bool,
    /// Whether an event's mean may stand in for single instances that are not there.
    may_estimate: bool,
}

impl Sample {
    /// Returns the readings to compute a counter from, as
    /// [`Counters::evaluate`](gpu_counters::Counters::evaluate) takes them. They all come from one
    /// pass, if one pass has all that the counter needs.
    pub fn readings(&self, counter: Counter) -> impl Readings<'_> {
        self.choose(Need::of(counter).into(), false)
    }

    #[inline]
    pub(crate) fn choose<'a>(
        &'a self,
        needs: Cow<'a, [Need]>,
        may_estimate: bool,
    ) -> ChosenReadings<'a> {
        let (best_pass, served) = self.best_pass(&needs).unwrap_or((&self.merged, needs.len()));
        let spans_passes = served < needs.len();
        ChosenReadings { sample: self, needs, best_pass, spans_passes, may_estimate }
    }

    /// Finds the pass that serves the most needs, and counts them. Returns `None` if the sample has
    /// only its merged pass.
    fn best_pass(&self, needs: &[Need]) -> Option<(&Pass, usize)> {
        if self.passes().is_empty() {
            return None;
        }
        let mut scores = vec![0; self.passes().len()];
        for positions in needs.iter().filter_map(|&need| self.positions_serving(need)) {
            for (score, pass) in scores.iter_mut().zip(self.passes()) {
                *score += usize::from(self.is_complete_in(pass, positions.clone()));
            }
        }
        // `max_by_key` keeps the last of equals, and the first pass should win.
        self.passes().iter().zip(scores).rev().max_by_key(|&(_, score)| score)
    }

    /// Tells whether the readings for these needs would span passes, without choosing them.
    pub(crate) fn spans_passes(&self, needs: &[Need]) -> bool {
        let Some((&first, others)) = needs.split_first() else { return false };
        if self.passes().is_empty() {
            return false;
        }
        let Some(positions) = self.positions_serving(first) else { return true };
        let serves_first = |pass: &&Pass| self.is_complete_in(pass, positions.clone());
        let mut candidates = self.passes().iter().filter(serves_first);
        !candidates.any(|pass| others.iter().all(|&need| self.serves(pass, need)))
    }

    fn serves(&self, pass: &Pass, need: Need) -> bool {
        self.positions_serving(need).is_some_and(|positions| self.is_complete_in(pass, positions))
    }

    /// Returns the position of the ready-made reduction that serves a need, if the sample has it.
    #[inline]
    pub(crate) fn reduction_serving(&self, need: Need) -> Option<usize> {
        let position = self.device.layout.event(need.event)?.of_reduction(need.by?)?;
        self.merged.has(position).then_some(position)
    }

    /// Returns the positions that the evaluator reads for a need: the ready-made reduction, or else
    /// the instances, or else the sum, from which it can estimate.
    #[inline]
    fn positions_serving(&self, need: Need) -> Option<Range<usize>> {
        if let Some(position) = self.reduction_serving(need) {
            return Some(position..position + 1);
        }
        let instances = &self.device.layout.event(need.event)?.instances;
        if instances.clone().any(|position| self.merged.has(position)) {
            return Some(instances.clone());
        }
        let sum = self.reduction_serving(Need { by: Some(Reduction::Sum), ..need })?;
        Some(sum..sum + 1)
    }

    /// Tells whether one pass has all that the whole sample has at these positions.
    #[inline]
    fn is_complete_in(&self, pass: &Pass, mut positions: Range<usize>) -> bool {
        positions.all(|position| pass.has(position) || !self.merged.has(position))
    }
}

impl<'a> ChosenReadings<'a> {
    /// Returns the best pass if it serves every need of the event, and otherwise the merged one.
    #[inline]
    pub fn pass_of(&self, event: Event) -> &'a Pass {
        let mut needs = self.needs.iter().filter(|need| need.event == event);
        let best_is_enough =
            !self.spans_passes || needs.all(|&need| self.sample.serves(self.best_pass, need));
        if best_is_enough { self.best_pass } else { &self.sample.merged }
    }
}

impl<'a> Readings<'a> for ChosenReadings<'a> {
    #[inline]
    fn read(&self, event: Event) -> Reading<'a> {
        let reading = self.pass_of(event).reading(&self.sample.device.layout, event);
        if self.may_estimate { reading.or_estimate() } else { reading }
    }

    /// Returns the length of the pass that gave the readings, or most of them.
    #[inline]
    fn duration_ns(&self) -> Option<f64> {
        let position = self.sample.device.layout.duration?;
        let of_another_pass = self.sample.merged.get(position).filter(|_| self.spans_passes);
        self.best_pass.get(position).or(of_another_pass)
    }
}
