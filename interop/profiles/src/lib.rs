//! Reads, joins and rolls up readings of GPU performance counters, and computes counters from them.
//!
//! The input is a CSV file with a column for each hardware counter, a file, a database or a
//! folder that one of ROCm's profilers wrote, or a recording of an Intel GPU. This is the library
//! behind `gpu-counters eval`.
//!
//! ```
//! use gpu_counters::Catalog;
//! use gpu_counters_profiles::{Error, Evaluation, Query, Reader};
//!
//! # let folder = tempfile::tempdir()?;
//! # let path = folder.path().join("results.csv");
//! std::fs::write(&path, "Dispatch_Id,Kernel_Name,TCC_HIT,TCC_MISS\n1,gemm,1,0\n2,gemm,0,99\n")?;
//! let catalog = Catalog::builtin();
//! let mut notices = Vec::new();
//!
//! let reader = Reader::new(catalog).target(catalog.by_generation("gfx90a", "rocm")?);
//! let kernels = reader.open(&path, &mut notices)?.roll_up(["kernel"])?;
//! let evaluation = Evaluation::new(kernels, &Query::named(["L2CacheHit"]), &mut notices)?;
//!
//! let mut lines = Vec::new();
//! evaluation.for_each(&mut notices, |sample, values| {
//!     if let (Some(kernel), [Some(hit_rate)]) = (sample.labels().next(), values) {
//!         lines.push(format!("{kernel}: {}% in {} runs", hit_rate.number(), sample.count()));
//!     }
//!     Ok::<_, Error>(())
//! })?;
//! assert_eq!(lines, ["gemm: 1% in 2 runs"]);
//! assert!(notices.is_empty());
//! # Ok::<_, Box<dyn std::error::Error>>(())
//! ```
//!
//! | Step | Call |
//! |---|---|
//! | Find the files, their devices and their columns | [`Reader::open`] |
//! | Combine samples, if you want totals | [`Samples::roll_up`], or [`Reader::open_rolled_up`] for both steps |
//! | Compute counters, each with its [`Mark`]s | [`Evaluation`] |
//! | Or take the raw readings | [`Samples::for_each`], [`Sample::readings`] |
//!
//! Samples are visited one at a time, so their readings are not kept in memory. The library prints
//! nothing: it gives its warnings and its progress to a [`Listener`], such as a `Vec<Notice>`.
//! Where an option would mend a fault, the message spells that option as the command does:
//! `--allow-missing` stands for [`Reader::allow_missing`].

mod elsewhere;
mod error;
mod evaluate;
mod intel;
mod join;
mod listener;
mod names;
mod place;
mod read;
mod reader;
mod rocm;
mod rollup;
mod sample;
mod samples;
mod starts;
mod table;
mod transcript;

pub use error::{Error, ErrorKind};
pub use evaluate::{Column, Evaluation, Mark, Query, Value};
pub use listener::{Listener, Notice, NoticeKind, Progress};
pub use place::Place;
pub use reader::Reader;
pub use sample::{Device, Sample};
pub use samples::Samples;
pub use table::Decimal;

/// What the other crates of the toolchain call. It may change in any release.
#[doc(hidden)]
pub mod __private {
    pub use crate::sample::Need;
    pub use crate::starts::Starts;
    pub use crate::transcript::Transcript;

    pub mod names {
        pub use crate::names::{
            chips_of, generation, id_text, metric_set, unknown_name, with_remedy,
        };
    }

    pub mod rocm {
        pub use crate::rocm::{API, accumulated_name};
    }
}

/// Compiles the manual's example.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/eval.md")]
struct Manual;
