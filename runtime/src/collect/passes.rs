//! The steps of a pass, each of which can fail and be taken up again.

use alloc::vec;
use alloc::vec::Vec;

use super::{Backend, BackendError, CollectError, Collector, Phase};
use crate::HardwareCounter;
use crate::registers::PassRegisters;

#[derive(Clone, Copy, Debug)]
pub(super) struct OpenPass {
    pub pass: usize,
    /// Whether the counters have been sampled. A second sample could take in later work.
    stopped: bool,
}

impl Collector {
    pub(super) fn none_open(&self) -> Result<(), CollectError> {
        self.open_pass().map_or(Ok(()), |pass| Err(CollectError::PassOpen { pass }))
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
        self.none_open()?;
        let writes: Vec<_> = offsets.iter().copied().zip(values.iter().copied()).collect();
        Ok(backend.apply(Phase::Configure, &writes)?)
    }

    pub(super) fn begin(
        &mut self,
        backend: &mut dyn Backend,
        pass: usize,
    ) -> Result<(), CollectError> {
        self.none_open()?;
        match self.readings.get(pass) {
            None => return Err(CollectError::NoSuchPass { pass, passes: self.readings.len() }),
            Some(Some(_)) => return Err(CollectError::PassCollected { pass }),
            Some(None) => backend.check()?,
        }
        if let Err(error) = self.start(backend, pass) {
            // The first error is the one that tells what went wrong.
            let _ = self.finish(backend, pass);
            return Err(error.into());
        }
        self.open = Some(OpenPass { pass, stopped: false });
        Ok(())
    }

    fn start(&mut self, backend: &mut dyn Backend, pass: usize) -> Result<(), BackendError> {
        let registers = &self.registers.passes()[pass];
        let mut writes = Vec::new();
        for &(offset, bits) in registers.held_bits() {
            let value = backend.read(offset)?;
            // After a pass that could not finish, the register still has that pass's bits.
            if self.saved.iter().all(|saved| saved.0 != offset) {
                self.saved.push((offset, value));
            }
            writes.push((offset, value | bits));
        }
        writes.extend(registers.configuration());
        apply_any(backend, Phase::Configure, &writes)?;
        backend.apply(Phase::Start, registers.start())
    }

    pub(super) fn end(&mut self, backend: &mut dyn Backend) -> Result<(), CollectError> {
        let OpenPass { pass, stopped } = self.open.ok_or(CollectError::NoPassOpen)?;
        let registers = &self.registers.passes()[pass];
        if !stopped {
            backend.apply(Phase::Stop, registers.stop())?;
            self.open = Some(OpenPass { pass, stopped: true });
        }
        if self.readings[pass].is_none() {
            let counts =
                self.read(backend, pass).inspect_err(|_| steer_to_all(backend, registers))?;
            self.readings[pass] = Some(counts);
        }
        self.finish(backend, pass)?;
        self.open = None;
        Ok(())
    }

    fn read(&self, backend: &mut dyn Backend, pass: usize) -> Result<Vec<Vec<u64>>, CollectError> {
        let registers = &self.registers.passes()[pass];
        let mut counts = vec![Vec::new(); self.plan.passes()[pass].slots().len()];
        let mut store = |slot: usize, counter: HardwareCounter, count| {
            // Instances come in rising order, and the places between them are never read.
            counts[slot].resize(counter.instance() as usize, 0);
            counts[slot].push(count);
        };
        let mut results = vec![(0, 0); registers.readouts().len()];
        backend.read_all(registers.readouts(), &mut results)?;
        for (readout, (low, high)) in registers.readouts().iter().zip(results) {
            store(readout.slot(), readout.counter(), readout.count(low, high));
        }
        for supplied in registers.supplied() {
            let counter = supplied.counter();
            let count = backend.supply(counter)?.ok_or(CollectError::NotSupplied { counter })?;
            store(supplied.slot(), counter, count);
        }
        Ok(counts)
    }

    pub(super) fn cancel(&mut self, backend: &mut dyn Backend) -> Result<(), CollectError> {
        let OpenPass { pass, stopped } = self.open.take().ok_or(CollectError::NoPassOpen)?;
        let stop = self.registers.passes()[pass].stop();
        let stop = if stopped { Ok(()) } else { backend.apply(Phase::Stop, stop) };
        Ok(stop.and(self.finish(backend, pass))?)
    }

    fn finish(&mut self, backend: &mut dyn Backend, pass: usize) -> Result<(), BackendError> {
        let registers = &self.registers.passes()[pass];
        apply_any(backend, Phase::Finish, registers.finish())
            .inspect_err(|_| steer_to_all(backend, registers))?;
        let mut writes = Vec::new();
        for &(offset, bits) in registers.held_bits() {
            if let Some(&(_, before)) = self.saved.iter().find(|saved| saved.0 == offset) {
                // The driver may have changed its own bits since the pass began.
                writes.push((offset, backend.read(offset)? & !bits | before & bits));
            }
        }
        apply_any(backend, Phase::Finish, &writes)?;
        self.saved.retain(|saved| registers.held_bits().iter().all(|held| held.0 != saved.0));
        Ok(())
    }
}

/// After a failure, whatever the driver submits next must not reach one instance only.
fn steer_to_all(backend: &mut dyn Backend, registers: &PassRegisters) {
    let _ = apply_any(backend, Phase::Read, registers.broadcast.as_slice());
}

fn apply_any(
    backend: &mut dyn Backend,
    phase: Phase,
    writes: &[(u32, u32)],
) -> Result<(), BackendError> {
    if writes.is_empty() { Ok(()) } else { backend.apply(phase, writes) }
}
