//! Works out the overlay for one generation, definition by definition.

use std::collections::HashSet;

use super::expression::{Expression, is_name};
use super::formula::{Formula, NamedEvent, Operand};
use super::overlay::{Effect, NewCounter, NewEvent, Overlay, Remark, Selection};
use super::scope::{CatalogEntry, Scope};
use super::source::{Body, Definition};
use super::translate::translate;
use super::value::Value;
use crate::meaning::Selector;
use crate::text::MAX_NAME;

/// Each round translates the counters whose inputs are done, so this bounds how deep they nest.
const MAX_ROUNDS: usize = 200;

/// What other expressions get for a name. With `Ok(None)` they get the catalog's meaning, as they
/// do in rocprofv3. An error is the reason why the definition is left out.
type Outcome = Result<Option<Value>, String>;

/// Builds the overlay. With `replace`, a definition stands even where the catalog has its name.
pub fn build(scope: Scope<'_>, definitions: &[&Definition], replace: bool) -> Overlay {
    let overlay = Overlay { generation: scope.counters.generation().name(), ..Overlay::default() };
    let mut builder = Builder { scope, overlay, replace };
    let mut seen_names = HashSet::new();
    let (mut events, mut derived) = (Vec::new(), Vec::new());
    for &definition in definitions {
        let name = &definition.name;
        match &definition.body {
            _ if !seen_names.insert(name) => {
                let reason = "it is defined twice, and the first definition stands";
                builder.remark(name, Remark::LeftOut(reason.into()));
            }
            Ok(Body::Event { block, id }) => events.push((definition, block.as_str(), *id)),
            Ok(Body::Derived(expression)) => derived.push((definition, expression)),
            Err(reason) => builder.record(name, Err(reason.clone())),
        }
    }
    builder.add_events(&events);
    builder.add_counters(derived);
    builder.overlay
}

struct Builder<'a> {
    scope: Scope<'a>,
    overlay: Overlay,
    replace: bool,
}

