//! `libGPUPerfAPICounters`: the runtime behind the C interface of GPUPerfAPI 4.3's counter library.
//!
//! The header under `include/` documents each call, and `docs/c-library.md` the library as a whole.
//!
//! An exported function in `calls` checks the caller's pointers (`pointer`), turns the handle into
//! a `context` (`registry`), and reads the answer from that context's `listing`. The counters come
//! from `tables`, which the build script generates for this library alone.
//!
//! Opening a context builds nothing per hardware counter. Strings, lists of inputs and compiled
//! formulas are built on first use, which allocates, and may wait for another thread that is
//! building the same thing. From then on, looking that counter up and evaluating one sample of it
//! allocate nothing. They take no lock either, unless the process has opened more than 255
//! different contexts (see `registry`).

// The crate, its calls and the function table's fields have the names that the ABI gives them.
#![allow(non_snake_case)]
#![allow(unsafe_code, reason = "this crate is the C ABI")]

mod abi;
mod attributes;
mod calls;
mod columns;
mod context;
mod descriptions;
mod listing;
mod numbering;
mod pointer;
mod registry;
mod scope;
mod status;
mod stream;
mod support;
mod tables;
#[cfg(test)]
mod tests;
