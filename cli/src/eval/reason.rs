//! Why a counter has no value, told with the place and the flag that mends it.

use gpu_counters::{EvalError, Event, TopologyError};

use super::value::Plan;
use crate::samples::messages::ranges;
use crate::samples::{Content, Sample};
use crate::targets::with_remedy;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Unread(Event),
    /// Some of the instances that are present have no reading.
    PartlyRead(Event),
    /// The definitions have no formula for it, and the sample no value.
    NotGiven,
    /// Only the profiler's values are there, and they do not add up.
    GivenRatio,
    Other(EvalError),
}

impl From<EvalError> for Reason {
    fn from(error: EvalError) -> Self {
        match error {
            EvalError::MissingEvent { event, .. } => Self::Unread(event),
            EvalError::MissingInstances { event, .. } => Self::PartlyRead(event),
            _ => Self::Other(error),
        }
    }
}

impl From<TopologyError> for Reason {
    fn from(error: TopologyError) -> Self {
        Self::Other(error.into())
    }
}

impl Reason {
    pub const NOT_FINITE: Self = Self::Other(EvalError::NotFinite);

    pub fn is_partial_event(self) -> bool {
        matches!(self, Self::PartlyRead(_))
    }

    /// With the row or the cell that is at fault.
    pub fn told(self, plan: &Plan, sample: &Sample) -> String {
        const GO_ON: &str = "(`--allow-missing` leaves the value empty)";
        let slots = &sample.device.layout.slots;
        let is_lacking = |slot: usize| {
            let is_given = plan.given.is_some_and(|(given, _)| given == slot);
            let event = match self {
                Self::Unread(event) | Self::PartlyRead(event) => Some(event),
                _ => None,
            };
            sample.merged.get(slot).is_none()
                && (is_given || event.is_some() && slots[slot].content.event() == event)
        };
        let column = |slot: usize| slots[slot].column.as_deref().unwrap_or_default();
        let (place, count) = (&sample.place, sample.count);
        if let Some(blank) = sample.blanks.iter().find(|blank| is_lacking(blank.slot)) {
            let (file, row, at, name) =
                (&place.file, blank.row, blank.column + 1, column(blank.slot));
            let cause =
                if self.is_partial_event() { self.cause(plan, sample) } else { GO_ON.into() };
            let joint = if self.is_partial_event() { ", so there is" } else { "" };
            return format!(
                "{file}, row {row}, column {at} ({name}): the cell is empty{joint} {cause}"
            );
        }
        match sample.partial.iter().find(|(slot, _)| is_lacking(*slot)) {
            Some(&(slot, read)) => format!(
                "only {read} of the {count} samples of the group that begins at {place} have {}, \
                 so it has no total {GO_ON}",
                column(slot)
            ),
            None if self == Self::GivenRatio => self.cause(plan, sample),
            None => format!("{place}: {}", self.cause(plan, sample)),
        }
    }

    /// Without a place, for what holds in every row.
    pub fn cause(self, plan: &Plan, sample: &Sample) -> String {
        match self {
            Self::Unread(event) => format!("no reading of {}", event.full_name()),
            Self::PartlyRead(event) => partly_read(event, plan, sample),
            Self::NotGiven => "the profiler gave no value".into(),
            Self::GivenRatio => "the file has only ROCm's values, which do not add up over \
                                 samples (`--estimate` gives their mean)"
                .into(),
            Self::Other(EvalError::OnlySum { event, .. }) => format!(
                "the formula needs the maximum or single instances of {}, and the file has only \
                 their sum (`--estimate` lets their mean stand in)",
                event.full_name()
            ),
            Self::Other(error) => with_remedy(error).to_string(),
        }
    }
}

fn partly_read(event: Event, plan: &Plan, sample: &Sample) -> String {
    let (counters, layout) = (&sample.device.counters, &sample.device.layout);
    let filled = sample.merged.filled().iter().map(|&(slot, _)| layout.slots[slot].content);
    let instance = |content| match content {
        Content::Instance(of, instance) if of == event => Some(instance),
        _ => None,
    };
    let mut read: Vec<u32> = filled.filter_map(instance).collect();
    read.sort_unstable();
    let is_needed = |instance: &u32| match plan.item {
        super::value::Item::Public(counter) => {
            let inputs = counter.inputs().filter(|input| input.event() == event);
            inputs.flat_map(|input| counters.instances_read(input)).any(|it| it.contains(*instance))
        }
        _ => true,
    };
    let present = counters.instances(event.block()).into_iter().flat_map(|it| it.iter());
    let missing: Vec<_> = present.filter(is_needed).filter(|it| !read.contains(it)).collect();
    let block = event.block().unfiltered();
    let remedy = match read.last() {
        Some(&last) if last as usize + 1 > read.len() => format!(
            "`--set {block}.mask={}`, or `--set {block}.instances=N` for the first N",
            mask(&read, last)
        ),
        _ => format!("`--set {block}.instances={}`", read.len()),
    };
    let (noun, them) = if missing.len() == 1 { ("instance", "it") } else { ("instances", "them") };
    let first = missing.first().and_then(|&instance| counters.hardware_counter(event, instance));
    format!(
        "no reading of {event} on {noun} {} ({}{}); if the chip lacks {them}, give {remedy}",
        ranges(&missing),
        first.map(|counter| counter.to_string()).unwrap_or_default(),
        if missing.len() > 1 { ", …" } else { "" },
    )
}

/// In hex, with a bit for each of these instances.
fn mask(instances: &[u32], last: u32) -> String {
    let digit = |at: u32| {
        (0..4).filter(|bit| instances.contains(&(at * 4 + bit))).map(|bit| 1 << bit).sum()
    };
    let digits = (0..=last / 4).rev().filter_map(|at| char::from_digit(digit(at), 16));
    "0x".chars().chain(digits).collect()
}
