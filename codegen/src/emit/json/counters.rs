//! Public counters.

use gpu_counters::{Level, Trend};
use schemars::JsonSchema;
use serde::Serialize;
use uuid::Uuid;

use super::errata::{self, Erratum};
use super::formula::Formula;
use super::names::Names;
use crate::model;

#[derive(Serialize, JsonSchema)]
pub(super) struct Counter<'a> {
    name: &'a str,
    /// Its earlier names, which lookup should accept too.
    former_names: &'a [String],
    #[schemars(pattern(r"^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$"))]
    uuid: String,
    /// Where its formula comes from.
    source: Option<&'a str>,
    /// The counter exists on the chips on which this is not 0. Null where it exists on all. A
    /// generation without metric sets has this key only in the counters that have a condition.
    #[serde(skip_serializing_if = "Option::is_none")]
    when: Option<Option<Formula<'a>>>,
    /// There is one form for each group of APIs, or of metric sets, in which the counter is the
    /// same. An API or a set without a form does not offer the counter.
    forms: Vec<Form<'a>>,
    /// The faults of the events that it reads hold for it too, and are listed with those events.
    errata: Vec<Erratum<'a>>,
    doubts: Vec<Doubt<'a>>,
}

/// What a counter is on some APIs, or in some metric sets.
#[derive(Serialize, JsonSchema)]
struct Form<'a> {
    apis: Vec<&'a str>,
    /// The metric sets in which the formula holds. Only a generation with sets has this key.
    #[serde(skip_serializing_if = "Option::is_none")]
    sets: Option<Vec<&'a str>>,
    group: &'a str,
    /// A unit of the definition format, such as `percentage` or `bytes_per_second`.
    unit: &'a str,
    description: &'a str,
    /// `higher_better` or `lower_better`.
    trend: Option<&'a str>,
    /// The counter's name for people. Only a form that has a title has this key.
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<&'a str>,
    /// `novice`, `advanced_application` or `advanced_system`. Only a form that has a level has this
    /// key.
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<&'a str>,
    /// Whether it can be read around a range of work.
    discrete: bool,
    /// Whether it can be sampled over time, on those of the APIs that stream.
    streaming: bool,
    formula: Formula<'a>,
}

/// A doubt about a counter's formula that the definitions acknowledge.
#[derive(Serialize, JsonSchema)]
struct Doubt<'a> {
    reason: &'a str,
    apis: Vec<&'a str>,
    /// The metric sets in which it holds. Only a generation with sets has this key.
    #[serde(skip_serializing_if = "Option::is_none")]
    sets: Option<Vec<&'a str>>,
    /// The code of the warning that it answers, if a check finds it.
    check: Option<&'a str>,
    /// Whether the value may mislead. The reason is then an erratum too.
    misleads: bool,
}

impl<'a> Counter<'a> {
    pub fn new(source: &'a model::Counter, names: Names<'a>) -> Self {
        let doubts = names.generation.doubts.iter().filter(|doubt| doubt.counter == source.name);
        let condition = source.condition.as_ref().map(Formula::new);
        let has_key = condition.is_some() || names.generation.sets.is_some();
        Self {
            name: &source.name,
            former_names: &source.former_names,
            uuid: Uuid::from_u128(source.uuid).to_string(),
            source: source.source.as_deref(),
            when: has_key.then_some(condition),
            forms: source.forms.iter().map(|form| Form::new(form, names)).collect(),
            errata: errata::all(&source.errata, names),
            doubts: doubts.map(|doubt| Doubt::new(doubt, names)).collect(),
        }
    }
}

impl<'a> Form<'a> {
    fn new(source: &'a model::Form, names: Names<'a>) -> Self {
        Self {
            apis: names.apis(&source.apis),
            sets: names.sets(&source.apis),
            group: &source.group,
            unit: source.unit.name(),
            description: &source.description,
            trend: source.trend.map(Trend::name),
            title: source.title.as_deref(),
            level: source.level.map(Level::name),
            discrete: source.discrete,
            streaming: source.streaming,
            formula: Formula::new(&source.formula),
        }
    }
}

impl<'a> Doubt<'a> {
    fn new(source: &'a model::Doubt, names: Names<'a>) -> Self {
        Self {
            reason: &source.reason,
            apis: names.apis(&source.apis),
            sets: names.sets(&source.apis),
            check: source.check,
            misleads: source.misleads,
        }
    }
}
