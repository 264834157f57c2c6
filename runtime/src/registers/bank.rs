//! The registers of the blocks that a plan uses, as they are on one chip.

use alloc::collections::btree_map::{BTreeMap, Entry};
use alloc::vec;
use alloc::vec::Vec;

use super::RegisterError;
use super::scope::{self, Scope};
use crate::plan::{Pass, Plan};
use crate::tables::registers::{BankRow, NOBODY, RegisterTables, SlotRow};
use crate::{Block, Counters, TopologyError};

/// The registers of one block. Where chips differ, it is the alternative that fits this chip.
pub(super) struct Bank {
    pub tables: &'static RegisterTables,
    /// The index of `row`, by which other rows refer to this bank.
    pub index: u16,
    pub row: BankRow,
    pub slots: Vec<SlotRow>,
    pub scope: Scope,
}

/// The bank of each block that a plan uses. A block's stage filters share its bank.
pub(super) struct Banks(BTreeMap<Block, Bank>);

impl Banks {
    /// Finds the banks. Also marks in `counters` the instances that the chip has no room for as
    /// absent.
    pub fn of(counters: &mut Counters, plan: &Plan) -> Result<Self, RegisterError> {
        let mut banks = BTreeMap::new();
        for slot in plan.passes().iter().flat_map(Pass::slots) {
            let block = slot.block().unfiltered();
            if !counters.owns(block) {
                return Err(TopologyError::ForeignBlock { block }.into());
            }
            if let Entry::Vacant(entry) = banks.entry(block) {
                let bank = entry.insert(Bank::new(counters, block)?);
                if !bank.row.supplied {
                    keep_first_instances(counters, block, bank.scope.instance_count())?;
                    bank.scope.check_readable(counters, block)?;
                }
            }
        }
        Ok(Self(banks))
    }

    /// Returns the bank of a block that the plan uses.
    pub fn get(&self, block: Block) -> &Bank {
        &self.0[&block.unfiltered()]
    }
}

impl Bank {
    /// Takes the first of the block's rows whose condition holds on this chip.
    fn new(counters: &Counters, block: Block) -> Result<Self, RegisterError> {
        let no_facts = RegisterError::NoFacts { generation: counters.generation, block };
        let tables = counters.generation.tables.registers.ok_or(no_facts)?;
        for (index, row) in (0..NOBODY).zip(tables.blocks.iter()) {
            if row.name() != block.name() {
                continue;
            }
            if let Some((constant, value)) = row.when
                && counters.constant_at(constant)? != value
            {
                continue;
            }
            let slots = tables.slots.iter().filter(|slot| slot.bank == index).copied().collect();
            let scope = Scope::new(counters, tables, block, row.scope)?;
            return Ok(Self { tables, index, row: *row, slots, scope });
        }
        Err(no_facts)
    }
}

/// Lists the constants that a block's registers depend on, in any of its alternatives.
pub(super) fn constants(tables: &'static RegisterTables, block: Block) -> Vec<u16> {
    let rows = tables.blocks.iter().filter(move |row| row.name() == block.unfiltered().name());
    let mut constants = Vec::new();
    for row in rows {
        constants.extend(row.when.map(|(constant, _value)| constant));
        let mut scope_index = row.scope;
        while let Some(scope) = tables.scopes.get(scope_index.into()) {
            constants.extend(scope::constants(block.tables, scope));
            scope_index = scope.within;
        }
    }
    constants
}

/// Marks every instance of the block from `count` on as absent.
fn keep_first_instances(
    counters: &mut Counters,
    block: Block,
    count: u64,
) -> Result<(), RegisterError> {
    let max = counters.instance_count(block)?;
    if count > max.into() {
        return Err(RegisterError::TooManyInstances { block, count, max });
    }
    let mut mask = vec![0; count.div_ceil(64) as usize];
    for instance in counters.instances(block)?.within(0, count as u32).iter() {
        mask[instance as usize / 64] |= 1 << (instance % 64);
    }
    Ok(counters.set_instance_mask(block, &mask)?)
}
