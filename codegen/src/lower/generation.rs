//! The rows of one generation.

use gpu_counters::__private::{
    ApiRow, BlockRow, CounterRow, DeviceRow, EventRow, InstanceCount, Limits, NONE,
};

use super::{Entry, Program, names};
use crate::model::{self, Instances};

/// The runtime's `GenerationTables`, owned.
#[derive(Default)]
pub(crate) struct Generation {
    pub name: String,
    pub title: String,
    pub vendor: u32,
    pub patterns: [Vec<u8>; 2],
    pub staged_event_limit: u16,
    pub apis: Vec<Entry<ApiRow, 1>>,
    pub blocks: Vec<Entry<BlockRow, 2>>,
    pub limits: Vec<Limits>,
    pub events: Vec<Entry<EventRow, 4>>,
    pub counters: Vec<Entry<CounterRow, 6>>,
    pub former_names: Vec<Entry<u16, 1>>,
    pub variants: Vec<Entry<(), 1>>,
    pub variant_ids: Vec<(u16, u16, u32)>,
    pub formulas: Vec<Entry<(), 2>>,
    pub derived_constants: Vec<(u16, u16)>,
    pub asics: Vec<Entry<u16, 1>>,
    pub asic_constants: Vec<(u16, u16, u64)>,
    pub devices: Vec<Entry<DeviceRow, 3>>,
    pub name_index: Vec<u8>,
    pub registers: Option<super::registers::Rows>,
}

fn index(at: Option<usize>) -> u16 {
    at.map_or(NONE, |at| at as u16)
}

pub(super) fn lower(source: &model::Generation) -> Generation {
    let api = |it: &model::Api| Entry::texts([&it.name], ApiRow { streaming: it.streaming });
    let mut rows = Generation {
        name: source.name.clone(),
        title: source.title.clone(),
        vendor: source.vendor,
        patterns: source.patterns.clone(),
        staged_event_limit: index(source.staged_event_limit),
        apis: source.apis.iter().map(api).collect(),
        name_index: names::index(source),
        registers: source.registers.as_ref().map(super::registers::lower),
        ..Generation::default()
    };
    for (constant, formula) in &source.topology {
        let formula = rows.formula(&Program::compile(formula));
        rows.derived_constants.push((*constant as u16, formula));
    }
    source.blocks.iter().for_each(|block| rows.add_block(block));
    source.counters.iter().for_each(|counter| rows.add_counter(counter));
    source.variants.iter().for_each(|variant| rows.add_variant(variant));
    source.asics.iter().for_each(|asic| rows.add_asic(asic));
    rows
}

impl Generation {
    fn formula(&mut self, program: &Program) -> u16 {
        let [_, operations, numbers] = program.encode();
        let entry = Entry::new([&operations, &numbers], ());
        let known = self.formulas.iter().position(|other| other.parts == entry.parts);
        index(known.or_else(|| {
            self.formulas.push(entry);
            Some(self.formulas.len() - 1)
        }))
    }

    fn add_block(&mut self, block: &model::Block) {
        // A stage filter shares the events of its block, which came before it.
        let shared = self.blocks.get(block.base).map(|base| base.fields.first_event);
        let first_event = shared.unwrap_or(self.events.len() as u16);
        if shared.is_none() {
            self.add_events(block);
        }
        let listed_events = block.events.len() as u16;
        let row = BlockRow {
            base: block.base as u8,
            isolated: block.isolated,
            first_event,
            listed_events,
        };
        self.blocks
            .push(Entry::texts([&block.name, block.stage.as_deref().unwrap_or_default()], row));
        for limits in &block.limits {
            let limits = limits.as_ref().map_or(Limits::HIDDEN, |it| Limits {
                instances: match &it.instances {
                    Instances::Fixed(count) => InstanceCount::Fixed(*count as u16),
                    Instances::Formula(it) => {
                        InstanceCount::Formula(self.formula(&Program::compile(it)))
                    }
                },
                slots: it.slots,
                streaming_slots: it.streaming_slots,
                partial: it.partial,
            });
            self.limits.push(limits);
        }
    }

    fn add_events(&mut self, block: &model::Block) {
        let row = |event: &model::Event, same_as| EventRow {
            id: event.id,
            same_as: index(same_as),
            pair: event.mode.as_ref().map_or([NONE; 2], |(_, pair)| pair.map(|at| at as u16)),
            rollup: event.rollup,
            signed_delta: event.signed_delta,
        };
        for (name, event) in &*block.events {
            let mode = event.mode.as_ref().map_or("", |(mode, _)| mode);
            let parts = [name, &event.description, &event.pass_group, mode];
            self.events.push(Entry::texts(parts, row(event, event.same_as)));
        }
        for (at, event) in block.events.values().enumerate() {
            let alias = |name: &String| {
                Entry::texts([name, "", "", ""], row(event, event.same_as.or(Some(at))))
            };
            self.events.extend(event.aliases.iter().map(alias));
        }
    }

    fn add_counter(&mut self, counter: &model::Counter) {
        for form in &counter.forms {
            let at = self.counters.len() as u16;
            self.former_names
                .extend(counter.former_names.iter().map(|name| Entry::texts([name], at)));
            let row = CounterRow {
                uuid: counter.uuid.to_be_bytes(),
                apis: form.apis.iter().map(|api| 1 << api).sum(),
                unit: form.unit,
                discrete: form.discrete,
                streaming: form.streaming,
            };
            let [name, description, group] =
                [&counter.name, &form.description, &form.group].map(String::as_bytes);
            let [inputs, operations, numbers] = Program::compile(&form.formula).encode();
            let entry = Entry::new([name, description, group, &inputs, &operations, &numbers], row);
            self.counters.push(Entry { note: form.written.expr.to_string(), ..entry });
        }
    }

    fn add_variant(&mut self, variant: &model::Variant) {
        for &(block, event, id) in &variant.ids {
            let row = self.blocks[block].fields.first_event + event as u16;
            self.variant_ids.push((self.variants.len() as u16, row, id));
        }
        self.variants.push(Entry::texts([&variant.name], ()));
    }

    fn add_asic(&mut self, asic: &model::Asic) {
        let at = self.asics.len() as u16;
        self.asics.push(Entry::texts([&asic.name], asic.variant as u16));
        self.asic_constants
            .extend(asic.topology.iter().map(|&(constant, value)| (at, constant as u16, value)));
        for device in &asic.devices {
            let parts = [device.name.as_bytes(), device.chip.as_bytes(), &device.revisions];
            self.devices.push(Entry::new(parts, DeviceRow { id: device.id as u32, asic: at }));
        }
    }
}
