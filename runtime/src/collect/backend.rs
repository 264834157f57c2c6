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
    /// The backend cannot make writes through a pipe.
    NoPipes,
}

/// A driver's access to the registers of one GPU. Offsets are in bytes.
pub trait Backend {
    /// Makes these writes of (offset, value), in order. [`Phase::Start`] and [`Phase::Stop`] come
    /// in every pass, even with no writes.
    fn apply(&mut self, phase: Phase, writes: &[(u32, u32)]) -> Result<(), BackendError>;

    /// Makes writes of [`Phase::Configure`] through one pipe. Only a GPU with pipes needs this. The
    /// default refuses, because the same writes through another pipe would select other events.
    fn apply_on_pipe(&mut self, pipe: &str, writes: &[(u32, u32)]) -> Result<(), BackendError> {
        let _ = (pipe, writes);
        Err(BackendError::NoPipes)
    }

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
            *result = match readout.high() {
                Some(high) if readout.is_free_running() => read_running(self, readout.low(), high)?,
                Some(high) => (self.read(readout.low())?, self.read(high)?),
                None => (self.read(readout.low())?, 0),
            };
        }
        Ok(())
    }
}

/// Reads both halves of a count that is still running. A carry between two reads would put the
/// count off by 2^32, so the low half is read again if the high half has changed around it.
fn read_running<B: Backend + ?Sized>(
    backend: &mut B,
    low_offset: u32,
    high_offset: u32,
) -> Result<(u32, u32), BackendError> {
    let high_before = backend.read(high_offset)?;
    let low = backend.read(low_offset)?;
    let high = backend.read(high_offset)?;
    if high == high_before { Ok((low, high)) } else { Ok((backend.read(low_offset)?, high)) }
}

impl fmt::Display for BackendError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::InvalidDevice => f.write_str("invalid device"),
            Self::ProfilingNotAvailable => f.write_str("profiling is not available on this device"),
            Self::Refused(code) => write!(f, "refused by the backend, with code {code}"),
            Self::NoPipes => f.write_str(
                "this GPU is configured through pipes: implement `Backend::apply_on_pipe`",
            ),
        }
    }
}

impl core::error::Error for BackendError {}
