//! Metric sets, on an invented GPU.

mod definitions;
mod evaluation;
mod gpu;
mod planning;
mod registers;
mod reports;
