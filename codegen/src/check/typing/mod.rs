//! Gives a formula's names their meaning for one generation and API, and checks its lengths.

mod advice;
mod context;
mod leaves;
mod operations;
mod scope;
mod size;
mod typed;

pub(super) use context::{Named, Table};
pub(super) use scope::Scope;
