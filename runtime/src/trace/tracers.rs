//! The tracers of a collector, and their states.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::any::Any;
use core::fmt;

use super::{Callback, Callbacks, Function};

/// Names a tracer among the [`Tracers`] that created it. It is never given out again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TracerId(u64);

/// Why a tracer was left as it is.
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

#[derive(Clone, Copy)]
pub(crate) enum Side {
    Prologue,
    Epilogue,
}

#[derive(Debug)]
pub(super) struct Tracer {
    pub id: TracerId,
    /// Rises with the time at which it was last enabled.
    pub rank: u64,
    /// One is enough, since a call inside a traced call is not traced.
    pub slot: usize,
    enabled: bool,
    /// Whether the call in flight found it enabled.
    in_snapshot: bool,
    callbacks: [Callbacks; 2],
    user_data: Box<dyn Any + Send + Sync>,
}

impl Tracer {
    pub fn callback(&self, side: Side, function: Function) -> Option<Callback> {
        self.callbacks[side as usize].0[function as usize]
    }

    fn is_idle(&self) -> bool {
        !self.enabled && !self.in_snapshot
    }
}

/// The tracers of one collector. Their callbacks run in the order in which they were enabled,
/// prologues and epilogues alike.
#[derive(Debug)]
pub struct Tracers {
    tracers: Vec<Tracer>,
    /// The last id or rank that was given out.
    clock: u64,
}

impl Tracers {
    pub(crate) fn new() -> Self {
        Self { tracers: Vec::new(), clock: 0 }
    }

    /// A new tracer, disabled and without callbacks.
    pub fn create(&mut self, user_data: impl Any + Send + Sync) -> TracerId {
        self.clock += 1;
        let id = TracerId(self.clock);
        self.tracers.push(Tracer {
            id,
            rank: 0,
            slot: 0,
            enabled: false,
            in_snapshot: false,
            callbacks: [Callbacks::new(); 2],
            user_data: Box::new(user_data),
        });
        id
    }

    /// Replaces all prologues of a disabled tracer.
    pub fn set_prologues(&mut self, id: TracerId, prologues: Callbacks) -> Result<(), TraceError> {
        self.editable(id).map(|tables| tables[Side::Prologue as usize] = prologues)
    }

    /// Replaces all epilogues of a disabled tracer.
    pub fn set_epilogues(&mut self, id: TracerId, epilogues: Callbacks) -> Result<(), TraceError> {
        self.editable(id).map(|tables| tables[Side::Epilogue as usize] = epilogues)
    }

    /// Puts a tracer behind those that are enabled, from the next call on. One that is enabled
    /// keeps its place.
    pub fn enable(&mut self, id: TracerId) -> Result<(), TraceError> {
        self.clock += 1;
        let rank = self.clock;
        let tracer = self.switchable(id)?;
        if !tracer.enabled {
            (tracer.enabled, tracer.rank) = (true, rank);
        }
        Ok(())
    }

    /// Switches a tracer off, from the next call on: a call in flight still runs its callbacks.
    pub fn disable(&mut self, id: TracerId) -> Result<(), TraceError> {
        self.switchable(id).map(|tracer| tracer.enabled = false)
    }

    /// Removes a disabled tracer, and gives its user data back.
    pub fn destroy(&mut self, id: TracerId) -> Result<Box<dyn Any + Send + Sync>, TraceError> {
        let at = self.position(id)?;
        if !self.tracers[at].is_idle() {
            return Err(TraceError::InUse);
        }
        Ok(self.tracers.swap_remove(at).user_data)
    }

    /// A tracer's user data, if it is a `T`.
    pub fn user_data<T: Any>(&mut self, id: TracerId) -> Option<&mut T> {
        self.get(id).ok()?.user_data.downcast_mut()
    }

    fn position(&self, id: TracerId) -> Result<usize, TraceError> {
        self.tracers.iter().position(|tracer| tracer.id == id).ok_or(TraceError::UnknownTracer)
    }

    fn get(&mut self, id: TracerId) -> Result<&mut Tracer, TraceError> {
        self.position(id).map(|at| &mut self.tracers[at])
    }

    fn editable(&mut self, id: TracerId) -> Result<&mut [Callbacks; 2], TraceError> {
        let tracer = self.get(id)?;
        if tracer.is_idle() { Ok(&mut tracer.callbacks) } else { Err(TraceError::NotDisabled) }
    }

    fn switchable(&mut self, id: TracerId) -> Result<&mut Tracer, TraceError> {
        let tracer = self.get(id)?;
        if tracer.enabled || tracer.is_idle() { Ok(tracer) } else { Err(TraceError::InUse) }
    }

    /// Marks the enabled tracers for a call. False where there is none, or a call is in flight.
    pub(super) fn take_snapshot(&mut self) -> bool {
        if self.tracers.iter().any(|tracer| tracer.in_snapshot) {
            return false;
        }
        for tracer in &mut self.tracers {
            (tracer.in_snapshot, tracer.slot) = (tracer.enabled, 0);
        }
        self.tracers.iter().any(|tracer| tracer.in_snapshot)
    }

    /// It goes by rank, because a callback may create and destroy other tracers.
    pub(super) fn next_in_snapshot(&self, after: u64) -> Option<&Tracer> {
        let later = self.tracers.iter().filter(|tracer| tracer.in_snapshot && tracer.rank > after);
        later.min_by_key(|tracer| tracer.rank)
    }

    pub(super) fn keep_slot(&mut self, id: TracerId, slot: usize) {
        if let Ok(tracer) = self.get(id) {
            tracer.slot = slot;
        }
    }

    pub(super) fn release_snapshot(&mut self) {
        self.tracers.iter_mut().for_each(|tracer| tracer.in_snapshot = false);
    }
}

impl fmt::Display for TraceError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::UnknownTracer => "no such tracer",
            Self::NotDisabled => "a tracer's callbacks change only while it is disabled",
            Self::InUse => "the tracer is in use",
        })
    }
}

impl core::error::Error for TraceError {}
