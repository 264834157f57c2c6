//! Computes counters from samples.
//!
//! Before the first row, `selection` settles the columns of the result, and makes a `recipe` for
//! each column on each device. A recipe gives a sample's value, which `marks` and `plausibility`
//! qualify, or else a `reason`, which `wording` turns into a message.

mod divisor;
mod evaluation;
mod findings;
mod marks;
mod padding;
mod plausibility;
mod reason;
mod recipe;
mod selection;
mod shortfall;
mod tried;
mod wording;

pub use evaluation::Evaluation;
pub use marks::{Mark, Value};
pub use selection::{Column, Query};
