//! What a driver implements.

use core::fmt;

use crate::HardwareCounter;
use crate::registers::Readout;

/// The purpose of a list of writes. It tells a driver which packets and waits to add.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Phase {
    /// The writes set the counters up. Wait for the GPU to be idle first.
    Configure,
    /// The writes start counting. The workload follows.
    Start,
    /// The writes sample the counters. Wait for the workload first.
    Stop,
    /// The writes pick what the next reads give.
    Read,
    /// The writes switch the counters off.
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

    /// Gives a reading that is in no register, such as a timestamp, for the pass that has just
    /// stopped. The default gives none.
    fn supply(&mut self, counter: HardwareCounter) -> Result<Option<u64>, BackendError> {
        let _ = counter;
        Ok(None)
    }

    /// Gives the time from the start to the stop of the pass that has just stopped, in nanoseconds.
    /// The default gives none, and a [rate](crate::Counter::needs_duration) then has no value.
    fn pass_duration_ns(&mut self) -> Result<Option<u64>, BackendError> {
        Ok(None)
    }

    /// Checks that the device can be profiled now. The collector asks before it configures it.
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
        let mut previous_selection = None;
        for (readout, result) in readouts.iter().zip(results) {
            // Consecutive readouts of one instance need to select it only once.
            if let Some(write) = readout.instance_selection()
                && previous_selection != Some(write)
            {
                self.apply(Phase::Read, &[write])?;
            }
            previous_selection = readout.instance_selection();
            if let Some(write) = readout.result_selection() {
                self.apply(Phase::Read, &[write])?;
            }
            let low = self.read(readout.low())?;
            let high = match readout.high() {
                Some(offset) => self.read(offset)?,
                None => 0,
            };
            *result = (low, high);
        }
        Ok(())
    }
}

impl fmt::Display for BackendError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::InvalidDevice => f.write_str("invalid device"),
            Self::ProfilingNotAvailable => f.write_str("profiling is not available on this device"),
            Self::Refused(code) => write!(f, "refused by the backend, with code {code}"),
        }
    }
}

impl core::error::Error for BackendError {}
