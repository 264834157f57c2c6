//! The names that rocprofv3 knows, and the definitions that teach it others.
//!
//! It knows what the shipped catalog has, but for a few names; it knows nothing of an overlay.

use anyhow::{Result, bail};
use gpu_counters::{Catalog, Counter, Counters, Event, Reduction};
use indexmap::IndexMap;
use serde_json::{Value, json};

use crate::rocprofiler::{self, API, Dimension, InDie, Layout};
use crate::targets::with_remedy;

/// Definitions for `rocprofv3 --extra-counters`, by name.
pub type Extras = IndexMap<String, Value>;

/// A name for a `pmc:` line.
pub struct Term {
    pub name: String,
    /// What rocprofv3 must be told before it knows the name.
    pub extras: Extras,
    pub is_plain_event: bool,
    /// How an expression says the same.
    expression: String,
}

impl Term {
    fn known(name: &str, is_plain_event: bool) -> Self {
        Self { name: name.into(), extras: Extras::new(), is_plain_event, expression: name.into() }
    }

    /// A new name, for an expression over this term.
    fn wrapped(mut self, name: String, expression: impl Fn(&str) -> String) -> Self {
        let expression = expression(&self.expression);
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
    shipped: Option<Counters>,
}

impl<'a> Vocabulary<'a> {
    pub fn new(counters: &'a Counters) -> Self {
        let generation = counters.generation().name();
        let shipped = Catalog::builtin().by_generation(generation, API).ok();
        Self { counters, generation, shipped }
    }

    /// Gives the sum of a canonical event over its instances.
    pub fn sum(&self, event: Event) -> Result<Term> {
        let (name, block) = (event.name(), event.block().name());
        if let (Some([plain, _]), Some(mode)) = (event.slot_pair(), event.mode()) {
            let plain = self.sum(plain)?;
            return Ok(plain.wrapped(name.into(), |plain| format!("accumulate({plain}, {mode})")));
        }
        let id = self.counters.event_id(event).map_err(with_remedy)?;
        let mut term = Term::known(name, true);
        let theirs = self
            .shipped
            .as_ref()
            .and_then(|shipped| shipped.event_id(shipped.block(block)?.event(name)?).ok());
        match theirs.filter(|_| !rocprofiler::lacks_event(self.generation, name)) {
            Some(theirs) if theirs == id => {}
            Some(theirs) => bail!(
                "{name} is event {id} in these definitions, but rocprofv3 would count its own, \
                 {theirs}: give the event a name that ROCm does not use"
            ),
            None => term.extras.extend([(name.into(), json!({ "block": block, "event": id }))]),
        }
        Ok(term)
    }

    /// Gives its greatest or least reading.
    pub fn reduction(&self, event: Event, by: Reduction) -> Result<Term> {
        if self.is_single(event) {
            return self.sum(event);
        }
        let mut fitting =
            self.counters.public().filter(|it| it.as_reduction() == Some((by, event)));
        let sum = self.sum(event)?;
        Ok(fitting.find_map(|counter| self.derived(counter)).unwrap_or_else(|| {
            let by = by.name();
            sum.wrapped(format!("{}_{by}", event.name()), |event| format!("reduce({event},{by})"))
        }))
    }

    /// Gives its reading on one instance.
    pub fn instance(&self, event: Event, instance: u32) -> Result<Term> {
        if self.is_single(event) {
            return self.sum(event);
        }
        let layout = Layout::of(self.counters, event.block());
        let count = || self.counters.instance_count(event.block()).map_err(with_remedy);
        let per = |constant| match self.counters.constant(constant) {
            Some(places) => Ok((count()? / places as u32).max(1)),
            None => bail!("where {event} has instance {instance} depends on `--set {constant}=N`"),
        };
        let (per_die, per_engine) = match layout.in_die {
            InDie::Fixed(count) => (count, count),
            InDie::OnePerEngine => (per("xccs")?, 1),
            InDie::SeveralPerEngine => (per("xccs")?, per("shader_engines")?),
        };
        let coordinates = layout.dimensions().into_iter().map(|dimension| {
            let place = match dimension {
                Dimension::Die => instance / per_die,
                Dimension::Engine => instance % per_die / per_engine,
                _ => instance % per_engine,
            };
            format!("{}=[{place}]", dimension.name())
        });
        let coordinates = Vec::from_iter(coordinates).join(", ");
        let name = format!("{}[{instance}]", event.name());
        Ok(self.sum(event)?.wrapped(name, |event| format!("select({event},[{coordinates}])")))
    }

    fn is_single(&self, event: Event) -> bool {
        self.counters.instance_count(event.block()).is_ok_and(|count| count == 1)
    }

    /// ROCm's own counter, where it has this one and computes the same.
    pub fn derived(&self, counter: Counter) -> Option<Term> {
        let shipped = self.shipped.as_ref()?;
        let theirs =
            shipped.find_public(counter.name()).filter(|it| it.name() == counter.name())?;
        let is_right = !rocprofiler::computes_wrongly(self.generation, counter.name());
        (is_right && meaning(counter, self.counters) == meaning(theirs, shipped))
            .then(|| Term::known(counter.name(), false))
    }

    /// The text of a file for `rocprofv3 --extra-counters`.
    pub fn file(&self, extras: &Extras) -> Result<String> {
        let entries = extras.iter().map(|(name, body)| {
            let mut definition = body.clone();
            definition["architectures"] = json!([self.generation]);
            json!({
                "name": name,
                "description": "Defined for gpu-counters eval.",
                "properties": [],
                "definitions": [definition],
            })
        });
        let root = json!({ "counters-schema-version": 1, "counters": Vec::from_iter(entries) });
        Ok(serde_yaml::to_string(&json!({ "rocprofiler-sdk": root }))?)
    }
}

/// A formula in a form that compares across catalogs, whose tables number things differently.
fn meaning(counter: Counter, counters: &Counters) -> impl PartialEq + use<> {
    let program = counter.program();
    let inputs = counter.inputs().map(|input| {
        let event = input.event();
        (event.block().name(), counters.event_id(event).ok(), event.mode(), input.is_whole())
    });
    (Vec::from_iter(inputs), Vec::from_iter(program.ops()), program.numbers)
}
