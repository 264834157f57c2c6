//! What a file's definitions add to one generation, or change in it.

use std::collections::BTreeMap;

use gpu_counters::Block;

use super::formula::Formula;

#[derive(Default)]
pub struct Overlay {
    pub generation: &'static str,
    pub events: BTreeMap<(Block, String), NewEvent>,
    pub counters: Vec<NewCounter>,
    /// The number of definitions that are left out because the catalog already has them.
    pub known: usize,
    /// Each remark, with the name that it is about.
    pub remarks: Vec<(String, Remark)>,
}

impl Overlay {
    /// Tells whether any definition was understood, be it new or not.
    pub fn translated_any(&self) -> bool {
        self.known + self.events.len() + self.counters.len() > 0
            || self.remarks.iter().any(|(_, remark)| *remark == Remark::Differs)
    }
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Remark {
    /// The definition cannot be translated, for this reason.
    LeftOut(String),
    /// The catalog means something else by the name, and keeps its meaning.
    Differs,
    /// The definition is translated as written, but rocprofv3 computes something else.
    Caution(String),
}

pub struct NewEvent {
    pub selection: Selection,
    pub description: String,
    pub replaces: bool,
}

/// How a definition file says what an event counts.
pub enum Selection {
    Id(u32),
    SameAs(String),
    Mode { of: String, mode: String },
}

pub struct NewCounter {
    pub name: String,
    pub formula: Formula,
    pub description: String,
    pub effect: Effect,
}

/// What a counter does to the catalog.
#[derive(Clone, Copy, PartialEq)]
pub enum Effect {
    Adds,
    /// It replaces a counter that has the same values.
    Restates,
    /// It replaces a counter that has other values.
    Changes,
}
