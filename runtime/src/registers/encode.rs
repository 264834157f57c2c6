//! Lists the register writes and reads of one pass.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::bank::{Bank, Banks};
use super::{PassRegisters, PipeWrites, Readout, RegisterError, Supplied, assign};
use crate::plan::{Pass, Slot};
use crate::tables::registers::{NOBODY, RegisterTables, SlotRow, When};
use crate::{Counters, HardwareCounter, Instances};

/// A register's offset, and the value to write there.
type Write = (u32, u32);

/// Lists what to write and to read for one pass.
pub(super) fn encode_pass(
    counters: &Counters,
    banks: &Banks,
    pass: &Pass,
) -> Result<PassRegisters, RegisterError> {
    let mut out = PassRegisters::default();
    // This stays `None` if the driver supplies every reading. The pass then needs no write at all.
    let mut tables = None;
    let mut first_slot = 0;
    for slots in pass.slots().chunk_by(|a, b| a.block() == b.block()) {
        let bank = banks.get(slots[0].block());
        let present = counters.instances(slots[0].block())?;
        let readings = wanted_readings(slots, present);
        if bank.row.supplied {
            for (offset, counter) in readings {
                out.supplied.push(Supplied { counter, slot: first_slot + offset });
            }
        } else {
            let registers = assign::registers_of_slots(counters, &bank.slots, slots)?;
            add_block_writes(&mut out, bank, slots, &registers, present);
            for (offset, counter) in readings {
                out.readouts.push(readout(bank, registers[offset], first_slot + offset, counter));
            }
            tables = Some(bank.tables);
        }
        first_slot += slots.len();
    }
    if let Some(tables) = tables {
        add_generation_writes(&mut out, tables, pass)?;
    }
    out.pipe_configuration.retain(|of_pipe| !of_pipe.writes.is_empty());
    Ok(out)
}

/// Lists the hardware counters to read from one block, each with the index of its slot in `slots`.
/// They are sorted by instance, so that a driver has to steer to each instance only once.
fn wanted_readings(slots: &[Slot], present: Instances) -> Vec<(usize, HardwareCounter)> {
    let mut readings = Vec::new();
    for instance in present.iter() {
        for (offset, slot) in slots.iter().enumerate() {
            if slot.is_read() && slot.covers(instance) {
                readings.push((offset, HardwareCounter { event: slot.event(), instance }));
            }
        }
    }
    readings
}

/// Adds the writes of one block. `registers` has the registers of each of its slots.
fn add_block_writes(
    out: &mut PassRegisters,
    bank: &Bank,
    slots: &[Slot],
    registers: &[SlotRow],
    present: Instances,
) {
    let configuration = block_configuration(bank, slots, registers, present);
    if bank.tables.pipes.is_empty() {
        out.configuration.extend(configuration);
    } else {
        add_to_pipes(&mut out.pipe_configuration, bank, &configuration);
    }
    let block_writes = |when| bank.tables.fixed_writes(bank.index, when);
    out.start.extend(block_writes(When::Start));
    out.stop.extend(block_writes(When::Stop));
    out.finish.extend(block_writes(When::Finish));
}

/// Gives a block's configuration to its pipe, or to every pipe if it has none of its own.
fn add_to_pipes(by_pipe: &mut Vec<PipeWrites>, bank: &Bank, configuration: &[Write]) {
    if by_pipe.is_empty() {
        let pipes = bank.tables.pipes.iter();
        by_pipe.extend(pipes.map(|&pipe| PipeWrites { pipe, writes: Vec::new() }));
    }
    for (of_pipe, index) in by_pipe.iter_mut().zip(0..) {
        if bank.row.pipe.is_none_or(|own| own == index) {
            of_pipe.writes.extend(configuration);
        }
    }
}

