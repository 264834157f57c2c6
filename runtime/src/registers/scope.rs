//! Turns the number of an instance into the value of the steering register that picks it.
//!
//! A scope is a level of the chip, such as an engine or an array. An instance's number has one
//! digit for its block's scope and one for each scope around that, and each digit fills a field of
//! the steering register.

use alloc::vec::Vec;

use super::RegisterError;
use crate::tables::limits::INSTANCES;
use crate::tables::registers::{RegisterTables, ScopeRow};
use crate::tables::rows::GenerationTables;
use crate::tables::table::Row;
use crate::topology::Topology;
use crate::{Block, Counters};

/// A block's scope and the scopes around it, with the sizes that they have on one chip.
pub(super) struct Scope {
    /// Bits that every steering value has.
    with: u32,
    /// The steering bits of each part of an instance. It is empty if instances have no parts.
    repeats: Vec<u32>,
    /// For each scope, innermost first, the steering bits of each of its members.
    digits: Vec<Vec<u32>>,
    /// How many instances work, where that is known and the others must not be read.
    readable_count: Option<u64>,
}

impl Scope {
    /// Works out the scope with this index, and checks that it agrees with the chip's topology.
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
            check_room(counters, block, row, count, skipped)?;
            let members = members(tables, (index, row), count, skipped);
            digits.push(members.ok_or(impossible(Some(count)))?);
            index = row.within;
        }
        let working = own.and_then(|row| at_least(counters, row));
        let readable_count = working.filter(|_| own.is_some_and(|row| row.misreads_absent));
        let scope = Self { with, repeats, digits, readable_count };
        let count = scope.instance_count();
        match working {
            Some(min) if count < min => Err(RegisterError::TooFewInstances { block, count, min }),
            _ => Ok(scope),
        }
    }

    /// Fails if some of the block's present instances must be fused off, and reading those would
    /// give wrong counts.
    pub fn check_readable(&self, counters: &Counters, block: Block) -> Result<(), RegisterError> {
        let present = counters.instances(block)?.len() as u64;
        match self.readable_count {
            Some(working) if working < present => {
                Err(RegisterError::MaskNeeded { block, present, working })
            }
            _ => Ok(()),
        }
    }

    /// Counts the instances of the whole chip.
    pub fn instance_count(&self) -> u64 {
        self.digits.iter().fold(1, |total: u64, members| total.saturating_mul(members.len() as u64))
    }

    /// Lists the steering values under which a write must be repeated to reach the whole instance.
    /// There is one for each of its parts.
    pub fn steerings_to_write(&self, instance: u32) -> impl Iterator<Item = u32> {
        let repeats = if self.repeats.is_empty() { &[0] } else { self.repeats.as_slice() };
        repeats.iter().map(move |part| self.steering(instance) | part)
    }

    /// Returns the steering value that picks the instance for a read.
    pub fn steering(&self, instance: u32) -> u32 {
        let mut value = self.with;
        let mut remaining_digits = instance as usize;
        for members in &self.digits {
            value |= members[remaining_digits % members.len()];
            remaining_digits /= members.len();
        }
        value
    }
}

/// Computes the fewest members that the whole chip can have. This is only a cross-check, so an
/// unknown constant gives `None` and not an error.
fn at_least(counters: &Counters, row: Row<ScopeRow>) -> Option<u64> {
    let least = counters.topology.evaluate(counters.generation, row.at_least?)?;
    Some(least as u64)
}

/// Checks that the chip has room for `count` members beside the skipped ones. If it has not, the
/// last members would get codes that no hardware answers to.
fn check_room(
    counters: &Counters,
    block: Block,
    row: Row<ScopeRow>,
    count: u64,
    skipped: u64,
) -> Result<(), RegisterError> {
    // Where nothing is skipped, the caller's count is trusted over the definitions.
    let Some(formula) = row.room.filter(|_| skipped != 0) else { return Ok(()) };
    let Some(room) = room(counters, formula) else { return Ok(()) };
    let is_skipped = |&code: &u64| skipped >> code & 1 == 1;
    let fused = (0..room.min(u64::BITS.into())).filter(is_skipped).count() as u64;
    if count > room - fused {
        return Err(RegisterError::NoRoom { block, scope: row.name(), count, fused, room });
    }
    Ok(())
}

/// Computes a scope's `room`. Where this chip's is not known, gives the largest of the generation,
/// provided that every ASIC has a figure.
fn room(counters: &Counters, formula: u16) -> Option<u64> {
    let generation = counters.generation;
    counters.topology.compute(generation, formula).or_else(|| {
        let asics = 0..generation.tables.asics.count() as u16;
        let mut largest = None;
        for asic in asics.filter(|&asic| generation.tables.asic_refusal(asic).is_none()) {
            let of_asic = Topology::of_asic(generation, asic).compute(generation, formula)?;
            largest = largest.max(Some(of_asic));
        }
        largest
    })
}

/// Lists the constants that a scope reads, without those of the scopes around it.
pub(super) fn constants(
    tables: &'static GenerationTables,
    row: Row<ScopeRow>,
) -> impl Iterator<Item = u16> {
    tables.formula_constants(row.count).chain(row.skip)
}

/// Computes how many members the scope has. Gives `None` if the result is not a whole number.
fn count(counters: &Counters, row: Row<ScopeRow>) -> Result<Option<u64>, RegisterError> {
    for constant in constants(counters.generation.tables, row) {
        counters.constant_at(constant)?;
    }
    Ok(counters.topology.compute(counters.generation, row.count))
}

/// Lists the steering bits of the first `count` members, passing over each code whose bit is set in
/// `skipped`. Returns `None` if `count` is 0, or more than the field has codes for.
fn members(
    tables: &'static RegisterTables,
    (index, row): (u16, Row<ScopeRow>),
    count: u64,
    skipped: u64,
) -> Option<Vec<u32>> {
    let (shift, width) = row.field;
    let listed = tables.codes.iter().filter(|code| code.0 == index).map(|code| code.1);
    // A scope that lists no codes has 0, 1, 2 and so on.
    let has_listed_codes = listed.clone().next().is_some();
    let default_codes = if has_listed_codes { 0..0 } else { 0..INSTANCES };

    let fits_field = |&code: &u32| u64::from(code) >> width == 0;
    let is_in_use = |&code: &u32| skipped.checked_shr(code).unwrap_or(0) & 1 == 0;
    let codes = listed.chain(default_codes).take_while(fits_field).filter(is_in_use);
    let members: Vec<u32> = codes.take(count.try_into().ok()?).map(|code| code << shift).collect();
    (count > 0 && members.len() as u64 == count).then_some(members)
}
