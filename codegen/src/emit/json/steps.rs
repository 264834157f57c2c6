//! The steps that program a pass.

use schemars::JsonSchema;
use serde::Serialize;

use crate::model::registers as model;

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

#[derive(Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Step {
    /// Write a value to a register.
    Write { offset: u32, value: u32 },
}

/// A register, and a value for it.
#[derive(Serialize, JsonSchema)]
pub(super) struct Write {
    offset: u32,
    value: u32,
}

impl Phases {
    pub fn new(source: &model::Phases) -> Self {
        let model::Phases { setup, start, stop, finish } = source;
        let [setup, start, stop, finish] =
            [setup, start, stop, finish].map(|steps| steps.iter().map(Step::new).collect());
        Self { setup, start, stop, finish }
    }
}

impl Step {
    fn new(source: &model::Write) -> Self {
        Self::Write { offset: source.offset, value: source.value }
    }
}

impl From<model::Write> for Write {
    fn from(source: model::Write) -> Self {
        Self { offset: source.offset, value: source.value }
    }
}
