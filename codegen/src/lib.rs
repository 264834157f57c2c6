//! Checks YAML definitions of GPU performance counters, and turns them into tables for the
//! `gpu-counters` runtime: as Rust source, or in memory.
//!
//! A driver with counters of its own wants [`Build`]. A tool starts from [`Sources`]:
//!
//! ```
//! use gpu_counters_codegen::Sources;
//!
//! let private = "
//! format: 1
//! generation: gfx11
//! counters:
//!   MyIdleCycles:
//!     formula: CPF.PERF_SEL_ALWAYS_COUNT - CPF.PERF_SEL_CPF_STAT_BUSY
//!     group: Timing
//!     unit: cycles
//!     description: Cycles in which the GPU had no work.
//! ";
//! let definitions = Sources::shipped().text("private.yaml", private).check()?;
//! let counters = definitions.leak_catalog().by_generation("gfx11", "vulkan")?;
//! assert!(counters.find("MyIdleCycles").is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod build;
mod check;
pub mod compare;
mod definitions;
mod diagnostic;
mod emit;
mod examples;
#[cfg(feature = "explain")]
pub mod explain;
mod load;
mod lower;
mod output;
mod resolve;
mod sources;

// These serve the other crates of the toolchain, and may change in any release.
#[doc(hidden)]
pub mod formula;
#[doc(hidden)]
pub mod git;
#[doc(hidden)]
pub mod meaning;
#[doc(hidden)]
pub mod model;
#[doc(hidden)]
pub mod trial;
#[doc(hidden)]
pub mod writer;

pub use build::Build;
pub use definitions::Definitions;
pub use diagnostic::{Diagnostics, explain_code};
pub use emit::{GenerateOptions, Language};
pub use load::json_schema;
pub use output::{Change, GenerateError, Generated};
pub use sources::Sources;
