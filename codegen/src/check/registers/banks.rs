//! Checks the registers of the blocks: no two slots may get in each other's way.

use std::collections::HashMap;

use super::values::{self, field_mask, or_default};
use super::{pipes, scopes};
use crate::check::checker::Checker;
use crate::diagnostic::{Code, Diagnostic, Report, Span, Spanned, Text};
use crate::load::schema::items;
use crate::load::schema::registers::{self as schema, Alternative, BlockRegisters};
use crate::model::registers::{Bank, Field, Slot, Write};
use crate::model::{Block, Instances};

const MAX_ALTERNATIVES: usize = 64;
const MAX_FURTHER_SELECTS: usize = 16;

/// The uses of each register, by offset.
type UsedRegisters = HashMap<u32, Vec<(Access, Span)>>;

/// What keeps one slot's use of an offset apart from another's.
#[derive(Clone, Copy, PartialEq)]
enum Access {
    /// Nothing does.
    Plain,
    /// It is written only through this pipe.
    ThroughPipe(usize),
    /// It is read after this write, which makes it show the slot.
    After(Write),
}

impl Access {
    fn is_apart_from(self, other: Self) -> bool {
        match (self, other) {
            (Self::ThroughPipe(own), Self::ThroughPipe(other)) => own != other,
            (Self::After(own), Self::After(other)) => own != other,
            _ => false,
        }
    }
}

/// Returns the banks of all blocks. A block's alternatives come before its own bank.
pub(super) fn check(
    checker: &mut Checker<'_>,
    facts: &schema::Registers,
    blocks: &[Block],
) -> Vec<Bank> {
    let mut banks = Vec::new();
    let mut used = UsedRegisters::new();
    for (name, stated) in &facts.blocks {
        // The facts of a block that an heir has removed are left behind.
        let Some(block) = blocks.iter().find(|block| block.name == name.value) else { continue };
        let scope = scopes::find(&facts.scopes, stated.scope.as_ref(), checker.report);
        let pipe = pipes::find(facts, stated.pipe.as_ref(), checker.report);
        if !or_default(stated.supplied) {
            require_steering(name, stated, block, facts, checker.report);
        }
        let alternatives = items(&stated.alternatives);
        if !checker.report.within_limit(
            alternatives.len(),
            MAX_ALTERNATIVES,
            "alternatives",
            name.span,
        ) {
            continue;
        }
        for alternative in alternatives {
            let when = condition(checker, name, alternative);
            // A chip has only one bank of a block, so its banks may share registers.
            let merged = with_alternative(stated, alternative);
            banks.push(Bank {
                when,
                ..bank(name, &merged, scope, pipe, &mut used.clone(), checker.report)
            });
        }
        banks.push(bank(name, stated, scope, pipe, &mut used, checker.report));
    }
    banks
}

/// Checks the `when` of an alternative. Returns its constant and its value.
fn condition(
    checker: &mut Checker<'_>,
    block: &Text,
    alternative: &Alternative,
) -> Option<(usize, u64)> {
    let when = &alternative.when;
    let (Some((name, value)), 1) = (when.first(), when.len()) else {
        let span = when.last().map_or(block.span, |(name, _)| name.span);
        checker.report.error(Code::InvalidValue, span, "`when` has one constant and its value");
        return None;
    };
    let constant = checker.constant(name)?;
    checker.require_possible(constant, **value, value.span);
    Some((constant, **value))
}

/// Returns a block's facts with the keys that an alternative states in place of its own.
fn with_alternative(block: &BlockRegisters, alternative: &Alternative) -> BlockRegisters {
    let Alternative { slots, setup, start, stop, finish, .. } = alternative.clone();
    let own = block.clone();
    BlockRegisters {
        slots: slots.or(own.slots),
        setup: setup.or(own.setup),
        start: start.or(own.start),
        stop: stop.or(own.stop),
        finish: finish.or(own.finish),
        ..own
    }
}

/// Checks that each instance of a block can be reached.
fn require_steering(
    name: &Text,
    stated: &BlockRegisters,
    block: &Block,
    facts: &schema::Registers,
    report: &mut Report,
) {
    let is_single =
        block.limits.iter().flatten().all(|limits| limits.instances == Instances::Fixed(1));
    match &stated.scope {
        Some(scope) if facts.steering.is_none() => {
            report.error(Code::MissingKey, scope.span, "a scope needs the key `steering`");
        }
        None if !is_single => {
            let message =
                format!("`{name}` has several instances, so its registers need a `scope`");
            report.error(Code::MissingKey, name.span, message);
        }
        _ => {}
    }
}

