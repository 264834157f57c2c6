//! Metric sets, and the layouts of their reports.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Serialize;

use super::formula::Formula;
use super::names::Names;
use super::register_lists::RegisterLists;
use crate::model;

/// A fixed configuration of the hardware. It decides what each event counts.
#[derive(Serialize, JsonSchema)]
pub(super) struct MetricSet<'a> {
    name: &'a str,
    /// The GUID under which a kernel and a recording know its configuration.
    #[schemars(pattern(r"^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$"))]
    guid: &'a str,
    /// The entry of `report_layouts` that its reports have.
    layout: &'a str,
    /// The counters that have a form in it.
    counters: Vec<&'a str>,
    /// Of the entries of one kind that apply to a chip, the last is used.
    registers: Vec<RegisterChoice<'a>>,
}

/// A register list that a set may use.
#[derive(Serialize, JsonSchema)]
struct RegisterChoice<'a> {
    /// A kernel may take each kind apart.
    kind: &'a str,
    /// The name of an entry of the catalog's `register_lists`.
    list: String,
    /// It applies to the chips on which this is not 0. Null where it applies to all.
    when: Option<Formula<'a>>,
}

/// Where each event stands in a report. All numbers of a report are little-endian.
#[derive(Serialize, JsonSchema)]
pub(super) struct ReportLayout<'a> {
    name: &'a str,
    /// The bytes of a report.
    size: u16,
    /// The block whose events the fields are. It has one instance.
    block: &'a str,
    /// The offset of the 32 bits that name the context which was running, if there are any.
    context_offset: Option<u16>,
    /// The number under which each interface, such as `i915` or `xe`, knows the layout.
    ids: IndexMap<&'a str, u32>,
    fields: Vec<ReportField<'a>>,
}

/// An event's reading is the difference of its field in two reports, modulo 2 to the power `bits`.
#[derive(Serialize, JsonSchema)]
struct ReportField<'a> {
    event: &'a str,
    /// The field takes 4 bytes here if it has a high byte or at most 32 bits, and else 8.
    offset: u16,
    bits: u8,
    /// The offset of the byte with the bits from 32 up, where they stand apart.
    high_byte: Option<u16>,
}

pub(super) fn metric_sets<'a>(
    source: &'a model::MetricSets,
    lists: &RegisterLists<'a>,
    names: Names<'a>,
) -> Vec<MetricSet<'a>> {
    let choice = |choice: &'a model::RegisterChoice| RegisterChoice {
        kind: &choice.kind,
        list: lists.name_of(&choice.list),
        when: choice.condition.as_ref().map(Formula::new),
    };
    let mut sets = Vec::new();
    for (index, set) in source.sets.iter().enumerate() {
        let counters = names.generation.counters.iter();
        let members = counters.filter(|counter| counter.form(index).is_some());
        sets.push(MetricSet {
            name: names.set(index),
            guid: &set.guid,
            layout: &source.layouts[set.layout].name,
            counters: members.map(|counter| counter.name.as_str()).collect(),
            registers: set.registers.iter().map(choice).collect(),
        });
    }
    sets
}

pub(super) fn report_layouts<'a>(
    source: &'a model::MetricSets,
    names: Names<'a>,
) -> Vec<ReportLayout<'a>> {
    source.layouts.iter().map(|layout| ReportLayout::new(layout, names)).collect()
}

impl<'a> ReportLayout<'a> {
    fn new(source: &'a model::ReportLayout, names: Names<'a>) -> Self {
        let block = &names.generation.blocks[source.block];
        let field = |&model::ReportField { event, offset, bits, high_byte }: &_| ReportField {
            event: block.event_name(event),
            offset,
            bits,
            high_byte,
        };
        Self {
            name: &source.name,
            size: source.size,
            block: &block.name,
            context_offset: source.context_offset,
            ids: source.ids.iter().map(|(interface, id)| (interface.as_str(), *id)).collect(),
            fields: source.fields.iter().map(field).collect(),
        }
    }
}
