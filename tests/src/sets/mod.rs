//! Metric sets, on an invented GPU.

mod definitions;
mod evaluation;
pub mod gpu;
mod planning;
mod registers;
mod reports;
