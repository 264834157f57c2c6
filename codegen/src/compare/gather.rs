//! Gathers the facts of one side from the model.

use std::collections::BTreeSet;

use gpu_counters::__private::limits;
use gpu_counters::{Device, Trend, Uuid};

use super::facts::{Breaks, Facts, Field, Kind, MEANING, Thing};
use super::{constants, events, registers};
use crate::definitions::Definitions;
use crate::formula::{Expr, Select, Unknown};
use crate::model::registers::Registers;
use crate::model::{
    Block, Counter, Doubt, Erratum, EventRead, Form, Formula, Generation, Instances, Limits, Model,
    Symbol,
};

/// Stands for the number of instances in a formula that reads them all. It is more than any slice
/// takes, and the same on both sides, so a block with another count changes no formula.
const ALL_INSTANCES: u32 = limits::INSTANCES + 1;

/// Gathers the facts of every generation, constant and device.
pub(super) fn set(definitions: &Definitions, only_api: Option<&str>) -> Facts {
    let (mut facts, model) = (Facts::default(), definitions.model());
    for generation in &model.generations {
        add_generation(&mut facts, model, generation, Some(&generation.name), only_api);
        events::add_lists(&mut facts, generation, only_api);
        let of_all_blocks = generation.full_list.as_ref().and_then(|list| list.registers.as_ref());
        if let Some(registers) = of_all_blocks.or(generation.registers.as_ref()) {
            add_registers(&mut facts, model, registers, Some(&generation.name));
        }
    }
    constants::add_all(&mut facts, model);
    let catalog = definitions.leak_catalog();
    for device in catalog.devices().chain(catalog.unsupported_devices()) {
        add_device(&mut facts, model, device);
    }
    facts
}

/// Gathers the facts of one generation without its name, so that they match another generation's.
pub(super) fn generation(model: &Model, name: &str, only_api: Option<&str>) -> Facts {
    let mut facts = Facts::default();
    if let Some(generation) = model.generation(name) {
        add_generation(&mut facts, model, generation, None, only_api);
        if let Some(registers) = &generation.registers {
            add_registers(&mut facts, model, registers, None);
        }
    }
    facts
}

fn add_generation(
    facts: &mut Facts,
    model: &Model,
    generation: &Generation,
    label: Option<&String>,
    only_api: Option<&str>,
) {
    for (api, offered) in generation.apis.iter().enumerate() {
        if only_api.is_some_and(|only| only != offered.name) {
            continue;
        }
        let api_thing = Thing {
            generation: label.cloned(),
            api: Some(offered.name.clone()),
            kind: Kind::Api,
            name: offered.name.clone(),
        };
        Table { facts, model, generation, api, api_thing }.add_all();
    }
}

fn add_registers(facts: &mut Facts, model: &Model, registers: &Registers, label: Option<&String>) {
    for (name, fields) in registers::things(model, registers) {
        let thing = Thing { generation: label.cloned(), api: None, kind: Kind::Registers, name };
        // Of two alternatives with one condition, only the first is ever used.
        facts.things.entry(thing).or_insert(fields);
    }
}

fn add_device(facts: &mut Facts, model: &Model, device: Device) {
    let topology: Vec<_> =
        device.constants().map(|(name, value)| format!("{name}={value}")).collect();
    let refusal = device.unsupported_reason();
    let support = refusal.map_or("yes".to_owned(), |reason| format!("no: {reason}"));
    let fields = vec![
        Field::new("supported", support, Breaks::IfLower(refusal.is_none().into())),
        Field::new("generation", device.generation().name(), Breaks::Always),
        Field::new("name", device.name(), Breaks::Never),
        Field::new("variant", variant_of(model, device).unwrap_or_default(), Breaks::Never),
        Field::new("topology", topology.join(" "), Breaks::Never),
    ];
    // Two entries may have one id under different masks.
    let name = match device.id_mask() {
        u64::MAX => device.id().to_string(),
        mask => format!("{}/{mask:x}", device.id()),
    };
    let thing = Thing { generation: None, api: None, kind: Kind::Device, name };
    facts.things.insert(thing, fields);
}

