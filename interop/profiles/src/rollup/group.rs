//! The running totals of one group of samples.

use std::collections::BTreeMap;
use std::rc::Rc;

use gpu_counters::{Event, Rollup};

use super::rule::{Fidelity, Rule};
use crate::error::{Error, ErrorKind};
use crate::place::Place;
use crate::sample::{Content, Device, EmptyCell, Pass, Sample};
use crate::table::Number;

/// The numbers at one position so far.
#[derive(Clone, Copy)]
struct Total {
    position: usize,
    /// How many samples had a number there.
    count: u64,
    number: Number,
}

/// A total for each position that was read, sorted by position.
#[derive(Clone, Default)]
struct Totals(Vec<Total>);

impl Totals {
    fn add(&mut self, pass: &Pass, device: &Device, rules: &[Rule]) {
        if self.0.is_empty() {
            self.0.reserve_exact(pass.filled().len());
        }
        let left_out = zero_length_in(pass, device);
        for &(position, number) in pass.filled() {
            if Some(position) == left_out {
                continue;
            }
            match self.0.binary_search_by_key(&position, |total| total.position) {
                Ok(index) => {
                    let total = &mut self.0[index];
                    total.number = combined(rules[position].rollup, total.number, number);
                    total.count += 1;
                }
                Err(index) => self.0.insert(index, Total { position, count: 1, number }),
            }
        }
    }

    /// Stores in the pass each total to which all `count` samples contributed.
    fn store(&self, count: u64, device: &Device, rules: &[Rule], pass: &mut Pass) {
        for total in self.0.iter().filter(|total| total.count == count) {
            let rule = rules[total.position];
            // A sum of maxima is only a bound, so the instances are used instead if they are all
            // there. They have the lowest positions, and so have been stored by now.
            if let Content::Reduced(event, _) = device.layout.contents[total.position]
                && rule.fidelity != Fidelity::Exact
                && count > 1
                && has_every_instance(pass, event, device)
            {
                continue;
            }
            let number = match rule.rollup {
                Rollup::Mean => Number::Real(total.number.to_f64() / count as f64),
                _ => total.number,
            };
            pass.offer(total.position, number);
        }
    }
}

/// Returns the position of the pass's length, if that is 0. Such a length counts as none, since the
/// pass would add to a rate's count and not to its time.
fn zero_length_in(pass: &Pass, device: &Device) -> Option<usize> {
    device.layout.duration.filter(|&position| pass.get(position) == Some(0.0))
}

/// Says why a sample adds no length to its group, if there is a known reason.
fn duration_fault_of(sample: &Sample) -> Option<Error> {
    let mut passes = sample.passes().iter().chain([&sample.merged]);
    if !passes.any(|pass| zero_length_in(pass, &sample.device).is_some()) {
        return sample.duration_fault.clone();
    }
    let place = &sample.place;
    let message = format!("{place}: `duration_ns` is 0, so the group has no total length");
    Some(Error::new(ErrorKind::NoValue, message).at(place))
}

fn has_every_instance(pass: &Pass, event: Event, device: &Device) -> bool {
    let Some(positions) = device.layout.event(event) else { return false };
    let Ok(present) = device.counters.instances(event.block()) else { return false };
    let is_read = |position| pass.has(position);
    present.iter().all(|instance| positions.of_instance(instance).is_some_and(is_read))
}

/// A whole sum has 128 bits, so it would take 2^63 samples to overflow it.
fn combined(rollup: Rollup, total: Number, next: Number) -> Number {
    match (rollup, total, next) {
        (Rollup::Min, ..) if next.to_f64() < total.to_f64() => next,
        (Rollup::Max, ..) if next.to_f64() > total.to_f64() => next,
        (Rollup::Min | Rollup::Max, ..) => total,
        (_, Number::Whole(total), Number::Whole(next)) => Number::Whole(total.saturating_add(next)),
        _ => Number::Real(total.to_f64() + next.to_f64()),
    }
}

pub struct Group {
    pub device: Rc<Device>,
    /// The place of the group's first sample.
    place: Place,
    count: u64,
    merged: Totals,
    /// The totals of each pass id, so that a ratio can still take its readings from one pass.
    passes: Vec<(usize, Totals)>,
    /// While every sample consists of the same one pass, this is its id. `passes` is then not kept,
    /// since it would equal `merged`.
    only_pass: Option<usize>,
    has_sample_of_several_passes: bool,
    /// The first empty cell at each position.
    empty_cells: BTreeMap<usize, EmptyCell>,
    /// Why the first sample that has no length has none.
    duration_fault: Option<Error>,
    passes_share_duration: bool,
}

impl Group {
    /// Creates an empty group, to which `first` is about to be added.
    pub fn new(first: &Sample) -> Self {
        Self {
            device: Rc::clone(&first.device),
            place: first.place.clone(),
            count: 0,
            merged: Totals::default(),
            passes: Vec::new(),
            only_pass: first.passes().is_empty().then_some(first.merged.id),
            has_sample_of_several_passes: false,
            empty_cells: BTreeMap::new(),
            duration_fault: None,
            passes_share_duration: false,
        }
    }

    pub fn add(&mut self, sample: &Sample, rules: &[Rule]) {
        let has_one_pass = sample.passes().is_empty();
        if let Some(id) = self.only_pass.take_if(|id| !has_one_pass || *id != sample.merged.id) {
            self.passes.push((id, self.merged.clone()));
        }
        if self.only_pass.is_none() {
            let passes =
                if has_one_pass { std::slice::from_ref(&sample.merged) } else { sample.passes() };
            for pass in passes {
                self.add_pass(pass, rules);
            }
        }
        self.merged.add(&sample.merged, &self.device, rules);
        self.has_sample_of_several_passes |= !has_one_pass;
        self.count += 1;
        if self.duration_fault.is_none() {
            self.duration_fault = duration_fault_of(sample);
        }
        self.passes_share_duration |= sample.passes_share_duration;
        for cell in &sample.empty_cells {
            self.empty_cells.entry(cell.position).or_insert(*cell);
        }
    }

    fn add_pass(&mut self, pass: &Pass, rules: &[Rule]) {
        match self.passes.iter_mut().find(|(id, _)| *id == pass.id) {
            Some((_, totals)) => totals.add(pass, &self.device, rules),
            // A pass that an earlier sample lacked can never have complete totals.
            None if self.count > 0 => {}
            None => {
                let mut totals = Totals::default();
                totals.add(pass, &self.device, rules);
                self.passes.push((pass.id, totals));
            }
        }
    }

    /// Returns the group as one sample without labels, in the memory of the `previous` one.
    pub fn to_sample<'a>(
        &self,
        rules: &[Rule],
        previous: &'a mut Option<Sample>,
    ) -> &'a mut Sample {
        let sample = Sample::recycle(previous, &self.device, &self.place);
        sample.count = self.count;
        self.merged.store(self.count, &self.device, rules, &mut sample.merged);
        if self.has_sample_of_several_passes {
            for (id, totals) in &self.passes {
                totals.store(self.count, &self.device, rules, sample.add_pass(*id));
            }
        }
        let incomplete = self.merged.0.iter().filter(|total| total.count < self.count);
        sample.partly_read.extend(incomplete.map(|total| (total.position, total.count)));
        sample.duration_fault.clone_from(&self.duration_fault);
        sample.passes_share_duration = self.passes_share_duration;
        sample.empty_cells.extend(self.empty_cells.values());
        sample
    }
}
