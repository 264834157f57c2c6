//! Notices a dispatch during which the counters were not running.

use std::cell::Cell;

use gpu_counters::{Counters, Event, Reduction};

use super::layout::{Content, Layout};
use super::pass::Pass;
use crate::table::Number;

/// These events cannot be 0 for a dispatch, since it launches a wave and takes time.
const WITNESSES: [&str; 6] =
    ["GRBM_COUNT", "GRBM_GUI_ACTIVE", "SQ_WAVES", "SQ_CYCLES", "SQ_BUSY_CYCLES", "SQ_WAVE_CYCLES"];

/// On RDNA, the events whose names begin so go on counting at a power level that stops the others.
const ALWAYS_POWERED: [&str; 3] = ["GRBM_", "SQ_WAVES", "SQ_BUSY_CYCLES"];

/// Many kernels cause no event whose name has one of these, so a zero there shows nothing.
const RARE: [&str; 5] = ["GDS", "LDS", "STALL", "ATOMIC", "FLAT"];

const POWER_LEVEL: &str = "on a Radeon most events read 0 unless the power level is \
    `profile_standard`: write that word to \
    /sys/class/drm/card*/device/power_dpm_force_performance_level, or run `amd-smi set \
    --perf-level stable_std`, and profile again";

/// What shows that the counters were not running.
#[derive(Clone, Copy, Debug)]
pub enum Stall {
    Witness(Event),
    /// Every reading that depends on the power level is 0.
    AllZero,
}

pub struct StallWatch {
    witnesses: Vec<Event>,
    /// For each position, whether it holds a reading of a witness.
    is_of_witness: Vec<bool>,
    /// For each position, whether it shows the power level. This is empty if the level stops none.
    needs_power: Vec<bool>,
    has_seen_power: Cell<bool>,
}

impl StallWatch {
    pub fn new(counters: &Counters, layout: &Layout) -> Self {
        let known = WITNESSES.iter().filter_map(|name| counters.find_event(name));
        let witnesses = known.map(Event::canonical).filter(|&event| layout.event(event).is_some());
        let witnesses: Vec<_> = witnesses.collect();
        let mut is_of_witness = vec![false; layout.contents.len()];
        for positions in witnesses.iter().filter_map(|&event| layout.event(event)) {
            positions.all().for_each(|position| is_of_witness[position] = true);
        }
        let positions = if is_rdna(counters) { layout.contents.as_slice() } else { &[] };
        Self {
            witnesses,
            is_of_witness,
            needs_power: positions.iter().map(|&content| needs_power(content)).collect(),
            has_seen_power: Cell::new(false),
        }
    }

    #[inline]
    pub fn stall_in(&self, pass: &Pass, counters: &Counters, layout: &Layout) -> Option<Stall> {
        // A sum is above 0 if all its readings are, and so it is in nearly every pass.
        let is_suspect = |&(position, number): &(usize, Number)| {
            self.is_of_witness[position] && number.to_f64() <= 0.0
        };
        if !pass.filled().iter().any(is_suspect) {
            return None;
        }
        let reads_zero = |&event: &Event| {
            counters.reduce_reading(Reduction::Sum, event, pass.reading(layout, event)) == Ok(0.0)
        };
        self.witnesses.iter().copied().find(reads_zero).map(Stall::Witness)
    }

    /// Tells whether a whole sample looks as it does at a power level that stops the counters. The
    /// level holds for the whole run, so none does once a dispatch has counted something.
    #[inline]
    pub fn lacks_power(&self, merged: &Pass) -> bool {
        if self.needs_power.is_empty() || self.has_seen_power() {
            return false;
        }
        let is_stoppable = |position| self.needs_power.get(position) == Some(&true);
        let mut stoppable = merged.filled().iter().filter(|(position, _)| is_stoppable(*position));
        self.has_seen_power.set(stoppable.clone().any(|(_, number)| number.to_f64() != 0.0));
        !self.has_seen_power() && stoppable.next().is_some()
    }

    pub fn has_seen_power(&self) -> bool {
        self.has_seen_power.get()
    }
}

/// Only RDNA has waves of 32 threads under ROCm.
fn is_rdna(counters: &Counters) -> bool {
    counters.constant("wave_size") == Some(32)
}

fn needs_power(content: Content) -> bool {
    let is_stoppable = |event: Event| {
        let name = event.full_name().to_string();
        !ALWAYS_POWERED.iter().any(|start| name.starts_with(start))
            && !RARE.iter().any(|word| name.contains(word))
    };
    match content {
        Content::Given(Some(counter)) => counter.inputs().any(|input| is_stoppable(input.event())),
        _ => content.event().is_some_and(is_stoppable),
    }
}

/// Lists the positions of a pass that read 0. An event that counted on some instance has none.
pub fn silent_positions<'a>(pass: &'a Pass, layout: &'a Layout) -> impl Iterator<Item = usize> {
    let is_zero = |&(_, number): &&(usize, Number)| number.to_f64() == 0.0;
    let counted = pass.filled().iter().filter(move |reading| !is_zero(reading));
    let mut live_events: Vec<_> =
        counted.filter_map(|&(position, _)| layout.contents[position].event()).collect();
    live_events.sort_unstable();
    let zeros = pass.filled().iter().filter(is_zero).map(|&(position, _)| position);
    zeros.filter(move |&position| match layout.contents[position] {
        Content::Duration => false,
        content => content.event().is_none_or(|event| live_events.binary_search(&event).is_err()),
    })
}

impl Stall {
    /// Says what was seen, and what to do about it.
    pub fn describe(self, counters: &Counters) -> String {
        let finding = match self {
            Self::Witness(event) => format!(
                "{} is 0, which it cannot be for a dispatch, so the counters were not running",
                event.full_name()
            ),
            Self::AllZero => "every event but the clocks and the waves is 0".to_owned(),
        };
        if is_rdna(counters) { format!("{finding}; {POWER_LEVEL}") } else { finding }
    }
}
