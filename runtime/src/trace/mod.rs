//! Callbacks before and after the calls of a [`Collector`], which behave as Level Zero's tracers do.
//!
//! ```
//! use gpu_counters::collect::Collector;
//! use gpu_counters::plan::PlanOptions;
//! use gpu_counters::trace::{Callbacks, Function, Traced};
//! use gpu_counters::{Catalog, api, generation, names};
//!
//! fn note_failure(traced: &mut Traced) {
//!     let (function, result) = (traced.function(), traced.result());
//!     if let (Err(error), Some(log)) = (result, traced.user_data::<Vec<String>>()) {
//!         log.push(format!("{function:?}: {error}"));
//!     }
//! }
//!
//! let counters = Catalog::builtin().by_generation(generation::GFX11, api::VULKAN)?;
//! let gpu_busy = counters.get(names::GPUBusy).ok_or("no such counter")?;
//! let mut collector = Collector::new(&counters, counters.plan([gpu_busy], &PlanOptions::new())?)?;
//!
//! let tracers = collector.tracers();
//! let tracer = tracers.create(Vec::<String>::new());
//! tracers.set_epilogues(tracer, Callbacks::new().on(Function::Value, note_failure))?;
//! tracers.enable(tracer)?;
//!
//! assert!(collector.value(gpu_busy).is_err());
//! let log = collector.tracers().user_data::<Vec<String>>(tracer).ok_or("no such data")?;
//! assert_eq!(log[..], ["Value: pass 0 has not been collected"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod call;
mod tracers;

pub(crate) use call::Call;
pub use call::{Arguments, Callback, Callbacks, Function, Traced};
pub(crate) use tracers::Side;
pub use tracers::{TraceError, TracerId, Tracers};

use crate::collect::{Backend, CollectError, Collector};

impl Collector {
    /// The tracers of this collector.
    pub fn tracers(&mut self) -> &mut Tracers {
        &mut self.tracers
    }
}

/// A call that has begun. Dropping it frees the tracers, also where a callback panics.
pub(crate) struct InFlight<'a> {
    pub collector: &'a mut Collector,
    /// False inside another call, and with no tracer enabled.
    traced: bool,
}

impl<'a> InFlight<'a> {
    pub fn new(collector: &'a mut Collector) -> Self {
        Self { traced: collector.tracers.take_snapshot(), collector }
    }

    pub fn run_callbacks(
        &mut self,
        side: Side,
        call: &mut Call,
        mut backend: Option<&mut (dyn Backend + '_)>,
        error: Option<CollectError>,
    ) {
        let mut rank = 0;
        while self.traced
            && let Some(next) = self.collector.tracers.next_in_snapshot(rank)
        {
            rank = next.rank;
            let (tracer, mut slot) = (next.id, next.slot);
            if let Some(callback) = next.callback(side, call.function()) {
                let backend = backend.as_deref_mut().map(|backend| backend as &mut dyn Backend);
                let (collector, call) = (&mut *self.collector, &mut *call);
                callback(&mut Traced { collector, backend, call, error, tracer, slot: &mut slot });
                self.collector.tracers.keep_slot(tracer, slot);
            }
        }
    }
}

impl Drop for InFlight<'_> {
    fn drop(&mut self) {
        if self.traced {
            self.collector.tracers.release_snapshot();
        }
    }
}
