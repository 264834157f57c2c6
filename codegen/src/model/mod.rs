//! Checked definitions, resolved for each generation and API. Every output reads this view.
//!
//! Things refer to each other by index: into [`Model::constants`], into the lists of their
//! [`Generation`], or into the events of their [`Block`].

#![allow(missing_docs, reason = "none of this is public API")]

mod alias;
mod block;
mod catalog;
mod constants;
mod counter;
mod device;
mod doubt;
mod errata;
mod formula;
mod full_list;
mod generation;
mod meaning;
mod names;
pub mod registers;
mod sets;

pub use crate::diagnostic::Place;
pub use alias::Alias;
pub use block::{Block, Event, Instances, Limits, canonical_event};
pub use catalog::{Constant, Model, Vendor};
pub use constants::Constants;
pub(crate) use constants::whole;
pub(crate) use counter::Example;
pub use counter::{Counter, Form, Written};
pub use device::{Asic, Device, Variant};
pub use doubt::Doubt;
pub use errata::Erratum;
pub use formula::{EventRead, Formula, Symbol};
pub use full_list::{FullList, ListedEvent};
pub use generation::{Api, Generation};
pub use gpu_counters::__private::ABSENT;
pub use gpu_counters::{Collection, ErratumKind};
pub use meaning::{ConstantQuantity, Meaning, Quantity};
pub(crate) use names::fill;
pub use registers::Registers;
pub use sets::{MetricSet, MetricSets, RegisterChoice, RegisterList, ReportField, ReportLayout};
