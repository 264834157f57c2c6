//! Callbacks before and after the calls of a [`Collector`](crate::collect::Collector). They
//! behave as Level Zero's tracers do.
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
//! assert_eq!(log[..], [format!("Value: {gpu_busy} needs pass 0, which has not been collected")]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod call;
mod callbacks;
pub(crate) mod dispatch;
mod tracers;

pub use call::{Arguments, Function, TracerId};
pub use tracers::TraceError;

pub use crate::collect::state::tracing::{Callback, Callbacks, Traced, Tracers};
