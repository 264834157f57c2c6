//! Works out what a file's definitions add to one generation, and what they would change.

use std::collections::{BTreeMap, HashSet};

use gpu_counters::Block;

use super::expression::{Expression, is_name};
use super::formula::{CounterName, EventName, Formula};
use super::probe::{Selector, agree};
use super::scope::{Scope, Shipped};
use super::source::{Body, Definition};
use super::translate::{Translator, Value};

/// The definition format's limit on the length of a name.
const MAX_NAME: usize = 128;
/// Each round translates the counters whose own inputs are done, so this bounds their nesting.
const MAX_ROUNDS: usize = 200;

/// What there is to say about a name.
#[derive(PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Remark {
    /// It cannot be translated, for this reason.
    LeftOut(String),
    /// The catalog means something else by it, and keeps its meaning.
    Differs,
    /// It is translated as written, but rocprofv3 computes something else.
    Caution(String),
}

pub enum Selection {
    Id(u32),
    SameAs(String),
    Mode { of: String, mode: String },
}

pub struct NewEvent {
    pub selection: Selection,
    pub description: String,
    pub replaces: bool,
}

pub struct NewCounter {
    pub name: String,
    pub formula: Formula,
    pub description: String,
    pub replaces: Option<Meaning>,
}

/// How a definition compares with the catalog's of the same name.
#[derive(Clone, Copy, PartialEq)]
pub enum Meaning {
    Same,
    Different,
}

#[derive(Default)]
pub struct Overlay {
    pub events: BTreeMap<(Block, String), NewEvent>,
    pub counters: Vec<NewCounter>,
    /// How many definitions are left out because the catalog has them already.
    pub known: usize,
    pub remarks: Vec<(String, Remark)>,
}

impl Overlay {
    /// With `replace`, the file's definitions stand even where the catalog has the name.
    pub fn new(scope: Scope, definitions: &[&Definition], replace: bool) -> Self {
        let mut builder = Builder { scope, overlay: Self::default(), replace };
        let mut seen = HashSet::new();
        let (mut events, mut derived) = (Vec::new(), Vec::new());
        for &definition in definitions {
            let name = &definition.name;
            match &definition.body {
                _ if !seen.insert(name) => {
                    let reason = "it is defined twice, and the first definition stands";
                    builder.remark(name, Remark::LeftOut(reason.into()));
                }
                Ok(Body::Event { block, id }) => events.push((definition, block.as_str(), *id)),
                Ok(Body::Derived(expression)) => derived.push((definition, expression)),
                Err(reason) => builder.settle(name, Err(reason.clone())),
            }
        }
        builder.add_events(&events);
        builder.add_counters(derived);
        builder.overlay
    }

    /// Whether any definition was understood, be it new or not.
    pub fn translated_any(&self) -> bool {
        self.known + self.events.len() + self.counters.len() > 0
            || self.remarks.iter().any(|(_, remark)| *remark == Remark::Differs)
    }
}

struct Builder {
    scope: Scope,
    overlay: Overlay,
    replace: bool,
}

impl Builder {
    fn remark(&mut self, name: &str, remark: Remark) {
        self.overlay.remarks.push((name.into(), remark));
    }

    /// Says what other expressions get for the name. With no value they get the catalog's, as they
    /// do in rocprofv3.
    fn settle(&mut self, name: &str, outcome: Result<Option<Value>, String>) {
        let value = outcome.unwrap_or_else(|reason| {
            self.remark(name, Remark::LeftOut(reason));
            None
        });
        if value.is_some() || self.scope.shipped(name).is_none() {
            self.scope.defined.insert(name.into(), value);
        }
    }

    fn add_events(&mut self, events: &[(&Definition, &str, u32)]) {
        // An event that moves to another id frees its old one for any other, earlier or later.
        for &(definition, block, id) in events.iter().filter(|_| self.replace) {
            self.scope.holders.retain(|(held_in, held), name| {
                *name != definition.name || held_in.name() != block || *held == id
            });
        }
        for &(definition, block, id) in events {
            let outcome = self.add_event(definition, block, id);
            self.settle(&definition.name, outcome);
        }
    }

