//! Prepares formulas for the generator's test of equivalence.
//!
//! The test needs to know which leaves are one event, and how many instances each has. An invented
//! device answers both. An event is identified by what the hardware counts, not by its name,
//! because an imported file may have other names for the same events.

use gpu_counters::{Block, Counters, Event};
use gpu_counters_codegen::formula::{Expr, Reference, Select, Unknown};

/// A formula on one device, as `formula::equivalent` takes it.
pub type Meaning = Expr<Unknown>;

/// Stands in for a number of instances that even an invented device leaves open.
const SOME_INSTANCES: u32 = 7;

/// What the hardware is told in order to count an event. All names of one event share it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Selector {
    pub block: Block,
    pub id: u32,
    pub mode: Option<String>,
}

impl Selector {
    /// Returns `None` where the event's id depends on a variant that is not known.
    pub fn of(counters: &Counters, event: Event) -> Option<Self> {
        let id = counters.event_id(event).ok()?;
        Some(Self { block: event.block(), id, mode: event.canonical().mode().map(Into::into) })
    }
}

pub fn of_constant(device: &Counters, name: &str) -> Meaning {
    match device.constant(name) {
        Some(value) => Expr::number(value as f64),
        None => Expr::leaf(Unknown::scalar(name)),
    }
}

pub fn of_event(device: &Counters, selector: &Selector, select: Select) -> Meaning {
    let Selector { block, id, mode } = selector;
    readings(device, format!("{block}#{id}{mode:?}"), Some(*block), select)
}

/// Converts a formula of the catalog, whose helpers and counters must be written out.
pub fn of_catalog_formula(device: &Counters, formula: &Expr) -> Meaning {
    formula.substitute(&mut |reference| match reference {
        Reference::Name(constant) => of_constant(device, constant),
        Reference::Event { block, select, event } => of_named_event(device, block, event, *select),
    })
}

fn of_named_event(device: &Counters, block_name: &str, name: &str, select: Select) -> Meaning {
    let block = device.block(block_name);
    let event = block.and_then(|block| block.event(name));
    match event.and_then(|event| Selector::of(device, event)) {
        Some(selector) => of_event(device, &selector, select),
        None => readings(device, format!("{block_name}.{name}"), block, select),
    }
}

fn readings(device: &Counters, name: String, block: Option<Block>, select: Select) -> Meaning {
    let count = block.and_then(|block| device.instance_count(block).ok());
    Expr::leaf(Unknown { name, instances: select.range(count.unwrap_or(SOME_INSTANCES)) })
}
