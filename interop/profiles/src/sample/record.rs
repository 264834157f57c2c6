//! One sample: its device, its labels, and its readings pass by pass.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::rc::Rc;

use csv::ByteRecord;
use gpu_counters::{Block, Counters};
use gpu_counters_text::decode;

use super::caveats::Caveats;
use super::layout::{Layout, element_at};
use super::meaning::Meaning;
use super::pass::Pass;
use super::size::{Fit, fit_to_columns};
use super::stall::{Stall, StallWatch, silent_positions};
use super::subset::Subset;
use crate::error::Error;
use crate::place::Place;

/// A kind of GPU that samples came from. GPUs with the same topology are one device.
pub struct Device {
    /// No other device of the input has this index.
    pub(crate) index: usize,
    pub(crate) name: String,
    pub(crate) counters: Counters,
    pub(crate) layout: Layout,
    pub(crate) fit: Fit,
    /// Why the topology that the profile recorded cannot be right.
    pub(crate) doubt: Option<String>,
    stall_watch: StallWatch,
}

impl Device {
    pub(crate) fn new(
        index: usize,
        counters: &Counters,
        columns: &[(&str, Meaning)],
        trusted_blocks: &[Block],
    ) -> Self {
        let name = Self::name_of(counters);
        let mut counters = counters.clone();
        let fit = fit_to_columns(&mut counters, columns, trusted_blocks);
        let layout = Layout::new(&counters, columns);
        let stall_watch = StallWatch::new(&counters, &layout);
        Self { index, name, counters, layout, fit, doubt: None, stall_watch }
    }

    pub(crate) fn name_of(counters: &Counters) -> String {
        let generation = counters.generation().name();
        match counters.constant("compute_units") {
            Some(units) => format!("{generation} with {units} compute units"),
            None => generation.to_owned(),
        }
    }

    /// Returns a name for people, such as `gfx942 with 304 compute units`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Returns the device's counters, with the topology that the samples are evaluated under.
    pub fn counters(&self) -> &Counters {
        &self.counters
    }
}

impl fmt::Debug for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Device").field("name", &self.name).finish_non_exhaustive()
    }
}

/// A cell that should hold a reading and is empty.
#[derive(Clone, Copy, Debug)]
pub struct EmptyCell {
    pub position: usize,
    pub row: u64,
    pub column: usize,
}

/// One execution of the program under the profiler.
#[derive(Clone, Copy, Default)]
pub struct Run {
    /// Runs that collected the same counters, as the ranks of a job do, are of one family.
    pub family: usize,
    pub number: usize,
}

/// The readings that are 0 because the counters were not running.
#[derive(Clone)]
pub struct Silence {
    /// The first sample that showed it, and how.
    pub place: Place,
    pub stall: Stall,
    pub positions: BTreeSet<usize>,
}

impl Silence {
    /// Adds the silence of another sample. A witness is the surer sign, so it gives the reason.
    pub fn absorb(&mut self, other: &Self) {
        self.positions.extend(&other.positions);
        if matches!((self.stall, other.stall), (Stall::AllZero, Stall::Witness(_))) {
            (self.place, self.stall) = (other.place.clone(), other.stall);
        }
    }
}

/// The readings of one piece of work, such as a draw or a dispatch, or of a rolled-up group.
pub struct Sample {
    pub(crate) device: Rc<Device>,
    pub(crate) labels: ByteRecord,
    pub(crate) place: Place,
    /// Every reading, each from the first pass that has it.
    pub(crate) merged: Pass,
    /// Only the first `pass_count` are in use. The others are kept so that their memory is reused.
    passes: Vec<Pass>,
    pass_count: usize,
    pub(crate) empty_cells: Vec<EmptyCell>,
    /// Why a row of the sample gave no length, if the reader knows.
    pub(crate) duration_fault: Option<Error>,
    /// Whether the file has one length for several passes, so that it need not be a pass's own.
    pub(crate) passes_share_duration: bool,
    pub(crate) count: u64,
    /// In a roll-up, the positions that only some samples had, and how many samples had each.
    pub(crate) partly_read: Vec<(usize, u64)>,
    /// In a roll-up that lacks some totals, what its samples do have.
    pub(crate) subsets: Vec<Subset>,
    /// The run of the first pass.
    pub(crate) run: Run,
    /// Whether the sample could not be paired with another pass's, which stands for the same work.
    pub(crate) is_counterpart: bool,
    /// Whether a roll-up has combined several runs of one family.
    pub(crate) has_several_ranks: bool,
    pub(crate) silence: Option<Box<Silence>>,
    pub(crate) caveats: Caveats,
    /// By column of the result, the bits of the marks that a roll-up takes over from its members.
    pub(crate) carried_marks: BTreeMap<usize, u32>,
}

impl Sample {
    /// Returns the device that the readings came from.
    pub fn device(&self) -> &Device {
        &self.device
    }