    fn add_event(
        &mut self,
        definition: &Definition,
        block: &str,
        id: u32,
    ) -> Result<Option<Value>, String> {
        let name = usable_name(&definition.name)?;
        let unknown =
            || format!("the generation has no block {block}, and the file gives no limits");
        let block = self.scope.counters.block(block).ok_or_else(unknown)?;
        let selector = Selector { block, id, mode: None };
        let shipped = self.scope.shipped(name);
        if let Some(shipped) = shipped {
            let (same, replaceable) = match shipped {
                Shipped::Event(event) => (
                    Selector::of(&self.scope.counters, event).as_ref() == Some(&selector),
                    event.name() == name && event.block() == block && event.mode().is_none(),
                ),
                _ => (false, false),
            };
            if !(self.replace && replaceable) {
                return self.keep_shipped(name, same).map(|()| None);
            }
        }
        let holder = self.scope.holders.entry((block, id)).or_insert_with(|| name.into());
        let selection =
            if holder == name { Selection::Id(id) } else { Selection::SameAs(holder.clone()) };
        let description = definition.description.clone();
        let event = NewEvent { selection, description, replaces: shipped.is_some() };
        self.overlay.events.insert((block, name.into()), event);
        Ok(Some(Value::Whole(self.scope.formula_of(EventName { name: name.into(), selector }))))
    }

    fn keep_shipped(&mut self, name: &str, same: bool) -> Result<(), String> {
        match (same, self.replace) {
            (true, _) => self.overlay.known += 1,
            (false, false) => self.remark(name, Remark::Differs),
            (false, true) => {
                return Err("the catalog has the name for another kind of thing".into());
            }
        }
        Ok(())
    }

    /// A counter may use one that the file defines later.
    fn add_counters(&mut self, mut waiting: Vec<(&Definition, &Expression)>) {
        for _ in 0..MAX_ROUNDS {
            let mut open: HashSet<&str> = waiting.iter().map(|(it, _)| it.name.as_str()).collect();
            waiting.retain(|&(definition, expression)| {
                let blocked = expression.names().iter().any(|name| open.contains(name));
                if !blocked {
                    let outcome = self.add_counter(definition, expression);
                    self.settle(&definition.name, outcome);
                    open.remove(definition.name.as_str());
                }
                blocked
            });
        }
        for (definition, _) in waiting {
            let reason = "the counters that it uses form a cycle, or too long a chain";
            self.settle(&definition.name, Err(reason.into()));
        }
    }

    fn add_counter(
        &mut self,
        definition: &Definition,
        expression: &Expression,
    ) -> Result<Option<Value>, String> {
        let name = definition.name.as_str();
        let mut translator = Translator { scope: &self.scope, cautions: Vec::new() };
        let value = translator.translate(expression)?;
        let cautions = translator.cautions;
        let formula = value.clone().total()?;
        let values = self.scope.evaluate(&formula);
        // Other expressions see a list's elements, and the counter has only their sum.
        let list = value.is_list().then_some(value);

        let mut replaces = None;
        if let Some(shipped) = self.scope.shipped(name) {
            let theirs = self.scope.value_of(shipped).and_then(|value| value.total().ok());
            let same = theirs.is_some_and(|it| agree(self.scope.evaluate(&it), values));
            if !(self.replace && matches!(shipped, Shipped::Counter(_))) {
                return self.keep_shipped(name, same).map(|()| list.filter(|_| same));
            }
            replaces = Some(if same { Meaning::Same } else { Meaning::Different });
        } else if self.scope.formula_names.contains(usable_name(name)?) {
            return Err("the catalog has a helper or a constant of that name".into());
        }
        cautions.into_iter().for_each(|caution| self.remark(name, Remark::Caution(caution)));
        self.add_accumulated_events(&formula);
        let reference = CounterName { name: name.into(), values, size: formula.size() };
        // `X_ACCUM: accumulate(X, HIGH_RES)` has just become the event of that name.
        if !self.overlay.events.keys().any(|(_, event)| event == name) {
            let description = definition.description.clone();
            let counter = NewCounter { name: name.into(), formula, description, replaces };
            self.overlay.counters.push(counter);
        }
        Ok(list.or(Some(Value::Whole(Formula::Counter(reference)))))
    }

    fn add_accumulated_events(&mut self, formula: &Formula) {
        for part in formula.parts() {
            if let Formula::Vector(event) | Formula::Scalar(event) | Formula::Instance(event, _) =
                part
                && let Selector { block, id, mode: Some(mode) } = &event.selector
                && block.event(&event.name).is_none()
                && let Some(of) = self.scope.holders.get(&(*block, *id))
            {
                let selection = Selection::Mode { of: of.clone(), mode: mode.clone() };
                let new = NewEvent { selection, description: String::new(), replaces: false };
                self.overlay.events.insert((*block, event.name.clone()), new);
            }
        }
    }
}

fn usable_name(name: &str) -> Result<&str, String> {
    if is_name(name) && name.len() <= MAX_NAME {
        return Ok(name);
    }
    Err(format!("a name is up to {MAX_NAME} letters, digits and `_`, and starts with no digit"))
}
