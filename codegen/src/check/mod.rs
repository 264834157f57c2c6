//! The third stage: checks the resolved definitions, and builds the model from what is sound.

mod aliases;
mod apis;
mod blocks;
mod catalog;
mod checker;
mod chip_of;
mod chips;
mod counters;
mod devices;
mod doubts;
mod errata;
mod events;
mod formulas;
mod full_list;
mod generation;
mod ids;
mod meanings;
mod names;
mod never_streams;
mod registers;
mod sets;
mod texts;
mod topology;
mod typing;
mod variants;

use checker::Checker;
pub(crate) use generation::{check, check_only};
