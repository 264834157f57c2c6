//! The steps that program a pass.

use schemars::JsonSchema;
use serde::Serialize;

use crate::model::registers::{self as model, Cue, PlacedCue};

/// The steps of each phase of a pass, in the order in which to take them.
#[derive(Serialize, JsonSchema)]
pub(super) struct Phases {
    /// Before the events are selected.
    setup: Vec<Step>,
    /// Just before the workload.
    start: Vec<Step>,
    /// Just after the workload.
    stop: Vec<Step>,
    /// After the results are read.
    finish: Vec<Step>,
}

/// A write, or something else that the commands of a pass do between their writes.
#[derive(Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Step {
    /// Write a value to a register.
    Write { offset: u32, value: u32 },
    /// Wait until the GPU is idle.
    Wait,
    /// Signal the blocks to start counting.
    SignalStart,
    /// Signal the blocks to put their counts into the result registers.
    SignalSample,
    /// Signal the blocks to stop counting.
    SignalStop,
    /// Take the steps of `stop` and read the results. Subtract them from the final ones.
    Baseline,
}

/// A register, and a value for it.
#[derive(Serialize, JsonSchema)]
pub(super) struct Write {
    offset: u32,
    value: u32,
}

impl Phases {
    pub fn new(writes: &model::Phases, start_cues: &[PlacedCue], stop_cues: &[PlacedCue]) -> Self {
        let model::Phases { setup, start, stop, finish } = writes;
        Self {
            setup: in_order(setup, &[]),
            start: in_order(start, start_cues),
            stop: in_order(stop, stop_cues),
            finish: in_order(finish, &[]),
        }
    }
}

/// Puts each cue in its place among the writes.
fn in_order(writes: &[model::Write], cues: &[PlacedCue]) -> Vec<Step> {
    let cues_after = |written: usize| {
        let here = cues.iter().filter(move |placed| usize::from(placed.after_writes) == written);
        here.map(|placed| Step::from(placed.cue))
    };
    let mut steps = Vec::from_iter(cues_after(0));
    for (index, &model::Write { offset, value }) in writes.iter().enumerate() {
        steps.push(Step::Write { offset, value });
        steps.extend(cues_after(index + 1));
    }
    steps
}

impl From<Cue> for Step {
    fn from(cue: Cue) -> Self {
        match cue {
            Cue::Wait => Self::Wait,
            Cue::SignalStart => Self::SignalStart,
            Cue::SignalSample => Self::SignalSample,
            Cue::SignalStop => Self::SignalStop,
            Cue::Baseline => Self::Baseline,
        }
    }
}

impl From<model::Write> for Write {
    fn from(source: model::Write) -> Self {
        Self { offset: source.offset, value: source.value }
    }
}
