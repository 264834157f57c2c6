//! What a driver implements.

use core::fmt;

use crate::HardwareCounter;
use crate::registers::Readout;

/// Why a list of writes is made. It tells a driver which packets and waits to add.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Phase {
    /// They set the counters up. Wait for the GPU to be idle first.
    Configure,
    /// They start counting. The workload follows.
    Start,
    /// They sample the counters. Wait for the workload first.
    Stop,
    /// They pick what the next reads give.
    Read,
    /// They switch the counters off.
    Finish,
}

/// Why a backend did not do what it was asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BackendError {
    /// The device is gone, or was never there.
    InvalidDevice,
    /// The device is there, but profiling is switched off, forbidden or taken.
    ProfilingNotAvailable,
    /// The backend refused this request, with a code of its own, such as an `errno`.
    Refused(i32),
}

/// A driver's access to the registers of one GPU. Offsets are in bytes.
pub trait Backend {
    /// Makes these writes of (offset, value), in order. [`Phase::Start`] and [`Phase::Stop`] come
    /// in every pass, even with no writes.
    fn apply(&mut self, phase: Phase, writes: &[(u32, u32)]) -> Result<(), BackendError>;

    /// Reads a register, after all writes so far.
    fn read(&mut self, offset: u32) -> Result<u32, BackendError>;

    /// Gives a reading that no register has, such as a timestamp, of the pass that has just
    /// stopped. By default there is none.
    fn supply(&mut self, counter: HardwareCounter) -> Result<Option<u64>, BackendError> {
        let _ = counter;
        Ok(None)
    }

    /// Whether the device can be profiled now. It is asked before a configuration is set.
    fn check(&mut self) -> Result<(), BackendError> {
        Ok(())
    }

    /// Reads the low and the high register of each readout. A driver that reads through a command
    /// buffer overrides this, to submit once for a pass.
    fn read_all(
        &mut self,
        readouts: &[Readout],
        results: &mut [(u32, u32)],
    ) -> Result<(), BackendError> {
        let mut steered = None;
        for (readout, result) in readouts.iter().zip(results) {
            let instance = readout.instance_selection().filter(|&write| Some(write) != steered);
            steered = readout.instance_selection();
            for write in [instance, readout.result_selection()].into_iter().flatten() {
                self.apply(Phase::Read, &[write])?;
            }
            *result =
                (self.read(readout.low())?, readout.high().map_or(Ok(0), |it| self.read(it))?);
        }
        Ok(())
    }
}

impl fmt::Display for BackendError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        super::CollectError::from(*self).fmt(f)
    }
}

impl core::error::Error for BackendError {}
