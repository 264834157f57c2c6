//! What names mean on one generation: first the file's definitions that were taken, and then the
//! catalog's.

use std::collections::HashMap;
use std::rc::Rc;

use gpu_counters::{AnyCounter, Block, Counter, Counters, Event};
use gpu_counters_codegen::formula::{Expr, Kind, Select, equivalent};
use gpu_counters_codegen::model::{ErratumKind, Generation, Model};

use super::formula::{self, Formula, NamedCounter, NamedEvent, Operand, Size};
use super::value::Value;
use crate::meaning::{self, Meaning, Selector};
use crate::rocm::{self, API};

/// The block whose levels `accumulate` adds up, and whose instances ROCm's lists follow.
const SEQUENCER: &str = "SQ";

/// What the catalog has under a name.
#[derive(Clone, Copy)]
pub enum CatalogEntry {
    Counter(Counter),
    Event(Event),
    Instance(Event, u32),
}

pub struct Scope<'a> {
    model: &'a Model,
    generation: &'a Generation,
    pub counters: Counters,
    /// The file's names. A name whose definition could not be translated has `None`.
    pub defined: HashMap<String, Option<Value>>,
    /// The event that owns each id of each block. Any other name for the id is `same_as` it.
    pub id_owners: HashMap<(Block, u32), String>,
    /// Formulas that agree on both of these devices mean the same, however they are written.
    devices: [Counters; 2],
}

impl<'a> Scope<'a> {
    pub fn new(model: &'a Model, generation: &'a Generation, counters: Counters) -> Self {
        let mut id_owners = HashMap::new();
        for event in counters.blocks().flat_map(Block::events) {
            let is_plain = event.canonical() == event && event.mode().is_none();
            if is_plain && let Ok(id) = counters.event_id(event) {
                id_owners.insert((event.block(), id), event.name().into());
            }
        }
        let devices = rocm::invented_devices(&counters);
        Self { model, generation, counters, defined: HashMap::new(), id_owners, devices }
    }

    /// Looks a name up in the catalog. Unlike our own lookup, rocprofiler minds letter case.
    pub fn catalog_entry(&self, name: &str) -> Option<CatalogEntry> {
        // An alias differs in more than case, and counts as a match.
        let is_match = |found: &str| found == name || !found.eq_ignore_ascii_case(name);
        if let Some(counter) = self.counters.find_public(name)
            && is_match(counter.name())
        {
            return Some(CatalogEntry::Counter(counter));
        }
        if let Some(event) = self.counters.find_event(name)
            && is_match(event.name())
        {
            return Some(CatalogEntry::Event(event));
        }
        match self.counters.find(name)? {
            AnyCounter::Hardware(counter) if is_match(&counter.to_string()) => {
                Some(CatalogEntry::Instance(counter.event(), counter.instance()))
            }
            _ => None,
        }
    }

    /// Tells whether the catalog's formulas have a use for this name, be it a private one.
    pub fn is_reserved(&self, name: &str) -> bool {
        let mut constants = self.model.constants_of(self.generation.vendor);
        self.generation.formulas.contains_key(name)
            || constants.any(|(_, constant)| constant.name == name)
    }

    /// Returns what a name stands for in an expression, or `None` if it is unknown.
    pub fn value(&self, name: &str) -> Result<Option<Value>, String> {
        match self.defined.get(name) {
            Some(Some(value)) => Ok(Some(value.clone())),
            Some(None) => Err(format!("it uses {name}, which is left out")),
            None => Ok(self.catalog_entry(name).and_then(|entry| self.value_of(entry))),
        }
    }

    fn value_of(&self, entry: CatalogEntry) -> Option<Value> {
        let formula = match entry {
            CatalogEntry::Counter(counter) => self.catalog_counter(counter)?,
            CatalogEntry::Event(event) => self.catalog_event(event)?,
            CatalogEntry::Instance(event, instance) => {
                formula::element(&self.catalog_event(event)?, instance)
            }
        };
        Some(Value::Whole(formula))
    }

    fn catalog_event(&self, event: Event) -> Option<Formula> {
        let selector = Selector::of(&self.counters, event)?;
        Some(self.event_formula(NamedEvent { name: event.name().into(), selector }))
    }

