//! Calls the exported functions as C does. The crate's `tests/` folder has programs in C itself.

mod harness;
mod invented;
mod listing;
mod passes;
mod registry;
mod sample;
mod stream;
mod support;
