//! Evaluation of many counters at once, in which the work that they share is done once.
//!
//! [`Prepared`] takes one sample at a time. [`Batch`] takes many, as a column for each hardware
//! counter. To prepare either allocates. To evaluate neither allocates nor panics, and gives the
//! same bits as [`Counters::evaluate`](crate::Counters::evaluate) does.

mod arithmetic;
#[cfg(all(feature = "std", target_arch = "x86_64"))]
mod avx2;
mod block_sums;
mod columns;
pub(crate) mod compile;
mod error;
mod flat;
pub(crate) mod graph;
mod inputs;
mod machine;
mod prepared;
mod reduce;
mod run;
pub(crate) mod schedule;
pub(crate) mod sequence;
mod tile;

pub use columns::Batch;
pub use error::BatchError;
#[doc(hidden)]
pub use flat::Flat;
pub use prepared::Prepared;
pub use reduce::Word;
