//! How to get one column of the result from a sample of one device.

use std::collections::{BTreeMap, BTreeSet};

use gpu_counters::{Checked, Counter, Counters, Erratum, Event, Reading, Reduction};

use super::marks::{Origin, Value};
use super::reason::Reason;
use crate::rocm;
use crate::rollup::{Fidelity, Rule};
use crate::sample::{ChosenReadings, Content, Device, Need, Sample};

/// What a column of the result shows.
#[derive(Clone, Copy, Debug)]
pub enum Subject {
    Public(Counter),
    Instance(Event, u32),
    Reduced(Event, Reduction),
    /// A result of the profiler's that the definitions do not know, at this position.
    Unknown(usize),
}

pub struct Recipe {
    pub subject: Subject,
    pub needs: Vec<Need>,
    /// The known faults of the subject, and of the events that it reads, on this device.
    pub errata: Vec<Erratum>,
    /// The position of the profiler's own value, if the input has one.
    pub given: Option<usize>,
    /// How true the profiler's value is after a roll-up.
    given_fidelity: Fidelity,
    /// Whether the counter has more events than one pass can count. Its readings then come from
    /// several passes, even if the file does not show them.
    exceeds_a_pass: bool,
    /// Whether the formula combines readings with the sample's length.
    is_rate: bool,
}

impl Recipe {
    pub fn new(subject: Subject, device: &Device) -> Self {
        let contents = &device.layout.contents;
        let (needs, given) = match subject {
            Subject::Public(counter) => {
                let wanted = Content::Given(Some(counter));
                (Need::of(counter), contents.iter().position(|content| *content == wanted))
            }
            Subject::Instance(event, _) => (vec![Need { event, by: None }], None),
            Subject::Reduced(event, by) => (vec![Need { event, by: Some(by) }], None),
            Subject::Unknown(position) => (Vec::new(), Some(position)),
        };
        let given_fidelity =
            given.map_or(Fidelity::Exact, |position| Rule::of(contents[position]).fidelity);
        let exceeds_a_pass = device.counters.api() == rocm::API && exceeds_slots(&needs);
        let errata = errata_of(subject, &device.counters);
        let needs_duration =
            matches!(subject, Subject::Public(counter) if counter.needs_duration());
        let is_rate = needs_duration && !needs.is_empty();
        Self { subject, needs, errata, given, given_fidelity, exceeds_a_pass, is_rate }
    }

    /// Returns the sample's value, with its marks.
    pub fn evaluate(&self, sample: &Sample, may_estimate: bool) -> Result<Value, Reason> {
        Ok(self.best_value(sample, may_estimate)?.with_errata(&self.errata))
    }

    /// Returns the subject, if it is a public counter.
    pub fn counter(&self) -> Option<Counter> {
        match self.subject {
            Subject::Public(counter) => Some(counter),
            _ => None,
        }
    }

    /// Returns the counter, if its value can only come from its formula.
    pub fn formula_only(&self) -> Option<Counter> {
        self.counter().filter(|_| self.given.is_none())
    }

    /// Adds its marks to what the formula gave in a sample that has one pass.
    pub fn mark(&self, sample: &Sample, checked: Checked) -> Value {
        Value::of_formula(checked, self.origin(sample, false)).with_errata(&self.errata)
    }

    /// Computes the value from the readings. Failing that, takes the profiler's value. Failing
    /// that too, gives an estimate if it may.
    fn best_value(&self, sample: &Sample, may_estimate: bool) -> Result<Value, Reason> {
        let reason = match self.compute(sample, false) {
            Ok(value) => return Ok(value),
            Err(reason) => reason,
        };
        let Some(number) = self.given.and_then(|position| sample.merged.get(position)) else {
            let can_estimate = may_estimate && !reason.is_partly_read();
            return if can_estimate { self.compute(sample, true) } else { Err(reason) };
        };
        if !number.is_finite() {
            return Err(Reason::NOT_FINITE);
        }
        let fidelity = if sample.count > 1 { self.given_fidelity } else { Fidelity::Exact };
        let given = Value::of_profiler(number, fidelity);
        match fidelity {
            Fidelity::Exact | Fidelity::Bound => Ok(given),
            // An estimate from the combined readings is better than a mean of ratios.
            Fidelity::Guess if may_estimate => Ok(self.compute(sample, true).unwrap_or(given)),
            Fidelity::Guess => Err(Reason::GivenRatio),
        }
    }

