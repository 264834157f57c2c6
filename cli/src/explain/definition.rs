//! What is known of a counter without any reading.

use gpu_counters::Counters;
use gpu_counters::plan::PlanOptions;
use gpu_counters_codegen::Definitions;
use gpu_counters_codegen::model::{Node, Written};
use indexmap::{IndexMap, IndexSet};
use serde::Serialize;

use super::Subject;

#[derive(Serialize)]
pub struct Definition {
    pub name: &'static str,
    pub generation: &'static str,
    pub api: &'static str,
    pub description: &'static str,
    pub group: &'static str,
    pub unit: &'static str,
    #[serde(flatten)]
    pub written: Formula,
    pub resolved: String,
    /// The helpers and counters that it names, directly or not.
    pub uses: IndexMap<String, Formula>,
    /// `None` where one is not known.
    pub constants: IndexMap<String, Option<u64>>,
    pub events: Vec<EventRead>,
    pub reductions: IndexSet<String>,
    /// The events of each pass; `None` where they cannot be planned, for `plan_error`.
    pub passes: Option<Vec<Vec<String>>>,
    pub plan_error: Option<String>,
}

#[derive(Serialize)]
pub struct Formula {
    pub formula: String,
    pub defined_at: String,
    /// The generation that states it.
    pub defined_for: String,
}

#[derive(Serialize)]
pub struct EventRead {
    pub block: &'static str,
    pub event: &'static str,
    pub event_id: Option<u32>,
    /// How many instances the formula reads, and how many the table has.
    pub instances_read: Option<usize>,
    pub instances: Option<u32>,
}

impl Definition {
    pub fn new(subject: Subject<'_>, counters: &Counters, definitions: &Definitions) -> Self {
        let Subject { counter, model, generation, api, form } = subject;
        let formula = |written: &Written| Formula {
            formula: written.expr.to_string(),
            defined_at: definitions.place_of(written).to_string(),
            defined_for: written.generation.clone(),
        };
        let (mut uses, mut constants, mut reductions) =
            (IndexMap::new(), IndexMap::new(), IndexSet::new());
        for (_, part) in subject.parts() {
            match part {
                Node::Named(name, _) => {
                    uses.extend(generation.written(name, api).map(|it| (name.clone(), formula(it))))
                }
                Node::Constant(_) => drop(
                    constants.insert(subject.text(part), counters.constant(&subject.text(part))),
                ),
                Node::Reduce(..) => drop(reductions.insert(subject.text(part))),
                _ => {}
            }
        }
        let read = |input: gpu_counters::Input| EventRead {
            block: input.event().block().name(),
            event: input.event().name(),
            event_id: counters.event_id(input.event()).ok(),
            instances_read: counters.instances_read(input).ok().map(|it| it.len()),
            instances: counters.instance_count(input.event().block()).ok(),
        };
        let plan = counters.plan([counter], &PlanOptions::new().streaming(!counter.is_discrete()));
        let events = |pass: &gpu_counters::plan::Pass| {
            pass.slots().iter().map(|slot| slot.event().to_string()).collect()
        };
        Self {
            name: counter.name(),
            generation: counters.generation().name(),
            api: counters.api(),
            description: counter.description(),
            group: counter.group(),
            unit: counter.unit().name(),
            written: formula(&form.written),
            resolved: form.formula.root.resolved(model, generation).to_string(),
            uses,
            constants,
            events: counter.inputs().map(read).collect(),
            reductions,
            passes: plan.as_ref().ok().map(|plan| plan.passes().iter().map(events).collect()),
            plan_error: plan.err().map(|error| error.to_string()),
        }
    }
}
