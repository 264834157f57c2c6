//! The 19 exported functions.
//!
//! Each makes GPUPerfAPI's checks first and in GPUPerfAPI's order, so that a call which is wrong in
//! two ways gets the same status from both libraries. Our own checks come after those.

pub mod describe;
pub mod library;
pub mod open;
pub mod passes;
pub mod sample;
pub mod stream;