    /// Returns the labels, in the order of [`Samples::labels`](crate::Samples::labels).
    pub fn labels(&self) -> impl ExactSizeIterator<Item = Cow<'_, str>> {
        self.labels.iter().map(decode::label)
    }

    /// Returns the sample's first row, or in a recording its first report.
    pub fn place(&self) -> &Place {
        &self.place
    }

    /// Returns how many samples were rolled up into this one. Without a roll-up that is 1.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// Returns the sample's length in nanoseconds, if the input gives one. A dispatch of several
    /// passes has the length of the first, and a roll-up has the total of its samples.
    pub fn duration_ns(&self) -> Option<f64> {
        self.merged.get(self.device.layout.duration?)
    }

    pub(crate) fn new(device: &Rc<Device>, place: &Place) -> Self {
        let mut merged = Pass::default();
        merged.reset(0, &device.layout);
        Self {
            device: Rc::clone(device),
            labels: ByteRecord::new(),
            place: place.clone(),
            merged,
            passes: Vec::new(),
            pass_count: 0,
            empty_cells: Vec::new(),
            duration_fault: None,
            passes_share_duration: false,
            count: 1,
            partly_read: Vec::new(),
            subsets: Vec::new(),
            run: Run::default(),
            is_counterpart: false,
            has_several_ranks: false,
            silence: None,
            caveats: Caveats::default(),
            carried_marks: BTreeMap::new(),
        }
    }

    /// Returns a sample in which other numbers can be evaluated as this one's are.
    pub(crate) fn without_readings(&self) -> Self {
        let Self { count, passes_share_duration, .. } = *self;
        Self { count, passes_share_duration, ..Self::new(&self.device, &self.place) }
    }

    /// Completes a dispatch whose readings have all been stored: it unfolds them, and notes whether
    /// the counters were running.
    #[inline]
    pub(crate) fn finish_dispatch(&mut self) {
        let Device { counters, layout, stall_watch, .. } = &*self.device;
        self.merged.unfold(layout);
        self.passes[..self.pass_count].iter_mut().for_each(|pass| pass.unfold(layout));

        let by_witness = |pass| Some((pass, stall_watch.stall_in(pass, counters, layout)?));
        let by_power =
            stall_watch.lacks_power(&self.merged).then_some((&self.merged, Stall::AllZero));
        let mut silence: Option<Box<Silence>> = None;
        for (pass, stall) in self.each_pass().iter().filter_map(by_witness).chain(by_power) {
            let first = || Silence { place: self.place.clone(), stall, positions: BTreeSet::new() };
            let silence = silence.get_or_insert_with(|| first().into());
            silence.positions.extend(silent_positions(pass, layout));
        }
        self.silence = silence;
    }

    /// Takes back the suspicion of a low power level, if a later dispatch has disproved it.
    pub(crate) fn review_silence(&mut self) {
        let is_disproved = self.device.stall_watch.has_seen_power();
        self.silence.take_if(|silence| is_disproved && matches!(silence.stall, Stall::AllZero));
    }

    /// Returns an empty sample, which reuses the memory of the `previous` one.
    pub(crate) fn recycle<'a>(
        previous: &'a mut Option<Self>,
        device: &Rc<Device>,
        place: &Place,
    ) -> &'a mut Self {
        let sample = previous.get_or_insert_with(|| Self::new(device, place));
        sample.device = Rc::clone(device);
        sample.labels.clear();
        sample.place.clone_from(place);
        sample.merged.reset(0, &device.layout);
        sample.pass_count = 0;
        sample.empty_cells.clear();
        sample.duration_fault = None;
        sample.passes_share_duration = false;
        sample.count = 1;
        sample.partly_read.clear();
        sample.subsets.clear();
        sample.run = Run::default();
        sample.is_counterpart = false;
        sample.has_several_ranks = false;
        sample.silence = None;
        sample.caveats = Caveats::default();
        sample.carried_marks.clear();
        sample
    }

    /// Returns the passes that `merged` was made from. This is empty if there was only one.
    pub(crate) fn passes(&self) -> &[Pass] {
        &self.passes[..self.pass_count]
    }

    /// Returns the passes, of which `merged` may be the only one.
    pub(crate) fn each_pass(&self) -> &[Pass] {
        if self.pass_count == 0 { std::slice::from_ref(&self.merged) } else { self.passes() }
    }

    pub(crate) fn passes_mut(&mut self) -> &mut [Pass] {
        &mut self.passes[..self.pass_count]
    }

    pub(crate) fn add_pass(&mut self, id: usize) -> &mut Pass {
        let pass = element_at(&mut self.passes, self.pass_count);
        pass.reset(id, &self.device.layout);
        self.pass_count += 1;
        pass
    }
}

impl fmt::Debug for Sample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Sample");
        fields.field("place", &self.place).field("labels", &self.labels).finish_non_exhaustive()
    }
}
