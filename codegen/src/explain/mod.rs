//! Where a counter comes from, and how it got its value in a sample. It needs the feature `explain`.
//!
//! The records here serialise as the JSON of the command `explain`.
//!
//! ```
//! use gpu_counters::Event;
//! use gpu_counters_codegen::Sources;
//! use gpu_counters_codegen::explain::Explainer;
//!
//! let definitions = Sources::shipped().check()?;
//! let counters = definitions.leak_catalog().by_generation("gfx9", "vulkan")?;
//! let counter = counters.find_public("GPUBusy").ok_or("no such counter")?;
//! let explainer = Explainer::new(&definitions, &counters, counter).ok_or("not defined")?;
//! assert!(explainer.definition().resolved.contains("CPF.PERF_SEL_CPF_STAT_BUSY"));
//!
//! let no_cycles = |_: Event| Some(&[0][..]);
//! let evaluation = explainer.evaluate(&no_cycles, None);
//! assert_eq!(evaluation.divisions_by_zero[0].divisor, "CPF.PERF_SEL_ALWAYS_COUNT");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod definition;
mod derived;
mod evaluation;
mod example;
mod example_yaml;
mod explainer;
mod fault;
mod stops;

pub use definition::{Definition, EventRead, Source};
pub use derived::Derived;
pub use evaluation::{Division, Evaluation, Part};
pub use example::{ExampleError, WorkedExample};
pub use explainer::Explainer;
pub use fault::KnownFault;
pub use stops::{State, Stop};
