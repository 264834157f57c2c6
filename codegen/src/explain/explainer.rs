//! One counter, as both the tables and the definitions have it.

use std::fmt;

use gpu_counters::{Counter, Counters};

use crate::definitions::Definitions;
use crate::formula::Kind;
use crate::model::{Form, Formula, Generation};

/// Explains one counter on one device.
#[derive(Clone, Copy)]
pub struct Explainer<'a> {
    pub(super) counter: Counter,
    pub(super) counters: &'a Counters,
    pub(super) definitions: &'a Definitions,
    pub(super) generation: &'a Generation,
    pub(super) api: usize,
    pub(super) form: &'a Form,
}

impl<'a> Explainer<'a> {
    /// Finds one of `counters` in the definitions that their tables were made from. Returns `None`
    /// where the definitions do not have it.
    ///
    /// A counter that was found outside its metric sets is explained in the first of them.
    pub fn new(
        definitions: &'a Definitions,
        counters: &'a Counters,
        counter: Counter,
    ) -> Option<Self> {
        let generation = definitions.model().generation(counters.generation().name())?;
        let api = generation.api_of(counters, counter)?;
        let first_set = counter.metric_sets().next().filter(|_| counter.metric_set().is_none());
        let counter = first_set.and_then(|set| set.counter(counter)).unwrap_or(counter);
        let form = generation.counter(counter.name())?.form(api)?;
        Some(Self { counter, counters, definitions, generation, api, form })
    }

    /// Lists the parts of the formula, outermost first, each with its depth. The parts of a helper
    /// are listed only where it is first named.
    pub(super) fn parts(&self) -> Vec<(usize, &'a Formula)> {
        let (mut parts, mut opened) = (Vec::new(), Vec::new());
        let mut pending = vec![(0, &self.form.formula)];
        while let Some((depth, part)) = pending.pop() {
            parts.push((depth, part));
            if let Kind::Named(name, _) = &part.kind {
                if opened.contains(&name) {
                    continue;
                }
                opened.push(name);
            }
            pending.extend(part.operands().iter().rev().map(|operand| (depth + 1, operand)));
        }
        parts
    }
}

impl fmt::Debug for Explainer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Explainer").field("counter", &self.counter).finish_non_exhaustive()
    }
}
