//! The steps of a pass, each of which can fail and be resumed.

use alloc::vec;
use alloc::vec::Vec;

use super::state::{Length, OpenPass, PassCounts};
use super::{Backend, BackendError, CollectError, Collector, Phase};
use crate::registers::{PassRegisters, Readout};

impl Collector {
    pub(super) fn require_no_open_pass(&self) -> Result<(), CollectError> {
        match self.open {
            Some(OpenPass { pass, .. }) => Err(CollectError::PassOpen { pass }),
            None => Ok(()),
        }
    }

    pub(super) fn forget_readings(&mut self) -> Result<(), CollectError> {
        self.require_no_open_pass()?;
        for counts in &mut self.readings {
            counts.is_collected = false;
        }
        Ok(())
    }

    pub(super) fn configure(
        &self,
        backend: &mut dyn Backend,
        offsets: &[u32],
        values: &[u32],
    ) -> Result<(), CollectError> {
        backend.check()?;
        if offsets.is_empty() || offsets.len() != values.len() {
            let (offsets, values) = (offsets.len(), values.len());
            return Err(CollectError::InvalidArguments { offsets, values });
        }
        self.require_no_open_pass()?;
        let writes: Vec<_> = offsets.iter().copied().zip(values.iter().copied()).collect();
        Ok(backend.apply(Phase::Configure, &writes)?)
    }

    pub(super) fn begin(
        &mut self,
        backend: &mut dyn Backend,
        pass: usize,
    ) -> Result<(), CollectError> {
        self.require_no_open_pass()?;
        match self.readings.get(pass) {
            None => return Err(CollectError::NoSuchPass { pass, passes: self.readings.len() }),
            Some(counts) if counts.is_collected => {
                return Err(CollectError::PassCollected { pass });
            }
            Some(_) => backend.check()?,
        }
        if let Err(error) = self.start(backend, pass) {
            // Switch the counters off again. If that fails too, the first error is still the cause.
            let _ = self.finish(backend, pass);
            return Err(error.into());
        }
        self.open = Some(OpenPass { pass, stopped: false });
        Ok(())
    }

    fn saved_value(&self, register: u32) -> Option<u32> {
        self.saved.iter().find(|(offset, _)| *offset == register).map(|&(_, value)| value)
    }

    fn start(&mut self, backend: &mut dyn Backend, pass: usize) -> Result<(), BackendError> {
        let registers = &self.registers.passes()[pass];
        let mut writes = Vec::new();
        for &(offset, bits) in registers.held_bits() {
            let value = backend.read(offset)?;
            // If an earlier pass could not finish, the register still has that pass's bits, and
            // the value to restore is the one that is saved already.
            if self.saved_value(offset).is_none() {
                self.saved.push((offset, value));
            }
            writes.push((offset, value | bits));
        }
        writes.extend(registers.configuration());
        apply_unless_empty(backend, Phase::Configure, &writes)?;
        for of_pipe in registers.pipe_configuration() {
            backend.apply_on_pipe(of_pipe.pipe(), of_pipe.writes())?;
        }
        backend.apply(Phase::Start, registers.start())?;
        self.first_counts.clear();
        if registers.readouts().iter().any(Readout::is_free_running) {
            self.first_counts = read_counts(backend, registers.readouts())?;
        }
        Ok(())
    }

    pub(super) fn end(&mut self, backend: &mut dyn Backend) -> Result<(), CollectError> {
        let result = self.stop_read_and_finish(backend);
        let is_unread = self.open.is_some_and(|open| !self.readings[open.pass].is_collected);
        if is_unread && !self.first_counts.is_empty() {
            // The counts run on, so another try would take in later work. If cancelling fails too,
            // the first error is still the cause.
            let _ = self.cancel(backend);
        }
        result
    }

