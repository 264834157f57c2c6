//! The register facts in the file of a generation.

use gpu_counters::__private::GenerationTables;
use gpu_counters::__private::registers::{Cue, NOBODY, RegisterTables, SlotRow, Timestamp, When};

use super::options::GenerateOptions;
use super::rows::{RowSource, hex, optional_write, plain};
use super::source::{list, slice, table};

/// Prints the value of the field `registers`.
pub(super) fn reference(tables: &GenerationTables, options: &GenerateOptions) -> &'static str {
    match tables.registers.filter(|_| options.registers) {
        Some(_) => "if_registers!({ Some(&REGISTERS) } else { None })",
        None => "None",
    }
}

/// Prints the static `REGISTERS`, and the constants that it is made of.
pub(super) fn items(tables: &GenerationTables, options: &GenerateOptions) -> Option<String> {
    let facts = tables.registers.filter(|_| options.registers)?;
    let items = [
        root(facts),
        table("STAGES", &facts.stages, options),
        table("SCOPES", &facts.scopes, options),
        table("BANKS", &facts.blocks, options),
        slots(facts),
        list("ALSO_SELECT", "(u16, u32, u32)", facts.also_select.iter().map(further_select)),
        list("WRITES", "(u16, When, u32, u32)", facts.writes.iter().map(write)),
        list("CUES", "(When, u16, Cue)", facts.cues.iter().map(cue)),
        list("TIMESTAMPS", "(&str, &str, Timestamp)", facts.timestamps.iter().map(timestamp)),
    ];
    Some(format!("if_registers!({{\n{}}} else {{}});\n", items.join("\n")))
}

fn root(facts: &RegisterTables) -> String {
    let steering = optional_write(facts.steering);
    let stage_registers = slice(facts.stage_registers.iter().copied().map(hex));
    let codes = slice(facts.codes.iter().map(plain));
    let repeats = slice(facts.repeats.iter().map(plain));
    let (pipes, free_running) = (slice(facts.pipes.iter().map(plain)), facts.free_running);
    let (command_format, timer_frequency) =
        (plain(facts.command_format), plain(facts.timer_frequency));
    format!(
        "\
use gpu_counters::__private::registers::*;

static REGISTERS: RegisterTables = RegisterTables {{
    steering: {steering},
    stage_registers: {stage_registers},
    stages: STAGES,
    scopes: SCOPES,
    codes: {codes},
    repeats: {repeats},
    blocks: BANKS,
    slots: SLOTS,
    also_select: ALSO_SELECT,
    pipes: {pipes},
    free_running: {free_running},
    writes: WRITES,
    command_format: {command_format},
    cues: CUES,
    timer_frequency: {timer_frequency},
    timestamps: TIMESTAMPS,
}};
"
    )
}

fn slots(facts: &'static RegisterTables) -> String {
    let mut lines = Vec::new();
    for (bank, index) in facts.blocks.iter().zip(0..) {
        let own = facts.slots.iter().filter(|slot| slot.bank == index);
        lines.push(format!("// {}", bank.name()));
        lines.extend(own.map(|slot| slot.expression() + ","));
    }
    SlotRow::blank_constant() + &list("SLOTS", "SlotRow", lines)
}

fn further_select((bank, select, other): &(u16, u32, u32)) -> String {
    format!("({bank}, {select:#x}, {other:#x}),")
}

fn write(&(owner, when, offset, value): &(u16, When, u32, u32)) -> String {
    let owner = if owner == NOBODY { "NOBODY".to_owned() } else { owner.to_string() };
    format!("({owner}, When::{when:?}, {offset:#x}, {value:#x}),")
}

fn cue((when, after_writes, cue): &(When, u16, Cue)) -> String {
    format!("(When::{when:?}, {after_writes}, Cue::{cue:?}),")
}

fn timestamp((block, event, timestamp): &(&str, &str, Timestamp)) -> String {
    format!("({block:?}, {event:?}, Timestamp::{timestamp:?}),")
}
