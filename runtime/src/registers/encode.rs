//! Puts one pass's events into select registers, and lists the writes and reads around them.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::bank::{Bank, Banks};
use super::{PassRegisters, Readout, RegisterError, Supplied};
use crate::plan::{Pass, Slot};
use crate::tables::registers::{NOBODY, RegisterTables, SlotRow, When};
use crate::{Counters, HardwareCounter, Instances};

/// A slot of the plan, with its place in the pass.
type Numbered<'a> = (usize, &'a Slot);

pub(super) fn pass(
    counters: &Counters,
    banks: &Banks,
    pass: &Pass,
) -> Result<PassRegisters, RegisterError> {
    let mut out = PassRegisters::default();
    let slots: Vec<Numbered> = pass.slots().iter().enumerate().collect();
    let mut programmed = None;
    for slots in slots.chunk_by(|a, b| a.1.block() == b.1.block()) {
        let bank = banks.get(slots[0].1.block());
        let wanted = wanted(counters, slots)?;
        if bank.row.supplied {
            let supplied = |(at, counter): (usize, _)| Supplied { counter, slot: slots[at].0 };
            out.supplied.extend(wanted.into_iter().map(supplied));
            continue;
        }
        let rows = assign(counters, bank, slots)?;
        select(&mut out, bank, slots, &rows, counters.instances(slots[0].1.block())?);
        let readout = |(at, counter): (usize, _)| readout(bank, rows[at], slots[at].0, counter);
        out.readouts.extend(wanted.into_iter().map(readout));
        programmed = Some(bank.tables);
    }
    if let Some(tables) = programmed {
        surround(&mut out, tables, pass)?;
    }
    Ok(out)
}

/// What to read of one block, each with its place in `slots`. The order steers to an instance once.
fn wanted(
    counters: &Counters,
    slots: &[Numbered],
) -> Result<Vec<(usize, HardwareCounter)>, RegisterError> {
    let mut wanted = Vec::new();
    for instance in counters.instances(slots[0].1.block())?.iter() {
        for (at, (_, slot)) in slots.iter().enumerate() {
            if slot.is_read()
                && slot.instances().is_none_or(|it| it.binary_search(&instance).is_ok())
            {
                wanted.push((at, HardwareCounter { event: slot.event(), instance }));
            }
        }
    }
    Ok(wanted)
}

/// The registers of each slot: by its number where the ids fit, else the widest for the greatest id.
fn assign(
    counters: &Counters,
    bank: &Bank,
    slots: &[Numbered],
) -> Result<Vec<SlotRow>, RegisterError> {
    let slots = slots.iter().map(|(_, slot)| slot);
    let needed = slots.clone().map(|slot| slot.number() + 1).max().unwrap_or(0);
    let mut greatest_id = vec![0; needed as usize];
    for slot in slots.clone() {
        if counters.event_id(slot.programmed_event())? != slot.event_id() {
            return Err(RegisterError::StalePlan { event: slot.event() });
        }
        if slot.number() as usize >= bank.slots.len() {
            let available = bank.slots.len() as u32;
            return Err(RegisterError::TooFewSlots { block: slot.block(), needed, available });
        }
        let greatest = &mut greatest_id[slot.number() as usize];
        *greatest = slot.event_id().max(*greatest);
    }
    let place = |by_number: &[SlotRow]| -> Result<Vec<_>, _> {
        slots.clone().map(|slot| fit(slot, by_number[slot.number() as usize])).collect()
    };
    let in_order = place(&bank.slots);
    // A mode works on the slot before it, so such events cannot move.
    if in_order.is_ok() || slots.clone().any(|slot| slot.event().mode().is_some()) {
        return in_order;
    }
    let (mut widest, mut by_number) = (bank.slots.clone(), bank.slots.clone());
    widest.sort_by_key(|row| Reverse(row.event_field.1));
    let mut numbers: Vec<usize> = (0..greatest_id.len()).collect();
    numbers.sort_by_key(|&number| Reverse(greatest_id[number]));
    numbers.into_iter().zip(widest).for_each(|(number, row)| by_number[number] = row);
    place(&by_number)
}

