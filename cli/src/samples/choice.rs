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

    /// Tells whether a pass alone gives it as well as the whole sample does.
    #[inline]
    fn is_served(self, sample: &Sample) -> impl Fn(&Pass) -> bool {
        let is_read = |slot: &usize| sample.merged.get(*slot).is_some();
        let slots = sample.device.layout.event(self.event).and_then(|slots| {
            let reduced = |by| slots.reduced_by(by).filter(is_read).map(|slot| slot..slot + 1);
            let instances = || slots.instances.clone().any(|slot| is_read(&slot));
            let ready = self.by.and_then(reduced);
            let read = ready.or_else(|| instances().then(|| slots.instances.clone()));
            read.or_else(|| reduced(Reduction::Sum))
        });
        move |pass| {
            let has = |slot| pass.get(slot).is_some() || !is_read(&slot);
            slots.clone().is_some_and(|mut slots| slots.all(has))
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
        let mut scores = vec![0; self.passes().len()];
        for need in needs.iter().filter(|_| !self.passes().is_empty()) {
            let is_served = need.is_served(self);
            let scored = scores.iter_mut().zip(self.passes());
            scored.for_each(|(score, pass)| *score += usize::from(is_served(pass)));
        }
        // The last of equal maxima wins, and the first pass should.
        let scored = scores.into_iter().zip(self.passes()).rev();
        let (served, best) =
            scored.max_by_key(|(served, _)| *served).unwrap_or((needs.len(), &self.merged));
        Chosen { sample: self, needs, best, several_passes: served < needs.len(), may_estimate }
    }
}

impl<'a> Chosen<'a> {
    #[inline]
    pub fn pass_of(&self, event: Event) -> &'a Pass {
        let mut needs = self.needs.iter().filter(|need| need.event == event);
        let fits = !self.several_passes || needs.all(|need| need.is_served(self.sample)(self.best));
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
