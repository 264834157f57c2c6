//! The writes and reads of one pass.

use alloc::vec::Vec;

use crate::{HardwareCounter, Rollup};

/// How to program and read one pass. The methods are in the order in which a driver uses them.
///
/// A write is an offset in bytes and a value. The order of a list matters and an offset may repeat,
/// so do not sort a list or drop writes from it. If all readings of a pass are
/// [supplied](Self::supplied), it has no writes, except for the configuration of a metric set.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PassRegisters {
    pub(super) held_bits: Vec<(u32, u32)>,
    pub(super) configuration: Vec<(u32, u32)>,
    pub(super) pipe_configuration: Vec<PipeWrites>,
    pub(super) start: Vec<(u32, u32)>,
    pub(super) stop: Vec<(u32, u32)>,
    pub(super) readouts: Vec<Readout>,
    pub(super) supplied: Vec<Supplied>,
    pub(super) finish: Vec<(u32, u32)>,
    /// The write that steers to all instances again.
    pub(crate) broadcast: Option<(u32, u32)>,
}

impl PassRegisters {
    /// Returns offsets, each with bits that must be set during the pass. These are not plain
    /// writes: the other bits of each register belong to the driver and must keep their values.
    pub fn held_bits(&self) -> &[(u32, u32)] {
        &self.held_bits
    }

    /// Returns the writes that reset the counters and select the stage and the events.
    pub fn configuration(&self) -> &[(u32, u32)] {
        &self.configuration
    }

    /// Returns the rest of the configuration, on a GPU whose blocks are configured through pipes.
    /// The same offset can mean another register on each pipe.
    pub fn pipe_configuration(&self) -> &[PipeWrites] {
        &self.pipe_configuration
    }

    /// Returns the writes that start counting, just before the workload.
    pub fn start(&self) -> &[(u32, u32)] {
        &self.start
    }

    /// Returns the writes that sample the counters, once the workload is done.
    pub fn stop(&self) -> &[(u32, u32)] {
        &self.stop
    }

    /// Returns the readings that come from registers, sorted by block, instance and slot.
    pub fn readouts(&self) -> &[Readout] {
        &self.readouts
    }

    /// Returns the readings that the driver must take by other means, such as timestamps.
    pub fn supplied(&self) -> &[Supplied] {
        &self.supplied
    }

    /// Returns the writes that steer to all instances again and switch the counters off.
    pub fn finish(&self) -> &[(u32, u32)] {
        &self.finish
    }
}

/// The writes that one pipe has to make.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PipeWrites {
    pub(super) pipe: &'static str,
    pub(super) writes: Vec<(u32, u32)>,
}

impl PipeWrites {
    /// Returns the pipe's name in the definitions.
    pub fn pipe(&self) -> &'static str {
        self.pipe
    }

    /// Returns the offsets and values, in order.
    pub fn writes(&self) -> &[(u32, u32)] {
        &self.writes
    }
}

/// How to read one hardware counter: make the two selections, then read the result registers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Readout {
    pub(super) counter: HardwareCounter,
    pub(super) slot: usize,
    pub(super) instance_selection: Option<(u32, u32)>,
    pub(super) result_selection: Option<(u32, u32)>,
    pub(super) low: u32,
    pub(super) high: Option<u32>,
    pub(super) bits: u8,
    pub(super) is_free_running: bool,
}

impl Readout {
    /// Returns the [canonical](crate::Event::canonical) event and the instance.
    pub fn counter(&self) -> HardwareCounter {
        self.counter
    }

    /// Returns an index into the [slots](crate::plan::Pass::slots) of the plan's pass.
    pub fn slot(&self) -> usize {
        self.slot
    }

    /// Returns the write that steers reads to the instance.
    pub fn instance_selection(&self) -> Option<(u32, u32)> {
        self.instance_selection
    }

    /// Returns the write that picks this slot, if several slots share their result registers.
    pub fn result_selection(&self) -> Option<(u32, u32)> {
        self.result_selection
    }

    /// Returns the offset of the register with the low 32 bits.
    pub fn low(&self) -> u32 {
        self.low
    }

    /// Returns the offset of the register with the high bits, if there is one.
    pub fn high(&self) -> Option<u32> {
        self.high
    }

    /// Returns the width of the count. A larger count wraps around without any sign of it.
    pub fn bits(&self) -> u32 {
        self.bits.into()
    }

    /// Joins the values of the two registers into the count, and drops the bits beyond its width.
    pub fn count(&self, low: u32, high: u32) -> u64 {
        let joined = (u64::from(high) << 32) | u64::from(low);
        let unused_bits = u64::MAX.checked_shl(self.bits()).unwrap_or(0);
        joined & !unused_bits
    }

    /// Tells whether the [count](Self::count) is a running total, and so no reading. Read it after
    /// the writes of [`start`](PassRegisters::start) too, and take the
    /// [`difference`](Self::difference).
    pub fn is_free_running(&self) -> bool {
        self.is_free_running
    }

    /// Computes the reading from the counts before and after the workload. Returns `None` if a
    /// count of two registers has gone back, which means that something has reset it.
    pub fn difference(&self, first: u64, second: u64) -> Option<u64> {
        // A level is what it is at the end, whatever it was before.
        if self.counter.event().rollup() != Rollup::Sum {
            return Some(second);
        }
        // Only a narrow counter can wrap around within one pass.
        match self.high {
            None => Some(self.count(second.wrapping_sub(first) as u32, 0)),
            Some(_) => second.checked_sub(first),
        }
    }
}

/// A reading that the driver takes by its own means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Supplied {
    pub(super) counter: HardwareCounter,
    pub(super) slot: usize,
}

impl Supplied {
    /// Returns the [canonical](crate::Event::canonical) event and the instance.
    pub fn counter(&self) -> HardwareCounter {
        self.counter
    }

    /// Returns an index into the [slots](crate::plan::Pass::slots) of the plan's pass.
    pub fn slot(&self) -> usize {
        self.slot
    }
}
