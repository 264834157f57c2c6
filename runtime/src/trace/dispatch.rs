//! Runs the callbacks around one call.

use super::call::Call;
use super::{Traced, TracerId, Tracers};
use crate::collect::state::tracing::Tracer;
use crate::collect::{Backend, CollectError, Collector};

#[derive(Clone, Copy)]
pub(crate) enum Side {
    Prologue,
    Epilogue,
}

/// A call that has begun. Dropping it releases the tracers, even if a callback panics.
pub(crate) struct InFlight<'a> {
    pub collector: &'a mut Collector,
    /// False if no tracer is enabled, or if a callback of another call makes this one.
    is_traced: bool,
}

impl<'a> InFlight<'a> {
    pub fn new(collector: &'a mut Collector) -> Self {
        Self { is_traced: collector.tracers.enter_call(), collector }
    }

    /// Runs the prologue or the epilogue of each tracer that was enabled when the call began.
    pub fn run_callbacks(
        &mut self,
        side: Side,
        call: &mut Call,
        mut backend: Option<&mut (dyn Backend + '_)>,
        error: Option<CollectError>,
    ) {
        // A callback may create and destroy other tracers, so this goes by rank and not by index.
        let mut last_rank = 0;
        while self.is_traced
            && let Some(tracer) = self.collector.tracers.next_in_call(last_rank)
        {
            last_rank = tracer.rank;
            let table = match side {
                Side::Prologue => &tracer.prologues,
                Side::Epilogue => &tracer.epilogues,
            };
            let Some(callback) = table.0[call.function() as usize] else { continue };
            let (id, mut slot) = (tracer.id, tracer.slot);
            callback(&mut Traced {
                collector: self.collector,
                backend: backend.as_deref_mut().map(|backend| backend as &mut dyn Backend),
                call,
                error,
                tracer: id,
                slot: &mut slot,
            });
            self.collector.tracers.store_slot(id, slot);
        }
    }
}

impl Drop for InFlight<'_> {
    fn drop(&mut self) {
        if self.is_traced {
            self.collector.tracers.leave_call();
        }
    }
}

impl Tracers {
    /// Marks the enabled tracers as part of a new call. Returns whether that call is traced.
    fn enter_call(&mut self) -> bool {
        let is_nested = self.tracers.iter().any(|tracer| tracer.in_call);
        if is_nested {
            return false;
        }
        for tracer in &mut self.tracers {
            tracer.in_call = tracer.enabled;
            tracer.slot = 0;
        }
        self.tracers.iter().any(|tracer| tracer.in_call)
    }

    fn next_in_call(&self, last_rank: u64) -> Option<&Tracer> {
        let later = self.tracers.iter().filter(|tracer| tracer.in_call && tracer.rank > last_rank);
        later.min_by_key(|tracer| tracer.rank)
    }

    fn store_slot(&mut self, id: TracerId, slot: usize) {
        if let Ok(tracer) = self.get(id) {
            tracer.slot = slot;
        }
    }

    fn leave_call(&mut self) {
        for tracer in &mut self.tracers {
            tracer.in_call = false;
        }
    }
}
