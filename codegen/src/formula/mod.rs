//! The formula language: its tree, its parser, and the test of whether two formulas mean the same.
//!
//! The operators are defined in the runtime's table, [`Operator`].

#![allow(missing_docs, reason = "none of this is public API")]

mod equivalence;
mod leading_zeros;
mod parse;
mod reference;
mod thousands;
mod thresholds;
mod tree;

pub use equivalence::{Unknown, equivalent};
pub use gpu_counters::{Operator, Reduction};
pub(crate) use leading_zeros::leading_zeros;
pub use parse::{MAX_BYTES, MAX_DEPTH, SyntaxError, parse};
pub use reference::{Reference, Select};
pub(crate) use thousands::split_numbers;
pub use tree::{Expr, Kind};
