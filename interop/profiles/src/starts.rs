//! Reads the time at which each sample began, which only a report and a trace need.

use gpu_counters_text::wording::counted;

use crate::listener::{Listener, NoticeKind};
use crate::sample::Sample;
use crate::samples::Samples;
use crate::table::{Domain, Fault, Number, Style, parse_number};

/// A message quotes this many characters of a cell.
const QUOTED_CHARS: usize = 40;

/// Reads the starts of one input, and remembers those that are no times.
pub struct Starts {
    /// The index and the name of the label.
    label: Option<(usize, String)>,
    style: Style,
    is_profile: bool,
    unreadable: usize,
    first_fault: Option<String>,
}

impl Starts {
    /// Finds a profiler's timestamp among the labels, or else `start_ns`.
    pub fn new(samples: &Samples) -> Self {
        let is_profile = samples.is_profile();
        let timestamp = samples.find_label("start_timestamp").filter(|_| is_profile);
        let index = timestamp.or_else(|| samples.find_label("start_ns"));
        // A group has no one start, even if the samples were grouped by theirs.
        let index = index.filter(|_| !samples.is_rolled_up());
        let label = index.map(|index| (index, samples.labels()[index].clone()));
        Self { label, style: samples.number_style(), is_profile, unreadable: 0, first_fault: None }
    }

    /// Returns the index of the label that has the starts.
    pub fn label(&self) -> Option<usize> {
        self.label.as_ref().map(|&(index, _)| index)
    }

    /// Returns the sample's start, to the nearest nanosecond.
    pub fn read(&mut self, sample: &Sample) -> Option<u64> {
        let (index, name) = self.label.as_ref()?;
        // A profiler that was not asked for timestamps writes zeros, which give no length.
        if self.is_profile && sample.duration_ns().is_none() {
            return None;
        }
        let cell = sample.labels.get(*index)?;
        let fault = match parse_number(cell, self.style, Domain::Duration) {
            Ok(Some(Number::Whole(whole))) => return whole.try_into().ok(),
            Ok(Some(Number::Real(real))) => return Some(real.round() as u64),
            Ok(None) => "is empty".to_owned(),
            Err(Fault::NegativeDuration) => "is negative".to_owned(),
            Err(fault) => fault.to_string(),
        };
        self.unreadable += 1;
        self.first_fault.get_or_insert_with(|| {
            let text = String::from_iter(String::from_utf8_lossy(cell).chars().take(QUOTED_CHARS));
            format!("at {}, {name} `{text}` {fault}", sample.place)
        });
        None
    }

    /// Warns of the starts that could not be read, if there were any.
    pub fn report(&self, listener: &mut dyn Listener) {
        if let Some(fault) = &self.first_fault {
            let samples = counted(self.unreadable, "sample");
            let message = format!("cannot read the start of {samples}: {fault}");
            NoticeKind::UnreadableStart.tell(listener, message);
        }
    }
}
