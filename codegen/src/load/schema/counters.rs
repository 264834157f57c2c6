//! The keys `counters`, `defaults` and `counter_rules`.

use gpu_counters::{Level, Reduction, Trend, Unit};
use schemars::JsonSchema;
use serde::Deserialize;

use super::errata::Erratum;
use super::value::{Either, Formula, Keyword, List, Map, PerApi, Word};
use crate::diagnostic::{Spanned, Text};

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Counter {
    /// It must give a scalar.
    pub formula: Option<PerApi<Formula>>,
    /// Where the formula comes from, in at most 255 bytes. A new formula does not inherit it.
    pub source: Option<Text>,
    /// The APIs that offer the counter; all unless stated.
    pub apis: Option<List<Text>>,
    /// Metric sets that have the counter, beside those that list it.
    pub sets: Option<List<Text>>,
    /// A topology formula. The counter exists on the chips where it is not 0; on all unless stated.
    pub when: Option<Formula>,
    /// One of `groups`.
    pub group: Option<PerApi<Text>>,
    /// What the value measures.
    pub unit: Option<PerApi<Word<Unit>>>,
    /// What the formula measures, in at most 255 bytes.
    pub description: Option<PerApi<Text>>,
    /// Whether a higher or a lower value is better.
    pub trend: Option<PerApi<Word<Option<Trend>>>>,
    /// The counter's name for people, on one line.
    pub title: Option<PerApi<Text>>,
    /// Whom the counter is meant for.
    pub level: Option<PerApi<Word<Level>>>,
    /// Former names, oldest first. The counter keeps the UUID of the first.
    pub renamed_from: Option<List<Text>>,
    /// It can be read around a range of work; `true` unless stated.
    pub discrete: Option<Spanned<bool>>,
    /// It can be sampled over time, through the `streaming_apis`.
    pub streaming: Option<Spanned<bool>>,
    /// `true` for a counter gained after a release: it yields to whatever an overlay defines or removes.
    pub added: Option<Spanned<bool>>,
    /// Worked examples, which `check` runs.
    pub examples: Vec<Example>,
    /// Its known faults. A list replaces an inherited one, and `[]` drops it.
    pub errata: Option<Vec<Erratum>>,
    /// The keys whose inherited value is dropped, so that the glossary or the default holds again.
    pub reset: Option<List<Word<CounterKey>>>,
}

impl Counter {
    pub fn is_added(&self) -> bool {
        self.added.is_some_and(|added| *added)
    }
}

impl Either<Formula, Counter> {
    /// Returns the entry as a map, however it was written.
    pub fn long(&self) -> Counter {
        match self {
            Self::Short(formula) => {
                Counter { formula: Some(PerApi::All(formula.clone())), ..Counter::default() }
            }
            Self::Long(counter) => counter.clone(),
        }
    }
}

/// A key of a counter that `reset` can name.
#[derive(Clone, Copy, Debug)]
pub(crate) enum CounterKey {
    Apis,
    Group,
    Unit,
    Description,
    Trend,
    When,
    Title,
    Level,
}

impl Keyword for CounterKey {
    const ALL: &[Self] = &[
        Self::Apis,
        Self::Group,
        Self::Unit,
        Self::Description,
        Self::Trend,
        Self::When,
        Self::Title,
        Self::Level,
    ];

    fn word(self) -> &'static str {
        match self {
            Self::Apis => "apis",
            Self::Group => "group",
            Self::Unit => "unit",
            Self::Description => "description",
            Self::Trend => "trend",
            Self::When => "when",
            Self::Title => "title",
            Self::Level => "level",
        }
    }
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Defaults {
    /// The APIs that offer the counters.
    pub apis: Option<List<Text>>,
    /// One of `groups`.
    pub group: Option<PerApi<Text>>,
    /// What the values measure.
    pub unit: Option<PerApi<Word<Unit>>>,
    /// Whether higher or lower values are better.
    pub trend: Option<PerApi<Word<Option<Trend>>>>,
    /// Whom the counters are meant for.
    pub level: Option<PerApi<Word<Level>>>,
    /// They can be read around a range of work.
    pub discrete: Option<Spanned<bool>>,
    /// They can be sampled over time.
    pub streaming: Option<Spanned<bool>>,
    /// They were gained after a release.
    pub added: Option<Spanned<bool>>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Example {
    /// `BLOCK.EVENT` to a number per instance. A shorter list makes the other instances absent.
    #[serde(default)]
    pub readings: Map<List<Spanned<f64>>>,
    /// The constants that the formula needs.
    #[serde(default)]
    pub topology: Map<Spanned<u64>>,
    /// The sample's length in nanoseconds, where the formula reads it.
    pub duration_ns: Option<Spanned<u64>>,
    /// The APIs to run it on; all of the counter's unless stated.
    pub api: Option<List<Text>>,
    /// The metric sets to run it in; all of the counter's unless stated.
    pub sets: Option<List<Text>>,
    /// What the counter must give.
    pub value: Spanned<f64>,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Rule {
    /// The counters' name, with `{event}` and `{block}`.
    pub name: Option<Text>,
    /// How the instances become one number.
    pub reduce: Option<Word<Reduction>>,
    /// Blocks whose every event gets a counter.
    pub blocks: Option<List<Text>>,
    /// Single events, as `BLOCK.EVENT`.
    pub events: Option<List<Text>>,
    /// One of `groups`.
    pub group: Option<Text>,
    /// What the values measure.
    pub unit: Option<Word<Unit>>,
    /// The counters' description, with `{event}` and `{block}`.
    pub description: Option<Text>,
}
