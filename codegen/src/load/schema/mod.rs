//! Format 1, as it is written. The doc comments of the fields are what editors show.

mod aliases;
mod blocks;
mod catalog;
mod counters;
mod devices;
mod doubts;
mod errata;
mod event_lists;
mod file;
mod meanings;
pub(crate) mod registers;
mod sets;
mod value;

pub(crate) use crate::diagnostic::Text;
pub(crate) use aliases::Alias;
pub(crate) use blocks::{Block, Event};
pub(crate) use catalog::{Constant, GlossaryEntry, Vendor};
pub(crate) use counters::{Counter, CounterKey, Rule};
pub(crate) use devices::{Asic, Bounds, Device};
pub(crate) use doubts::Doubt;
pub(crate) use errata::Erratum;
pub(crate) use event_lists::EventList;
pub(crate) use file::{File, HardwareNames, Remove, Replace};
pub(crate) use meanings::{BlockMeanings, Meaning};
pub(crate) use sets::{Fields, MetricSet, ReportLayout};
pub(crate) use value::{Either, Formula, Keyword, List, Map, PerApi, Word, integer, items};
