//! AMD's GPUs, under Linux's amdgpu driver.

#[cfg(feature = "pm4")]
pub mod pm4;