fn bank(
    name: &Text,
    stated: &BlockRegisters,
    scope: Option<usize>,
    pipe: Option<usize>,
    used: &mut UsedRegisters,
    report: &mut Report,
) -> Bank {
    let (stated_slots, supplied) = (items(&stated.slots), or_default(stated.supplied));
    if stated_slots.is_empty() != supplied {
        let code = if supplied { Code::InvalidValue } else { Code::MissingKey };
        let message = format!("`{name}` needs `slots` or `supplied: true`, and not both");
        report.error(code, name.span, message);
    }
    let mut slots = Vec::new();
    if report.within_limit(stated_slots.len(), u8::MAX.into(), "slots", name.span) {
        for stated_slot in stated_slots {
            let slot = slot(stated_slot, stated, report);
            require_unused(stated_slot, slot.before_read, pipe, used, report);
            slots.push(slot);
        }
    }
    let phases = [&stated.setup, &stated.start, &stated.stop, &stated.finish];
    Bank {
        block: name.to_string(),
        when: None,
        scope,
        pipe,
        supplied,
        zero_results: or_default(stated.zero_results),
        slots,
        phases: values::phases(phases, name.span, report),
    }
}

fn slot(stated: &schema::Slot, block: &BlockRegisters, report: &mut Report) -> Slot {
    let before_read = stated.before_read.as_ref();
    Slot {
        select: *stated.select,
        also_select: values::numbers(&stated.also_select),
        event_field: event_field(stated, block, report),
        max_id: stated.max_id.map(|id| *id),
        with: or_default(stated.with.or(block.with)),
        zero: stated.zero.map(|offset| *offset),
        before_read: before_read.and_then(|write| values::write(write, stated.select.span, report)),
        low: *stated.low,
        high: stated.high.map(|offset| *offset),
        result_bits: result_bits(stated, block, report),
    }
}

/// Returns the field that gets the event's id. Unless its width is stated, it reaches up to the
/// next bit of `with`, or else to the end of the register.
fn event_field(slot: &schema::Slot, block: &BlockRegisters, report: &mut Report) -> Field {
    let with = slot.with.or(block.with);
    let stated_shift = slot.event_shift.or(block.event_shift);
    let shift = or_default(stated_shift);
    let bits_above = or_default(with).checked_shr(shift.into()).unwrap_or(0);
    let free_bits = (bits_above.trailing_zeros() as u8).min(32_u8.saturating_sub(shift));
    let span = stated_shift.map_or(slot.select.span, |shift| shift.span);
    let bits =
        slot.event_bits.or(block.event_bits).unwrap_or(Spanned { value: free_bits.max(1), span });
    if let (Some(mask), Some(with)) = (field_mask(shift, bits, report), with)
        && mask & *with != 0
    {
        let message = "these bits overlap the field of the event's id";
        report.error(Code::InvalidValue, with.span, message);
    }
    Field { shift, bits: *bits }
}

/// Returns the width of a slot's count. Unless it is stated, the count fills its registers.
fn result_bits(slot: &schema::Slot, block: &BlockRegisters, report: &mut Report) -> u8 {
    let (min, max, with_or_without) = match slot.high {
        Some(_) => (33, 64, "with"),
        None => (1, 32, "without"),
    };
    let Some(bits) = slot.result_bits.or(block.result_bits) else { return max };
    if !(min..=max).contains(&*bits) {
        let message = format!("a count {with_or_without} `high` has {min} to {max} bits");
        report.error(Code::InvalidValue, bits.span, message);
    }
    *bits
}

/// Reports a register that another slot uses. Slots may share result registers if each has a
/// different write that makes them show it, and the others if they are on different pipes.
fn require_unused(
    slot: &schema::Slot,
    before_read: Option<Write>,
    pipe: Option<usize>,
    used: &mut UsedRegisters,
    report: &mut Report,
) {
    let further_selects = items(&slot.also_select);
    let (count, span) = (further_selects.len(), slot.select.span);
    if !report.within_limit(count, MAX_FURTHER_SELECTS, "registers under `also_select`", span) {
        return;
    }
    let writing = pipe.map_or(Access::Plain, Access::ThroughPipe);
    let reading = before_read.map_or(Access::Plain, Access::After);
    let written = [slot.select].into_iter().chain(further_selects.iter().copied()).chain(slot.zero);
    let read = [slot.low].into_iter().chain(slot.high);
    let written = written.map(|offset| (offset, writing));
    for (offset, access) in written.chain(read.map(|offset| (offset, reading))) {
        let uses = used.entry(*offset).or_default();
        if let Some(&(_, first)) = uses.iter().find(|(other, _)| !access.is_apart_from(*other)) {
            let message = format!("the register {:#x} is used twice", *offset);
            let diagnostic = Diagnostic::new(Code::DuplicateRegister, offset.span, message)
                .also(first, "first used here")
                .help("slots that share result registers each need a `before_read` of their own");
            report.add(diagnostic);
        }
        uses.push((access, offset.span));
    }
}
