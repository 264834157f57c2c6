//! Words a generation's register facts, so that they can be compared.

use super::facts::{Breaks, COMMON_REGISTERS, Field};
use crate::model::registers::{self, Bank, Phases, Registers, Scope, Slot, Write};
use crate::model::{Formula, Model};

/// Lists the facts that all blocks have in common, each scope and each bank, by name.
pub(super) fn things(model: &Model, registers: &Registers) -> Vec<(String, Vec<Field>)> {
    let mut things = vec![(COMMON_REGISTERS.to_owned(), common_fields(registers))];
    for scope in &registers.scopes {
        things.push((format!("scope {}", scope.name), scope_fields(model, registers, scope)));
    }
    for bank in &registers.banks {
        let condition = match bank.when {
            Some((constant, value)) => format!(" when {}={value}", model.constants[constant].name),
            None => String::new(),
        };
        things.push((format!("of {}{condition}", bank.block), bank_fields(registers, bank)));
    }
    things
}

fn common_fields(registers: &Registers) -> Vec<Field> {
    let stage_masks =
        registers.stage_masks.iter().map(|(stage, mask)| format!("{stage}={mask:#x}"));
    let mut fields = vec![
        Field::list("steering", registers.steering.iter().map(describe_write)),
        Field::list("stage registers", registers.stage_registers.iter().map(hex)),
        Field::list("stage masks", stage_masks),
        Field::list("hold", registers.hold.iter().map(describe_write)),
    ];
    fields.extend(phase_fields(&registers.phases));
    fields
}

fn scope_fields(model: &Model, registers: &Registers, scope: &Scope) -> Vec<Field> {
    vec![
        Field::list("count", scope.count.iter().map(Formula::resolved)),
        Field::list("at least", scope.at_least.iter().map(Formula::resolved)),
        Field::list("within", scope.within.map(|outer| &registers.scopes[outer].name)),
        Field::new("field", describe_bits(scope.field), Breaks::Never),
        Field::list("codes", &scope.codes),
        Field::list("skip", scope.skip.map(|constant| &model.constants[constant].name)),
        Field::new("with", hex(&scope.with), Breaks::Never),
        Field::list("parts", scope.parts.iter().map(hex)),
    ]
}

fn bank_fields(registers: &Registers, bank: &Bank) -> Vec<Field> {
    let mut fields = vec![
        Field::list("scope", bank.scope.map(|scope| &registers.scopes[scope].name)),
        Field::new("supplied", bank.supplied, Breaks::Always),
        Field::new("zero results", bank.zero_results, Breaks::Never),
        Field::list("slots", bank.slots.iter().map(describe_slot)),
    ];
    fields.extend(phase_fields(&bank.phases));
    fields
}

fn phase_fields(Phases { setup, start, stop, finish }: &Phases) -> [Field; 4] {
    let field = |name, writes: &[Write]| Field::list(name, writes.iter().map(describe_write));
    [field("setup", setup), field("start", start), field("stop", stop), field("finish", finish)]
}

fn describe_slot(slot: &Slot) -> String {
    let Slot { select, event_field, with, zero, before_read, low, high, result_bits } = slot;
    let mut text = format!("select {select:#x} {} with {with:#x}", describe_bits(*event_field));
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
