//! The registers of the blocks that a plan uses, as they are on one chip.

use alloc::collections::btree_map::{BTreeMap, Entry};
use alloc::vec;
use alloc::vec::Vec;

use super::RegisterError;
use super::scope::{self, Scope};
use crate::plan::{Pass, Plan};
use crate::tables::registers::{BankRow, NOBODY, RegisterTables, SlotRow};
use crate::{Block, Counters, TopologyError};

pub(super) struct Bank {
    pub tables: &'static RegisterTables,
    pub index: u16,
    pub row: BankRow,
    pub slots: Vec<SlotRow>,
    pub scope: Scope,
}

/// By unfiltered block.
pub(super) struct Banks(BTreeMap<Block, Bank>);

impl Banks {
    /// Also marks the instances that the topology has no room for as absent.
    pub fn of(counters: &mut Counters, plan: &Plan) -> Result<Self, RegisterError> {
        let mut banks = BTreeMap::new();
        for slot in plan.passes().iter().flat_map(Pass::slots) {
            let block = slot.block().unfiltered();
            if !counters.owns(block) {
                return Err(TopologyError::ForeignBlock { block }.into());
            }
            if let Entry::Vacant(place) = banks.entry(block) {
                let bank = place.insert(Bank::new(counters, block)?);
                if !bank.row.supplied {
                    keep_first(counters, block, bank.scope.instances())?;
                }
            }
        }
        Ok(Self(banks))
    }

    /// The block is one of the plan's.
    pub fn get(&self, block: Block) -> &Bank {
        &self.0[&block.unfiltered()]
    }
}

impl Bank {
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

/// The constants that a block's registers depend on.
pub(super) fn constants(
    tables: &'static RegisterTables,
    block: Block,
) -> impl Iterator<Item = u16> {
    let rows = tables.blocks.iter().filter(move |row| row.name() == block.unfiltered().name());
    rows.flat_map(|row| {
        let scope = |index: u16| tables.scopes.get(index.into());
        let scopes = core::iter::successors(scope(row.scope), move |it| scope(it.within));
        scopes.flat_map(scope::constants).chain(row.when.map(|when| when.0))
    })
}

fn keep_first(counters: &mut Counters, block: Block, count: u64) -> Result<(), RegisterError> {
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
