//! The registers of a chip: it decodes writes, counts, and answers reads.

use std::collections::BTreeMap;

use crate::chip::{Chip, Fuses};
use crate::description::{Behaviour, Description, Level, has_bit};
use crate::device_info::DeviceInfo;
use crate::fault::Fault;
use crate::unit::{self, Unit};

/// Where a reset leaves something behind, it is these bits of the old count.
const LEFTOVER_BITS: u64 = 0xffff;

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

/// The simulated GPU.
pub struct Gpu {
    pub(crate) behaviour: Behaviour,
    pub(crate) chip: Chip,
    /// Whether a queue drives it. The counters then also need the queue's events.
    is_behind_queue: bool,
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
        Self::with_fuses(chip, &Fuses::new())
    }

    /// Builds the chip that the kernel describes, with its fused-off parts. `unreported` has the
    /// counts that the kernel does not give, such as `memory_interfaces`. Returns `None` as
    /// [`Gpu::new`] does, and if the figures describe no chip.
    pub fn from_device_info(
        generation: &'static str,
        info: &DeviceInfo,
        unreported: &[(&'static str, u32)],
    ) -> Option<Self> {
        let (mut chip, fuses) = info.describe(generation)?;
        chip.counts.extend(unreported);
        Self::with_fuses(&chip, &fuses)
    }

    fn with_fuses(chip: &Chip, fuses: &Fuses) -> Option<Self> {
        let description = Description::of(chip.generation)?;
        let mut blocks = BTreeMap::new();
        let mut owners = BTreeMap::new();
        for block in description.behaviour.units.keys() {
            let slots = description.slots(block, chip)?;
            for offset in slots.iter().flat_map(|slot| slot.offsets()) {
                owners.insert(offset, block.clone());
            }
            let units = unit::build(&description.behaviour, chip, fuses, block, &slots)?;
            blocks.insert(block.clone(), units);
        }
        let behaviour = description.behaviour;
        let globals = behaviour.global_offsets().into_iter().map(|offset| (offset, 0)).collect();
        Some(Self {
            behaviour,
            chip: chip.clone(),
            is_behind_queue: false,
            globals,
            blocks,
            owners,
        })
    }

    /// Lists the instances of a block that are not fused off.
    pub fn working_instances(&self, block: &str) -> Vec<u32> {
        let units = self.blocks.get(block).into_iter().flatten();
        units.filter(|unit| !unit.is_fused_off).map(|unit| unit.instance).collect()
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
        let (block, picked) = self.picked_units(offset)?;
        let units = self.blocks.get_mut(&block).ok_or(Fault::NoSuchRegister(offset))?;
        for position in picked {
            units[position].write(offset, value, unit_field, result_control);
        }
        Ok(())
    }

    /// Reads a register. For a block's register, the index must pick exactly one unit.
    pub fn read(&mut self, offset: u32) -> Result<u32, Fault> {
        if let Some(&value) = self.globals.get(&offset) {
            return Ok(value);
        }
        let (block, picked) = self.picked_units(offset)?;
        let [position] = picked[..] else { return Err(Fault::BadIndex(offset)) };
        let unit = self.answering_unit(&block, position).ok_or(Fault::BadIndex(offset))?;
        unit.read(offset, self.behaviour.result_control).ok_or(Fault::NoSuchRegister(offset))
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
            for unit in units.iter_mut().filter(|unit| !unit.is_fused_off) {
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

    /// Hands the chip to a queue, with the steering at broadcast as the kernel leaves it.
    pub(crate) fn attach_queue(&mut self) {
        self.is_behind_queue = true;
        self.globals.insert(self.behaviour.index.offset, self.behaviour.index.broadcast());
    }

    /// Captures every count, as the SAMPLE event does. The control's sample bit then shows them.
    pub(crate) fn capture(&mut self) {
        for unit in self.blocks.values_mut().flatten() {
            for counter in &mut unit.counters {
                counter.captured = counter.count;
            }
        }
    }

    /// Returns the block that has this register. A global register has none.
    pub(crate) fn owner(&self, offset: u32) -> Option<&str> {
        self.owners.get(&offset).map(String::as_str)
    }

    /// Returns the value of the index register.
    pub(crate) fn steering(&self) -> u32 {
        self.globals[&self.behaviour.index.offset]
    }

    /// Samples, resets or stops the counters, as a write to the global control register asks.
    fn apply_control(&mut self, value: u32) -> Result<(), Fault> {
        let Behaviour { control, hangs_on_stop, survives_reset, leftovers, .. } = &self.behaviour;
        let state = control.state.of(value);
        let samples = has_bit(value, control.sample_bit);
        let switches_off = state == control.reset && !samples;
        let kept_bits = if self.is_behind_queue && *leftovers { LEFTOVER_BITS } else { 0 };
        for (block, units) in &mut self.blocks {
            let clears = state == control.reset && !survives_reset.contains(block);
            let hangs = state == control.stop && hangs_on_stop.contains(block);
            let counters = units.iter_mut().flat_map(|unit| &mut unit.counters);
            for counter in counters.filter(|counter| !counter.has_own_control()) {
                if hangs && counter.is_in_use {
                    return Err(Fault::Hang);
                }
                if clears {
                    counter.count &= kept_bits;
                }
                if switches_off {
                    counter.is_in_use = false;
                    counter.captured = 0;
                    counter.sampled = 0;
                }
                // Some real blocks obey the SAMPLE event and others this bit. No source says which,
                // so behind a queue every block needs both.
                if samples {
                    counter.sampled =
                        if self.is_behind_queue { counter.captured } else { counter.count };
                }
            }
        }
        Ok(())
    }

    /// Returns the index register's field for a level, or `None` if that level broadcasts.
    pub(crate) fn index_field(&self, level: Level) -> Option<u32> {
        let index = &self.behaviour.index;
        let value = self.steering();
        let broadcasts = has_bit(value, index.broadcast_bits[&level]);
        (!broadcasts).then(|| index.fields[&level].of(value))
    }

    /// Returns the block that has this register, and the positions of its units that the index
    /// register picks.
    fn picked_units(&self, offset: u32) -> Result<(String, Vec<usize>), Fault> {
        let block = self.owner(offset).ok_or(Fault::NoSuchRegister(offset))?;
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
            wanted.is_none_or(|wanted| wanted == code)
        };
        let mut picked = Vec::new();
        for (position, unit) in self.blocks[block].iter().enumerate() {
            if unit.address.iter().all(is_picked) {
                picked.push(position);
            }
        }
        if picked.is_empty() { Err(Fault::BadIndex(offset)) } else { Ok((block.into(), picked)) }
    }

    /// Returns the unit that answers a read. For a fused-off unit that is a working one of the same
    /// array, or none.
    fn answering_unit(&self, block: &str, position: usize) -> Option<&Unit> {
        let units = &self.blocks[block];
        let asked = &units[position];
        if !asked.is_fused_off {
            return Some(asked);
        }
        let is_mirrored = self.behaviour.mirrored_when_fused.iter().any(|name| name == block);
        let array_of = |unit: &Unit| (unit.place.engine, unit.place.array);
        let mut working = units.iter().filter(|unit| !unit.is_fused_off);
        working.find(|unit| is_mirrored && array_of(unit) == array_of(asked))
    }
}
