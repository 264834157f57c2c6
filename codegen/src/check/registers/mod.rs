//! Checks a generation's register facts.

mod banks;
mod commands;
mod pipes;
mod scopes;
mod shared;
mod values;

pub(super) use shared::check;
