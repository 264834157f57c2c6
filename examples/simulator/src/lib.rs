//! A simulated GPU that knows only registers: it decodes writes, counts, and answers reads.
//!
//! It shares no code with the library that it tests, and has no notion of a plan or of an event's
//! name. Like the definitions, it follows what open drivers do, and was never compared with a GPU.

mod description;
mod unit;

use std::collections::BTreeMap;
use std::fmt;

use description::{Behaviour, Description, Level};
use unit::{Counter, Unit};

/// The chip to simulate.
#[derive(Clone, Debug)]
pub struct Chip {
    /// Its generation, such as `gfx11`.
    pub generation: &'static str,
    /// The physical numbers of the shader engines that are switched on.
    pub engines: Vec<u32>,
    /// The shader arrays of each engine.
    pub arrays_per_engine: u32,
    /// Its other counts, by the names in `behaviour.yaml`.
    pub counts: Vec<(&'static str, u32)>,
}

impl Chip {
    /// The count of that name.
    pub fn count(&self, name: &str) -> Option<u32> {
        self.counts.iter().find(|count| count.0 == name).map(|count| count.1)
    }
}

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
    /// A block that must not be stopped was.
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
    /// The registers that exist once.
    globals: BTreeMap<u32, u32>,
    blocks: BTreeMap<String, Vec<Unit>>,
    /// The block that each other register belongs to.
    owners: BTreeMap<u32, String>,
}

impl Gpu {
    /// `None` where the generation is unknown, or the chip lacks a count that it needs.
    pub fn new(chip: &Chip) -> Option<Self> {
        let description = Description::of(chip.generation)?;
        let (mut blocks, mut owners) = (BTreeMap::new(), BTreeMap::new());
        for block in description.behaviour.units.keys() {
            let slots = description.slots(block, |name| chip.count(name))?;
            for slot in &slots {
                let optional = [slot.zero, slot.high, slot.before_read.map(|write| write.0)];
                let offsets =
                    [slot.select, slot.low].into_iter().chain(optional.into_iter().flatten());
                owners.extend(offsets.map(|offset| (offset, block.clone())));
            }
            blocks.insert(block.clone(), unit::build(&description.behaviour, chip, block, &slots)?);
        }
        let behaviour = description.behaviour;
        let controls = [behaviour.index.offset, behaviour.control.offset];
        let globals = (controls.iter())
            .chain(behaviour.gates.iter().map(|gate| &gate.0))
            .chain(behaviour.filters.values())
            .chain(&behaviour.inert);
        let globals = globals.map(|&offset| (offset, 0)).collect();
        Some(Self { behaviour, globals, blocks, owners })
    }

    /// Writes a register, of every unit that the index register picks.
    pub fn write(&mut self, offset: u32, value: u32) -> Result<(), Fault> {
        if let Some(register) = self.globals.get_mut(&offset) {
            *register = value;
            return if offset == self.behaviour.control.offset {
                self.control(value)
            } else {
                Ok(())
            };
        }
        let clears = value >> self.behaviour.result_control.clear_bit & 1 == 1;
        let unit_field = self.index_field(Level::Unit);
        for unit in self.picked(offset)? {
            for counter in &mut unit.counters {
                if offset == counter.slot.select {
                    let simds = counter.selects.len();
                    match unit_field {
                        Some(field) => counter.selects[field as usize % simds] = Some(value),
                        None => counter.selects.fill(Some(value)),
                    }
                } else if offset == counter.slot.low {
                    counter.count = value.into();
                } else if counter.slot.before_read.is_some_and(|write| write.0 == offset) {
                    unit.result_control = value;
                    counter.count = if clears { 0 } else { counter.count };
                    counter.sampled = counter.count;
                }
            }
        }
        Ok(())
    }

