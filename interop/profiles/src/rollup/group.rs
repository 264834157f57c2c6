//! The running totals of one group of samples.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::rule::Rule;
use super::totals::{Totals, zero_length_in};
use crate::error::{Error, ErrorKind};
use crate::place::Place;
use crate::sample::{Caveats, Device, EmptyCell, Sample, Silence};

/// What a group has of the runs that collected one set of counters.
struct Family {
    id: usize,
    first_run: usize,
    samples: u64,
}

pub struct Group {
    pub device: Rc<Device>,
    /// The place of the group's first sample.
    place: Place,
    samples: u64,
    /// How many of the samples are another pass's view of a dispatch that is counted already.
    counterparts: u64,
    families: Vec<Family>,
    has_several_ranks: bool,
    merged: Totals,
    /// The totals of each pass id, so that a ratio can still take its readings from one pass.
    passes: BTreeMap<usize, Totals>,
    /// While every sample consists of the same one pass, this is its id. `passes` is then not kept,
    /// since it would equal `merged`.
    only_pass: Option<usize>,
    has_sample_of_several_passes: bool,
    /// The first empty cell at each position.
    empty_cells: BTreeMap<usize, EmptyCell>,
    /// Why the first sample that has no length has none.
    duration_fault: Option<Error>,
    passes_share_duration: bool,
    silence: Option<Box<Silence>>,
    caveats: Caveats,
    carried_marks: BTreeMap<usize, u32>,
}

impl Group {
    /// Creates an empty group, to which `first` is about to be added.
    pub fn new(first: &Sample) -> Self {
        Self {
            device: Rc::clone(&first.device),
            place: first.place.clone(),
            samples: 0,
            counterparts: 0,
            families: Vec::with_capacity(1),
            has_several_ranks: false,
            merged: Totals::default(),
            passes: BTreeMap::new(),
            only_pass: first.passes().is_empty().then_some(first.merged.id),
            has_sample_of_several_passes: false,
            empty_cells: BTreeMap::new(),
            duration_fault: None,
            passes_share_duration: false,
            silence: None,
            caveats: Caveats::default(),
            carried_marks: BTreeMap::new(),
        }
    }

    pub fn add(&mut self, sample: &Sample, rules: &[Rule]) {
        let has_one_pass = sample.passes().is_empty();
        if let Some(id) = self.only_pass.take_if(|id| !has_one_pass || *id != sample.merged.id) {
            self.passes.insert(id, self.merged.clone());
        }
        if self.only_pass.is_none() {
            for pass in sample.each_pass() {
                self.passes.entry(pass.id).or_default().add(pass, &self.device, rules);
            }
        }
        self.merged.add(&sample.merged, &self.device, rules);
        self.has_sample_of_several_passes |= !has_one_pass;
        self.count_in(sample);
        if self.duration_fault.is_none() {
            self.duration_fault = duration_fault_of(sample);
        }
        self.passes_share_duration |= sample.passes_share_duration;
        self.caveats.absorb(sample.caveats);
        for cell in &sample.empty_cells {
            self.empty_cells.entry(cell.position).or_insert(*cell);
        }
        for (&column, &marks) in &sample.carried_marks {
            *self.carried_marks.entry(column).or_default() |= marks;
        }
        match (&mut self.silence, &sample.silence) {
            (Some(known), Some(added)) => known.absorb(added),
            (None, Some(added)) => self.silence = Some(added.clone()),
            (_, None) => {}
        }
    }

    fn count_in(&mut self, sample: &Sample) {
        self.samples += 1;
        self.counterparts += u64::from(sample.is_counterpart);
        let run = sample.run;
        match self.families.iter_mut().find(|family| family.id == run.family) {
            Some(family) => {
                family.samples += 1;
                self.has_several_ranks |= family.first_run != run.number;
            }
            None => {
                self.families.push(Family { id: run.family, first_run: run.number, samples: 1 })
            }
        }
    }

    /// Returns how many pieces of work the group stands for. Passes that could not be paired are
    /// samples of their own, and yet they show the same dispatches.
    fn count(&self) -> u64 {
        let largest_family = self.families.iter().map(|family| family.samples).max();
        (self.samples - self.counterparts).max(largest_family.unwrap_or(0))
    }

    /// Returns the group as one sample without labels, in the memory of the `previous` one.
    pub fn into_sample<'a>(
        self,
        rules: &[Rule],
        previous: &'a mut Option<Sample>,
    ) -> &'a mut Sample {
        let (count, device) = (self.count(), &*self.device);
        let sample = Sample::recycle(previous, &self.device, &self.place);
        sample.count = count;
        let has_unpaired_passes = count < self.samples && self.only_pass.is_none();
        if !has_unpaired_passes {
            self.merged.store(count, device, rules, &mut sample.merged);
        }
        if has_unpaired_passes || self.has_sample_of_several_passes {
            for (id, totals) in &self.passes {
                totals.store(count, device, rules, sample.add_pass(*id));
                if has_unpaired_passes {
                    totals.store(count, device, rules, &mut sample.merged);
                }
            }
        }

        let mut incomplete =
            self.merged.0.iter().filter(|total| !sample.merged.has(total.position));
        if incomplete.any(|total| total.count != count || has_unpaired_passes) {
            let partly_read = self.merged.0.iter().filter(|total| total.count < count);
            sample.partly_read.extend(partly_read.map(|total| (total.position, total.count)));
            match self.only_pass {
                Some(_) => sample.subsets.push(self.merged.0),
                None => sample.subsets.extend(self.passes.into_values().map(|totals| totals.0)),
            }
        }
        sample.has_several_ranks = self.has_several_ranks;
        sample.duration_fault = self.duration_fault;
        sample.passes_share_duration = self.passes_share_duration;
        sample.empty_cells.extend(self.empty_cells.values());
        sample.silence = self.silence;
        sample.review_silence();
        sample.caveats = self.caveats;
        sample.carried_marks = self.carried_marks;
        sample
    }
}

/// Says why a sample adds no length to its group, if there is a known reason.
fn duration_fault_of(sample: &Sample) -> Option<Error> {
    if !sample.each_pass().iter().any(|pass| zero_length_in(pass, &sample.device).is_some()) {
        return sample.duration_fault.clone();
    }
    let place = &sample.place;
    let message = format!("{place}: `duration_ns` is 0, so the group has no total length");
    Some(Error::new(ErrorKind::NoValue, message).at(place))
}
