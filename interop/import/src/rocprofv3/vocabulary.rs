//! The names that rocprofv3 knows, and the definitions that teach it others.
//!
//! rocprofv3 knows what the shipped catalog has, except where an erratum says otherwise. It knows
//! nothing of an overlay.

use gpu_counters::Term as FormulaTerm;
use gpu_counters::{Catalog, Counter, Counters, ErratumKind, Event, Formula, Input, Reduction};
use indexmap::IndexMap;
use serde_json::{Value, json};

use super::error::ScriptError;
use crate::earlier::EXTRA_DESCRIPTION;
use crate::rocm::{API, Dimension, InDie, Layout};
use crate::yaml;

/// Definitions for `rocprofv3 --extra-counters`, by name.
pub type Extras = IndexMap<String, Value>;

/// A name for a `pmc:` line.
pub struct Term {
    pub name: String,
    /// The definitions that rocprofv3 needs before it knows the name.
    pub extras: Extras,
    pub is_plain_event: bool,
    /// What stands for this term inside another expression.
    expression: String,
}

impl Term {
    fn known(name: &str, is_plain_event: bool) -> Self {
        Self { name: name.into(), extras: Extras::new(), is_plain_event, expression: name.into() }
    }

    /// Defines a new name as the call `function(self, argument)`.
    fn wrapped(mut self, name: String, function: &str, argument: &str) -> Self {
        let expression = format!("{function}({},{argument})", self.expression);
        // The new expression contains this term's own, so this term's name is not needed.
        if !self.is_plain_event {
            self.extras.shift_remove(&self.name);
        }
        self.extras.insert(name.clone(), json!({ "expression": expression }));
        Self { name, extras: self.extras, is_plain_event: false, expression }
    }
}

pub struct Vocabulary<'a> {
    pub counters: &'a Counters,
    generation: &'static str,
    /// The same generation without overlays; `None` if only an overlay defines it.
    shipped: Option<Counters>,
}

impl<'a> Vocabulary<'a> {
    pub fn new(counters: &'a Counters) -> Self {
        let generation = counters.generation().name();
        let shipped = Catalog::builtin().by_generation(generation, API).ok();
        Self { counters, generation, shipped }
    }

    /// Names the sum of a canonical event over its instances.
    pub fn sum(&self, event: Event) -> Result<Term, ScriptError> {
        let name = event.name();
        if let (Some([counted, _]), Some(mode)) = (event.slot_pair(), event.mode()) {
            return Ok(self.sum(counted)?.wrapped(name.into(), "accumulate", &format!(" {mode}")));
        }
        let id = self.counters.event_id(event)?;
        let mut term = Term::known(name, true);
        match self.rocm_id(event) {
            Some(rocm_id) if rocm_id == id => {}
            Some(rocm_id) => return Err(ScriptError::RedefinedEvent { event, id, rocm_id }),
            None => {
                let definition = json!({ "block": event.block().name(), "event": id });
                term.extras.insert(name.into(), definition);
            }
        }
        Ok(term)
    }

    /// Returns the id that rocprofv3 has for an event's name, if it knows the name.
    fn rocm_id(&self, event: Event) -> Option<u32> {
        let shipped = self.shipped.as_ref()?;
        let shipped_event = shipped.block(event.block().name())?.event(event.name())?;
        if shipped_event.errata().any(|erratum| erratum.kind() == ErratumKind::ToolUndefined) {
            return None;
        }
        shipped.event_id(shipped_event).ok()
    }

    /// Names the greatest or the least reading of an event.
    pub fn extreme(&self, event: Event, reduction: Reduction) -> Result<Term, ScriptError> {
        let sum = self.sum(event)?;
        if self.has_one_instance(event) {
            return Ok(sum);
        }
        let is_this_extreme =
            |counter: &Counter| counter.as_reduction() == Some((reduction, event));
        let mut candidates = self.counters.public().filter(is_this_extreme);
        if let Some(known) = candidates.find_map(|counter| self.rocm_counter(counter)) {
            return Ok(known);
        }
        let name = format!("{}_{}", event.name(), reduction.name());
        Ok(sum.wrapped(name, "reduce", reduction.name()))
    }

