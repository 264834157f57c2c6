//! A simulated GPU that knows only registers: it decodes writes, counts, and answers reads.
//!
//! It shares no code with the library that it tests, and has no notion of a plan or of an event's
//! name. Like the definitions, it follows what open drivers do, and was never compared with a GPU.

mod chip;
mod description;
mod unit;

use std::collections::BTreeMap;
use std::fmt;

pub use chip::Chip;
use description::{Behaviour, Description, Level, has_bit};
use unit::Unit;

/// One signal of the chip, which a workload raises some number of times.
#[derive(Clone, Copy, Debug)]
pub struct Signal<'a> {
    /// The block.
    pub block: &'a str,
    /// The instance of the block.
    pub instance: u32,
    /// The event's id.
    pub event: u32,
    /// The shader stage that causes it, in a block that a stage mask filters.
    pub stage: Option<&'a str>,
}

/// An access that hardware would answer with junk or a hang.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// Nothing has this offset.
    NoSuchRegister(u32),
    /// The index register picks no unit with this offset, or several for a read.
    BadIndex(u32),
    /// The counters were stopped while a block that hangs on a stop was in use.
    Hang,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "simulated GPU: {self:x?}")
    }
}

impl std::error::Error for Fault {}

/// The simulated GPU.
pub struct Gpu {
    behaviour: Behaviour,
    /// The offset and value of each register that exists only once.
    globals: BTreeMap<u32, u32>,
    /// The units of each block.
    blocks: BTreeMap<String, Vec<Unit>>,
    /// The offset of each other register, and the block that it belongs to.
    owners: BTreeMap<u32, String>,
}

impl Gpu {
    /// Builds the chip. Returns `None` if its generation is unknown or one of its counts is missing.
    pub fn new(chip: &Chip) -> Option<Self> {
        let description = Description::of(chip.generation)?;
        let mut blocks = BTreeMap::new();
        let mut owners = BTreeMap::new();
        for block in description.behaviour.units.keys() {
            let slots = description.slots(block, chip)?;
            for offset in slots.iter().flat_map(|slot| slot.offsets()) {
                owners.insert(offset, block.clone());
            }
            blocks.insert(block.clone(), unit::build(&description.behaviour, chip, block, &slots)?);
        }
        let behaviour = description.behaviour;
        let globals = behaviour.global_offsets().into_iter().map(|offset| (offset, 0)).collect();
        Some(Self { behaviour, globals, blocks, owners })
    }

    /// Writes a register. A block's register is written in every unit that the index picks.
    pub fn write(&mut self, offset: u32, value: u32) -> Result<(), Fault> {
        if let Some(register) = self.globals.get_mut(&offset) {
            *register = value;
            if offset == self.behaviour.control.offset {
                self.apply_control(value)?;
            }
            return Ok(());
        }
        let result_control = self.behaviour.result_control;
        let unit_field = self.index_field(Level::Unit);
        for unit in self.picked_units(offset)? {
            unit.write(offset, value, unit_field, result_control);
        }
        Ok(())
    }

    /// Reads a register. For a block's register, the index must pick exactly one unit.
    pub fn read(&mut self, offset: u32) -> Result<u32, Fault> {
        if let Some(&value) = self.globals.get(&offset) {
            return Ok(value);
        }
        let result_control = self.behaviour.result_control;
        let picked = self.picked_units(offset)?;
        let [unit] = picked.as_slice() else { return Err(Fault::BadIndex(offset)) };
        unit.read(offset, result_control).ok_or(Fault::NoSuchRegister(offset))
    }

    /// Runs a workload, which says how often it raises each signal.
    pub fn run(&mut self, workload: impl Fn(Signal) -> u64) {
        let Self { behaviour, globals, blocks, .. } = self;
        let is_open = |&(offset, bits): &(u32, u32)| globals[&offset] & bits == bits;
        if !behaviour.gates.iter().all(is_open) {
            return;
        }
        let control = &behaviour.control;
        let is_running = control.state.of(globals[&control.offset]) == control.run;

        for (block, units) in blocks {
            let stages = match behaviour.filters.get(block) {
                Some(filter) => behaviour.stages_in(globals[filter]).map(Some).collect(),
                None => vec![None],
            };
            let enable_bits = behaviour.enables.get(block).copied().unwrap_or(0);
            for unit in units {
                let is_enabled = has_bit(unit.result_control, behaviour.result_control.enable_bit);
                for counter in &mut unit.counters {
                    let is_on = if counter.has_own_control() { is_enabled } else { is_running };
                    let Some(event) = counter.event(enable_bits).filter(|_| is_on) else {
                        continue;
                    };
                    for &stage in &stages {
                        let signal = Signal { block, instance: unit.instance, event, stage };
                        counter.count = counter.count.wrapping_add(workload(signal));
                    }
                }
            }
        }
    }

    /// Samples, resets or stops the counters, as a write to the global control register asks.
    fn apply_control(&mut self, value: u32) -> Result<(), Fault> {
        let Behaviour { control, hangs_on_stop, survives_reset, .. } = &self.behaviour;
        let state = control.state.of(value);
        for (block, units) in &mut self.blocks {
            let resets = state == control.reset && !survives_reset.contains(block);
            let hangs = state == control.stop && hangs_on_stop.contains(block);
            let counters = units.iter_mut().flat_map(|unit| &mut unit.counters);
            for counter in counters.filter(|counter| !counter.has_own_control()) {
                if hangs && counter.selects[0].is_some() {
                    return Err(Fault::Hang);
                }
                if has_bit(value, control.sample_bit) {
                    counter.sampled = counter.count;
                }
                if resets {
                    counter.count = 0;
                    counter.sampled = 0;
                }
            }
        }
        Ok(())
    }

    /// Returns the index register's field for a level, or `None` if that level broadcasts.
    fn index_field(&self, level: Level) -> Option<u32> {
        let index = &self.behaviour.index;
        let value = self.globals[&index.offset];
        let broadcasts = has_bit(value, index.broadcast_bits[&level]);
        (!broadcasts).then(|| index.fields[&level].of(value))
    }

    /// Returns the units that have this register and that the index register picks.
    fn picked_units(&mut self, offset: u32) -> Result<Vec<&mut Unit>, Fault> {
        let block = self.owners.get(&offset).ok_or(Fault::NoSuchRegister(offset))?;
        let engine = self.index_field(Level::Engine);
        let array = self.index_field(Level::Array);
        // The low bits of the unit field pick a SIMD within the unit.
        let simds = self.behaviour.simds_of(block);
        let unit = self.index_field(Level::Unit).map(|field| field - field % simds);
        let is_picked = |&(level, code): &(Level, u32)| {
            let wanted = match level {
                Level::Engine => engine,
                Level::Array => array,
                Level::Device | Level::Unit => unit,
            };
            wanted.is_none() || wanted == Some(code)
        };
        let units = self.blocks.get_mut(block).into_iter().flatten();
        let picked: Vec<_> = units.filter(|unit| unit.address.iter().all(is_picked)).collect();
        if picked.is_empty() { Err(Fault::BadIndex(offset)) } else { Ok(picked) }
    }
}
