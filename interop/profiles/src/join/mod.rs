//! Joins rows into samples by their dispatch: the rows of a long file, and those of several files.
//!
//! The rows of one dispatch can lie anywhere, so the join has two halves:
//!
//! 1. [`Scan`] reads every file. It packs the adjacent rows of one dispatch into a *fragment*, and
//!    sorts the fragments by dispatch id. They go to a temporary file, so memory does not grow.
//! 2. [`Joined`] takes the fragments of one id at a time. `matching` groups them into passes, and
//!    the passes into samples.

mod fragment;
mod joined;
mod matching;
mod scan;
mod sort;

pub use joined::Joined;
pub use scan::Scan;
