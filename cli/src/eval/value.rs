//! One counter's value in one sample, with the marks that say how far to trust it.

use std::collections::BTreeMap;

use gpu_counters::{Counter, Event, Reduction};

use super::combine::{Fidelity, rule};
use super::reason::Reason;
use crate::samples::{Chosen, Content, Device, Need, ROCM, Sample};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Value {
    pub number: f64,
    divided_by_zero: bool,
    estimate: bool,
    several_passes: bool,
    given: bool,
}

#[derive(Clone, Copy)]
pub struct Mark {
    pub key: &'static str,
    pub for_people: &'static str,
}

impl Value {
    pub const MARKS: [Mark; 4] = [
        Mark { key: "divided_by_zero", for_people: "divided by zero" },
        Mark { key: "estimate", for_people: "estimate" },
        Mark { key: "several_passes", for_people: "several passes" },
        Mark { key: "given_by_rocm", for_people: "given by ROCm" },
    ];

    /// Whether it has each of the [`MARKS`](Self::MARKS).
    pub fn has_marks(self) -> [bool; 4] {
        [self.divided_by_zero, self.estimate, self.several_passes, self.given]
    }

    pub fn marks(self) -> impl Iterator<Item = Mark> {
        Self::MARKS
            .into_iter()
            .zip(self.has_marks())
            .filter_map(|(mark, is_set)| is_set.then_some(mark))
    }
}

/// What can be asked for.
#[derive(Clone, Copy, Debug)]
pub enum Item {
    Public(Counter),
    Instance(Event, u32),
    Reduced(Event, Reduction),
    /// A result of the profiler's that the definitions do not know.
    Unknown,
}

/// How to get one column of the result on one device.
pub struct Plan {
    pub item: Item,
    pub needs: Vec<Need>,
    /// The slot of the profiler's own value.
    pub given: Option<(usize, Fidelity)>,
    /// Whether it has more events than one pass can count. A merged file shows no passes.
    exceeds_a_pass: bool,
}

impl Plan {
    pub fn new(item: Item, given: Option<usize>, device: &Device) -> Self {
        let needs = match item {
            Item::Public(counter) => Need::of(counter),
            Item::Instance(event, _) => vec![Need { event, by: None }],
            Item::Reduced(event, by) => vec![Need { event, by: Some(by) }],
            Item::Unknown => Vec::new(),
        };
        let given = given.map(|slot| (slot, rule(device.layout.slots[slot].content).1));
        let exceeds_a_pass = device.counters.api() == ROCM && exceeds_slots(&needs);
        Self { item, needs, given, exceeds_a_pass }
    }

    /// The first that is there: computed, given, and with `may_estimate` estimated.
    pub fn evaluate(&self, sample: &Sample, may_estimate: bool) -> Result<Value, Reason> {
        let reason = match self.compute(sample, false) {
            Ok(value) => return Ok(value),
            Err(reason) => reason,
        };
        let given = self.given.and_then(|(slot, fidelity)| {
            let fidelity = if sample.count > 1 { fidelity } else { Fidelity::Exact };
            let (number, estimate) = (sample.merged.get(slot)?, fidelity != Fidelity::Exact);
            Some((Value { number, estimate, given: true, ..Value::default() }, fidelity))
        });
        match given {
            Some((value, _)) if !value.number.is_finite() => Err(Reason::NOT_FINITE),
            Some((value, Fidelity::Exact | Fidelity::Bound)) => Ok(value),
            Some((mean, Fidelity::Guess)) if may_estimate => {
                Ok(self.compute(sample, true).unwrap_or(mean))
            }
            Some(_) => Err(Reason::GivenRatio),
            None if may_estimate && !reason.is_partial_event() => self.compute(sample, true),
            None => Err(reason),
        }
    }

    fn compute(&self, sample: &Sample, may_estimate: bool) -> Result<Value, Reason> {
        let chosen = sample.choose(&self.needs, may_estimate);
        let mut value = match self.item {
            Item::Public(counter) => {
                let checked = sample.device.counters.evaluate_checked(counter, &chosen)?;
                let (divided_by_zero, estimate) =
                    (checked.divided_by_zero(), checked.is_estimate());
                Value { number: checked.value(), divided_by_zero, estimate, ..Value::default() }
            }
            Item::Instance(event, instance) => {
                let number = reading(&chosen, event, instance).ok_or(Reason::Unread(event))?;
                Value { number, ..Value::default() }
            }
            Item::Reduced(event, by) => {
                Value { number: reduce(sample, &chosen, event, by)?, ..Value::default() }
            }
            Item::Unknown => return Err(Reason::NotGiven),
        };
        value.several_passes = chosen.several_passes || self.exceeds_a_pass;
        let is_inexact =
            |slot: usize| rule(chosen.layout().slots[slot].content).1 != Fidelity::Exact;
        value.estimate |= sample.count > 1
            && self.needs.iter().filter_map(|need| need.reduced_slot(sample)).any(is_inexact);
        Ok(value)
    }
}

fn reading(chosen: &Chosen, event: Event, instance: u32) -> Option<f64> {
    let slot = chosen.layout().event(event)?.instances.clone().nth(instance as usize)?;
    chosen.pass_of(event).get(slot)
}

fn reduce(sample: &Sample, chosen: &Chosen, event: Event, by: Reduction) -> Result<f64, Reason> {
    let slot = chosen.layout().event(event).and_then(|slots| slots.reduced_by(by));
    if let Some(number) = slot.and_then(|slot| chosen.pass_of(event).get(slot)) {
        return Ok(number);
    }
    let present = sample.device.counters.instances(event.block())?;
    let readings = present.iter().map(|instance| reading(chosen, event, instance));
    let fold = match by {
        Reduction::Max => f64::max,
        Reduction::Min => f64::min,
        _ => std::ops::Add::add,
    };
    match readings.clone().flatten().reduce(fold) {
        Some(number) if readings.into_iter().all(|it| it.is_some()) => Ok(number),
        Some(_) => Err(Reason::PartlyRead(event)),
        None => Err(Reason::Unread(event)),
    }
}

fn exceeds_slots(needs: &[Need]) -> bool {
    let mut blocks = BTreeMap::<_, Vec<Event>>::new();
    for Need { event, .. } in needs {
        // An event under a mode shares its first slot with the plain one.
        let events = [*event].into_iter().chain(event.slot_pair().map(|[plain, _]| plain));
        blocks.entry(event.block()).or_default().extend(events);
    }
    blocks.into_iter().any(|(block, mut events)| {
        events.sort();
        events.dedup();
        events.len() > block.slots() as usize
    })
}

/// The slot in which the profiler gave that counter.
pub fn given_slot(device: &Device, counter: Counter) -> Option<usize> {
    device.layout.slots.iter().position(|slot| slot.content == Content::Given(Some(counter)))
}
