//! The second stage: merges documents into one catalog and whole generations, by layer and by
//! `extends`. It settles who defines what, and leaves the meaning of formulas to `check`.

mod aliases;
mod ancestry;
mod catalog;
mod claims;
mod devices;
mod doubts;
mod event_list;
mod event_lists;
mod formula_names;
mod generation;
mod glossary;
mod hiding;
mod keys;
mod later_names;
mod layered;
mod layers;
mod lists;
mod merge;
mod registers;
mod renames;
mod rules;
mod settings;
mod templates;

pub(crate) use catalog::Catalog;
pub(crate) use event_list::EventList;
pub(crate) use generation::{Generation, StatedDoubt};
pub(crate) use layers::{Resolved, resolve};
