//! Every way to evaluate many counters at once gives the bits and the errors of evaluating each.

mod columns;
mod flat;
mod gpu;
mod levels;
mod prepared;
pub mod random;
mod refusals;
