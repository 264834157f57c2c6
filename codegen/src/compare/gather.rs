//! Gathers the facts of one side from the model.

use std::collections::{BTreeSet, HashSet};
use std::hash::Hash;
use std::ops::Range;

use gpu_counters::__private::limits;
use gpu_counters::{Device, Level, Trend, Uuid};
use indexmap::IndexMap;

use super::facts::{Breaks, Facts, Field, Kind, MEANING, Thing, Version};
use super::{aliases, constants, events, registers, sets};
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

/// Gathers the facts of every vendor, constant, device and alias, and of each generation that is not
/// `skipped`.
pub(super) fn all(
    definitions: &Definitions,
    skipped: &HashSet<&str>,
    only_api: Option<&str>,
) -> Facts {
    let (mut facts, model) = (Facts::default(), definitions.model());
    for vendor in &model.vendors {
        let name = vendor.name.clone();
        let thing = Thing { generation: None, api: None, kind: Kind::Vendor, name };
        // The default features lack the generations of an optional vendor.
        let breaks = Breaks::IfHigher(vendor.optional.into());
        facts.add(thing, vec![Field::new("optional", vendor.optional, breaks)]);
    }
    for generation in &model.generations {
        if skipped.contains(&*generation.name) {
            continue;
        }
        add_generation(&mut facts, model, generation, Some(&generation.name), only_api);
        events::add_lists(&mut facts, generation, only_api);
        let of_all_blocks = generation.full_list.as_ref().and_then(|list| list.registers.as_ref());
        if let Some(registers) = of_all_blocks.or(generation.registers.as_ref()) {
            add_registers(&mut facts, model, registers, Some(&generation.name));
        }
    }
    constants::add_all(&mut facts, model);
    aliases::add_all(&mut facts, model);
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
    for (position, name) in generation.offered_apis().into_iter().enumerate() {
        if only_api.is_some_and(|only| only != name) {
            continue;
        }
        let api_thing = Thing {
            generation: label.cloned(),
            api: Some(name.to_owned()),
            kind: Kind::Api,
            name: name.to_owned(),
        };
        let columns = match generation.sets {
            Some(_) => 0..generation.apis.len(),
            None => position..position + 1,
        };
        let table = Table { model, generation, columns, api_thing };
        table.add_all(facts);
    }
}

