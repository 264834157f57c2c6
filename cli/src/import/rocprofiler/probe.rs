//! Two invented devices of a generation, with invented readings.
//!
//! Formulas that give the same values on both mean the same, however they are written.

use std::hash::{DefaultHasher, Hash, Hasher};

use gpu_counters::{Block, Counter, Counters, Event, Reading, Readings};

use crate::rocprofiler;

/// What the hardware is told in order to count an event. Two names for one event have one.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Selector {
    pub block: Block,
    pub id: u32,
    pub mode: Option<String>,
}

impl Selector {
    /// `None` where the id depends on the variant.
    pub fn of(counters: &Counters, event: Event) -> Option<Self> {
        let id = counters.event_id(event).ok()?;
        Some(Self { block: event.block(), id, mode: event.canonical().mode().map(Into::into) })
    }
}

pub struct Probe {
    counters: Counters,
    index: usize,
}

impl Probe {
    pub fn pair(generation: &Counters) -> [Self; 2] {
        let [first, second] = rocprofiler::invented_devices(generation);
        [Self { counters: first, index: 0 }, Self { counters: second, index: 1 }]
    }

    /// Which of the pair it is.
    pub fn index(&self) -> usize {
        self.index
    }

    pub fn constant(&self, name: &str) -> f64 {
        self.counters.constant(name).map_or(f64::NAN, |value| value as f64)
    }

    pub fn instances(&self, block: Block) -> Option<u32> {
        self.counters.instance_count(block).ok()
    }

    pub fn reading(&self, selector: &Selector, instance: u32) -> f64 {
        let hash = |instance: Option<u32>| {
            let mut hasher = DefaultHasher::new();
            (selector, instance, self.index).hash(&mut hasher);
            (hasher.finish() % 4096 + 1) as f64
        };
        // Each event has a scale of its own, or the sums of all would be nearly equal.
        hash(None) * hash(Some(instance))
    }

    pub fn readings(&self, selector: &Selector) -> Vec<f64> {
        match self.instances(selector.block) {
            Some(count) => (0..count).map(|instance| self.reading(selector, instance)).collect(),
            None => vec![f64::NAN],
        }
    }

    /// The value of one of the catalog's counters; NaN where it has none here.
    pub fn evaluate(&self, counter: Counter) -> f64 {
        let read = |event| Some((event, self.readings(&Selector::of(&self.counters, event)?)));
        let sample: Vec<_> = counter.inputs().filter_map(|input| read(input.event())).collect();
        self.counters.evaluate(counter, &Sample(&sample)).unwrap_or(f64::NAN)
    }
}

/// Whether two formulas agree on both probes, but for rounding.
pub fn agree(a: [f64; 2], b: [f64; 2]) -> bool {
    a.iter().zip(b).all(|(a, b)| (a - b).abs() <= 1e-12 * a.abs().max(b.abs()))
}

struct Sample<'a>(&'a [(Event, Vec<f64>)]);

impl<'a> Readings<'a> for Sample<'a> {
    fn read(&self, event: Event) -> Reading<'a> {
        let found = self.0.iter().find(|(listed, _)| *listed == event);
        found.map_or(Reading::MISSING, |(_, values)| Reading::values(values))
    }
}
