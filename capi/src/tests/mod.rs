//! Calls the exported functions as C does. `tests/` has the program that really is C.

mod harness;
mod listing;
mod passes;
mod registry;
mod sample;
mod stream;
mod support;
