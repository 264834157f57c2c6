//! Chooses a counter's readings among a sample's passes: from one pass, where one has them all.

use gpu_counters::__private::program::Op;
use gpu_counters::{Counter, Event, Reading, Readings, Reduction};

use super::layout::Layout;
use super::sample::{Pass, Sample};

/// What a formula takes of an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Need {
    pub event: Event,
    /// The reduction that is enough; `None` where it takes single instances.
    pub by: Option<Reduction>,
}

impl Need {
    pub fn of(counter: Counter) -> Vec<Self> {
        let inputs: Vec<_> = counter.inputs().collect();
        let mut needs = Vec::new();
        for op in counter.program().ops() {
            let (input, by) = match op {
                Op::Only { input } | Op::Reduce { by: Reduction::Avg, input } => {
                    (input, Some(Reduction::Sum))
                }
                Op::Reduce { by, input } => (input, Some(by)),
                Op::Element { input } => (input, None),
                _ => continue,
            };
            let input = inputs[usize::from(input)];
            let need = Self { event: input.event(), by: by.filter(|_| input.is_whole()) };
            if !needs.contains(&need) {
                needs.push(need);
            }
        }
        needs
    }

    /// The slot of the ready-made reduction that serves it in this sample.
    pub fn reduced_slot(self, sample: &Sample) -> Option<usize> {
        let slot = sample.device.layout.event(self.event)?.reduced_by(self.by?)?;
        sample.merged.get(slot).map(|_| slot)
    }

    /// Whether the pass alone gives it as well as the whole sample does.
    fn is_served(self, pass: &Pass, sample: &Sample) -> bool {
        let Some(slots) = sample.device.layout.event(self.event) else { return false };
        let has = |slot| pass.get(slot).is_some();
        if let Some(slot) = self.reduced_slot(sample) {
            return has(slot);
        }
        let read = slots.instances.clone().filter(|&slot| sample.merged.get(slot).is_some());
        match read.clone().next() {
            Some(_) => read.into_iter().all(has),
            None => slots.reduced_by(Reduction::Sum).is_some_and(has),
        }
    }
}

/// The readings of a sample that one counter is computed from.
pub struct Chosen<'a> {
    sample: &'a Sample,
    needs: &'a [Need],
    /// The pass that serves the most needs.
    best: &'a Pass,
    pub several_passes: bool,
    may_estimate: bool,
}

impl Sample {
    /// With `may_estimate`, an event's mean stands in for single instances that are not there.
    pub fn choose<'a>(&'a self, needs: &'a [Need], may_estimate: bool) -> Chosen<'a> {
        let served = |pass| needs.iter().filter(|need| need.is_served(pass, self)).count();
        let scored = self.passes().iter().rev().map(|pass| (served(pass), pass));
        let (served, best) =
            scored.max_by_key(|(served, _)| *served).unwrap_or((needs.len(), &self.merged));
        Chosen { sample: self, needs, best, several_passes: served < needs.len(), may_estimate }
    }
}

impl<'a> Chosen<'a> {
    #[inline]
    pub fn pass_of(&self, event: Event) -> &'a Pass {
        let mut needs = self.needs.iter().filter(|need| need.event == event);
        let fits = !self.several_passes || needs.all(|need| need.is_served(self.best, self.sample));
        if fits { self.best } else { &self.sample.merged }
    }

    pub fn layout(&self) -> &'a Layout {
        &self.sample.device.layout
    }
}

impl<'a> Readings<'a> for Chosen<'a> {
    #[inline]
    fn read(&self, event: Event) -> Reading<'a> {
        let reading = self.pass_of(event).reading(self.layout(), event);
        if self.may_estimate { reading.or_estimate() } else { reading }
    }
}
