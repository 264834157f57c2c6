//! Words a generation's register facts, so that they can be compared.

use super::facts::{Breaks, COMMON_REGISTERS, Field};
use crate::model::registers::{
    self, Bank, CommandFacts, Phases, PlacedCue, Registers, Scope, Slot, TimestampEvent, Write,
};
use crate::model::{Formula, Model};

/// Lists the facts that all blocks have in common, each scope and each bank, by name.
///
/// The functions here take their structs apart without `..`, so a new fact cannot be forgotten.
pub(super) fn things(model: &Model, registers: &Registers) -> Vec<(String, Vec<Field>)> {
    let Registers {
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
    } = registers;
    let mut masks: Vec<_> =
        stage_masks.iter().map(|(stage, mask)| format!("{stage}={mask:#x}")).collect();
    // A mask is looked up by its stage, so their order means nothing.
    masks.sort();
    let mut common_fields = vec![
        Field::list("steering", steering.iter().map(describe_write)),
        Field::list("stage registers", stage_registers.iter().map(hex)),
        Field::list("stage masks", masks),
        Field::list("hold", hold.iter().map(describe_write)),
        // A driver that does not know of these two is refused.
        Field::new("pipes", format!("[{}]", pipes.join(", ")), Breaks::Always),
        Field::new("free running", free_running, Breaks::Always),
    ];
    common_fields.extend(phase_fields(phases));
    common_fields.extend(command_fields(model, commands));

    let mut things = vec![(COMMON_REGISTERS.to_owned(), common_fields)];
    things.extend(scopes.iter().map(|scope| scope_thing(model, registers, scope)));
    things.extend(banks.iter().map(|bank| bank_thing(model, registers, bank)));
    things
}

fn scope_thing(model: &Model, registers: &Registers, scope: &Scope) -> (String, Vec<Field>) {
    let Scope {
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
    } = scope;
    let fields = vec![
        Field::list("count", count.iter().map(Formula::resolved)),
        Field::list("at least", at_least.iter().map(Formula::resolved)),
        Field::list("within", within.map(|outer| &registers.scopes[outer].name)),
        Field::new("field", describe_bits(*field), Breaks::Never),
        Field::list("codes", codes),
        Field::list("skip", skip.map(|constant| &model.constants[constant].name)),
        Field::list("room", room.iter().map(Formula::resolved)),
        Field::new("misreads absent", misreads_absent, Breaks::Never),
        Field::new("with", hex(with), Breaks::Never),
        Field::list("parts", parts.iter().map(hex)),
    ];
    (format!("scope {name}"), fields)
}

fn bank_thing(model: &Model, registers: &Registers, bank: &Bank) -> (String, Vec<Field>) {
    let Bank { block, when, scope, pipe, supplied, zero_results, slots, phases } = bank;
    let describe_condition =
        |(constant, value): (usize, u64)| format!("{}={value}", model.constants[constant].name);
    // The first alternative that applies is used, so their order is a fact of the block's own bank.
    let mut conditions = Vec::new();
    if when.is_none() {
        let of_block = registers.banks.iter().filter(|other| other.block == *block);
        conditions.extend(of_block.filter_map(|other| other.when).map(describe_condition));
    }
    let mut fields = vec![
        Field::list("scope", scope.map(|scope| &registers.scopes[scope].name)),
        Field::list("pipe", pipe.map(|pipe| &registers.pipes[pipe])),
        Field::new("supplied", supplied, Breaks::Always),
        Field::new("zero results", zero_results, Breaks::Never),
        Field::slots(slots.iter().map(describe_slot).collect()),
        Field::order("order of alternatives", conditions),
    ];
    fields.extend(phase_fields(phases));
    let name = match when.map(describe_condition) {
        Some(condition) => format!("of {block} when {condition}"),
        None => format!("of {block}"),
    };
    (name, fields)
}

fn phase_fields(Phases { setup, start, stop, finish }: &Phases) -> [Field; 4] {
    let field = |name, writes: &[Write]| Field::list(name, writes.iter().map(describe_write));
    [field("setup", setup), field("start", start), field("stop", stop), field("finish", finish)]
}

fn command_fields(model: &Model, commands: &CommandFacts) -> [Field; 5] {
    let CommandFacts { format, start_cues, stop_cues, timer_frequency, timestamps } = commands;
    let describe_cue = |PlacedCue { after_writes, cue }: &PlacedCue| {
        format!("{} after {after_writes} writes", cue.name())
    };
    let describe_timestamp = |TimestampEvent { block, event, timestamp }: &TimestampEvent| {
        format!("{block}.{event}={}", timestamp.name())
    };
    [
        Field::list("command format", format),
        Field::list("start cues", start_cues.iter().map(describe_cue)),
        Field::list("stop cues", stop_cues.iter().map(describe_cue)),
        Field::list(
            "timer frequency",
            timer_frequency.map(|constant| &model.constants[constant].name),
        ),
        Field::list("timestamps", timestamps.iter().map(describe_timestamp)),
    ]
}

fn describe_slot(slot: &Slot) -> String {
    let Slot {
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
    } = slot;
    let mut text = format!("select {select:#x} {} with {with:#x}", describe_bits(*event_field));
    for other in also_select {
        text += &format!(", also select {other:#x}");
    }
    if let Some(max_id) = max_id {
        text += &format!(", ids up to {max_id}");
    }
    if let Some(zero) = zero {
        text += &format!(", zero {zero:#x}");
    }
    if let Some(write) = before_read {
        text += &format!(", before read {}", describe_write(write));
    }
    text += &format!(", {result_bits} bits from {low:#x}");
    if let Some(high) = high {
        text += &format!(" and {high:#x}");
    }
    text
}

fn describe_write(write: &Write) -> String {
    format!("{:#x}={:#x}", write.offset, write.value)
}

fn describe_bits(registers::Field { shift, bits }: registers::Field) -> String {
    format!("bits {shift}..{}", u32::from(shift) + u32::from(bits))
}

fn hex(number: &u32) -> String {
    format!("{number:#x}")
}