    /// Names an event's reading on one instance.
    pub fn instance(&self, event: Event, instance: u32) -> Result<Term, ScriptError> {
        if self.has_one_instance(event) {
            return self.sum(event);
        }
        let coordinates = self.coordinates(event, instance)?;
        let name = format!("{}[{instance}]", event.name());
        Ok(self.sum(event)?.wrapped(name, "select", &format!("[{coordinates}]")))
    }

    /// Writes ROCm's coordinates of an instance, such as `DIMENSION_XCC=[1]`.
    fn coordinates(&self, event: Event, instance: u32) -> Result<String, ScriptError> {
        let layout = Layout::of(self.counters, event.block());
        let instances_per = |constant| match self.counters.constant(constant) {
            Some(parts) => {
                let instances = u64::from(self.counters.instance_count(event.block())?);
                Ok((instances / parts.max(1)).max(1) as u32)
            }
            None => Err(ScriptError::UnplacedInstance { event, instance, constant }),
        };
        let (per_die, per_engine) = match layout.in_die {
            InDie::Fixed(count) => (count, count),
            InDie::OnePerEngine => (instances_per("xccs")?, 1),
            _ => (instances_per("xccs")?, instances_per("shader_engines")?),
        };
        let (per_array, innermost) = match layout.in_die {
            InDie::PerArray(count) => (count, count),
            InDie::PerProcessor(count) => (instances_per("shader_arrays")?, count),
            _ => (per_engine, per_engine),
        };
        let coordinates = layout.dimensions().into_iter().map(|dimension| {
            let place = match dimension {
                Dimension::Die => instance / per_die,
                Dimension::Engine => instance % per_die / per_engine,
                Dimension::Array => instance % per_engine / per_array,
                Dimension::Processor => instance % per_array / innermost,
                _ => instance % innermost,
            };
            format!("{}=[{place}]", dimension.name())
        });
        Ok(Vec::from_iter(coordinates).join(", "))
    }

    fn has_one_instance(&self, event: Event) -> bool {
        self.counters.instance_count(event.block()).is_ok_and(|count| count == 1)
    }

    /// Names ROCm's own counter, if ROCm has one of this name that computes the same.
    pub fn rocm_counter(&self, counter: Counter) -> Option<Term> {
        let shipped = self.shipped.as_ref()?;
        let name = counter.name();
        let shipped_counter = shipped.find_public(name).filter(|found| found.name() == name)?;
        let is_unchanged = self.computes_the_same(counter.formula(), shipped_counter.formula());
        let is_unusable = shipped_counter.errata().any(|erratum| {
            matches!(erratum.kind(), ErratumKind::ToolFormula | ErratumKind::ToolUndefined)
        });
        (is_unchanged && !is_unusable).then(|| Term::known(name, false))
    }

    /// Tells whether a formula equals a shipped one, so that no overlay has changed it.
    fn computes_the_same(&self, own: Formula, shipped: Formula) -> bool {
        let is_same_term = match (own.term(), shipped.term(), &self.shipped) {
            (FormulaTerm::Event(own), FormulaTerm::Event(shipped), Some(shipped_counters)) => {
                identity(own, self.counters) == identity(shipped, shipped_counters)
            }
            (own, shipped, _) => own == shipped,
        };
        let mut operands = own.operands().zip(shipped.operands());
        is_same_term && operands.all(|(own, shipped)| self.computes_the_same(own, shipped))
    }

    /// Writes the text of a file for `rocprofv3 --extra-counters`.
    pub fn extra_counters_file(&self, extras: &Extras) -> String {
        let entries = extras.iter().map(|(name, body)| {
            let mut definition = body.clone();
            definition["architectures"] = json!([self.generation]);
            json!({
                "name": name,
                "description": EXTRA_DESCRIPTION,
                "properties": [],
                "definitions": [definition],
            })
        });
        let root = json!({ "counters-schema-version": 1, "counters": Vec::from_iter(entries) });
        yaml::write(&json!({ "rocprofiler-sdk": root }))
    }
}

/// Returns what the hardware counts for an input, whatever the event's name is.
fn identity(input: Input, counters: &Counters) -> impl PartialEq + use<> {
    let event = input.event();
    (event.block().name(), counters.event_id(event).ok(), event.mode(), input.slice())
}
