//! The runtime's `RegisterTables`, owned.

use gpu_counters::__private::registers::{
    BankRow, NOBODY, RegisterTables, ScopeRow, SlotRow, When, linked,
};

use crate::lower::{Entry, table};
use crate::model::registers::{Phases, Registers, Write};

#[derive(Clone, Default)]
pub(crate) struct Rows {
    pub steering: Option<(u32, u32)>,
    pub stage_registers: Vec<u32>,
    pub stage_masks: Vec<Entry<u32, 1>>,
    pub scopes: Vec<Entry<ScopeRow, 5>>,
    pub codes: Vec<(u16, u32)>,
    pub repeats: Vec<(u16, u32)>,
    pub blocks: Vec<Entry<BankRow, 1>>,
    pub slots: Vec<SlotRow>,
    pub writes: Vec<(u16, When, u32, u32)>,
}

pub(super) fn lower(facts: &Registers) -> Rows {
    let row = |index: Option<usize>| index.map_or(NOBODY, |index| index as u16);
    let pair = |write: Write| (write.offset, write.value);
    let masks = facts.stage_masks.iter().map(|(stage, mask)| Entry::texts([stage], *mask));
    let mut rows = Rows {
        steering: facts.steering.map(pair),
        stage_registers: facts.stage_registers.clone(),
        stage_masks: masks.collect(),
        ..Rows::default()
    };
    rows.add_writes(NOBODY, When::Hold, &facts.hold);
    rows.add_phases(NOBODY, &facts.phases);
    for (scope, index) in facts.scopes.iter().zip(0..) {
        let programs = [&scope.count, &scope.at_least].map(Option::as_ref);
        let [[_, a, b], [_, c, d]] = programs.map(|formula| {
            formula.map_or(Default::default(), |f| super::Program::compile(f).encode())
        });
        let fields = ScopeRow {
            within: row(scope.within),
            field: (scope.field.shift, scope.field.bits),
            with: scope.with,
            skip: scope.skip.map(|constant| constant as u16),
        };
        rows.scopes.push(Entry::new([scope.name.as_bytes(), &a, &b, &c, &d], fields));
        rows.codes.extend(scope.codes.iter().map(|&code| (index, code)));
        rows.repeats.extend(scope.parts.iter().map(|&part| (index, part)));
    }
    for (bank, index) in facts.banks.iter().zip(0..) {
        rows.slots.extend(bank.slots.iter().map(|slot| SlotRow {
            bank: index,
            select: slot.select,
            event_field: (slot.event_field.shift, slot.event_field.bits),
            with: slot.with,
            zero: slot.zero,
            before_read: slot.before_read.map(pair),
            low: slot.low,
            high: slot.high,
            result_bits: slot.result_bits,
        }));
        rows.add_phases(index, &bank.phases);
        let fields = BankRow {
            when: bank.when.map(|(constant, value)| (constant as u16, value)),
            scope: row(bank.scope),
            supplied: bank.supplied,
            zero_results: bank.zero_results,
        };
        rows.blocks.push(Entry::texts([&bank.block], fields));
    }
    rows
}

impl Rows {
    fn add_phases(&mut self, owner: u16, phases: &Phases) {
        self.add_writes(owner, When::Setup, &phases.setup);
        self.add_writes(owner, When::Start, &phases.start);
        self.add_writes(owner, When::Stop, &phases.stop);
        self.add_writes(owner, When::Finish, &phases.finish);
    }

    fn add_writes(&mut self, owner: u16, when: When, writes: &[Write]) {
        self.writes.extend(writes.iter().map(|write| (owner, when, write.offset, write.value)));
    }

    /// As in generated code, there are none where the runtime has no use for them.
    pub fn leak(self) -> Option<&'static RegisterTables> {
        linked(Box::leak(Box::new(RegisterTables {
            steering: self.steering,
            stage_registers: self.stage_registers.leak(),
            stage_masks: table(self.stage_masks),
            scopes: table(self.scopes),
            codes: self.codes.leak(),
            repeats: self.repeats.leak(),
            blocks: table(self.blocks),
            slots: self.slots.leak(),
            writes: self.writes.leak(),
        })))
    }
}
