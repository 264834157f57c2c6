//! The writes and reads of one pass.

use alloc::vec::Vec;

use crate::HardwareCounter;

/// How to program and read one pass. The methods stand in the order of their use.
///
/// A write is an offset in bytes and a value. The lists are ordered and may repeat an offset, so
/// neither sort nor thin them. A pass whose readings are all [supplied](Self::supplied) has none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PassRegisters {
    pub(super) held_bits: Vec<(u32, u32)>,
    pub(super) configuration: Vec<(u32, u32)>,
    pub(super) start: Vec<(u32, u32)>,
    pub(super) stop: Vec<(u32, u32)>,
    pub(super) readouts: Vec<Readout>,
    pub(super) supplied: Vec<Supplied>,
    pub(super) finish: Vec<(u32, u32)>,
    /// The write that steers to all instances again.
    pub(crate) broadcast: Option<(u32, u32)>,
}

impl PassRegisters {
    /// Offsets, and bits to set there for the length of the pass. These are not plain writes: the
    /// other bits of each register belong to the driver and must stay.
    pub fn held_bits(&self) -> &[(u32, u32)] {
        &self.held_bits
    }

    /// The writes that reset the counters and select the stage and the events.
    pub fn configuration(&self) -> &[(u32, u32)] {
        &self.configuration
    }

    /// The writes that start counting, just before the workload.
    pub fn start(&self) -> &[(u32, u32)] {
        &self.start
    }

    /// The writes that sample the counters, once the workload is done.
    pub fn stop(&self) -> &[(u32, u32)] {
        &self.stop
    }

    /// The readings that registers give, by block, instance and slot.
    pub fn readouts(&self) -> &[Readout] {
        &self.readouts
    }

    /// The readings that no register gives, such as timestamps.
    pub fn supplied(&self) -> &[Supplied] {
        &self.supplied
    }

    /// The writes that steer to all instances again and switch the counters off.
    pub fn finish(&self) -> &[(u32, u32)] {
        &self.finish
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
}

impl Readout {
    /// The [canonical](crate::Event::canonical) event, and the instance.
    pub fn counter(&self) -> HardwareCounter {
        self.counter
    }

    /// An index into the [slots](crate::plan::Pass::slots) of the plan's pass.
    pub fn slot(&self) -> usize {
        self.slot
    }

    /// The write that steers reads to the instance.
    pub fn instance_selection(&self) -> Option<(u32, u32)> {
        self.instance_selection
    }

    /// The write that picks this slot, where several share their result registers.
    pub fn result_selection(&self) -> Option<(u32, u32)> {
        self.result_selection
    }

    /// The offset of the register with the low 32 bits.
    pub fn low(&self) -> u32 {
        self.low
    }

    /// The offset of the register with the high bits, where there is one.
    pub fn high(&self) -> Option<u32> {
        self.high
    }

    /// The width of the count. It wraps unnoticed beyond that.
    pub fn bits(&self) -> u32 {
        self.bits.into()
    }

    /// The count, from what the two registers held. Bits beyond its width are dropped.
    pub fn count(&self, low: u32, high: u32) -> u64 {
        let beyond = u64::MAX.checked_shl(self.bits()).unwrap_or(0);
        (u64::from(high) << 32 | u64::from(low)) & !beyond
    }
}

/// A reading that the driver takes by its own means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Supplied {
    pub(super) counter: HardwareCounter,
    pub(super) slot: usize,
}

impl Supplied {
    /// The [canonical](crate::Event::canonical) event, and the instance.
    pub fn counter(&self) -> HardwareCounter {
        self.counter
    }

    /// An index into the [slots](crate::plan::Pass::slots) of the plan's pass.
    pub fn slot(&self) -> usize {
        self.slot
    }
}