/// Lists the writes that set a block up and select its events.
fn block_configuration(
    bank: &Bank,
    slots: &[Slot],
    registers: &[SlotRow],
    present: Instances,
) -> Vec<Write> {
    let mut configuration = Vec::from_iter(bank.tables.fixed_writes(bank.index, When::Setup));

    // One broadcast programs a slot, unless its number has other events on other instances.
    let mut writes_by_instance: BTreeMap<u32, Vec<Write>> = BTreeMap::new();
    for (slot, &registers) in slots.iter().zip(registers) {
        let writes = slot_writes(bank, slot, registers);
        let with_same_number = slots.iter().filter(|other| other.number() == slot.number());
        match slot.instances() {
            Some(instances) if with_same_number.count() > 1 => {
                for &instance in instances.iter().filter(|&&instance| present.contains(instance)) {
                    writes_by_instance.entry(instance).or_default().extend(writes.clone());
                }
            }
            _ => configuration.extend(writes),
        }
    }
    if let Some((steering_register, broadcast)) = bank.tables.steering
        && !writes_by_instance.is_empty()
    {
        for (&instance, writes) in &writes_by_instance {
            for steering in bank.scope.steerings_to_write(instance) {
                configuration.push((steering_register, steering));
                configuration.extend(writes);
            }
        }
        configuration.push((steering_register, broadcast));
    }
    configuration
}

/// Lists the writes that select a slot's event, and then those that clear its other registers.
fn slot_writes(
    bank: &Bank,
    slot: &Slot,
    registers: SlotRow,
) -> impl Iterator<Item = Write> + Clone + use<> {
    let (shift, _width) = registers.event_field;
    let value = (slot.event_id() << shift) | registers.with;
    let further_selects = bank.tables.further_selects(bank.index, registers.select);
    let selects = core::iter::once(registers.select).chain(further_selects);
    let [low, high] =
        if bank.row.zero_results { [Some(registers.low), registers.high] } else { [None, None] };
    let cleared = [low, high, registers.zero].into_iter().flatten();
    selects.map(move |offset| (offset, value)).chain(cleared.map(|offset| (offset, 0)))
}

/// Describes how to read a hardware counter from the registers of its slot.
fn readout(bank: &Bank, registers: SlotRow, slot: usize, counter: HardwareCounter) -> Readout {
    let steer_to_instance = |(steering_register, broadcast)| match bank.row.scope {
        NOBODY => (steering_register, broadcast),
        _ => (steering_register, bank.scope.steering(counter.instance())),
    };
    Readout {
        counter,
        slot,
        instance_selection: bank.tables.steering.map(steer_to_instance),
        result_selection: registers.before_read,
        low: registers.low,
        high: registers.high,
        bits: registers.result_bits,
        is_free_running: bank.tables.free_running,
    }
}

/// Puts the writes that every pass of the generation needs around those of the blocks.
fn add_generation_writes(
    out: &mut PassRegisters,
    tables: &'static RegisterTables,
    pass: &Pass,
) -> Result<(), RegisterError> {
    let generation_writes = |when| tables.fixed_writes(NOBODY, when);
    let broadcast = tables.steering;
    let mut setup: Vec<Write> =
        broadcast.into_iter().chain(generation_writes(When::Setup)).collect();
    if let Some(mask) = stage_mask(tables, pass)? {
        setup.extend(tables.stage_registers.iter().map(|&offset| (offset, mask)));
    }

    out.broadcast = broadcast;
    out.held_bits.extend(generation_writes(When::Hold));
    out.configuration.splice(..0, setup);
    out.start.extend(generation_writes(When::Start));
    out.stop.splice(..0, generation_writes(When::Stop));
    out.finish.splice(..0, broadcast);
    out.finish.extend(generation_writes(When::Finish));
    Ok(())
}

/// Finds the mask of the pass's stage. A pass without a stage gets the mask of `all`, because the
/// mask that the previous pass left behind would otherwise filter its blocks.
fn stage_mask(tables: &'static RegisterTables, pass: &Pass) -> Result<Option<u32>, RegisterError> {
    let stage = pass.stage().unwrap_or("all");
    let mask = tables.stages.iter().find(|row| row.name() == stage).map(|row| row.mask);
    let filtered = pass.slots().iter().map(Slot::block).find(|&block| block != block.unfiltered());
    match (mask, filtered) {
        (None, Some(block)) => Err(RegisterError::NoStageMask { block }),
        _ => Ok(mask),
    }
}
