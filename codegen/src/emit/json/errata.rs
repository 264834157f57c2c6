//! Known faults of counters and events.

use schemars::JsonSchema;
use serde::Serialize;

use super::formula::Formula;
use super::names::Names;
use crate::model;

/// A known fault.
#[derive(Serialize, JsonSchema)]
pub(super) struct Erratum<'a> {
    /// `value` where the value may mislead. The kinds that start with `tool_` are faults of the
    /// API's own profiler.
    kind: &'a str,
    description: &'a str,
    /// The APIs on which it holds.
    apis: Vec<&'a str>,
    /// The metric sets in which it holds. Only a generation with sets has this key.
    #[serde(skip_serializing_if = "Option::is_none")]
    sets: Option<Vec<&'a str>>,
    /// The ASICs on which it holds. Empty where it holds on all.
    asics: Vec<&'a str>,
    /// It holds only on the chips where this is not 0. Without the key, it holds on all.
    #[serde(skip_serializing_if = "Option::is_none")]
    when: Option<Formula<'a>>,
}

pub(super) fn all<'a>(errata: &'a [model::Erratum], names: Names<'a>) -> Vec<Erratum<'a>> {
    let asic_name = |&index: &usize| names.generation.asics[index].name.as_str();
    let convert = |source: &'a model::Erratum| Erratum {
        kind: source.kind.name(),
        description: &source.description,
        apis: names.apis(&source.apis),
        sets: names.sets(&source.apis),
        asics: source.asics.iter().map(asic_name).collect(),
        when: source.condition.as_ref().map(Formula::new),
    };
    errata.iter().map(convert).collect()
}
