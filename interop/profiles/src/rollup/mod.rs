//! Combines the readings of many samples into one sample, before any formula is evaluated.

mod group;
mod groups;
mod growth;
mod rule;
mod scale;
mod totals;

pub use groups::{Groups, may_name, position_of};
pub use growth::is_distorted_by_rollup;
pub use rule::{Fidelity, Rule};
pub use scale::{extrapolated, mean_sample, on_one_length};
