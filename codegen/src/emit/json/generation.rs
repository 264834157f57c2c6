//! A generation, with its APIs and constants.

use schemars::JsonSchema;
use serde::Serialize;

use super::blocks::{self, Block};
use super::counters::Counter;
use super::devices::Asic;
use super::formula::Formula;
use super::names::Names;
use super::register_lists::RegisterLists;
use super::registers::Registers;
use super::sets::{self, MetricSet, ReportLayout};
use super::wide::U64;
use crate::model::ConstantQuantity;

/// A generation, with all that it inherits and all that overlays add.
#[derive(Serialize, JsonSchema)]
pub(super) struct Generation<'a> {
    name: &'a str,
    /// Its name for people.
    title: &'a str,
    vendor: &'a str,
    /// The generation that lists its devices, under a chip of its name. Its ASICs are copies from there.
    chip_of: Option<&'a str>,
    /// `slots` where each block counts a few chosen events at a time, `all` where every event
    /// counts at once, and `sets` where one of `metric_sets` counts at a time.
    collection: &'a str,
    apis: Vec<Api<'a>>,
    /// The groups that its counters can have, in the order of listings.
    groups: &'a [String],
    hardware_names: HardwareNames,
    /// The constant that limits the distinct event ids of all blocks with a stage in one pass.
    staged_event_limit: Option<&'a str>,
    constants: Vec<Constant<'a>>,
    /// The sets of event ids that its chips can have. The first is `default`.
    variants: Vec<&'a str>,
    asics: Vec<Asic<'a>>,
    blocks: Vec<Block<'a>>,
    counters: Vec<Counter<'a>>,
    /// Null where no block has register facts.
    registers: Option<Registers<'a>>,
    /// Only a generation that counts in sets has this key.
    #[serde(skip_serializing_if = "Option::is_none")]
    metric_sets: Option<Vec<MetricSet<'a>>>,
    /// The layouts of the sets' reports. Only a generation that counts in sets has this key.
    #[serde(skip_serializing_if = "Option::is_none")]
    report_layouts: Option<Vec<ReportLayout<'a>>>,
}

#[derive(Serialize, JsonSchema)]
struct Api<'a> {
    name: &'a str,
    /// Its name for people.
    title: &'a str,
    /// Whether counters can be sampled over time through it.
    streaming: bool,
}

/// How one event on one instance is named, with `{block}`, `{instance}` and `{event}` to fill in.
#[derive(Serialize, JsonSchema)]
struct HardwareNames {
    /// On a block of one instance.
    single: String,
    /// On a block of several.
    multiple: String,
}

/// A figure of a chip's topology.
#[derive(Serialize, JsonSchema)]
struct Constant<'a> {
    name: &'a str,
    description: &'a str,
    min: U64,
    max: U64,
    /// What it counts, such as `units` or `ticks_per_second`. No value depends on this.
    counts: Option<&'a str>,
    /// Its value where neither the caller nor the ASIC states one. The constant is unknown if this
    /// gives no whole number from `min` to `max`.
    formula: Option<Formula<'a>>,
}

impl<'a> Generation<'a> {
    pub fn new(names: Names<'a>, lists: &RegisterLists<'a>, all_events: bool) -> Self {
        let Names { model, generation: source } = names;
        let full_list = source.full_list.as_ref().filter(|_| all_events);
        let registers = full_list.map_or(&source.registers, |list| &list.registers);
        let constants = model.constants_of(source.vendor);
        let [single, multiple] = source.hardware_names();
        Self {
            name: &source.name,
            title: &source.title,
            vendor: model.vendor(source.vendor).map_or("", |vendor| &vendor.name),
            chip_of: source.chip_of.as_deref(),
            collection: source.collection.name(),
            apis: (0..source.offered_apis().len()).map(|api| Api::new(api, names)).collect(),
            groups: &source.groups,
            hardware_names: HardwareNames { single, multiple },
            staged_event_limit: source.staged_event_limit.map(|index| names.constant(index)),
            constants: constants.map(|(index, _)| Constant::new(index, names)).collect(),
            variants: source.variants.iter().map(|variant| variant.name.as_str()).collect(),
            asics: source.asics.iter().map(|asic| Asic::new(asic, names)).collect(),
            blocks: blocks::all(full_list, names),
            counters: source.counters.iter().map(|counter| Counter::new(counter, names)).collect(),
            registers: registers.as_ref().map(|facts| Registers::new(facts, names)),
            metric_sets: source.sets.as_ref().map(|own| sets::metric_sets(own, lists, names)),
            report_layouts: source.sets.as_ref().map(|own| sets::report_layouts(own, names)),
        }
    }
}

impl<'a> Api<'a> {
    fn new(index: usize, names: Names<'a>) -> Self {
        let name = names.api(index);
        let declared = names.model.apis.iter().find(|(declared, _)| declared == name);
        let title = declared.map_or(name, |(_, title)| title);
        Self { name, title, streaming: names.generation.apis[index].streaming }
    }
}

impl<'a> Constant<'a> {
    fn new(index: usize, names: Names<'a>) -> Self {
        let source = &names.model.constants[index];
        let derived = names.generation.topology.iter().find(|(constant, _)| *constant == index);
        Self {
            name: &source.name,
            description: &source.description,
            min: source.min.into(),
            max: source.max.into(),
            counts: source.counts.map(ConstantQuantity::name),
            formula: derived.map(|(_, formula)| Formula::new(formula)),
        }
    }
}
