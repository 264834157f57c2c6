//! Creates, switches and destroys the tracers of a collector.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::any::Any;
use core::fmt;

use super::{Callbacks, TracerId, Tracers};
use crate::collect::Collector;
use crate::collect::state::tracing::Tracer;

/// Why an operation on a tracer was refused. The tracer is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TraceError {
    /// There is no such tracer, or it has been destroyed.
    UnknownTracer,
    /// Callbacks change only while the tracer is disabled and no call holds it.
    NotDisabled,
    /// The tracer is enabled, or the call in which it was disabled has not returned.
    InUse,
}

impl Collector {
    /// Returns the tracers of this collector.
    pub fn tracers(&mut self) -> &mut Tracers {
        &mut self.tracers
    }
}

impl Tracer {
    /// Tells whether it is disabled, and no call in flight still owes it a callback.
    fn is_idle(&self) -> bool {
        !self.enabled && !self.in_call
    }
}

impl Tracers {
    pub(crate) fn new() -> Self {
        Self { tracers: Vec::new(), clock: 0 }
    }

    /// Creates a tracer. It is disabled and has no callbacks.
    pub fn create(&mut self, user_data: impl Any + Send + Sync) -> TracerId {
        self.clock += 1;
        let id = TracerId(self.clock);
        self.tracers.push(Tracer {
            id,
            rank: 0,
            slot: 0,
            enabled: false,
            in_call: false,
            prologues: Callbacks::new(),
            epilogues: Callbacks::new(),
            user_data: Box::new(user_data),
        });
        id
    }

    /// Replaces all prologues of a disabled tracer.
    pub fn set_prologues(&mut self, id: TracerId, prologues: Callbacks) -> Result<(), TraceError> {
        self.editable(id)?.prologues = prologues;
        Ok(())
    }

    /// Replaces all epilogues of a disabled tracer.
    pub fn set_epilogues(&mut self, id: TracerId, epilogues: Callbacks) -> Result<(), TraceError> {
        self.editable(id)?.epilogues = epilogues;
        Ok(())
    }

    /// Enables a tracer from the next call on. Its callbacks run after those of the tracers that
    /// were enabled before. Enabling it a second time changes nothing.
    pub fn enable(&mut self, id: TracerId) -> Result<(), TraceError> {
        self.clock += 1;
        let rank = self.clock;
        let tracer = self.switchable(id)?;
        if !tracer.enabled {
            tracer.enabled = true;
            tracer.rank = rank;
        }
        Ok(())
    }

    /// Switches a tracer off, from the next call on: a call in flight still runs its callbacks.
    pub fn disable(&mut self, id: TracerId) -> Result<(), TraceError> {
        self.switchable(id)?.enabled = false;
        Ok(())
    }

    /// Removes a disabled tracer, and gives its user data back.
    pub fn destroy(&mut self, id: TracerId) -> Result<Box<dyn Any + Send + Sync>, TraceError> {
        let index = self.position(id)?;
        if !self.tracers[index].is_idle() {
            return Err(TraceError::InUse);
        }
        Ok(self.tracers.swap_remove(index).user_data)
    }

    /// Returns a tracer's user data, if it is a `T`.
    pub fn user_data<T: Any>(&mut self, id: TracerId) -> Option<&mut T> {
        self.get(id).ok()?.user_data.downcast_mut()
    }

    fn position(&self, id: TracerId) -> Result<usize, TraceError> {
        self.tracers.iter().position(|tracer| tracer.id == id).ok_or(TraceError::UnknownTracer)
    }

    pub(super) fn get(&mut self, id: TracerId) -> Result<&mut Tracer, TraceError> {
        let index = self.position(id)?;
        Ok(&mut self.tracers[index])
    }

    fn editable(&mut self, id: TracerId) -> Result<&mut Tracer, TraceError> {
        let tracer = self.get(id)?;
        if tracer.is_idle() { Ok(tracer) } else { Err(TraceError::NotDisabled) }
    }

    fn switchable(&mut self, id: TracerId) -> Result<&mut Tracer, TraceError> {
        let tracer = self.get(id)?;
        if tracer.enabled || tracer.is_idle() { Ok(tracer) } else { Err(TraceError::InUse) }
    }
}

impl fmt::Display for TraceError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::UnknownTracer => "no such tracer",
            Self::NotDisabled => "a tracer's callbacks change only while it is disabled",
            Self::InUse => "the tracer is in use: it is enabled, or a call still holds it",
        })
    }
}

impl core::error::Error for TraceError {}
