//! The register facts of one generation.

use gpu_counters::__private::GenerationTables;
use gpu_counters::__private::registers::{Cue, NOBODY, RegisterTables, SlotRow, When};

use super::output::{Output, Range, hex, index, raise, row};

/// Adds the facts, and returns the index of their row.
pub(super) fn add(
    out: &mut Output,
    generation: &'static GenerationTables,
    facts: &'static RegisterTables,
) -> usize {
    let stages = facts.stages.iter();
    let masks =
        stages.map(|stage| row! { stage: out.texts.offset(stage.name()), mask: hex(stage.mask) });
    let stage_masks = out.tables.stage_mask_rows.extend(masks);
    let stage_registers = facts.stage_registers.iter().map(|&offset| hex(offset));
    let row = row! {
        has_steering: facts.steering.is_some(),
        has_cues: !facts.cues.is_empty(),
        broadcast: write(facts.steering.unwrap_or_default()),
        stage_registers: out.tables.stage_registers.push_line(stage_registers),
        stage_masks: stage_masks,
        scopes: add_scopes(out, facts),
        banks: add_banks(out, generation, facts),
        actions: add_actions(out, facts, NOBODY),
        #[only_if(!facts.pipes.is_empty())]
        pipes: add_pipes(out, facts),
    };
    out.tables.register_rows.push(row)
}

/// Names the kind of the actions that write through a pipe.
pub(super) fn pipe_kind(out: &Output, pipe: &str) -> String {
    out.constant(&format!("ACTION_WRITE_ON_{pipe}"))
}

fn add_pipes(out: &mut Output, facts: &RegisterTables) -> Range {
    out.pipe_names.extend(facts.pipes);
    let kinds = Vec::from_iter(facts.pipes.iter().map(|pipe| pipe_kind(out, pipe)));
    out.pipe_tables.pipe_kinds.extend(kinds)
}

fn write((offset, value): (u32, u32)) -> String {
    format!("{{{}, {}}}", hex(offset), hex(value))
}

/// Adds the scopes. Their parts are left out: those matter only to a write that is meant for one
/// instance, and the C planner gives each slot the same event on all instances.
fn add_scopes(out: &mut Output, facts: &'static RegisterTables) -> Range {
    let first = out.tables.scope_rows.count();
    for (number, scope) in (0..).zip(facts.scopes.iter()) {
        let codes = facts.codes.iter().filter(|code| code.0 == number).map(|code| code.1);
        let (shift, width) = scope.field;
        let row = row! {
            name: out.texts.offset(scope.name()),
            codes: out.tables.scope_codes.push_line(codes),
            with: hex(scope.with),
            count_formula: scope.count,
            room_formula: index(scope.room),
            working_formula: index(scope.at_least),
            within: index(scope.within),
            skip: index(scope.skip.map(|constant| out.constant_row(constant))),
            shift: shift,
            width: width,
            misreads_absent: scope.misreads_absent,
        };
        out.tables.scope_rows.push(row);
    }
    raise(&mut out.maxima.scopes, facts.scopes.count());
    out.tables.scope_rows.since(first)
}

fn add_banks(
    out: &mut Output,
    generation: &'static GenerationTables,
    facts: &'static RegisterTables,
) -> Range {
    let first = out.tables.bank_rows.count();
    for (number, bank) in (0..).zip(facts.blocks.iter()) {
        let Some(block) = generation.blocks.position(bank.name()) else { continue };
        let slots = facts.slots.iter().filter(|slot| slot.bank == number);
        let slots = Vec::from_iter(slots.map(|slot| slot_row(out, facts, slot)));
        let (when_constant, when_value) = bank.when.unzip();
        let row = row! {
            block: block,
            when_constant: index(when_constant.map(|constant| out.constant_row(constant))),
            when_value: hex(when_value.unwrap_or(0)),
            scope: index(bank.scope),
            is_supplied: bank.supplied,
            zeroes_results: bank.zero_results,
            slots: out.tables.slot_rows.extend(slots),
            actions: add_actions(out, facts, number),
            #[only_if(!facts.pipes.is_empty())]
            pipe_bits: hex(bank.pipe.map_or(0xff_u32, |pipe| 1 << pipe)),
        };
        out.tables.bank_rows.push(row);
    }
    out.tables.bank_rows.since(first)
}

fn slot_row(out: &mut Output, facts: &RegisterTables, slot: &SlotRow) -> String {
    let further_selects = Vec::from_iter(facts.further_selects(slot.bank, slot.select).map(hex));
    let (event_shift, event_width) = slot.event_field;
    row! {
        select: hex(slot.select),
        #[only_if(!further_selects.is_empty())]
        also_select: out.select_tables.further_selects.push_line(further_selects),
        with: hex(slot.with),
        event_shift: event_shift,
        event_width: event_width,
        max_id: hex(slot.max_id.unwrap_or(u32::MAX)),
        has_zero: slot.zero.is_some(),
        zero: hex(slot.zero.unwrap_or(0)),
        has_before_read: slot.before_read.is_some(),
        before_read: write(slot.before_read.unwrap_or_default()),
        low: hex(slot.low),
        has_high: slot.high.is_some(),
        high: hex(slot.high.unwrap_or(0)),
        result_bits: slot.result_bits,
    }
}

/// Adds the fixed actions of a bank. [`NOBODY`] gives those of the generation, which has its waits
/// and signals among its writes.
fn add_actions(out: &mut Output, facts: &RegisterTables, owner: u16) -> Range {
    let first = out.tables.action_rows.count();
    let cues = if owner == NOBODY { facts.cues } else { &[] };
    for when in [When::Hold, When::Setup, When::Start, When::Stop, When::Finish] {
        let writes = facts.fixed_writes(owner, when);
        let mut actions: Vec<_> = writes.map(|write| ("write", write)).collect();
        // A cue's position counts only writes, so the last cue has to go in first.
        for &(_, position, cue) in cues.iter().rev().filter(|cue| cue.0 == when) {
            actions.insert(position.into(), (cue.name(), (0, 0)));
        }
        // Such a generation has no `stop` and no steering, so a baseline is only the first read.
        if facts.free_running && (owner, when) == (NOBODY, When::Start) {
            actions.push((Cue::Baseline.name(), (0, 0)));
        }
        for (kind, register_write) in actions {
            let row = row! {
                step: out.constant(step_name(when)),
                kind: out.constant(&format!("ACTION_{}", kind.to_uppercase())),
                write: write(register_write),
            };
            out.tables.action_rows.push(row);
        }
    }
    out.tables.action_rows.since(first)
}

fn step_name(when: When) -> &'static str {
    match when {
        When::Hold => "STEP_HOLD",
        When::Setup => "STEP_CONFIGURE",
        When::Start => "STEP_START",
        When::Stop => "STEP_STOP",
        When::Finish => "STEP_FINISH",
    }
}
