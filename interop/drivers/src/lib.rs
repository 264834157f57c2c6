//! Connects `gpu-counters` to a GPU driver: it reads what kernels report, and writes what GPUs take.
//!
//! Each vendor has a module, and a cargo feature of the same name. The crate is `no_std`, and makes
//! no system call. None of it has run on a GPU.

#![no_std]

#[cfg(feature = "amd")]
pub mod amd;
#[cfg(feature = "arm")]
pub mod arm;
#[cfg(any(feature = "arm", feature = "intel"))]
mod bytes;
#[cfg(feature = "intel")]
pub mod intel;
#[cfg(feature = "qualcomm")]
pub mod qualcomm;