fn add_registers(facts: &mut Facts, model: &Model, registers: &Registers, label: Option<&String>) {
    for (name, fields) in registers::things(model, registers) {
        let thing = Thing { generation: label.cloned(), api: None, kind: Kind::Registers, name };
        // Of two alternatives with one condition, only the first is ever used.
        facts.add(thing, fields);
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
    // The id is written as `--device` takes it.
    let id = match device.generation().platform_vendor() {
        Some(vendor) => format!("{vendor}:{:x}", device.id().platform_id()),
        None => device.id().to_string(),
    };
    // Two entries may have one id under different masks.
    let name = match device.id_mask() {
        u64::MAX => id,
        mask => format!("{id}/{mask:x}"),
    };
    let thing = Thing { generation: None, api: None, kind: Kind::Device, name };
    facts.add(thing, fields);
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

/// One generation and API.
struct Table<'a> {
    model: &'a Model,
    generation: &'a Generation,
    /// The entries of the generation's `apis` that make up this API: itself, or all its metric sets.
    columns: Range<usize>,
    api_thing: Thing,
}

impl Table<'_> {
    fn add_all(&self, facts: &mut Facts) {
        self.add_api(facts);
        sets::add_all(facts, self.generation, &self.api_thing);
        for counter in &self.generation.counters {
            self.add_counter(facts, counter);
        }
        // Two generations are compared without their full lists.
        let blocks = match self.api_thing.generation {
            Some(_) => self.generation.all_blocks(),
            None => &self.generation.blocks,
        };
        for (index, block) in blocks.iter().enumerate() {
            let is_shown = self.add_block(facts, block);
            // A stage filter has the events of its block, and they are listed only there.
            if is_shown && block.base == index {
                self.add_events(facts, block);
            }
        }
    }

    /// Adds a thing with a version for each distinct key, so that the metric sets in which it is
    /// the same share one. A column without a key lacks the thing. Tells whether any column has it.
    fn add<Key: Eq + Hash>(
        &self,
        facts: &mut Facts,
        thing: Thing,
        key_in: impl Fn(usize) -> Option<Key>,
        fields_in: impl Fn(usize) -> Option<Vec<Field>>,
    ) -> bool {
        let mut columns_by_key: IndexMap<Key, Vec<usize>> = IndexMap::new();
        for column in self.columns.clone() {
            if let Some(key) = key_in(column) {
                columns_by_key.entry(key).or_default().push(column);
            }
        }
        let version_in = |columns: &Vec<usize>| {
            Some(Version { sets: self.set_names(columns), fields: fields_in(columns[0])? })
        };
        let versions = Vec::from_iter(columns_by_key.values().filter_map(version_in));
        let is_there = !versions.is_empty();
        if is_there {
            facts.things.insert(thing, versions);
        }
        is_there
    }

    fn set_names(&self, columns: &[usize]) -> Vec<String> {
        let sets = columns.iter().filter(|_| self.generation.sets.is_some());
        sets.map(|&set| self.generation.apis[set].name.clone()).collect()
    }

    fn add_other_name(&self, facts: &mut Facts, kind: Kind, other_name: &str, name: &str) {
        facts.other_names.insert(self.api_thing.sibling(kind, other_name), name.to_owned());
    }

    fn add_api(&self, facts: &mut Facts) {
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
        facts.add(self.api_thing.clone(), fields);
    }

    fn add_counter(&self, facts: &mut Facts, counter: &Counter) {
        let key_in = |column| {
            let form = counter.forms.iter().position(|form| form.apis.contains(&column))?;
            let can_stream = self.generation.apis[column].streaming;
            let errata = self.errata(&counter.errata, column);
            Some((form, can_stream, errata, self.doubts(counter, column)))
        };
        let fields_in = |column| Some(self.counter_fields(counter, counter.form(column)?, column));
        let thing = self.api_thing.sibling(Kind::Counter, &counter.name);
        if self.add(facts, thing, key_in, fields_in) {
            for former_name in &counter.former_names {
                self.add_other_name(facts, Kind::Counter, former_name, &counter.name);
            }
        }
    }

    fn counter_fields(&self, counter: &Counter, form: &Form, column: usize) -> Vec<Field> {
        let mut formula = Field::new("formula", form.formula.resolved(), Breaks::Never);
        formula.meanings.push(self.meaning(&form.formula, EventKey::Name, column));
        // Within one generation an id selects the same thing, whatever its event is called. In a
        // metric set no id selects anything: a report's layout finds an event by its name.
        if self.api_thing.generation.is_some() && self.generation.sets.is_none() {
            formula.meanings.push(self.meaning(&form.formula, EventKey::Id, column));
        }
        let condition = match &counter.condition {
            Some(condition) => Field::new("condition", condition.resolved(), Breaks::IfNew),
            None => Field::new("condition", "none", Breaks::Never),
        };
        let streaming = form.streaming && self.generation.apis[column].streaming;
        vec![
            formula,
            condition,
            Field::new("unit", form.unit, Breaks::Always),
            Field::new("uuid", Uuid::from_bytes(counter.uuid.to_be_bytes()), Breaks::Always),
            Field::new("discrete", form.discrete, Breaks::IfLower(form.discrete.into())),
            Field::new("streaming", streaming, Breaks::IfLower(streaming.into())),
            Field::new("group", &form.group, Breaks::Never),
            Field::new("description", &form.description, Breaks::Never),
            Field::list("trend", form.trend.map(Trend::name)),
            Field::list("title", &form.title),
            Field::list("level", form.level.map(Level::name)),
            Field::list("errata", self.errata(&counter.errata, column)),
            Field::list("doubts", self.doubts(counter, column)),
        ]
    }

    /// Lists what a counter's errata do not tell of its doubts in a column: the checks that they
    /// answer, and the reasons of those that do not mislead. So one edit is reported once.
    fn doubts(&self, counter: &Counter, column: usize) -> BTreeSet<String> {
        // The texts are joined by semicolons, before which a full stop would read badly.
        let reason = |doubt: &Doubt| doubt.reason.trim_end_matches('.').to_owned();
        let describe = |doubt: &Doubt| match (doubt.check, doubt.misleads) {
            (None, true) => None,
            (None, false) => Some(reason(doubt)),
            (Some(check), true) => Some(format!("answers {check}")),
            (Some(check), false) => Some(format!("answers {check}: {}", reason(doubt))),
        };
        // Moving an entry within its file changes nothing, so the texts are sorted.
        self.generation.doubts_about(&counter.name, column).filter_map(describe).collect()
    }

    /// Lists those of a thing's errata that hold in a column.
    fn errata(&self, errata: &[Erratum], column: usize) -> Vec<String> {
        let holding = errata.iter().filter(|erratum| erratum.holds(column, None));
        holding.map(|erratum| self.describe_erratum(erratum)).collect()
    }

    fn describe_erratum(&self, erratum: &Erratum) -> String {
        let Erratum { kind, description, asics, condition, .. } = erratum;
        let names: Vec<_> = asics.iter().map(|&asic| &*self.generation.asics[asic].name).collect();
        let place =
            if names.is_empty() { String::new() } else { format!(" on {}", names.join(", ")) };
        let condition = condition.as_ref().map(|formula| format!(" when {}", formula.resolved()));
        format!("{}{place}{}: {description}", kind.name(), condition.unwrap_or_default())
    }

    /// Turns a formula into the form in which it is compared.
    fn meaning(&self, formula: &Formula, key: EventKey, column: usize) -> Expr<Unknown> {
        formula.substitute(&mut |symbol| match symbol {
            Symbol::Constant { name, .. } => Expr::leaf(Unknown::scalar(name)),
            Symbol::Duration => Expr::leaf(Unknown::scalar(Symbol::DURATION_NAME)),
            Symbol::Event(read) => Expr::leaf(self.unknown_of(read, key, column)),
        })
    }

    fn unknown_of(&self, read: &EventRead, key: EventKey, column: usize) -> Unknown {
        let block = &self.generation.blocks[read.block];
        let event = &block.events[read.event];
        let name = match (key, &event.mode) {
            (EventKey::Name, _) => format!("{}.{}", block.name, read.event_name),
            (EventKey::Id, None) => format!("{}#{}", block.name, event.id),
            (EventKey::Id, Some((mode, _))) => format!("{}#{} {mode}", block.name, event.id),
        };
        let count = match block.limits[column] {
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

    /// Adds a block, and tells whether the API shows it.
    fn add_block(&self, facts: &mut Facts, block: &Block) -> bool {
        let fields_in = |column: usize| Some(block_fields(block, block.limits[column].as_ref()?));
        let thing = self.api_thing.sibling(Kind::Block, &block.name);
        // Blocks are few, so each set gets a version of its own.
        self.add(facts, thing, Some, fields_in)
    }

    fn add_events(&self, facts: &mut Facts, block: &Block) {
        for (position, (event_name, event)) in block.events.iter().enumerate() {
            let errata_in = |column| Some(self.errata(&event.errata, column));
            let fields_in = |column| {
                Some(vec![
                    events::id_of_declared(self.generation, block, position),
                    Field::new("rollup", event.rollup.name(), Breaks::Never),
                    Field::new("signed delta", event.signed_delta, Breaks::Never),
                    Field::new("pass group", &event.pass_group, Breaks::Never),
                    Field::list("errata", errata_in(column)?),
                    Field::list(MEANING, &event.meaning),
                ])
            };
            let name = format!("{}.{event_name}", block.name);
            self.add(facts, self.api_thing.sibling(Kind::Event, &name), errata_in, fields_in);
            for alias in &event.aliases {
                self.add_other_name(facts, Kind::Event, &format!("{}.{alias}", block.name), &name);
            }
        }
    }
}

fn block_fields(block: &Block, limits: &Limits) -> Vec<Field> {
    let instances = match &limits.instances {
        Instances::Fixed(count) => Field::new("instances", count, Breaks::IfLower((*count).into())),
        Instances::Formula(formula) => Field::new("instances", formula.resolved(), Breaks::Never),
    };
    vec![
        instances,
        Field::list("present", limits.present.as_ref().map(Formula::resolved)),
        Field::list("working", limits.working.as_ref().map(Formula::resolved)),
        Field::new("slots", limits.slots, Breaks::Never),
        Field::new("streaming slots", limits.streaming_slots, Breaks::Never),
        Field::new("partial", limits.partial, Breaks::Never),
        Field::new("isolated", block.isolated, Breaks::Never),
    ]
}
