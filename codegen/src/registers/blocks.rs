//! Checks the registers of the blocks: no two slots may get in each other's way.

use std::collections::HashMap;

use gpu_counters::__private::registers::{BankRow, SlotRow};

use super::check::field_mask;
use super::schema::{Alternative, BlockRegisters, Registers, Slot};
use super::{Rows, scopes};
use crate::check::{Checker, within_limit};
use crate::diagnostic::{Code, Diagnostic, Report, Span};
use crate::load::schema::{Spanned, Text};
use crate::lower::Entry;
use crate::model::{self, Instances, Model};

const MAX_ALTERNATIVES: usize = 64;

/// The place of each register of a slot, by offset, and by the write that makes it show that slot.
type Taken = HashMap<u32, Vec<(Option<(u32, u32)>, Span)>>;

impl Checker<'_> {
    pub(super) fn register_blocks(
        &mut self,
        facts: &Registers,
        model: &Model,
        generation: &model::Generation,
        rows: &mut Rows,
    ) {
        let mut taken = Taken::new();
        for (name, stated) in &facts.blocks {
            let Some(block) = generation.blocks.iter().find(|it| it.name == name.value) else {
                continue;
            };
            let own = BankRow {
                when: None,
                scope: scopes::find(&facts.scopes, stated.scope.as_ref(), self.report),
                supplied: stated.supplied.is_some_and(|it| *it),
                zero_results: stated.zero_results.is_some_and(|it| *it),
            };
            if !own.supplied {
                check_steering(name, stated, block, facts, self.report);
            }
            let alternatives = stated.alternatives.as_deref().unwrap_or_default();
            let count = alternatives.len();
            if !within_limit(count, MAX_ALTERNATIVES, "alternatives", name.span, self.report) {
                continue;
            }
            for alternative in alternatives {
                let row = BankRow { when: self.condition(name, alternative, model), ..own };
                let stated = stated.under(alternative);
                rows.add_bank(name, &stated, row, &mut taken.clone(), self.report);
            }
            rows.add_bank(name, stated, own, &mut taken, self.report);
        }
    }

    fn condition(
        &mut self,
        block: &Text,
        alternative: &Alternative,
        model: &Model,
    ) -> Option<(u16, u64)> {
        let when = &alternative.when;
        let Some((name, value)) = when.first().filter(|_| when.len() == 1) else {
            let span = when.last().map_or(block.span, |(name, _)| name.span);
            self.report.error(Code::InvalidValue, span, "`when` has one constant and its value");
            return None;
        };
        let constant = self.constant(name)?;
        self.require_possible(model.constants.get(constant)?, **value, value.span);
        Some((constant as u16, **value))
    }
}

impl BlockRegisters {
    fn under(&self, alternative: &Alternative) -> Self {
        let (own, Alternative { slots, setup, start, stop, finish, .. }) =
            (self.clone(), alternative.clone());
        Self {
            slots: slots.or(own.slots),
            setup: setup.or(own.setup),
            start: start.or(own.start),
            stop: stop.or(own.stop),
            finish: finish.or(own.finish),
            ..own
        }
    }
}

fn check_steering(
    name: &Text,
    stated: &BlockRegisters,
    block: &model::Block,
    facts: &Registers,
    report: &mut Report,
) {
    let single = block.limits.iter().flatten().all(|it| it.instances == Instances::Fixed(1));
    match &stated.scope {
        Some(scope) if facts.steering.is_none() => {
            report.error(Code::MissingKey, scope.span, "a scope needs the key `steering`");
        }
        None if !single => {
            let message =
                format!("`{name}` has several instances, so its registers need a `scope`");
            report.error(Code::MissingKey, name.span, message);
        }
        _ => {}
    }
}

impl Rows {
    fn add_bank(
        &mut self,
        name: &Text,
        stated: &BlockRegisters,
        row: BankRow,
        taken: &mut Taken,
        report: &mut Report,
    ) {
        let (bank, slots) = (self.blocks.len() as u16, stated.slots.as_deref().unwrap_or_default());
        if slots.is_empty() != row.supplied {
            let code = if row.supplied { Code::InvalidValue } else { Code::MissingKey };
            report.error(
                code,
                name.span,
                format!("`{name}` needs `slots` or `supplied: true`, and not both"),
            );
        }
        if within_limit(slots.len(), u8::MAX.into(), "slots", name.span, report) {
            for slot in slots {
                let row = slot_row(bank, slot, stated, report);
                claim(slot, row.before_read, taken, report);
                self.slots.push(row);
            }
        }
        let phases = [&stated.setup, &stated.start, &stated.stop, &stated.finish];
        self.add_phases((bank, name.span), phases, report);
        self.blocks.push(Entry::texts([name], row));
    }
}

fn slot_row(bank: u16, slot: &Slot, block: &BlockRegisters, report: &mut Report) -> SlotRow {
    let with = slot.with.or(block.with);
    let (further, shift) = (with.map_or(0, |it| *it), slot.event_shift.or(block.event_shift));
    let (span, shift) = (shift.map_or(slot.select.span, |it| it.span), shift.map_or(0, |it| *it));
    let room = further.checked_shr(shift.into()).unwrap_or(0).trailing_zeros() as u8;
    let room = room.min(32_u8.saturating_sub(shift)).max(1);
    let bits = slot.event_bits.or(block.event_bits).unwrap_or(Spanned { value: room, span });
    if let Some((mask, with)) = field_mask(shift, bits, report).zip(with)
        && mask & *with != 0
    {
        report.error(
            Code::InvalidValue,
            with.span,
            "these bits overlap the field of the event's id",
        );
    }

    let (possible, registers) = match slot.high {
        Some(_) => (33..=64, "with"),
        None => (1..=32, "without"),
    };
    let result_bits = slot.result_bits.or(block.result_bits);
    if let Some(bits) = result_bits.filter(|bits| !possible.contains(&**bits)) {
        let message = format!(
            "a count {registers} `high` has {} to {} bits",
            possible.start(),
            possible.end()
        );
        report.error(Code::InvalidValue, bits.span, message);
    }
    SlotRow {
        bank,
        select: *slot.select,
        event_field: (shift, *bits),
        with: further,
        zero: slot.zero.map(|it| *it),
        before_read: slot.before_read.as_ref().and_then(|it| it.pair(slot.select.span, report)),
        low: *slot.low,
        high: slot.high.map(|it| *it),
        result_bits: result_bits.map_or(*possible.end(), |it| *it),
    }
}

/// Slots share only result registers, and only where a write of its own shows each.
fn claim(slot: &Slot, shown_by: Option<(u32, u32)>, taken: &mut Taken, report: &mut Report) {
    let registers = [
        (Some(slot.select), None),
        (slot.zero, None),
        (Some(slot.low), shown_by),
        (slot.high, shown_by),
    ];
    for (offset, shown_by) in registers {
        let Some(offset) = offset else { continue };
        let users = taken.entry(*offset).or_default();
        let clashes = |other: &Option<_>| other.zip(shown_by).is_none_or(|(a, b)| a == b);
        if let Some(&(_, first)) = users.iter().find(|(other, _)| clashes(other)) {
            let message = format!("the register {:#x} is used twice", *offset);
            let diagnostic = Diagnostic::new(Code::DuplicateRegister, offset.span, message)
                .also(first, "first used here")
                .help("slots that share result registers each need a `before_read` of their own");
            report.add(diagnostic);
        }
        users.push((shown_by, offset.span));
    }
}
