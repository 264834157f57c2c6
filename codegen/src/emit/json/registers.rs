//! Register facts.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Serialize;

use super::formula::Formula;
use super::names::Names;
use super::steps::{Phases, Write};
use super::wide::U64;
use crate::model::registers as model;

/// How to program the blocks and read their results. Registers have 32 bits, and offsets are in
/// bytes.
#[derive(Serialize, JsonSchema)]
pub(super) struct Registers<'a> {
    /// The register that picks an instance, with its value that picks all instances.
    steering: Option<Write>,
    /// The registers that get the mask of the pass's stage, or of `all` where it has none.
    stage_registers: &'a [u32],
    stage_masks: IndexMap<&'a str, u32>,
    /// The bits to keep set during a pass. The other bits of these registers keep their values.
    hold: Vec<Write>,
    /// The steps of every pass. A bank's `setup` and `stop` come after these, and its `start` and
    /// `finish` come before.
    phases: Phases,
    scopes: Vec<Scope<'a>>,
    /// A block uses the first of its banks that applies.
    banks: Vec<Bank<'a>>,
}

/// A level of the chip, such as its shader engines. An instance's number has a digit for its
/// block's scope and for each one around it, and each digit fills a field of the steering register.
#[derive(Serialize, JsonSchema)]
struct Scope<'a> {
    name: &'a str,
    /// How many members it has in each member of `within`.
    count: Formula<'a>,
    /// The fewest members that the whole chip can have.
    at_least: Option<Formula<'a>>,
    /// The scope around it.
    within: Option<&'a str>,
    /// The field of the steering register that picks a member.
    field: Field,
    /// The field's value for each member. Empty where the values are 0, 1, 2 and so on.
    codes: &'a [u32],
    /// The constant whose bit `n` says that no member has the code `n`.
    skip: Option<&'a str>,
    /// Further bits of the steering value, for the blocks of this very scope.
    with: u32,
    /// The steering bits of each part of a member. A write to one member is repeated for each part.
    parts: &'a [u32],
}

/// One set of registers of a block. A block has several where its addresses differ by chip.
#[derive(Serialize, JsonSchema)]
struct Bank<'a> {
    block: &'a str,
    /// Null where the bank always applies.
    when: Option<Condition<'a>>,
    /// Null for a single instance, which needs no steering.
    scope: Option<&'a str>,
    /// Whether the driver gives the readings by other means. There are then no slots.
    supplied: bool,
    /// Whether the result registers have to be written with 0 first.
    zero_results: bool,
    slots: Vec<Slot>,
    /// The steps of the passes that use the block.
    phases: Phases,
}

/// It holds where the constant has this value.
#[derive(Serialize, JsonSchema)]
struct Condition<'a> {
    constant: &'a str,
    value: U64,
}

#[derive(Serialize, JsonSchema)]
struct Slot {
    /// The register that gets the event's id.
    select: u32,
    /// The bits of `select` that take the id.
    event_field: Field,
    /// Further bits of the select value.
    with: u32,
    /// A register that has to be 0 while the slot counts.
    zero: Option<u32>,
    /// The write that makes shared result registers show this slot.
    before_read: Option<Write>,
    /// The register with the low 32 bits of the result.
    low: u32,
    /// The register with the rest.
    high: Option<u32>,
    /// The width of the result.
    result_bits: u8,
}

/// A run of bits in a register.
#[derive(Serialize, JsonSchema)]
struct Field {
    shift: u8,
    bits: u8,
}

impl<'a> Registers<'a> {
    pub fn new(source: &'a model::Registers, names: Names<'a>) -> Self {
        let stage_masks = source.stage_masks.iter().map(|(stage, mask)| (stage.as_str(), *mask));
        let scopes = source.scopes.iter().filter_map(|scope| Scope::new(scope, source, names));
        Self {
            steering: source.steering.map(Write::from),
            stage_registers: &source.stage_registers,
            stage_masks: stage_masks.collect(),
            hold: source.hold.iter().copied().map(Write::from).collect(),
            phases: Phases::new(&source.phases),
            scopes: scopes.collect(),
            banks: source.banks.iter().map(|bank| Bank::new(bank, source, names)).collect(),
        }
    }
}

impl<'a> Scope<'a> {
    /// Returns `None` for a scope without a count, which definitions that load never have.
    fn new(source: &'a model::Scope, all: &'a model::Registers, names: Names<'a>) -> Option<Self> {
        Some(Self {
            name: &source.name,
            count: Formula::new(source.count.as_ref()?),
            at_least: source.at_least.as_ref().map(Formula::new),
            within: source.within.map(|scope| all.scopes[scope].name.as_str()),
            field: source.field.into(),
            codes: &source.codes,
            skip: source.skip.map(|constant| names.constant(constant)),
            with: source.with,
            parts: &source.parts,
        })
    }
}

impl<'a> Bank<'a> {
    fn new(source: &'a model::Bank, all: &'a model::Registers, names: Names<'a>) -> Self {
        let when = source.when.map(|(constant, value)| Condition {
            constant: names.constant(constant),
            value: value.into(),
        });
        Self {
            block: &source.block,
            when,
            scope: source.scope.map(|scope| all.scopes[scope].name.as_str()),
            supplied: source.supplied,
            zero_results: source.zero_results,
            slots: source.slots.iter().map(Slot::new).collect(),
            phases: Phases::new(&source.phases),
        }
    }
}

impl Slot {
    fn new(source: &model::Slot) -> Self {
        Self {
            select: source.select,
            event_field: source.event_field.into(),
            with: source.with,
            zero: source.zero,
            before_read: source.before_read.map(Write::from),
            low: source.low,
            high: source.high,
            result_bits: source.result_bits,
        }
    }
}

impl From<model::Field> for Field {
    fn from(source: model::Field) -> Self {
        Self { shift: source.shift, bits: source.bits }
    }
}