    fn stop_read_and_finish(&mut self, backend: &mut dyn Backend) -> Result<(), CollectError> {
        let OpenPass { pass, stopped } = self.open.ok_or(CollectError::NoPassOpen)?;
        let registers = &self.registers.passes()[pass];
        if !stopped {
            backend.apply(Phase::Stop, registers.stop())?;
            self.open = Some(OpenPass { pass, stopped: true });
        }
        let counts = &mut self.readings[pass];
        if !counts.is_collected {
            read(backend, registers, &self.first_counts, counts)
                .inspect_err(|_| steer_to_all(backend, registers))?;
        }
        self.finish(backend, pass)?;
        self.open = None;
        Ok(())
    }

    pub(super) fn cancel(&mut self, backend: &mut dyn Backend) -> Result<(), CollectError> {
        let OpenPass { pass, stopped } = self.open.take().ok_or(CollectError::NoPassOpen)?;
        let stop_writes = self.registers.passes()[pass].stop();
        let stop_result = if stopped { Ok(()) } else { backend.apply(Phase::Stop, stop_writes) };
        // The counters are switched off even if they could not be stopped.
        let finish_result = self.finish(backend, pass);
        Ok(stop_result.and(finish_result)?)
    }

    /// Switches the counters off, and restores the bits that the pass held.
    fn finish(&mut self, backend: &mut dyn Backend, pass: usize) -> Result<(), BackendError> {
        let registers = &self.registers.passes()[pass];
        apply_unless_empty(backend, Phase::Finish, registers.finish())
            .inspect_err(|_| steer_to_all(backend, registers))?;
        let mut writes = Vec::new();
        for &(offset, bits) in registers.held_bits() {
            if let Some(before) = self.saved_value(offset) {
                // The driver may have changed its own bits since the pass began.
                let drivers_bits = backend.read(offset)? & !bits;
                writes.push((offset, drivers_bits | (before & bits)));
            }
        }
        apply_unless_empty(backend, Phase::Finish, &writes)?;
        for (restored, _) in writes {
            self.saved.retain(|&(offset, _)| offset != restored);
        }
        Ok(())
    }
}

fn read_counts(backend: &mut dyn Backend, readouts: &[Readout]) -> Result<Vec<u64>, BackendError> {
    let mut results = vec![(0, 0); readouts.len()];
    backend.read_all(readouts, &mut results)?;
    let halves = readouts.iter().zip(results);
    Ok(halves.map(|(readout, (low, high))| readout.count(low, high)).collect())
}

fn read(
    backend: &mut dyn Backend,
    registers: &PassRegisters,
    first_counts: &[u64],
    counts: &mut PassCounts,
) -> Result<(), CollectError> {
    let last_counts = read_counts(backend, registers.readouts())?;
    for (index, readout) in registers.readouts().iter().enumerate() {
        let (counter, last) = (readout.counter(), last_counts[index]);
        let reading = match first_counts.get(index) {
            Some(&first) => readout.difference(first, last),
            None => Some(last),
        };
        let reading = reading.ok_or(CollectError::CountWentBack { counter })?;
        counts.store(readout.slot(), counter, reading);
    }
    for supplied in registers.supplied() {
        let counter = supplied.counter();
        let count = backend.supply(counter)?.ok_or(CollectError::NotSupplied { counter })?;
        counts.store(supplied.slot(), counter, count);
    }
    counts.length = backend.pass_duration_ns()?.map_or(Length::Unknown, Length::Nanoseconds);
    counts.is_collected = true;
    Ok(())
}

/// Selects all instances again after a failure. Otherwise the driver's next writes would reach
/// only the instance that was selected last.
fn steer_to_all(backend: &mut dyn Backend, registers: &PassRegisters) {
    let _ = apply_unless_empty(backend, Phase::Read, registers.broadcast.as_slice());
}

fn apply_unless_empty(
    backend: &mut dyn Backend,
    phase: Phase,
    writes: &[(u32, u32)],
) -> Result<(), BackendError> {
    if writes.is_empty() { Ok(()) } else { backend.apply(phase, writes) }
}
