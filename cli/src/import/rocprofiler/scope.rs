//! What names mean on one generation: the file's definitions that were taken, then the catalog's.

use std::collections::{HashMap, HashSet};

use gpu_counters::{AnyCounter, Block, Counter, Counters, Event};

use super::formula::{CounterName, EventName, Formula, Size};
use super::probe::{Probe, Selector};
use super::translate::Value;
use crate::rocprofiler::{self, Layout};

/// The block whose levels `accumulate` adds up, and whose instances ROCm's lists follow.
const SEQUENCER: &str = "SQ";

/// What the catalog has under a name.
#[derive(Clone, Copy)]
pub enum Shipped {
    Counter(Counter),
    Event(Event),
    Instance(Event, u32),
}

pub struct Scope {
    pub counters: Counters,
    /// `None` for a name whose definition could not be translated.
    pub defined: HashMap<String, Option<Value>>,
    /// The name that holds each id; any other is `same_as` it.
    pub holders: HashMap<(Block, u32), String>,
    /// Every name that the catalog's formulas can use, the private ones too.
    pub formula_names: HashSet<String>,
    probes: [Probe; 2],
}

impl Scope {
    pub fn new(counters: Counters, formula_names: HashSet<String>) -> Self {
        let events = counters.blocks().flat_map(Block::events);
        let holders = events
            .filter(|event| event.canonical() == *event && event.mode().is_none())
            .filter_map(|it| Some(((it.block(), counters.event_id(it).ok()?), it.name().into())))
            .collect();
        let probes = Probe::pair(&counters);
        Self { counters, defined: HashMap::new(), holders, formula_names, probes }
    }

    /// Lookup forgives letter case, which rocprofiler does not.
    pub fn shipped(&self, name: &str) -> Option<Shipped> {
        let exact = |found: &str| found == name || !found.eq_ignore_ascii_case(name);
        let counter = self.counters.find_public(name).filter(|counter| exact(counter.name()));
        let event = self.counters.find_event(name).filter(|event| exact(event.name()));
        let instance = || match self.counters.find(name)? {
            AnyCounter::Hardware(found) if exact(&found.to_string()) => {
                Some(Shipped::Instance(found.event(), found.instance()))
            }
            _ => None,
        };
        counter.map(Shipped::Counter).or(event.map(Shipped::Event)).or_else(instance)
    }

    pub fn value(&self, name: &str) -> Option<Result<Value, String>> {
        let Some(defined) = self.defined.get(name) else {
            return self.value_of(self.shipped(name)?).map(Ok);
        };
        Some(defined.clone().ok_or_else(|| format!("it uses {name}, which is left out")))
    }

    pub fn value_of(&self, shipped: Shipped) -> Option<Value> {
        let named = |event: Event| {
            let selector = Selector::of(&self.counters, event)?;
            Some(EventName { name: event.name().into(), selector })
        };
        Some(Value::Whole(match shipped {
            Shipped::Event(event) => self.formula_of(named(event)?),
            Shipped::Instance(event, instance) => self.formula_of(named(event)?).element(instance),
            Shipped::Counter(counter) => {
                let operations = counter.program().ops().len();
                let reference = CounterName {
                    name: counter.name().into(),
                    values: self.probes.each_ref().map(|probe| probe.evaluate(counter)),
                    size: Size { operations, depth: operations },
                };
                match self.counters.block(SEQUENCER) {
                    Some(block) if rocprofiler::is_list(counter.name()) => {
                        Formula::Summed(reference, block)
                    }
                    _ => Formula::Counter(reference),
                }
            }
        }))
    }

    pub fn formula_of(&self, event: EventName) -> Formula {
        match self.instances(event.selector.block) {
            [Some(1), Some(1)] => Formula::Scalar(event),
            _ => Formula::Vector(event),
        }
    }

    /// The event under that mode: the catalog's, or one named as the catalog names them.
    pub fn accumulated(&self, name: &str, mode: &str) -> Result<EventName, String> {
        let refused = || format!("`accumulate` takes an event of {SEQUENCER}, and {name} is none");
        let selector = match self.value(name).ok_or_else(refused)?? {
            Value::Whole(Formula::Vector(event) | Formula::Scalar(event)) => event.selector,
            _ => return Err(refused()),
        };
        let block = selector.block;
        let holder = self.holders.get(&(block, selector.id));
        let holder = holder.filter(|_| block.name() == SEQUENCER && selector.mode.is_none());
        let holder = holder.ok_or_else(refused)?;
        let shipped = block.events().find(|event| {
            event.mode() == Some(mode)
                && event.slot_pair().is_some_and(|[of, _]| of.name() == holder)
        });
        let name = shipped.map(|event| event.name().into());
        let name = name.unwrap_or_else(|| rocprofiler::accumulated_name(holder, mode));
        Ok(EventName { name, selector: Selector { mode: Some(mode.into()), ..selector } })
    }

    pub fn constant(&self, name: &'static str) -> Option<Formula> {
        (!self.probes[0].constant(name).is_nan()).then_some(Formula::Constant(name))
    }

    pub fn layout(&self, block: Block) -> Layout {
        Layout::of(&self.counters, block)
    }

    /// Whether two blocks have the same number of instances on every device.
    pub fn pair_up(&self, a: Block, b: Block) -> bool {
        a == b || self.instances(a) == self.instances(b)
    }

    fn instances(&self, block: Block) -> [Option<u32>; 2] {
        self.probes.each_ref().map(|probe| probe.instances(block))
    }

    /// A scalar formula's value on each probe.
    pub fn evaluate(&self, formula: &Formula) -> [f64; 2] {
        self.probes.each_ref().map(|probe| formula.evaluate(probe).into_iter().sum())
    }
}
