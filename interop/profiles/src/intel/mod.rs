//! Reads the recordings of Intel's `i915-perf-recorder` and `xe-perf-recorder`.
//!
//! A recording is a list of records. The first ones name the device, its topology and one metric
//! set. The others hold that set's reports, and each interval between two reports is a sample.

mod description;
mod device;
mod incidents;
mod recording;
mod records;

pub use recording::Recording;
pub use records::is_recording;
