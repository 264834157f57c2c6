//! The formula language: its parser and printer, its evaluator, and its test of equivalence.

mod equivalence;
mod evaluator;
mod functions;
mod operations;
pub mod random;
mod syntax;
mod view;
