//! What `explain` prints, in the shape of its JSON.

use gpu_counters_codegen::explain::{Definition, Evaluation};
use indexmap::IndexMap;
use serde::Serialize;

use crate::targets::with_remedy;

#[derive(Serialize)]
pub struct Report {
    #[serde(flatten)]
    pub definition: Definition,
    pub samples: Vec<ExplainedSample>,
}

#[derive(Serialize)]
pub struct ExplainedSample {
    /// The sample's number, from 1.
    pub sample: u64,
    pub labels: IndexMap<String, String>,
    /// It is `None` where there is an `error`.
    pub value: Option<f64>,
    pub error: Option<String>,
    /// Whether one of the divisions by zero went into the value.
    pub divided_by_zero: bool,
    #[serde(flatten)]
    pub evaluation: Evaluation,
}

impl ExplainedSample {
    /// Puts an evaluation together with its sample's number, and its labels by name.
    pub fn new(sample: u64, labels: IndexMap<String, String>, evaluation: Evaluation) -> Self {
        let result = evaluation.result;
        Self {
            sample,
            labels,
            // Adding 0 turns -0 into 0, which reads better.
            value: result.ok().map(|checked| checked.value() + 0.0),
            error: result.err().map(|error| with_remedy(error).to_string()),
            divided_by_zero: result.is_ok_and(|checked| checked.divided_by_zero()),
            evaluation,
        }
    }
}
