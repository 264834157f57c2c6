//! The 19 exported functions.
//!
//! Each makes GPUPerfAPI's checks in GPUPerfAPI's order, so that a call which is wrong in two ways
//! gets the same status, and then its own.

pub mod describe;
pub mod library;
pub mod open;
pub mod passes;
pub mod sample;
pub mod stream;
