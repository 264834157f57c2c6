//! One side of a comparison, as a flat list of things and what is true of each.

use std::borrow::Cow;
use std::collections::HashSet;
use std::sync::Arc;

use indexmap::IndexMap;

use super::arrangement::is_rearranged;
use super::writes;
use crate::formula::{Expr, Unknown, equivalent};
use crate::model::RegisterList;

/// The name of the register facts that all blocks of a generation have in common.
pub(super) const COMMON_REGISTERS: &str = "in common";

/// The name of the field that holds an event's annotation.
pub(super) const MEANING: &str = "meaning";

#[derive(Default)]
pub(super) struct Facts {
    /// Each thing has at least one version, and more only where it differs by metric set.
    pub things: IndexMap<Thing, Vec<Version>>,
    /// Each former name or alias, and the name that it leads to.
    pub other_names: IndexMap<Thing, String>,
    /// The generation and the name of each block that has a full list of events.
    pub listed_blocks: HashSet<(Option<String>, String)>,
}

impl Facts {
    /// Adds a thing that cannot differ by metric set, unless there is one of its name already.
    pub fn add(&mut self, thing: Thing, fields: Vec<Field>) {
        self.things.entry(thing).or_insert(vec![Version { sets: Vec::new(), fields }]);
    }

    /// Tells whether there is a thing of this kind and name, on the generation and API of `beside`.
    pub fn has(&self, beside: &Thing, kind: Kind, name: &str) -> bool {
        self.things.contains_key(&beside.sibling(kind, name))
    }
}

/// What is true of a thing in some metric sets.
pub(super) struct Version {
    /// It is empty where the thing belongs to no set.
    pub sets: Vec<String>,
    /// All things of one kind have the same fields, in the same order.
    pub fields: Vec<Field>,
}

/// Something that a driver can ask for.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Thing {
    /// It is `None` for a vendor, a constant, a device and an alias, and where two generations are compared.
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
    Vendor,
    Api,
    MetricSet,
    Counter,
    Block,
    Event,
    EventList,
    ListedEvent,
    Registers,
    RegisterList,
    ReportLayout,
    Constant,
    Device,
    Alias,
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Vendor => "vendor",
            Self::Api => "API",
            Self::MetricSet => "metric set",
            Self::Counter => "counter",
            Self::Block => "block",
            Self::Event => "event",
            Self::EventList => "event list",
            Self::ListedEvent => "listed event",
            Self::Registers => "registers",
            Self::RegisterList => "register list",
            Self::ReportLayout => "report layout",
            Self::Constant => "constant",
            Self::Device => "device",
            Self::Alias => "alias",
        }
    }
}

/// Which changes of a field would break a driver.
pub(super) enum Breaks {
    Never,
    Always,
    /// Those in which this number falls.
    IfLower(u64),
    /// Those in which this number rises.
    IfHigher(u64),
    /// Those in which a variant loses an event. This holds each variant, and whether it has the event.
    IfLost(Vec<(String, bool)>),
    /// Those in which one of these items is gone.
    IfAnyGone(Vec<String>),
    /// Those whose new value is this one. A new condition is such a value, as a chip may fail it.
    IfNew,
}

/// The parts of a field that are compared one by one.
enum Items {
    None,
    /// Only their order counts. One that a side lacks is reported elsewhere, as added or removed.
    Order(Vec<String>),
    /// The registers of each slot.
    Slots(Vec<String>),
    /// Items that each stand for themselves, wherever they are in the list.
    Unordered(Vec<String>),
    /// The field's text is made from these only if they differ, since there are many.
    Writes(Arc<RegisterList>),
}

pub(super) struct Field {
    pub name: &'static str,
    text: String,
    /// The ways to understand a formula. Two formulas are the same if they agree in one of these
    /// ways. Any other field has none, and is compared by its text.
    pub meanings: Vec<Expr<Unknown>>,
    items: Items,
    pub breaks: Breaks,
}

