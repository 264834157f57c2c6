//! Register facts.
//!
//! The patterns here name every field of the model, so that a new fact cannot be left out unnoticed.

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
    /// The steps of every pass. A bank's `setup` and `stop` come after these, and its `finish` comes
    /// before. Its `start` comes after these in commands, and before them in a list of writes alone.
    phases: Phases,
    /// The name of the packet format that the GPUs take, such as `pm4_gfx11`.
    command_format: Option<&'a str>,
    /// The constant for the ticks per second of the timer that gives timestamps.
    timer_frequency: Option<&'a str>,
    timestamps: Vec<TimestampEvent<'a>>,
    /// The pipes through which banks are configured. An offset can mean another register on each.
    /// It is left out where a write needs no pipe.
    #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
    pipes: &'a [String],
    /// Whether nothing resets the counts. A reading is then the count after the work, less the count
    /// after `start`. It is left out where it is false.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    free_running: bool,
    scopes: Vec<Scope<'a>>,
    /// A block uses the first of its banks that applies.
    banks: Vec<Bank<'a>>,
}

/// An event whose reading comes from the timestamps of a pass.
#[derive(Serialize, JsonSchema)]
struct TimestampEvent<'a> {
    block: &'a str,
    event: &'a str,
    /// `top` or `bottom`: the time at that end of the pipeline before the work. `end`: the time at
    /// its bottom after the work. `since_top` or `since_bottom`: `end` less that time.
    timestamp: &'a str,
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
    /// The same as `count`, with the skipped members included.
    room: Option<Formula<'a>>,
    /// Whether a read of a fused-off member gives a wrong count, and not 0.
    misreads_absent: bool,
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
    /// The one of `pipes` through which its `setup` and its slots are written. Where it is left out,
    /// they are written through each.
    #[serde(skip_serializing_if = "Option::is_none")]
    pipe: Option<&'a str>,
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
    /// Further registers that get the same value. It is left out where there are none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    also_select: Vec<u32>,
    /// The bits of `select` that take the id.
    event_field: Field,
    /// The greatest id that it can count, where that is less than the field holds.
    max_id: Option<u32>,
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
        let model::Registers {
            steering,
            stage_registers,
            stage_masks,
            hold,
            phases,
            commands,
            pipes,
            free_running,
            scopes,
            banks,
        } = source;
        let model::CommandFacts { format, start_cues, stop_cues, timer_frequency, timestamps } =
            commands;
        Self {
            steering: steering.map(Write::from),
            stage_registers,
            stage_masks: stage_masks.iter().map(|(stage, mask)| (stage.as_str(), *mask)).collect(),
            hold: hold.iter().copied().map(Write::from).collect(),
            phases: Phases::new(phases, start_cues, stop_cues),
            command_format: format.as_deref(),
            timer_frequency: timer_frequency.map(|constant| names.constant(constant)),
            timestamps: timestamps.iter().map(TimestampEvent::new).collect(),
            pipes,
            free_running: *free_running,
            scopes: scopes.iter().filter_map(|scope| Scope::new(scope, scopes, names)).collect(),
            banks: banks.iter().map(|bank| Bank::new(bank, source, names)).collect(),
        }
    }
}

impl<'a> TimestampEvent<'a> {
    fn new(source: &'a model::TimestampEvent) -> Self {
        let model::TimestampEvent { block, event, timestamp } = source;
        Self { block, event, timestamp: timestamp.name() }
    }
}

impl<'a> Scope<'a> {
    /// Returns `None` for a scope without a count, which definitions that load never have.
    fn new(source: &'a model::Scope, scopes: &'a [model::Scope], names: Names<'a>) -> Option<Self> {
        let model::Scope {
            name,
            count,
            at_least,
            within,
            field,
            codes,
            skip,
            room,
            misreads_absent,
            with,
            parts,
        } = source;
        Some(Self {
            name,
            count: Formula::new(count.as_ref()?),
            at_least: at_least.as_ref().map(Formula::new),
            within: within.map(|scope| scopes[scope].name.as_str()),
            field: Field::from(*field),
            codes,
            skip: skip.map(|constant| names.constant(constant)),
            room: room.as_ref().map(Formula::new),
            misreads_absent: *misreads_absent,
            with: *with,
            parts,
        })
    }
}

impl<'a> Bank<'a> {
    fn new(source: &'a model::Bank, facts: &'a model::Registers, names: Names<'a>) -> Self {
        let model::Bank { block, when, scope, pipe, supplied, zero_results, slots, phases } =
            source;
        let when = when.map(|(constant, value)| Condition {
            constant: names.constant(constant),
            value: value.into(),
        });
        Self {
            block,
            when,
            scope: scope.map(|scope| facts.scopes[scope].name.as_str()),
            pipe: pipe.map(|pipe| facts.pipes[pipe].as_str()),
            supplied: *supplied,
            zero_results: *zero_results,
            slots: slots.iter().map(Slot::new).collect(),
            phases: Phases::new(phases, &[], &[]),
        }
    }
}

impl Slot {
    fn new(source: &model::Slot) -> Self {
        let model::Slot {
            select,
            ref also_select,
            event_field,
            max_id,
            with,
            zero,
            before_read,
            low,
            high,
            result_bits,
        } = *source;
        let (event_field, before_read) = (event_field.into(), before_read.map(Write::from));
        let also_select = also_select.clone();
        Self {
            select,
            also_select,
            event_field,
            max_id,
            with,
            zero,
            before_read,
            low,
            high,
            result_bits,
        }
    }
}

impl From<model::Field> for Field {
    fn from(source: model::Field) -> Self {
        Self { shift: source.shift, bits: source.bits }
    }
}
