//! Turns other tools' definitions of GPU performance counters into those of gpu-counters.
//!
//! An importer reads one file, and returns an [`Import`]: definition files to lay over the
//! catalog, and a report of what it left out. It writes and prints nothing.
//!
//! ```
//! use gpu_counters_codegen::Sources;
//! use gpu_counters_import::rocprofiler;
//!
//! let file = "
//! MY_HITS:
//!   architectures: { gfx942: { expression: 'reduce(TCC_HIT, sum) / 2' } }
//!   description: Half of the L2 hits.
//! ";
//! let catalog = Sources::shipped();
//! let options = rocprofiler::Options::new();
//! let import = rocprofiler::import(file.as_bytes(), &catalog.check()?, &options)?;
//! assert!(import.warnings().is_empty());
//!
//! let yaml = import.documents()[0].yaml();
//! assert!(yaml.contains("formula: sum(TCC.TCC_HIT) / 2"));
//! let extended = catalog.text("imported.yaml", yaml).check()?.leak_catalog();
//! assert!(extended.by_generation("gfx942", "rocm")?.find("MY_HITS").is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | Module | Job |
//! |---|---|
//! | [`gpuperfapi`] | Imports GPUPerfAPI's counter definition files. |
//! | [`rocprofiler`] | Imports rocprofiler-sdk's `counter_defs.yaml` and files of extra counters. |
//! | [`rocprofv3`] | Writes a plan as an input file of rocprofv3, and reads the names in such a file. |

#[doc(hidden)]
pub mod earlier;
mod error;
mod file;
pub mod gpuperfapi;
mod meaning;
mod outcome;
mod rocm;
pub mod rocprofiler;
pub mod rocprofv3;
mod text;
mod yaml;

pub use error::ImportError;
pub use outcome::{Document, Import, Tally, Warning};
