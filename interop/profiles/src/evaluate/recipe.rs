//! How to get one column of the result from a sample of one device.

use std::collections::{BTreeMap, BTreeSet};

use gpu_counters::{Checked, Counter, Counters, Erratum, Event, Reading, Reduction};

use super::marks::{Mark, Origin, Value};
use super::reason::Reason;
use super::tried::{Composition, Tried};
use crate::rocm;
use crate::rollup::{
    Fidelity, Rule, extrapolated, is_distorted_by_rollup, mean_sample, on_one_length,
};
use crate::sample::{ChosenReadings, Content, Device, Need, Sample, Subset};

/// What a column of the result shows.
#[derive(Clone, Copy, Debug)]
pub enum Subject {
    Public(Counter),
    Instance(Event, u32),
    Reduced(Event, Reduction),
    /// A number of the profiler's that the definitions do not know, at this position.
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
    pub is_rate: bool,
    /// Whether it needs a maximum or a minimum that is only estimated, from folded instances.
    reads_folded_extreme: bool,
    is_distorted_by_rollup: bool,
    /// This is `None` for a counter of the definitions.
    pub tried: Option<Tried>,
    /// A recipe for each part of a tried formula's composition.
    parts: Vec<Recipe>,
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
        let reads_folded_extreme = device.layout.unfoldings.iter().any(|(unfolding, _)| {
            let need = Need { event: unfolding.event, by: Some(unfolding.by) };
            unfolding.by != Reduction::Sum && needs.contains(&need)
        });
        let is_distorted_by_rollup =
            matches!(subject, Subject::Public(counter) if is_distorted_by_rollup(counter));
        Self {
            subject,
            needs,
            errata,
            given,
            given_fidelity,
            exceeds_a_pass,
            is_rate,
            reads_folded_extreme,
            is_distorted_by_rollup,
            tried: None,
            parts: Vec::new(),
        }
    }

    /// Makes this the recipe of a formula that the user tries.
    pub fn set_tried(&mut self, tried: Tried, device: &Device) {
        let parts = tried.composition.iter().flat_map(|composition| &composition.parts);
        self.parts = parts.map(|&part| Self::new(Subject::Public(part), device)).collect();
        for part in &self.parts {
            add_new_errata(&mut self.errata, &part.errata);
        }
        self.tried = Some(tried);
    }

    /// Returns how a tried formula can be computed from the profiler's values, if it can.
    pub fn composition(&self) -> Option<&Composition> {
        self.tried.as_ref()?.composition.as_ref()
    }

    /// Returns the composition, unless the sample is a group whose totals would distort it or a part.
    /// Such a part has the value of the mean sample, which must not meet another part's total.
    pub fn composition_for(&self, sample: &Sample) -> Option<&Composition> {
        let has_distorted_part = self.parts.iter().any(|part| part.is_distorted_by_rollup);
        let is_distorted = self.is_distorted_by_rollup || has_distorted_part;
        self.composition().filter(|_| !is_distorted || sample.count == 1)
    }

    /// Lists the positions of all the profiler's values that the value can come from.
    pub fn given_positions(&self) -> impl Iterator<Item = usize> {
        self.parts.iter().filter_map(|part| part.given).chain(self.given)
    }

    /// Tells whether a value may rest on the topology, although the profiler gave some of it.
    pub fn mixes_in_topology(&self) -> bool {
        self.composition().is_some_and(|composition| composition.reads_constant)
            || self.parts.iter().any(|part| part.given.is_none())
    }

    /// Returns the sample's value, with its marks.
    pub fn evaluate(&self, sample: &Sample, may_estimate: bool) -> Result<Value, Reason> {
        Ok(self.undistorted_value(sample, may_estimate)?.with_errata(&self.errata))
    }

    /// Estimates a group's value from those of its samples that have the readings.
    pub fn extrapolate(&self, group: &Sample) -> Option<Value> {
        if group.subsets.is_empty() {
            return None;
        }
        let layout = &group.device.layout;
        let has_event = |subset: &Subset, event| {
            subset.iter().any(|total| layout.contents[total.position].event() == Some(event))
        };
        let has_needs = |subset: &&Subset| {
            !self.needs.is_empty() && self.needs.iter().all(|need| has_event(subset, need.event))
        };
        let has_given = |subset: &&Subset| {
            let is_there = |position| subset.iter().any(|total| total.position == position);
            self.given_positions().next().is_some() && self.given_positions().all(is_there)
        };
        let value_of = |subsets: &mut dyn Iterator<Item = &Subset>| {
            self.evaluate(&extrapolated(group, subsets), true).ok()
        };
        let of_same_dispatches = value_of(&mut group.subsets.iter().filter(has_needs))
            .or_else(|| value_of(&mut group.subsets.iter().filter(has_given)));
        let value = of_same_dispatches.or_else(|| {
            Some(value_of(&mut group.subsets.iter())?.marked_if(true, Mark::SeveralPasses))
        })?;
        Some(value.marked_if(true, Mark::Estimate).marked_if(true, Mark::SomeDispatches))
    }

    /// Returns how true the profiler's value is in this sample.
    pub fn given_fidelity_in(&self, sample: &Sample) -> Fidelity {
        if sample.count > 1 { self.given_fidelity } else { Fidelity::Exact }
    }

    /// Tells whether the profiler's values of a group's members add up to the group's.
    pub fn given_adds_up(&self) -> bool {
        self.given_fidelity == Fidelity::Exact
    }

    /// Returns the subject, if it is a public counter.
    pub fn counter(&self) -> Option<Counter> {
        match self.subject {
            Subject::Public(counter) => Some(counter),
            _ => None,
        }
    }

    /// Returns the counter, if its value can only come from its formula over a sample's readings.
    pub fn formula_only(&self) -> Option<Counter> {
        self.counter().filter(|_| self.given.is_none() && !self.is_distorted_by_rollup)
    }

    /// Tells whether any value that a sample can give has the mark of several passes. This is much
    /// quicker to find out than the value.
    pub fn must_span_passes(&self, sample: &Sample) -> bool {
        self.given.is_none() && (self.exceeds_a_pass || sample.spans_passes(&self.needs))
    }

    /// Adds its marks to what the formula gave in a sample that has one pass.
    pub fn mark(&self, sample: &Sample, checked: Checked) -> Value {
        Value::of_formula(checked, self.origin(sample, false)).with_errata(&self.errata)
    }

    fn undistorted_value(&self, sample: &Sample, may_estimate: bool) -> Result<Value, Reason> {
        if let Some(composition) = self.composition_for(sample) {
            let from_readings = self.compute(sample, false);
            return from_readings.or_else(|_| self.compose(composition, sample, may_estimate));
        }
        if !self.is_distorted_by_rollup || sample.count == 1 {
            return self.best_value(sample, may_estimate);
        }
        Ok(self.best_value(&mean_sample(sample), may_estimate)?.marked_if(true, Mark::MeanSample))
    }

    /// Computes a tried formula from the values of the counters that it names.
    fn compose(
        &self,
        composition: &Composition,
        sample: &Sample,
        may_estimate: bool,
    ) -> Result<Value, Reason> {
        let part_values = self.parts.iter().map(|part| part.evaluate(sample, may_estimate));
        let part_values = part_values.collect::<Result<Vec<_>, _>>()?;
        let spans_passes = self.may_span_passes(sample, &part_values);
        Ok(composition.combine(&part_values)?.marked_if(spans_passes, Mark::SeveralPasses))
    }

    /// Tells whether the parts may have come from different passes.
    fn may_span_passes(&self, sample: &Sample, part_values: &[Value]) -> bool {
        let mut passes_of_given = Vec::new();
        let mut needs = Vec::new();
        for (part, value) in self.parts.iter().zip(part_values) {
            match part.given.filter(|_| value.has(Mark::GivenByRocm)) {
                Some(position) => {
                    let pass = sample.passes().iter().position(|pass| pass.has(position));
                    passes_of_given.push(pass);
                }
                None => needs.extend_from_slice(&part.needs),
            }
        }
        passes_of_given.dedup();
        match (passes_of_given.len(), needs.is_empty()) {
            (0, _) => sample.spans_passes(&needs),
            (1, true) => false,
            _ => sample.passes().len() > 1,
        }
    }

    /// Computes the value from the readings. Failing that, takes the profiler's value. Failing
    /// that too, gives an estimate if it may.
    fn best_value(&self, sample: &Sample, may_estimate: bool) -> Result<Value, Reason> {
        let fidelity = self.given_fidelity_in(sample);
        let given_number = self.given.and_then(|position| sample.merged.get(position));
        // The profiler's formula is made for its own instances, so it is better than an estimate.
        let prefers_given = self.reads_folded_extreme && fidelity == Fidelity::Exact;
        let number = match (self.compute(sample, false), given_number) {
            (Ok(_), Some(number)) if prefers_given => number,
            (Ok(value), _) => return Ok(value),
            (Err(_), Some(number)) => number,
            (Err(reason), None) if may_estimate && !reason.is_partly_read() => {
                return self.compute(sample, true);
            }
            (Err(reason), None) => return Err(reason),
        };
        if !number.is_finite() {
            return Err(Reason::NOT_FINITE);
        }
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
        if self.is_rate
            && readings.spans_passes
            && let Some(scaled) = on_one_length(sample, readings.best_pass)
        {
            return Ok(self.compute(&scaled, may_estimate)?.marked_if(true, Mark::SeveralPasses));
        }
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
        let fidelity = match sample.count {
            _ if self.reads_folded_extreme => Fidelity::Bound,
            ..=1 => Fidelity::Exact,
            _ => self.worst_fidelity(sample),
        };
        Origin { spans_passes: spans_passes || self.exceeds_a_pass || has_foreign_length, fidelity }
    }

    /// Returns the worst fidelity among the rolled-up reductions that the counter reads.
    fn worst_fidelity(&self, sample: &Sample) -> Fidelity {
        let positions = self.needs.iter().filter_map(|&need| sample.reduction_serving(need));
        let rules = positions.map(|position| Rule::of(sample.device.layout.contents[position]));
        rules.map(|rule| rule.fidelity).max().unwrap_or(Fidelity::Exact)
    }
}

/// Appends each erratum whose text is not among the known ones yet.
pub fn add_new_errata(known: &mut Vec<Erratum>, errata: &[Erratum]) {
    for &erratum in errata {
        if known.iter().all(|other| other.description() != erratum.description()) {
            known.push(erratum);
        }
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
