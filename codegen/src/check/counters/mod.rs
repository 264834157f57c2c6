//! Checks the public counters of one generation, API by API.

mod additions;
mod all;
pub(super) mod carried_errata;
mod conditions;
mod examples;
mod forms;
mod identity;
mod stated;

pub(super) use all::check;
pub(super) use identity::Identities;
