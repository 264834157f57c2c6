//! Lowers the model to the runtime's tables, in memory. Every back end prints these same tables.
//!
//! The runtime's handles borrow their tables for `'static`, so the tables are never freed.

mod aliases;
mod catalog;
mod conditions;
mod counters;
mod events;
mod formulas;
mod generation;
mod leak;
mod pack;
mod program;
mod registers;
mod sets;

pub(crate) use aliases::alias_table;
pub(crate) use catalog::{lower, lower_for_examples};
pub(crate) use pack::without_names;
#[cfg(feature = "explain")]
pub(crate) use program::Program;