impl Builder<'_> {
    fn remark(&mut self, name: &str, remark: Remark) {
        self.overlay.remarks.push((name.into(), remark));
    }

    /// Records what later expressions get for a name.
    fn record(&mut self, name: &str, outcome: Outcome) {
        let value = outcome.unwrap_or_else(|reason| {
            self.remark(name, Remark::LeftOut(reason));
            None
        });
        if value.is_some() || self.scope.catalog_entry(name).is_none() {
            self.scope.defined.insert(name.into(), value);
        }
    }

    fn add_events(&mut self, events: &[(&Definition, &str, u32)]) {
        if self.replace {
            // An event that moves to another id frees its old one, also for events before it.
            for &(definition, new_block, new_id) in events {
                self.scope.id_owners.retain(|(block, id), owner| {
                    *owner != definition.name || block.name() != new_block || *id == new_id
                });
            }
        }
        for &(definition, block, id) in events {
            let outcome = self.add_event(definition, block, id);
            self.record(&definition.name, outcome);
        }
    }

    fn add_event(&mut self, definition: &Definition, block_name: &str, id: u32) -> Outcome {
        let name = definition.name.as_str();
        require_valid_name(name)?;
        let Some(block) = self.scope.counters.block(block_name) else {
            return Err(format!(
                "the generation has no block {block_name}, and the file gives no limits"
            ));
        };
        let selector = Selector { block, id, mode: None };
        let replaces = match self.scope.catalog_entry(name) {
            None => false,
            Some(CatalogEntry::Event(event)) => {
                let is_replaceable =
                    event.name() == name && event.block() == block && event.mode().is_none();
                if !(self.replace && is_replaceable) {
                    let catalog_selector = Selector::of(&self.scope.counters, event);
                    return self.keep_catalog_entry(name, catalog_selector == Some(selector));
                }
                true
            }
            Some(_) => return self.keep_catalog_entry(name, false),
        };
        let owner = self.scope.id_owners.entry((block, id)).or_insert_with(|| name.into());
        let selection =
            if owner == name { Selection::Id(id) } else { Selection::SameAs(owner.clone()) };
        let event = NewEvent { selection, description: definition.description.clone(), replaces };
        self.overlay.events.insert((block, name.into()), event);
        let formula = self.scope.event_formula(NamedEvent { name: name.into(), selector });
        Ok(Some(Value::Whole(formula)))
    }

    /// Leaves a definition out in favour of what the catalog has under its name.
    fn keep_catalog_entry(&mut self, name: &str, is_same: bool) -> Outcome {
        if is_same {
            self.overlay.known += 1;
        } else if self.replace {
            return Err("the catalog has the name for another kind of thing".into());
        } else {
            self.remark(name, Remark::Differs);
        }
        Ok(None)
    }

    /// Adds the counters in rounds, because one may use another that the file defines later.
    fn add_counters(&mut self, mut waiting: Vec<(&Definition, &Expression)>) {
        let mut waiting_names: HashSet<&str> =
            waiting.iter().map(|(definition, _)| definition.name.as_str()).collect();
        for _ in 0..MAX_ROUNDS {
            for (definition, expression) in std::mem::take(&mut waiting) {
                if expression.names().iter().any(|name| waiting_names.contains(name)) {
                    waiting.push((definition, expression));
                    continue;
                }
                let outcome = self.add_counter(definition, expression);
                self.record(&definition.name, outcome);
                waiting_names.remove(definition.name.as_str());
            }
        }
        for (definition, _) in waiting {
            let reason = "the counters that it uses form a cycle, or too long a chain";
            self.record(&definition.name, Err(reason.into()));
        }
    }

    fn add_counter(&mut self, definition: &Definition, expression: &Expression) -> Outcome {
        let name = definition.name.as_str();
        let (value, cautions) = translate(expression, &self.scope)?;
        let formula = value.total()?;
        // The counter holds only the sum of a list, but other expressions see the list's elements.
        let list = value.is_list().then_some(value);

        let effect = if let Some(entry) = self.scope.catalog_entry(name) {
            let is_same = self.scope.means_the_same(&formula, entry);
            if !(self.replace && matches!(entry, CatalogEntry::Counter(_))) {
                self.keep_catalog_entry(name, is_same)?;
                return Ok(list.filter(|_| is_same));
            }
            if is_same { Effect::Restates } else { Effect::Changes }
        } else {
            require_valid_name(name)?;
            if self.scope.is_reserved(name) {
                return Err("the catalog has a helper or a constant of that name".into());
            }
            Effect::Adds
        };
        for caution in cautions {
            self.remark(name, Remark::Caution(caution));
        }
        self.add_accumulated_events(&formula);
        let value =
            list.unwrap_or_else(|| Value::Whole(self.scope.counter_formula(name, &formula)));
        // A definition such as `X_ACCUM: accumulate(X, HIGH_RES)` has just become an event.
        let became_event = self.overlay.events.keys().any(|(_, event)| event == name);
        if !became_event {
            let description = definition.description.clone();
            let counter = NewCounter { name: name.into(), formula, description, effect };
            self.overlay.counters.push(counter);
        }
        Ok(Some(value))
    }

    /// Defines the events with a mode that a formula reads and the catalog lacks.
    fn add_accumulated_events(&mut self, formula: &Formula) {
        for event in formula.leaves().filter_map(Operand::event) {
            if let Selector { block, id, mode: Some(mode) } = &event.selector
                && block.event(&event.name).is_none()
                && let Some(owner) = self.scope.id_owners.get(&(*block, *id))
            {
                let selection = Selection::Mode { of: owner.clone(), mode: mode.clone() };
                let new_event = NewEvent { selection, description: String::new(), replaces: false };
                self.overlay.events.insert((*block, event.name.clone()), new_event);
            }
        }
    }
}

fn require_valid_name(name: &str) -> Result<(), String> {
    if is_name(name) && name.len() <= MAX_NAME {
        return Ok(());
    }
    Err(format!("a name is up to {MAX_NAME} letters, digits and `_`, and starts with no digit"))
}