    fn catalog_counter(&self, counter: Counter) -> Option<Formula> {
        let (definition, api) =
            (self.generation.counter(counter.name())?, self.generation.api(API)?);
        let resolved = definition.form(api)?.formula.resolved();
        let mut errata = definition.errata.iter().filter(|erratum| erratum.holds(api, None));
        let is_list = errata.any(|erratum| erratum.kind == ErratumKind::ToolPerInstance);
        let operations = counter.program().ops().len();
        let named = Rc::new(NamedCounter {
            name: counter.name().into(),
            meanings: self
                .devices
                .each_ref()
                .map(|device| meaning::of_catalog_formula(device, &resolved)),
            size: Size { operations, depth: operations },
        });
        Some(Expr::leaf(match self.counters.block(SEQUENCER) {
            Some(block) if is_list => Operand::List(named, block),
            _ => Operand::Counter(named),
        }))
    }

    /// Returns the formula that names a new counter with this definition.
    pub fn counter_formula(&self, name: &str, definition: &Formula) -> Formula {
        let (meanings, size) = (self.meanings(definition), formula::size(definition));
        Expr::leaf(Operand::Counter(Rc::new(NamedCounter { name: name.into(), meanings, size })))
    }

    /// Returns the formula that reads all instances of an event.
    pub fn event_formula(&self, event: NamedEvent) -> Formula {
        Expr::leaf(match self.instance_counts(event.selector.block) {
            [Some(1), Some(1)] => Operand::Scalar(event),
            _ => Operand::Vector(event),
        })
    }

    /// Returns an event under a mode of `accumulate`. If the catalog lacks it, it gets the name
    /// that the catalog would give it.
    pub fn accumulated(&self, name: &str, mode: &str) -> Result<NamedEvent, String> {
        let refusal = || format!("`accumulate` takes an event of {SEQUENCER}, and {name} is none");
        let selector = self.value(name)?.as_ref().and_then(plain_event).ok_or_else(refusal)?;
        let block = selector.block;
        let owner = self.id_owners.get(&(block, selector.id));
        let owner = owner.filter(|_| block.name() == SEQUENCER).ok_or_else(refusal)?;
        let name = match block.events().find(|&event| is_mode_of(event, owner, mode)) {
            Some(event) => event.name().into(),
            None => rocm::accumulated_name(owner, mode),
        };
        Ok(NamedEvent { name, selector: Selector { mode: Some(mode.into()), ..selector } })
    }

    /// Returns the formula that names a constant, if the generation has it.
    pub fn constant(&self, name: &'static str) -> Option<Formula> {
        self.devices[0].constant(name).map(|_| Expr::leaf(Operand::Constant(name)))
    }

    /// Tells whether two blocks have the same number of instances on every device.
    pub fn instances_pair_up(&self, left: Block, right: Block) -> bool {
        self.instance_counts(left) == self.instance_counts(right)
    }

    fn instance_counts(&self, block: Block) -> [Option<u32>; 2] {
        self.devices.each_ref().map(|device| device.instance_count(block).ok())
    }

    /// Tells whether a scalar formula has the value that a profile would show for an entry.
    pub fn means_the_same(&self, formula: &Formula, entry: CatalogEntry) -> bool {
        let Some(Ok(total)) = self.value_of(entry).as_ref().map(Value::total) else { return false };
        let mut pairs = self.meanings(formula).into_iter().zip(self.meanings(&total));
        pairs.all(|(ours, theirs)| equivalent(&ours, &theirs))
    }

    fn meanings(&self, formula: &Formula) -> [Meaning; 2] {
        [0, 1].map(|device| self.meaning_on(device, formula))
    }

    fn meaning_on(&self, device_index: usize, formula: &Formula) -> Meaning {
        let device = &self.devices[device_index];
        formula.substitute(&mut |operand| match operand {
            Operand::Constant(name) => meaning::of_constant(device, name),
            Operand::Counter(counter) | Operand::List(counter, _) => {
                counter.meanings[device_index].clone()
            }
            Operand::Vector(event) | Operand::Scalar(event) => {
                meaning::of_event(device, &event.selector, Select::All)
            }
            Operand::Instance(event, instance) => {
                meaning::of_event(device, &event.selector, Select::One(*instance))
            }
        })
    }
}

/// Returns the selector of a value that is just an event, on all instances and without a mode.
fn plain_event(value: &Value) -> Option<Selector> {
    match value {
        Value::Whole(Expr {
            kind: Kind::Leaf(Operand::Vector(event) | Operand::Scalar(event)),
            ..
        }) if event.selector.mode.is_none() => Some(event.selector.clone()),
        _ => None,
    }
}

fn is_mode_of(event: Event, counted_name: &str, mode: &str) -> bool {
    event.mode() == Some(mode)
        && event.slot_pair().is_some_and(|[counted, _]| counted.name() == counted_name)
}