fn variant_of(model: &Model, device: Device) -> Option<&str> {
    let generation = model.generation(device.generation().name())?;
    let asic = generation.asics.iter().find(|asic| asic.name == device.asic())?;
    Some(&generation.variants[asic.variant].name)
}

/// What tells one event from another in a formula.
#[derive(Clone, Copy)]
enum EventKey {
    Name,
    Id,
}

/// One generation and API, while its things are added.
struct Table<'a> {
    facts: &'a mut Facts,
    model: &'a Model,
    generation: &'a Generation,
    api: usize,
    api_thing: Thing,
}

impl Table<'_> {
    fn add_all(&mut self) {
        self.add_api();
        for counter in &self.generation.counters {
            if let Some(form) = counter.form(self.api) {
                self.add_counter(counter, form);
            }
        }
        // Two generations are compared without their full lists.
        let blocks = match self.api_thing.generation {
            Some(_) => self.generation.all_blocks(),
            None => &self.generation.blocks,
        };
        for (index, block) in blocks.iter().enumerate() {
            let Some(limits) = &block.limits[self.api] else { continue };
            self.add_block(block, limits);
            // A stage filter has the events of its block, and they are listed only there.
            if block.base == index {
                self.add_events(block);
            }
        }
    }

    fn add(&mut self, kind: Kind, name: &str, fields: Vec<Field>) {
        self.facts.things.insert(self.api_thing.sibling(kind, name), fields);
    }

    fn add_other_name(&mut self, kind: Kind, other_name: &str, name: &str) {
        self.facts.other_names.insert(self.api_thing.sibling(kind, other_name), name.to_owned());
    }

    fn add_api(&mut self) {
        let limit =
            self.generation.staged_event_limit.map(|index| &*self.model.constants[index].name);
        let fields = vec![
            Field::new(
                "hardware names",
                self.generation.hardware_names().join(" "),
                Breaks::Always,
            ),
            Field::list("staged event limit", limit),
            Field::new("collection", self.generation.collection.name(), Breaks::Never),
        ];
        self.facts.things.insert(self.api_thing.clone(), fields);
    }

    fn add_counter(&mut self, counter: &Counter, form: &Form) {
        let mut formula = Field::new("formula", form.formula.resolved(), Breaks::Never);
        formula.meanings.push(self.meaning(&form.formula, EventKey::Name));
        // Within one generation an id selects the same thing, whatever its event is called.
        if self.api_thing.generation.is_some() {
            formula.meanings.push(self.meaning(&form.formula, EventKey::Id));
        }
        let streaming = form.streaming && self.generation.apis[self.api].streaming;
        let fields = vec![
            formula,
            Field::new("unit", form.unit, Breaks::Always),
            Field::new("uuid", Uuid::from_bytes(counter.uuid.to_be_bytes()), Breaks::Always),
            Field::new("discrete", form.discrete, Breaks::IfLower(form.discrete.into())),
            Field::new("streaming", streaming, Breaks::IfLower(streaming.into())),
            Field::new("group", &form.group, Breaks::Never),
            Field::new("description", &form.description, Breaks::Never),
            Field::list("trend", form.trend.map(Trend::name)),
            self.errata(&counter.errata),
            self.doubts(counter),
        ];
        self.add(Kind::Counter, &counter.name, fields);
        for former_name in &counter.former_names {
            self.add_other_name(Kind::Counter, former_name, &counter.name);
        }
    }

    /// Lists what a counter's errata do not tell of its doubts on this API: the checks that they
    /// answer, and the reasons of those that do not mislead. So one edit is reported once.
    fn doubts(&self, counter: &Counter) -> Field {
        // The texts are joined by semicolons, before which a full stop would read badly.
        let reason = |doubt: &Doubt| doubt.reason.trim_end_matches('.').to_owned();
        let describe = |doubt: &Doubt| match (doubt.check, doubt.misleads) {
            (None, true) => None,
            (None, false) => Some(reason(doubt)),
            (Some(check), true) => Some(format!("answers {check}")),
            (Some(check), false) => Some(format!("answers {check}: {}", reason(doubt))),
        };
        let doubts = self.generation.doubts_about(&counter.name, self.api);
        // Moving an entry within its file changes nothing, so the texts are sorted.
        let texts: BTreeSet<_> = doubts.filter_map(describe).collect();
        Field::list("doubts", texts)
    }

    /// Lists those of a thing's errata that hold on this API.
    fn errata(&self, errata: &[Erratum]) -> Field {
        let holding = errata.iter().filter(|erratum| erratum.holds(self.api, None));
        Field::list("errata", holding.map(|erratum| self.describe_erratum(erratum)))
    }

    fn describe_erratum(&self, Erratum { kind, description, asics, .. }: &Erratum) -> String {
        let names: Vec<_> = asics.iter().map(|&asic| &*self.generation.asics[asic].name).collect();
        let place =
            if names.is_empty() { String::new() } else { format!(" on {}", names.join(", ")) };
        format!("{}{place}: {description}", kind.name())
    }

    /// Turns a formula into the form in which it is compared.
    fn meaning(&self, formula: &Formula, key: EventKey) -> Expr<Unknown> {
        formula.substitute(&mut |symbol| match symbol {
            Symbol::Constant { name, .. } => Expr::leaf(Unknown::scalar(name)),
            Symbol::Duration => Expr::leaf(Unknown::scalar(Symbol::DURATION_NAME)),
            Symbol::Event(read) => Expr::leaf(self.unknown_of(read, key)),
        })
    }

    fn unknown_of(&self, read: &EventRead, key: EventKey) -> Unknown {
        let block = &self.generation.blocks[read.block];
        let event = &block.events[read.event];
        let name = match (key, &event.mode) {
            (EventKey::Name, _) => format!("{}.{}", block.name, read.event_name),
            (EventKey::Id, None) => format!("{}#{}", block.name, event.id),
            (EventKey::Id, Some((mode, _))) => format!("{}#{} {mode}", block.name, event.id),
        };
        let count = match block.limits[self.api] {
            Some(Limits { instances: Instances::Fixed(count), .. }) => Some(count),
            _ => None,
        };
        let instances = match read.select {
            _ if count == Some(1) => 0..1,
            Select::First(end) if Some(end) == count => 0..ALL_INSTANCES,
            select => select.range(ALL_INSTANCES),
        };
        Unknown { name, instances }
    }

    fn add_block(&mut self, block: &Block, limits: &Limits) {
        let instances = match &limits.instances {
            Instances::Fixed(count) => {
                Field::new("instances", count, Breaks::IfLower((*count).into()))
            }
            Instances::Formula(formula) => {
                Field::new("instances", formula.resolved(), Breaks::Never)
            }
        };
        let fields = vec![
            instances,
            Field::list("present", limits.present.as_ref().map(Formula::resolved)),
            Field::list("working", limits.working.as_ref().map(Formula::resolved)),
            Field::new("slots", limits.slots, Breaks::Never),
            Field::new("streaming slots", limits.streaming_slots, Breaks::Never),
            Field::new("partial", limits.partial, Breaks::Never),
            Field::new("isolated", block.isolated, Breaks::Never),
        ];
        self.add(Kind::Block, &block.name, fields);
    }

    fn add_events(&mut self, block: &Block) {
        for (position, (event_name, event)) in block.events.iter().enumerate() {
            let fields = vec![
                events::id_of_declared(self.generation, block, position),
                Field::new("rollup", event.rollup.name(), Breaks::Never),
                Field::new("signed delta", event.signed_delta, Breaks::Never),
                Field::new("pass group", &event.pass_group, Breaks::Never),
                self.errata(&event.errata),
                Field::list(MEANING, &event.meaning),
            ];
            let name = format!("{}.{event_name}", block.name);
            self.add(Kind::Event, &name, fields);
            for alias in &event.aliases {
                self.add_other_name(Kind::Event, &format!("{}.{alias}", block.name), &name);
            }
        }
    }
}
