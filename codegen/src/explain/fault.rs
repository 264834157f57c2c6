//! An erratum, as the command's JSON shows it.

use gpu_counters::{AnyCounter, Counters, Erratum, ErratumKind};
use serde::Serialize;

/// A known fault that can affect a counter.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct KnownFault {
    /// The [name](ErratumKind::name) of its kind.
    pub kind: &'static str,
    /// What is wrong.
    pub description: &'static str,
    /// The full name of the event that has the fault, or `None` if a public counter has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub event: Option<String>,
}

impl KnownFault {
    /// Lists the [errata](Counters::errata) of a counter on one chip.
    pub fn all_of(counters: &Counters, counter: impl Into<AnyCounter>) -> Vec<Self> {
        let record = |erratum: Erratum| Self {
            kind: erratum.kind().name(),
            description: erratum.description(),
            event: erratum.event().map(|event| event.full_name().to_string()),
        };
        counters.errata(counter).map(record).collect()
    }

    /// Tells whether the value itself can mislead, and not only that of the API's own profiler.
    pub fn concerns_value(&self) -> bool {
        self.kind == ErratumKind::Value.name()
    }
}
