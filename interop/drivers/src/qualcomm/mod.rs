//! Qualcomm's Adreno GPUs under Linux's msm driver.
//!
//! | Step | Use |
//! |---|---|
//! | Find the counters of the chip that is there | [`DeviceInfo`] |
//! | Turn the stream of `MSM_PERFCNTR_CONFIG` into readings | [`Stream`], [`Interval`] |
//!
//! Nothing here allocates, and no bytes make it panic.

#![warn(clippy::indexing_slicing)]

mod device;
mod error;
mod interval;
mod stream;

pub use device::{DeviceInfo, VENDOR_ID};
pub use error::StreamError;
pub use interval::Interval;
pub use stream::Stream;
