//! Text handling that the crates of gpu-counters share: decoding files, and wording messages.
//!
//! This crate serves only the other crates of the toolchain, and may change in any release.

#![doc(hidden)]

pub mod decode;
pub mod pasted;
pub mod search;
pub mod suggest;
pub mod wording;
