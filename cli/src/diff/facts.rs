//! One side of a comparison, as a flat list of things and what is true of each.

use gpu_counters::Device;
use gpu_counters_codegen::Definitions;
use gpu_counters_codegen::model::{Block, Counter, Form, Generation, Instances, Limits, Model};
use indexmap::IndexMap;

use super::meaning::Meaning;

/// What a driver can ask for.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Thing {
    /// `None` where two generations are compared, and for a device.
    pub generation: Option<String>,
    pub api: Option<String>,
    pub kind: &'static str,
    pub name: String,
}

/// Which changes of a field would break a driver.
#[derive(Clone, Copy)]
pub enum Breaks {
    Never,
    Always,
    /// Where the number falls.
    Falling(u32),
}

pub struct Field {
    pub name: &'static str,
    pub text: String,
    /// Two fields are the same where they agree in one of these.
    pub meanings: Vec<String>,
    pub breaks: Breaks,
}

fn field(name: &'static str, value: impl ToString, breaks: Breaks) -> Field {
    Field { name, text: value.to_string(), meanings: vec![value.to_string()], breaks }
}

#[derive(Default)]
pub struct Facts {
    pub things: IndexMap<Thing, Vec<Field>>,
    /// A former name or an alias, and the name that it leads to.
    pub other_names: IndexMap<Thing, String>,
}

impl Facts {
    pub fn of_generation(model: &Model, name: &str, api: Option<&str>) -> Self {
        let mut facts = Self::default();
        model
            .generation(name)
            .into_iter()
            .for_each(|it| facts.add_generation(model, it, None, api));
        facts
    }

    pub fn of_set(definitions: &Definitions, api: Option<&str>) -> Self {
        let (mut facts, model) = (Self::default(), definitions.model());
        for generation in &model.generations {
            facts.add_generation(model, generation, Some(&generation.name), api);
        }
        for device in definitions.leak_catalog().devices() {
            facts.add_device(device, model);
        }
        facts
    }

    fn add_generation(
        &mut self,
        model: &Model,
        generation: &Generation,
        label: Option<&String>,
        only: Option<&str>,
    ) {
        let apis = generation.apis.iter().enumerate();
        for (api, offered) in apis.filter(|(_, it)| only.is_none_or(|only| it.name == only)) {
            let table = Thing {
                generation: label.cloned(),
                api: Some(offered.name.clone()),
                kind: "API",
                name: offered.name.clone(),
            };
            let mut side = Table { facts: self, model, generation, api, table };
            side.add_api(&offered.name);
            for counter in &generation.counters {
                counter.form(api).into_iter().for_each(|form| side.add_counter(counter, form));
            }
            for (index, block) in generation.blocks.iter().enumerate() {
                block.limits[api].iter().for_each(|limits| side.add_block(index, block, limits));
            }
        }
    }

    fn add_device(&mut self, device: Device, model: &Model) {
        let variant = model.generation(device.generation().name()).and_then(|generation| {
            let asic = generation.asics.iter().find(|asic| asic.name == device.asic())?;
            Some(generation.variants[asic.variant].name.as_str())
        });
        let topology: Vec<_> =
            device.constants().map(|(name, value)| format!("{name}={value}")).collect();
        let fields = vec![
            field("generation", device.generation().name(), Breaks::Always),
            field("name", device.name(), Breaks::Never),
            field("variant", variant.unwrap_or_default(), Breaks::Never),
            field("topology", topology.join(" "), Breaks::Never),
        ];
        self.things.insert(
            Thing { generation: None, api: None, kind: "device", name: device.id().to_string() },
            fields,
        );
    }
}

/// One generation and API, while its things are added.
struct Table<'a> {
    facts: &'a mut Facts,
    model: &'a Model,
    generation: &'a Generation,
    api: usize,
    table: Thing,
}

impl Table<'_> {
    fn thing(&self, kind: &'static str, name: &str) -> Thing {
        Thing { kind, name: name.to_owned(), ..self.table.clone() }
    }

    fn add(&mut self, kind: &'static str, name: &str, fields: Vec<Field>) {
        self.facts.things.insert(self.thing(kind, name), fields);
    }

    fn add_api(&mut self, name: &str) {
        let limit = self.generation.staged_event_limit.map(|at| &*self.model.constants[at].name);
        let fields = vec![
            field("hardware names", self.generation.hardware_names().join(" "), Breaks::Always),
            field("staged event limit", limit.unwrap_or("none"), Breaks::Never),
        ];
        self.add("API", name, fields);
    }

    fn add_counter(&mut self, counter: &Counter, form: &Form) {
        let root = &form.formula.root;
        let meaning = |by_id| {
            Meaning { model: self.model, generation: self.generation, api: self.api, by_id }
                .of(root)
        };
        // Within one generation an event is its id, whatever it is called.
        let by_id = self.table.generation.is_some().then(|| meaning(true));
        let formula = Field {
            meanings: [meaning(false)].into_iter().chain(by_id).collect(),
            ..field("formula", root.resolved(self.model, self.generation), Breaks::Never)
        };
        let streaming = form.streaming && self.generation.apis[self.api].streaming;
        let fields = vec![
            formula,
            field("unit", form.unit, Breaks::Always),
            field(
                "uuid",
                gpu_counters::Uuid::from_bytes(counter.uuid.to_be_bytes()),
                Breaks::Always,
            ),
            field("discrete", form.discrete, Breaks::Falling(form.discrete.into())),
            field("streaming", streaming, Breaks::Falling(streaming.into())),
            field("group", &form.group, Breaks::Never),
            field("description", &form.description, Breaks::Never),
        ];
        self.add("counter", &counter.name, fields);
        for former in &counter.former_names {
            self.facts.other_names.insert(self.thing("counter", former), counter.name.clone());
        }
    }

    fn add_block(&mut self, index: usize, block: &Block, limits: &Limits) {
        let instances = match &limits.instances {
            Instances::Fixed(count) => field("instances", count, Breaks::Falling(*count)),
            Instances::Formula(it) => {
                field("instances", it.root.resolved(self.model, self.generation), Breaks::Never)
            }
        };
        let fields = vec![
            instances,
            field("slots", limits.slots, Breaks::Never),
            field("streaming slots", limits.streaming_slots, Breaks::Never),
            field("partial", limits.partial, Breaks::Never),
            field("isolated", block.isolated, Breaks::Never),
        ];
        self.add("block", &block.name, fields);
        // A stage filter has the events of its block.
        for (at, (name, event)) in block.events.iter().enumerate().filter(|_| block.base == index) {
            let variants = self.generation.variants.iter().flat_map(|variant| {
                let ids = variant.ids.iter().filter(move |it| (it.0, it.1) == (index, at));
                ids.map(move |it| format!(", {} on {}", it.2, variant.name))
            });
            let mode = event.mode.iter().map(|(mode, [_, next])| {
                format!(" under {mode} ({} in the next slot)", block.events[*next].id)
            });
            let id: String =
                [event.id.to_string()].into_iter().chain(mode).chain(variants).collect();
            let fields = vec![
                field("id", id, Breaks::Never),
                field("rollup", event.rollup.name(), Breaks::Never),
                field("signed delta", event.signed_delta, Breaks::Never),
                field("pass group", &event.pass_group, Breaks::Never),
            ];
            let name = format!("{}.{name}", block.name);
            self.add("event", &name, fields);
            for alias in &event.aliases {
                let alias = self.thing("event", &format!("{}.{alias}", block.name));
                self.facts.other_names.insert(alias, name.clone());
            }
        }
    }
}
