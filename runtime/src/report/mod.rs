//! Reports: snapshots of the free-running raw counters of a [metric set](crate::MetricSet).
//!
//! What a piece of work has counted is the difference of the reports before and after it. Nothing
//! here allocates or panics.
//!
//! ```
//! use gpu_counters::report::Deltas;
//! use gpu_counters::{Catalog, api, names};
//!
//! // This needs the feature `tglgt2`.
//! if let Ok(counters) = Catalog::builtin().by_generation("tglgt2", api::OA) {
//!     let set = counters.generation().find_metric_set("RenderBasic").ok_or("no such set")?;
//!     let (start, mut end) = ([0; 256], [0; 256]);
//!     end[12] = 200; // The clock
//!     end[16] = 50; // A0, the busy cycles
//!
//!     let deltas = Deltas::between(set, &start, &end)?;
//!     let gpu_busy = counters.get(names::GpuBusy).ok_or("no such counter")?;
//!     assert_eq!(counters.evaluate_deltas(gpu_busy, &deltas)?.value(), 25.0);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod deltas;
mod differences;
mod error;
mod layout;

pub use deltas::Deltas;
pub use error::ReportError;
pub use layout::{Field, Layout};
