//! Arm's Mali and Immortalis GPUs, under kbase and panfrost.
//!
//! | Step | Use |
//! |---|---|
//! | Find the counters of the chip that is there | [`DeviceInfo`] |
//! | Ask the kernel for the events of a plan | `Pass::enable_mask` of the runtime |
//! | Read the kernel's sample buffers in place | [`Decoder`], [`Sample`] |
//!
//! Nothing here allocates, and no bytes make it panic.

#![warn(clippy::indexing_slicing)]

mod block;
mod decoder;
mod device;
mod dump;
mod error;
mod kinstr;
mod layout;
mod sample;

pub use decoder::Decoder;
pub use device::{DeviceInfo, VENDOR_ID};
pub use error::{DeviceInfoError, SampleError};
pub use sample::Sample;
