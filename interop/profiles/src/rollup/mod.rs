//! Combines the readings of many samples into one sample, before any formula is evaluated.

mod group;
mod groups;
mod rule;

pub use groups::Groups;
pub use rule::{Fidelity, Rule};
