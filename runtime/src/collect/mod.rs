//! Takes a driver through the passes of a plan, and gives the values. None of it has run on a GPU.
//!
//! The driver implements [`Backend`], and a [`Collector`] does the rest.
//!
//! ```
//! use gpu_counters::collect::{Backend, BackendError, Collector, Phase};
//! use gpu_counters::plan::PlanOptions;
//! use gpu_counters::{Catalog, api, generation, names};
//!
//! /// Every register of this one holds 7.
//! struct Gpu;
//!
//! impl Backend for Gpu {
//!     fn apply(&mut self, _: Phase, _writes: &[(u32, u32)]) -> Result<(), BackendError> {
//!         Ok(())
//!     }
//!
//!     fn read(&mut self, _offset: u32) -> Result<u32, BackendError> {
//!         Ok(7)
//!     }
//! }
//!
//! let counters = Catalog::builtin().by_generation(generation::GFX11, api::VULKAN)?;
//! let gpu_busy = counters.get(names::GPUBusy).ok_or("no such counter")?;
//! let mut collector = Collector::new(&counters, counters.plan([gpu_busy], &PlanOptions::new())?)?;
//! collector.collect(&mut Gpu, |_gpu| { /* replay the frame */ })?;
//! assert_eq!(collector.value(gpu_busy)?, 100.0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod backend;
mod calls;
mod error;
mod passes;
mod prepared;
mod queries;
mod query_inputs;
mod results;
pub(crate) mod state;
mod strip;
mod values;

pub use backend::{Backend, BackendError, Phase};
pub use error::CollectError;
pub use prepared::PreparedQuery;
pub use state::Collector;
