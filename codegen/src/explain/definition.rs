//! What is known of a counter without any reading.

use gpu_counters::plan::{Pass, PlanOptions};
use gpu_counters::{Input, Level, MetricSet, Trend};
use indexmap::{IndexMap, IndexSet};
use serde::{Serialize, Serializer};

use super::derived::Derived;
use super::explainer::Explainer;
use super::fault::KnownFault;
use crate::formula::Kind;
use crate::model::{Symbol, Written};

/// What a counter is, where it is written, what it reads, and how it is collected.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Definition {
    /// The counter's name.
    pub name: &'static str,
    /// The generation that it is explained for.
    pub generation: &'static str,
    /// The API that it is explained for.
    pub api: &'static str,
    /// The metric set whose formula is explained, where the generation counts in sets.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub metric_set: Option<String>,
    /// Each metric set that has the counter, with its formula there, written out.
    #[serde(serialize_with = "as_map", skip_serializing_if = "Vec::is_empty")]
    pub metric_sets: Vec<(String, String)>,
    /// The condition under which a chip has it, unless every chip does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub when: Option<String>,
    /// What it measures.
    pub description: &'static str,
    /// The group that it is listed under.
    pub group: &'static str,
    /// The name of its unit.
    pub unit: &'static str,
    /// What the annotations of its events tell of its value.
    pub derived: Derived,
    /// The name of its trend, if a higher or a lower value is better.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trend: Option<&'static str>,
    /// Its name for people, if the definitions give one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<&'static str>,
    /// The name of its level, if the definitions say whom it is meant for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<&'static str>,
    /// Where its formula comes from, if the definitions say.
    #[serde(rename = "source", skip_serializing_if = "Option::is_none")]
    pub credit: Option<String>,
    /// Its own formula.
    #[serde(flatten)]
    pub source: Source,
    /// Its formula with every helper and counter written out.
    pub resolved: String,
    /// The helpers and counters that it names, directly or not.
    #[serde(serialize_with = "as_map")]
    pub uses: Vec<(String, Source)>,
    /// The constants that it reads, each with its value where that is known.
    #[serde(serialize_with = "as_map")]
    pub constants: Vec<(String, Option<u64>)>,
    /// The events that it reads.
    pub events: Vec<EventRead>,
    /// The text of each of its reductions.
    pub reductions: Vec<String>,
    /// The events of each pass, unless the counter cannot be planned.
    pub passes: Option<Vec<Vec<String>>>,
    /// Why it cannot be planned.
    pub plan_error: Option<String>,
    /// The known faults that can affect it on this chip.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub errata: Vec<KnownFault>,
    /// The reasons of those doubts about it that do not mislead. The others are among `errata`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub doubts: Vec<String>,
}

/// A formula as its author wrote it, and where.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Source {
    /// Its text.
    pub formula: String,
    /// Its file, line and column.
    pub defined_at: String,
    /// The generation that states it, which may be an ancestor of the one that is explained.
    pub defined_for: String,
}

/// An event that a formula reads. A number is `None` where the device does not tell it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct EventRead {
    /// The block's name.
    pub block: &'static str,
    /// The event's name.
    pub event: &'static str,
    /// What selects the event in its block.
    pub event_id: Option<u32>,
    /// How many instances the formula reads.
    pub instances_read: Option<usize>,
    /// How many instances the block has.
    pub instances: Option<u32>,
    /// The instances that the formula selects. It is `None` where the formula takes them all.
    #[serde(skip)]
    pub slice: Option<std::ops::Range<u32>>,
}

fn as_map<S: Serializer>(
    pairs: &[(String, impl Serialize)],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_map(pairs.iter().map(|(key, value)| (key, value)))
}

impl Explainer<'_> {
    /// Describes the counter, without any reading.
    pub fn definition(&self) -> Definition {
        let (counter, counters) = (self.counter, self.counters);
        let (mut uses, mut constants, mut reductions) =
            (IndexMap::new(), IndexMap::new(), Vec::new());
        for (_, part) in self.parts() {
            match &part.kind {
                Kind::Named(name, _) => {
                    if let Some(written) = self.generation.written(name, self.api) {
                        uses.insert(name.clone(), self.source_of(written));
                    }
                }
                Kind::Leaf(Symbol::Constant { name, .. }) => {
                    constants.insert(name.clone(), counters.constant(name));
                }
                Kind::Reduce(..) => {
                    let text = part.abridged().to_string();
                    if !reductions.contains(&text) {
                        reductions.push(text);
                    }
                }
                _ => {}
            }
        }
        let options = PlanOptions::new().streaming(!counter.is_discrete());
        let (passes, plan_error) = match counters.plan([counter], &options) {
            Ok(plan) => (Some(plan.passes().iter().map(event_names).collect()), None),
            Err(error) => (None, Some(error.to_string())),
        };
        let stated = self.generation.counter(counter.name());
        Definition {
            name: counter.name(),
            generation: counters.generation().name(),
            api: counters.api(),
            metric_set: counter.metric_set().map(|set| set.name().to_owned()),
            metric_sets: counter.metric_sets().filter_map(|set| self.formula_in(set)).collect(),
            when: stated.and_then(|stated| Some(stated.condition.as_ref()?.resolved().to_string())),
            description: counter.description(),
            group: counter.group(),
            unit: counter.unit().name(),
            derived: self.derived(),
            trend: counter.trend().map(Trend::name),
            title: counter.title(),
            level: counter.level().map(Level::name),
            credit: stated.and_then(|stated| stated.source.clone()),
            source: self.source_of(&self.form.written),
            resolved: self.form.formula.resolved().to_string(),
            uses: uses.into_iter().collect(),
            constants: constants.into_iter().collect(),
            events: counter.inputs().map(|input| self.event_read(input)).collect(),
            reductions,
            passes,
            plan_error,
            errata: KnownFault::all_of(counters, counter),
            doubts: self.harmless_doubts(),
        }
    }

    fn formula_in(&self, set: MetricSet) -> Option<(String, String)> {
        let stated = self.generation.counter(self.counter.name())?;
        let form = stated.form(self.generation.api(set.name())?)?;
        Some((set.name().to_owned(), form.formula.resolved().to_string()))
    }

    /// Lists each reason once, though one reason can answer several checks.
    fn harmless_doubts(&self) -> Vec<String> {
        let doubts = self.generation.doubts_about(self.counter.name(), self.api);
        let harmless = doubts.filter(|doubt| !doubt.misleads);
        let reasons: IndexSet<_> = harmless.map(|doubt| doubt.reason.clone()).collect();
        reasons.into_iter().collect()
    }

    fn source_of(&self, written: &Written) -> Source {
        // A file that names several generations has one `Written` for all, under the first one's name.
        let is_own = self.generation.extends.is_none();
        let defined_for = if is_own { &self.generation.name } else { &written.generation };
        Source {
            formula: written.expr.to_string(),
            defined_at: self.definitions.place_of(written).to_string(),
            defined_for: defined_for.clone(),
        }
    }

    fn event_read(&self, input: Input) -> EventRead {
        let event = input.event();
        EventRead {
            block: event.block().name(),
            event: event.name(),
            event_id: self.counters.event_id(event).ok(),
            instances_read: self.counters.instances_read(input).ok().map(|present| present.len()),
            instances: self.counters.instance_count(event.block()).ok(),
            slice: input.slice(),
        }
    }
}

fn event_names(pass: &Pass) -> Vec<String> {
    pass.slots().iter().map(|slot| slot.event().to_string()).collect()
}
