//! From the number of an instance to the value of the steering register that picks it.

use alloc::vec::Vec;

use super::RegisterError;
use crate::eval::evaluate_topology;
use crate::tables::limits::INSTANCES;
use crate::tables::pack::Row;
use crate::tables::program::{Op, Program};
use crate::tables::registers::{RegisterTables, ScopeRow};
use crate::{Block, Counters};

/// A scope on one chip. An instance's number has a digit for it and for each scope around it.
pub(super) struct Scope {
    with: u32,
    repeats: Vec<u32>,
    /// From the inside out: for each member, its bits of the steering value.
    digits: Vec<Vec<u32>>,
}

impl Scope {
    pub fn new(
        counters: &Counters,
        tables: &'static RegisterTables,
        block: Block,
        mut index: u16,
    ) -> Result<Self, RegisterError> {
        let with = tables.scopes.get(index.into()).map_or(0, |row| row.with);
        let repeats = tables.repeats.iter().filter(|row| row.0 == index).map(|row| row.1).collect();
        let own = tables.scopes.get(index.into());
        let mut digits = Vec::new();
        while let Some(row) = tables.scopes.get(index.into()) {
            let impossible =
                |count| RegisterError::ImpossibleScope { block, scope: row.name(), count };
            let count = count(counters, row)?.ok_or(impossible(None))?;
            let skipped = row.skip.map_or(Ok(0), |constant| counters.constant_at(constant))?;
            let members = members(tables, (index, row), count, skipped);
            digits.push(members.ok_or(impossible(Some(count)))?);
            index = row.within;
        }
        let scope = Self { with, repeats, digits };
        let count = scope.instances();
        match own.and_then(|row| at_least(counters, row)) {
            Some(min) if count < min => Err(RegisterError::TooFewInstances { block, count, min }),
            _ => Ok(scope),
        }
    }

    /// How many instances the whole chip has.
    pub fn instances(&self) -> u64 {
        self.digits.iter().fold(1, |total: u64, members| total.saturating_mul(members.len() as u64))
    }

    /// Where an instance has parts, a write reaches all of it only through each of them.
    pub fn steerings_to_write(&self, instance: u32) -> impl Iterator<Item = u32> {
        let repeats = if self.repeats.is_empty() { &[0] } else { self.repeats.as_slice() };
        repeats.iter().map(move |part| self.steering(instance) | part)
    }

    pub fn steering(&self, instance: u32) -> u32 {
        let mut rest = instance as usize;
        self.digits.iter().fold(self.with, |value, members| {
            let member = members[rest % members.len()];
            rest /= members.len();
            value | member
        })
    }
}

fn program(row: Row<ScopeRow, 5>) -> Program {
    Program::new(&[], row.bytes(1), row.bytes(2))
}

/// Only a check, so it demands no constant: `None` where one is not known.
fn at_least(counters: &Counters, row: Row<ScopeRow, 5>) -> Option<u64> {
    let formula = Program::new(&[], row.bytes(3), row.bytes(4));
    evaluate_topology(formula, &counters.topology).map(|least| least as u64)
}

/// The constants that a scope reads, without those of the scopes around it.
pub(super) fn constants(row: Row<ScopeRow, 5>) -> impl Iterator<Item = u16> {
    let counted = program(row).ops().filter_map(|op| match op {
        Op::Constant { index } => Some(index),
        _ => None,
    });
    counted.chain(row.skip)
}

/// `None` where the constants are known and give no whole number.
fn count(counters: &Counters, row: Row<ScopeRow, 5>) -> Result<Option<u64>, RegisterError> {
    constants(row).try_for_each(|constant| counters.constant_at(constant).map(drop))?;
    let value = evaluate_topology(program(row), &counters.topology);
    Ok(value.filter(|&value| value as u64 as f64 == value).map(|value| value as u64))
}

/// `None` where there are no members, or more than the field has codes for.
fn members(
    tables: &'static RegisterTables,
    (index, row): (u16, Row<ScopeRow, 5>),
    count: u64,
    skipped: u64,
) -> Option<Vec<u32>> {
    let (shift, width) = row.field;
    let listed = tables.codes.iter().filter(|code| code.0 == index).map(|code| code.1);
    let counted = 0..if listed.clone().next().is_some() { 0 } else { INSTANCES };
    let members: Vec<u32> = (listed.chain(counted))
        .take_while(|&code| u64::from(code) >> width == 0)
        .filter(|&code| skipped.checked_shr(code).unwrap_or(0) & 1 == 0)
        .take(count.try_into().ok()?)
        .map(|code| code << shift)
        .collect();
    (count > 0 && members.len() as u64 == count).then_some(members)
}