    fn compute(&self, sample: &Sample, may_estimate: bool) -> Result<Value, Reason> {
        let readings = sample.choose(self.needs.as_slice().into(), may_estimate);
        let origin = self.origin(sample, readings.spans_passes);
        let number = match self.subject {
            Subject::Public(counter) => {
                let checked = sample.device.counters.evaluate_checked(counter, &readings)?;
                return Ok(Value::of_formula(checked, origin));
            }
            Subject::Instance(event, instance) => {
                read_instance(sample, &readings, event, instance).ok_or(Reason::Unread(event))?
            }
            Subject::Reduced(event, by) => reduce(sample, &readings, event, by)?,
            Subject::Unknown(_) => return Err(Reason::NotGiven),
        };
        Ok(Value::of_readings(number, origin))
    }

    fn origin(&self, sample: &Sample, spans_passes: bool) -> Origin {
        let has_foreign_length = self.is_rate && sample.passes_share_duration;
        Origin {
            spans_passes: spans_passes || self.exceeds_a_pass || has_foreign_length,
            fidelity: if sample.count > 1 { self.worst_fidelity(sample) } else { Fidelity::Exact },
        }
    }

    /// Returns the worst fidelity among the rolled-up reductions that the counter reads.
    fn worst_fidelity(&self, sample: &Sample) -> Fidelity {
        let positions = self.needs.iter().filter_map(|&need| sample.reduction_serving(need));
        let rules = positions.map(|position| Rule::of(sample.device.layout.contents[position]));
        rules.map(|rule| rule.fidelity).max().unwrap_or(Fidelity::Exact)
    }
}

fn errata_of(subject: Subject, counters: &Counters) -> Vec<Erratum> {
    match subject {
        Subject::Public(counter) => counters.errata(counter).collect(),
        // Every instance of an event has the same errata.
        Subject::Instance(event, _) | Subject::Reduced(event, _) => {
            let first_instance = counters.hardware_counter(event, 0);
            first_instance.into_iter().flat_map(|counter| counters.errata(counter)).collect()
        }
        Subject::Unknown(_) => Vec::new(),
    }
}

fn read_instance(
    sample: &Sample,
    readings: &ChosenReadings,
    event: Event,
    instance: u32,
) -> Option<f64> {
    let position = sample.device.layout.event(event)?.of_instance(instance)?;
    readings.pass_of(event).get(position)
}

/// Takes the file's own reduction of an event, or else reduces the instances that are present.
fn reduce(
    sample: &Sample,
    readings: &ChosenReadings,
    event: Event,
    by: Reduction,
) -> Result<f64, Reason> {
    if let Some(positions) = sample.device.layout.event(event)
        && let Some(position) = positions.of_reduction(by)
        && let Some(number) = readings.pass_of(event).get(position)
    {
        return Ok(number);
    }
    // The file's other reductions are left out, so that none of them stands in for this one.
    let instances = readings.pass_of(event).instances(&sample.device.layout, event);
    Ok(sample.device.counters.reduce_reading(by, event, Reading::values(instances))?)
}

/// Tells whether some block has fewer slots than these needs take.
fn exceeds_slots(needs: &[Need]) -> bool {
    let mut events_by_block = BTreeMap::<_, BTreeSet<Event>>::new();
    for &Need { event, .. } in needs {
        let events = events_by_block.entry(event.block()).or_default();
        events.insert(event);
        // An event under a mode takes two slots, and shares the first with the plain event.
        events.extend(event.slot_pair().map(|[plain, _]| plain));
    }
    events_by_block.iter().any(|(block, events)| events.len() > block.slots() as usize)
}
