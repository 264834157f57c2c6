//! The guards of the promises in `docs/compatibility.md`.
//!
//! A guard observes [`Facts`] about the product. The facts of each [`Release`] are on record, and
//! the guard fails when one of them is no longer observed. New facts never fail it.
//!
//! The Rust API is the exception: [`rust_api`] records it as a crate, which the compiler checks.

pub mod c_library;
pub mod command;
pub mod definitions;
mod facts;
mod process;
mod release;
pub mod rust_api;
pub mod shipped;

pub use facts::Facts;
pub use process::{build, repository};
pub use release::Release;
