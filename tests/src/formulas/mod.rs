//! The formula language: its parser and printer, its evaluator, and its test of equivalence.

mod equivalence;
mod evaluator;
mod operations;
mod random;
mod syntax;
mod view;
