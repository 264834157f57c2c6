//! One side of a comparison, as a flat list of things and what is true of each.

use std::collections::HashSet;

use indexmap::IndexMap;

use super::arrangement::is_rearranged;
use crate::formula::{Expr, Unknown, equivalent};

/// The name of the register facts that all blocks of a generation have in common.
pub(super) const COMMON_REGISTERS: &str = "in common";

#[derive(Default)]
pub(super) struct Facts {
    /// All things of one kind have the same fields, in the same order.
    pub things: IndexMap<Thing, Vec<Field>>,
    /// Each former name or alias, and the name that it leads to.
    pub other_names: IndexMap<Thing, String>,
    /// The generation and the name of each block that has a full list of events.
    pub listed_blocks: HashSet<(Option<String>, String)>,
}

/// Something that a driver can ask for.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Thing {
    /// It is `None` for a device, and where two generations are compared.
    pub generation: Option<String>,
    pub api: Option<String>,
    pub kind: Kind,
    pub name: String,
}

impl Thing {
    /// Returns another thing of the same generation and API.
    pub fn sibling(&self, kind: Kind, name: &str) -> Self {
        Self {
            generation: self.generation.clone(),
            api: self.api.clone(),
            kind,
            name: name.to_owned(),
        }
    }
}

/// The kinds of thing, in the order in which their changes are listed.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) enum Kind {
    Api,
    Counter,
    Block,
    Event,
    EventList,
    ListedEvent,
    Registers,
    Device,
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Api => "API",
            Self::Counter => "counter",
            Self::Block => "block",
            Self::Event => "event",
            Self::EventList => "event list",
            Self::ListedEvent => "listed event",
            Self::Registers => "registers",
            Self::Device => "device",
        }
    }
}

/// Which changes of a field would break a driver.
pub(super) enum Breaks {
    Never,
    Always,
    /// Those in which this number falls.
    IfLower(u32),
    /// Those in which a variant loses an event. This holds each variant, and whether it has the event.
    IfLost(Vec<(String, bool)>),
}

pub(super) struct Field {
    pub name: &'static str,
    pub text: String,
    /// The ways to understand a formula. Two formulas are the same if they agree in one of these
    /// ways. Any other field has none, and is compared by its text.
    pub meanings: Vec<Expr<Unknown>>,
    pub breaks: Breaks,
}

impl Field {
    pub fn new(name: &'static str, value: impl ToString, breaks: Breaks) -> Self {
        Self { name, text: value.to_string(), meanings: Vec::new(), breaks }
    }

    /// Makes a field that lists any number of values, and whose changes break nothing.
    pub fn list(name: &'static str, values: impl IntoIterator<Item = impl ToString>) -> Self {
        let texts: Vec<_> = values.into_iter().map(|value| value.to_string()).collect();
        let text = if texts.is_empty() { "none".to_owned() } else { texts.join("; ") };
        Self::new(name, text, Breaks::Never)
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        if self.meanings.is_empty() {
            return self.text == other.text;
        }
        self.meanings.iter().zip(&other.meanings).any(|(own, others)| is_rearranged(own, others))
    }

    /// Tells whether both are formulas, and no probe finds a difference between their values.
    pub fn has_same_values_as(&self, other: &Self) -> bool {
        self.meanings.iter().zip(&other.meanings).any(|(own, others)| equivalent(own, others))
    }

    /// Tells whether a change from this value to `new` would break a driver.
    pub fn is_broken_by(&self, new: &Self) -> bool {
        match (&self.breaks, &new.breaks) {
            (Breaks::IfLower(old), Breaks::IfLower(new)) => new < old,
            (Breaks::IfLost(old), Breaks::IfLost(new)) => {
                let mut lacking = new.iter().filter(|(_, has_event)| !has_event);
                lacking.any(|(variant, _)| old.contains(&(variant.clone(), true)))
            }
            (Breaks::Never, Breaks::Never) => false,
            _ => true,
        }
    }
}