impl Field {
    pub fn new(name: &'static str, value: impl ToString, breaks: Breaks) -> Self {
        Self { name, text: value.to_string(), meanings: Vec::new(), items: Items::None, breaks }
    }

    /// Makes a field that lists any number of values, and whose changes break nothing.
    pub fn list(name: &'static str, values: impl IntoIterator<Item = impl ToString>) -> Self {
        let texts: Vec<_> = values.into_iter().map(|value| value.to_string()).collect();
        let text = if texts.is_empty() { "none".to_owned() } else { texts.join("; ") };
        Self::new(name, text, Breaks::Never)
    }

    /// Makes a field that changes when two of its items swap places.
    pub fn order(name: &'static str, items: Vec<String>) -> Self {
        Self { items: Items::Order(items.clone()), ..Self::list(name, items) }
    }

    /// Makes the field that lists a block's slots.
    pub fn slots(slots: Vec<String>) -> Self {
        Self { items: Items::Slots(slots.clone()), ..Self::list("slots", slots) }
    }

    /// Makes a field of which people see only the items that the other side lacks.
    pub fn unordered(name: &'static str, items: Vec<String>, breaks: Breaks) -> Self {
        Self { items: Items::Unordered(items.clone()), breaks, ..Self::list(name, items) }
    }

    /// Makes the field that holds the writes of a register list.
    pub fn writes(list: Arc<RegisterList>) -> Self {
        Self { items: Items::Writes(list), ..Self::new("writes", "", Breaks::Never) }
    }

    /// Words the whole value.
    pub fn text(&self) -> Cow<'_, str> {
        match &self.items {
            Items::Writes(list) => writes::whole(&list.writes).into(),
            _ => self.text.as_str().into(),
        }
    }

    /// Words only the items that differ from those of `other`, where that is shorter than the whole.
    pub fn excerpt(&self, other: &Self) -> Option<String> {
        match (&self.items, &other.items) {
            (Items::Slots(own), Items::Slots(others)) => differing_slots(own, others),
            (Items::Unordered(own), Items::Unordered(others)) => {
                let only_own = own.iter().filter(|item| !others.contains(item));
                Some(Self::list(self.name, only_own).text)
            }
            (Items::Writes(own), Items::Writes(others)) => {
                Some(writes::excerpt(&own.writes, &others.writes))
            }
            _ => None,
        }
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        if let (Items::Writes(own), Items::Writes(others)) = (&self.items, &other.items) {
            return own.writes == others.writes;
        }
        if let (Items::Order(own), Items::Order(others)) = (&self.items, &other.items) {
            let kept_in_own_order = own.iter().filter(|item| others.contains(item));
            return kept_in_own_order.eq(others.iter().filter(|item| own.contains(item)));
        }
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
            (Breaks::IfHigher(old), Breaks::IfHigher(new)) => new > old,
            (Breaks::IfLost(old), Breaks::IfLost(new)) => {
                let mut lacking = new.iter().filter(|(_, has_event)| !has_event);
                lacking.any(|(variant, _)| old.contains(&(variant.clone(), true)))
            }
            (Breaks::IfAnyGone(old), Breaks::IfAnyGone(new)) => {
                old.iter().any(|item| !new.contains(item))
            }
            (Breaks::Never | Breaks::IfNew, Breaks::Never) => false,
            _ => true,
        }
    }
}

/// Words the slots that differ from those of `others`, where the two have some in common.
fn differing_slots(own: &[String], others: &[String]) -> Option<String> {
    let slot_count = own.len().max(others.len());
    let mut differing = Vec::new();
    for index in (0..slot_count).filter(|&index| own.get(index) != others.get(index)) {
        let slot = own.get(index).map_or("none", String::as_str);
        differing.push(format!("slot {index}: {slot}"));
    }
    (differing.len() < slot_count).then(|| differing.join("; "))
}
