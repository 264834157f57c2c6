//! A report of the values of samples: one page of HTML, which needs no other file and no network.
//!
//! ```no_run
//! use gpu_counters::Catalog;
//! use gpu_counters_export::report::{self, Options};
//! use gpu_counters_profiles::{Evaluation, Query, Reader};
//!
//! let mut notices = Vec::new();
//! let samples = Reader::new(Catalog::builtin()).open("out", &mut notices)?;
//! let evaluation = Evaluation::new(samples, &Query::all(), &mut notices)?;
//! let options = Options::new().title("Nightly run").notices(notices);
//! let page = report::html(evaluation, &options, &mut Vec::new())?;
//! # Ok::<(), gpu_counters_profiles::Error>(())
//! ```

mod axis;
mod chart;
mod legend;
mod marks;
mod numbers;
mod options;
mod page;
mod table;
mod timeline;

pub use options::Options;
pub use page::html;
