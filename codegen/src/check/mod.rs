//! The third stage: checks the resolved definitions, and builds the model from what is sound.

mod apis;
mod blocks;
mod catalog;
mod checker;
mod counters;
mod devices;
mod errata;
mod events;
mod formulas;
mod full_list;
mod generation;
mod meanings;
mod names;
mod registers;
mod texts;
mod topology;
mod typing;
mod variants;

use checker::Checker;
pub(crate) use generation::check;