    /// Reads a register, of the one unit that the index register picks.
    pub fn read(&mut self, offset: u32) -> Result<u32, Fault> {
        if let Some(&value) = self.globals.get(&offset) {
            return Ok(value);
        }
        let select = self.behaviour.result_control.select;
        let picked = self.picked(offset)?;
        let [unit] = picked.as_slice() else { return Err(Fault::BadIndex(offset)) };
        let shown = |(number, counter): (u32, &Counter)| {
            let hidden =
                counter.slot.before_read.is_some() && select.of(unit.result_control) != number;
            match offset {
                _ if hidden => None,
                _ if offset == counter.slot.low => Some(counter.result() as u32),
                _ if Some(offset) == counter.slot.high => Some((counter.result() >> 32) as u32),
                _ => None,
            }
        };
        (0..).zip(&unit.counters).find_map(shown).ok_or(Fault::NoSuchRegister(offset))
    }

    /// Runs a workload, which says how often it raises each signal.
    pub fn run(&mut self, workload: impl Fn(Signal) -> u64) {
        let Self { behaviour, globals, blocks, .. } = self;
        if behaviour.gates.iter().any(|(offset, bits)| globals[offset] & bits != *bits) {
            return;
        }
        let control = &behaviour.control;
        let running = control.state.of(globals[&control.offset]) == control.run;
        for (block, units) in blocks {
            let stages: Vec<_> = match behaviour.filters.get(block) {
                None => vec![None],
                Some(filter) => (behaviour.stage_bits.iter())
                    .filter(|(_, bit)| globals[filter] >> **bit & 1 == 1)
                    .map(|(stage, _)| Some(stage.as_str()))
                    .collect(),
            };
            let enables = behaviour.enables.get(block).copied().unwrap_or(0);
            for Unit { instance, counters, result_control, .. } in units {
                let enabled = *result_control >> behaviour.result_control.enable_bit & 1 == 1;
                for counter in counters {
                    let counts = if counter.slot.before_read.is_some() { enabled } else { running };
                    let Some(event) = counter.event(enables).filter(|_| counts) else { continue };
                    for &stage in &stages {
                        let raised = workload(Signal { block, instance: *instance, event, stage });
                        counter.count = counter.count.wrapping_add(raised);
                    }
                }
            }
        }
    }

    fn control(&mut self, value: u32) -> Result<(), Fault> {
        let Behaviour { control, hangs_on_stop, survives_reset, .. } = &self.behaviour;
        let state = control.state.of(value);
        for (block, units) in &mut self.blocks {
            let resets = state == control.reset && !survives_reset.contains(block);
            let hangs = state == control.stop && hangs_on_stop.contains(block);
            let counters = units.iter_mut().flat_map(|unit| &mut unit.counters);
            for counter in counters.filter(|counter| counter.slot.before_read.is_none()) {
                if hangs && counter.selects[0].is_some() {
                    return Err(Fault::Hang);
                }
                if value >> control.sample_bit & 1 == 1 {
                    counter.sampled = counter.count;
                }
                if resets {
                    (counter.count, counter.sampled) = (0, 0);
                }
            }
        }
        Ok(())
    }

    /// What the index register says of a level; `None` where it broadcasts.
    fn index_field(&self, level: Level) -> Option<u32> {
        let index = &self.behaviour.index;
        let value = self.globals[&index.offset];
        (value >> index.broadcast_bits[&level] & 1 == 0).then(|| index.fields[&level].of(value))
    }

    fn picked(&mut self, offset: u32) -> Result<Vec<&mut Unit>, Fault> {
        let owner = self.owners.get(&offset);
        let simds = owner.and_then(|block| self.behaviour.simds.get(block)).map_or(1, |it| *it);
        let unit = self.index_field(Level::Unit).map(|field| field - field % simds);
        let (engine, array) = (self.index_field(Level::Engine), self.index_field(Level::Array));
        let picks = |&(level, code): &(Level, u32)| match level {
            Level::Engine => engine.is_none_or(|it| it == code),
            Level::Array => array.is_none_or(|it| it == code),
            _ => unit.is_none_or(|it| it == code),
        };
        let block = owner.and_then(|block| self.blocks.get_mut(block));
        let units = block.ok_or(Fault::NoSuchRegister(offset))?.iter_mut();
        let picked: Vec<_> = units.filter(|unit| unit.address.iter().all(picks)).collect();
        if picked.is_empty() { Err(Fault::BadIndex(offset)) } else { Ok(picked) }
    }
}
