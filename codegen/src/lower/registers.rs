//! The register tables of one generation.

use gpu_counters::__private::registers::{
    BankRow, NOBODY, RegisterTables, ScopeRow, SlotRow, StageRow, When,
};

use super::formulas::Formulas;
use super::leak::{leak, leak_one, leak_text};
use super::pack::{Entry, table};
use crate::model::registers::{
    Bank, Phases, Registers, Scope, Slot, Timestamp, TimestampEvent, Write,
};

pub(super) fn lower(facts: &Registers, formulas: &mut Formulas) -> &'static RegisterTables {
    let (mut codes, mut repeats) = (Vec::new(), Vec::new());
    for (scope, index) in facts.scopes.iter().zip(0..) {
        codes.extend(scope.codes.iter().map(|&code| (index, code)));
        repeats.extend(scope.parts.iter().map(|&part| (index, part)));
    }

    let (mut slots, mut also_select) = (Vec::new(), Vec::new());
    let mut writes = Vec::from_iter(write_rows(NOBODY, When::Hold, &facts.hold));
    writes.extend(phase_rows(NOBODY, &facts.phases));
    for (bank, index) in facts.banks.iter().zip(0..) {
        slots.extend(bank.slots.iter().map(|source| slot(index, source)));
        for slot in &bank.slots {
            also_select.extend(slot.also_select.iter().map(|&other| (index, slot.select, other)));
        }
        writes.extend(phase_rows(index, &bank.phases));
    }

    let commands = &facts.commands;
    let start_cues =
        commands.start_cues.iter().map(|placed| (When::Start, placed.after_writes, placed.cue));
    let stop_cues =
        commands.stop_cues.iter().map(|placed| (When::Stop, placed.after_writes, placed.cue));

    let stages = facts.stage_masks.iter();
    leak_one(RegisterTables {
        steering: facts.steering.map(offset_and_value),
        stage_registers: leak(facts.stage_registers.clone()),
        stages: table(stages.map(|(stage, mask)| Entry::new(stage, StageRow { mask: *mask }))),
        scopes: table(facts.scopes.iter().map(|source| scope(source, formulas))),
        codes: leak(codes),
        repeats: leak(repeats),
        blocks: table(facts.banks.iter().map(bank)),
        slots: leak(slots),
        also_select: leak(also_select),
        pipes: leak(facts.pipes.iter().map(|pipe| leak_text(pipe))),
        free_running: facts.free_running,
        writes: leak(writes),
        command_format: commands.format.as_deref().map(leak_text),
        cues: leak(start_cues.chain(stop_cues)),
        timer_frequency: commands.timer_frequency.map(|constant| constant as u16),
        timestamps: leak(commands.timestamps.iter().map(timestamp)),
    })
}

fn scope<'a>(source: &'a Scope, formulas: &mut Formulas) -> Entry<'a, ScopeRow> {
    let fields = ScopeRow {
        count: source.count.as_ref().map_or(NOBODY, |formula| formulas.add(formula)),
        at_least: source.at_least.as_ref().map(|formula| formulas.add(formula)),
        within: row_or_nobody(source.within),
        field: (source.field.shift, source.field.bits),
        with: source.with,
        skip: source.skip.map(|constant| constant as u16),
        room: source.room.as_ref().map(|formula| formulas.add(formula)),
        misreads_absent: source.misreads_absent,
    };
    Entry::new(&source.name, fields)
}

fn bank(source: &Bank) -> Entry<'_, BankRow> {
    let fields = BankRow {
        when: source.when.map(|(constant, value)| (constant as u16, value)),
        scope: row_or_nobody(source.scope),
        supplied: source.supplied,
        zero_results: source.zero_results,
        pipe: source.pipe.map(|pipe| pipe as u8),
    };
    Entry::new(&source.block, fields)
}

fn slot(bank: u16, source: &Slot) -> SlotRow {
    SlotRow {
        bank,
        select: source.select,
        event_field: (source.event_field.shift, source.event_field.bits),
        max_id: source.max_id,
        with: source.with,
        zero: source.zero,
        before_read: source.before_read.map(offset_and_value),
        low: source.low,
        high: source.high,
        result_bits: source.result_bits,
    }
}

fn timestamp(source: &TimestampEvent) -> (&'static str, &'static str, Timestamp) {
    (leak_text(&source.block), leak_text(&source.event), source.timestamp)
}

type WriteRow = (u16, When, u32, u32);

fn phase_rows(owner: u16, phases: &Phases) -> impl Iterator<Item = WriteRow> {
    let steps = [
        (When::Setup, &phases.setup),
        (When::Start, &phases.start),
        (When::Stop, &phases.stop),
        (When::Finish, &phases.finish),
    ];
    steps.into_iter().flat_map(move |(when, writes)| write_rows(owner, when, writes))
}

fn write_rows(owner: u16, when: When, writes: &[Write]) -> impl Iterator<Item = WriteRow> {
    writes.iter().map(move |write| (owner, when, write.offset, write.value))
}

fn offset_and_value(write: Write) -> (u32, u32) {
    (write.offset, write.value)
}

fn row_or_nobody(index: Option<usize>) -> u16 {
    index.map_or(NOBODY, |index| index as u16)
}