fn fit(slot: &Slot, row: SlotRow) -> Result<SlotRow, RegisterError> {
    let (event, id, bits) = (slot.programmed_event(), slot.event_id(), row.event_field.1.into());
    let fits = u64::from(id) >> bits == 0;
    fits.then_some(row).ok_or(RegisterError::EventTooWide { event, id, bits })
}

fn writes(tables: &RegisterTables, owner: u16, when: When) -> impl Iterator<Item = (u32, u32)> {
    let rows = tables.writes.iter().filter(move |row| (row.0, row.1) == (owner, when));
    rows.map(|row| (row.2, row.3))
}

/// One broadcast sets a slot, unless the plan gives it other events on other instances.
fn select(
    out: &mut PassRegisters,
    bank: &Bank,
    slots: &[Numbered],
    rows: &[SlotRow],
    present: Instances,
) {
    let own = |when| writes(bank.tables, bank.index, when);
    out.configuration.extend(own(When::Setup));
    let mut by_instance: BTreeMap<u32, Vec<_>> = BTreeMap::new();
    for ((_, slot), row) in slots.iter().zip(rows) {
        let results = [Some(row.low), row.high].into_iter().filter(|_| bank.row.zero_results);
        let zeroed = results.chain([row.zero]).flatten().map(|offset| (offset, 0));
        let value = slot.event_id() << row.event_field.0 | row.with;
        let writes = [(row.select, value)].into_iter().chain(zeroed);
        let shared = slots.iter().filter(|(_, other)| other.number() == slot.number()).count() > 1;
        match slot.instances().filter(|_| shared) {
            None => out.configuration.extend(writes),
            Some(instances) => {
                instances.iter().filter(|&&it| present.contains(it)).for_each(|&instance| {
                    by_instance.entry(instance).or_default().extend(writes.clone());
                })
            }
        }
    }
    if let Some((offset, broadcast)) = bank.tables.steering.filter(|_| !by_instance.is_empty()) {
        for (&instance, writes) in &by_instance {
            for steering in bank.scope.steerings_to_write(instance) {
                out.configuration.push((offset, steering));
                out.configuration.extend(writes);
            }
        }
        out.configuration.push((offset, broadcast));
    }
    out.start.extend(own(When::Start));
    out.stop.extend(own(When::Stop));
    out.finish.extend(own(When::Finish));
}

fn readout(bank: &Bank, row: SlotRow, slot: usize, counter: HardwareCounter) -> Readout {
    let steer = |(offset, broadcast)| match bank.row.scope {
        NOBODY => (offset, broadcast),
        _ => (offset, bank.scope.steering(counter.instance())),
    };
    Readout {
        counter,
        slot,
        instance_selection: bank.tables.steering.map(steer),
        result_selection: row.before_read,
        low: row.low,
        high: row.high,
        bits: row.result_bits,
    }
}

/// Puts the generation's own writes around those of the blocks.
fn surround(
    out: &mut PassRegisters,
    tables: &'static RegisterTables,
    pass: &Pass,
) -> Result<(), RegisterError> {
    let own = |when| writes(tables, NOBODY, when);
    let stage = stage_mask(tables, pass)?;
    let stage =
        stage.iter().flat_map(|&mask| tables.stage_registers.iter().map(move |&it| (it, mask)));
    out.broadcast = tables.steering;
    out.held_bits.extend(own(When::Hold));
    out.configuration.splice(..0, tables.steering.into_iter().chain(own(When::Setup)).chain(stage));
    out.start.extend(own(When::Start));
    out.stop.splice(..0, own(When::Stop));
    out.finish.splice(..0, tables.steering);
    out.finish.extend(own(When::Finish));
    Ok(())
}

/// A pass without a stage still sets `all`: the mask of the pass before would filter its blocks.
fn stage_mask(tables: &'static RegisterTables, pass: &Pass) -> Result<Option<u32>, RegisterError> {
    let stage = pass.stage().unwrap_or("all");
    let mask = tables.stage_masks.iter().find(|row| row.name() == stage).map(|row| *row);
    let filtered = pass.slots().iter().map(Slot::block).find(|&block| block != block.unfiltered());
    match (mask, filtered) {
        (None, Some(block)) => Err(RegisterError::NoStageMask { block }),
        _ => Ok(mask),
    }
}
