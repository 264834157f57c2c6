//! `libGPUPerfAPICounters`: the runtime behind the C interface of GPUPerfAPI 4.3's counter library.
//!
//! The header under `include/` documents each call, and `docs/c-library.md` the whole.
//!
//! A call in `calls` checks its `pointer`s, has the `registry` turn its handle into a `context`,
//! and asks that context's `listing`. Nothing is built per name or per instance until it is asked
//! for, and lookup and one-sample evaluation take no lock and allocate nothing.

// The crate, its calls and the function table's fields have the names that the ABI gives them.
#![allow(non_snake_case)]
#![allow(unsafe_code, reason = "this crate is the C ABI")]

mod abi;
mod calls;
mod columns;
mod context;
mod descriptions;
mod listing;
mod numbering;
mod pointer;
mod registry;
mod status;
mod support;
#[cfg(test)]
mod tests;
