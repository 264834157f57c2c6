//! The tables of one generation.

use gpu_counters::__private::program::{self, InputRow, Op};
use gpu_counters::__private::{
    ApiRow, AsicRow, BlockRow, ConstantRow, CounterRow, DeviceRow, ErratumRow, GenerationTables,
    InstanceCount, Limits, NONE, PlainRow, Table,
};

use super::events::{self, Keys, unfiltered_blocks};
use super::formulas::Formulas;
use super::leak::{leak, leak_one, leak_text};
use super::pack::{Entry, table, tagged_table};
use super::program::Program;
use super::registers;
use crate::model::{
    self, Api, Asic, Block, Counter, Erratum, Form, FullList, Generation, Instances,
};

/// How much of a generation gets tables.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Extent<'a> {
    Whole,
    /// Only these counters, and no full list of events.
    Only(&'a [&'a str]),
}

pub(super) fn lower(
    source: &Generation,
    constants: &'static Table<ConstantRow>,
    extent: Extent,
) -> &'static GenerationTables {
    let compiled = compile_counters(source, extent);
    let inputs = compiled.iter().flat_map(|row| &row.program.inputs);
    let keys = Keys::assign(source, inputs.map(|input| (input.block.into(), input.event.into())));
    let (events, event_index) = events::lower(source, &keys);

    let mut formulas = Formulas::default();
    let derived = source.topology.iter();
    let derived_constants =
        leak(derived.map(|(constant, formula)| (*constant as u16, formulas.add(formula))));
    let stated_limits = source.blocks.iter().flat_map(|block| &block.limits);
    let limits = leak(stated_limits.map(|stated| limits(stated.as_ref(), &mut formulas)));
    let registers = source.registers.as_ref().map(|facts| registers::lower(facts, &mut formulas));

    let [single_pattern, multiple_pattern] = source.patterns.clone().map(leak);
    let mut tables = GenerationTables {
        name: leak_text(&source.name),
        title: leak_text(&source.title),
        vendor: source.vendor,
        collection: source.collection,
        constants,
        single_pattern,
        multiple_pattern,
        staged_event_limit: source.staged_event_limit.map_or(NONE, |constant| constant as u16),
        apis: table(source.apis.iter().map(api)),
        blocks: table(source.all_blocks().iter().enumerate().map(block)),
        limits,
        events,
        event_index,
        event_lists: &[],
        counters: tagged_table(compiled.iter().map(|row| row.entry(&keys)).collect()),
        former_names: table(source.counters.iter().flat_map(former_names)),
        errata: table(errata(source)),
        variants: table(
            source.variants.iter().map(|variant| Entry::new(&variant.name, PlainRow {})),
        ),
        formulas: formulas.clone().pack(),
        derived_constants,
        asics: table(source.asics.iter().map(asic)),
        devices: table(source.asics.iter().zip(0..).flat_map(devices)),
        registers,
        with_all_events: None,
    };
    let full_list = source.full_list.as_ref().filter(|_| extent == Extent::Whole);
    tables.with_all_events = full_list.map(|list| with_all_events(&tables, list, formulas));
    leak_one(tables)
}

/// Builds the tables that show the full list. They share with `plain` all that the list leaves alone.
fn with_all_events(
    plain: &GenerationTables,
    list: &FullList,
    mut formulas: Formulas,
) -> &'static GenerationTables {
    let stated_limits = list.blocks.iter().flat_map(|block| &block.limits);
    let limits = leak(stated_limits.map(|stated| limits(stated.as_ref(), &mut formulas)));
    let registers = list.registers.as_ref().map(|facts| registers::lower(facts, &mut formulas));
    let blocks = list.blocks.iter().zip(&list.events);
    let event_lists = leak(blocks.map(|(block, listed)| events::lower_list(block, listed)));
    let formulas = formulas.pack();
    leak_one(GenerationTables { limits, event_lists, formulas, registers, ..*plain })
}

fn api(source: &Api) -> Entry<'_, ApiRow> {
    Entry::new(&source.name, ApiRow { streaming: source.streaming })
}

fn api_bits(apis: &[usize]) -> u16 {
    apis.iter().map(|api| 1 << api).sum()
}

fn block((index, source): (usize, &Block)) -> Entry<'_, BlockRow> {
    let aliases: usize = source.events.values().map(|event| event.aliases.len()).sum();
    let fields = BlockRow {
        after_base: (index - source.base) as u8,
        isolated: source.isolated,
        events: source.events.len() as u16,
        aliases: aliases as u16,
    };
    Entry::new(&source.name, fields).detail(source.stage.clone().unwrap_or_default())
}

fn limits(stated: Option<&model::Limits>, formulas: &mut Formulas) -> Limits {
    let Some(stated) = stated else { return Limits::BLANK };
    let model::Limits { slots, streaming_slots, partial, .. } = *stated;
    let instances = match &stated.instances {
        Instances::Fixed(count) => InstanceCount::Fixed(*count as u16),
        Instances::Formula(formula) => InstanceCount::Formula(formulas.add(formula)),
    };
    let [present, working] = [&stated.present, &stated.working]
        .map(|formula| formula.as_ref().map_or(NONE, |formula| formulas.add(formula)));
    Limits { instances, present, working, slots, streaming_slots, partial }
}

/// What becomes one row of the table of counters.
struct CompiledForm<'a> {
    counter: &'a Counter,
    form: &'a Form,
    program: Program,
}

fn compile_counters<'a>(source: &'a Generation, extent: Extent) -> Vec<CompiledForm<'a>> {
    let mut compiled = Vec::new();
    for counter in &source.counters {
        if matches!(extent, Extent::Only(names) if !names.contains(&counter.name.as_str())) {
            continue;
        }
        for form in &counter.forms {
            compiled.push(CompiledForm { counter, form, program: Program::compile(&form.formula) });
        }
    }
    compiled
}

impl<'a> CompiledForm<'a> {
    fn entry(&self, keys: &Keys) -> Entry<'a, CounterRow> {
        let Self { counter, form, program: Program { inputs, numbers, operations } } = self;
        let fields = CounterRow {
            uuid: [(counter.uuid >> 64) as u64, counter.uuid as u64],
            apis: api_bits(&form.apis),
            unit: form.unit,
            trend: form.trend,
            discrete: form.discrete,
            streaming: form.streaming,
            needs_duration: operations.iter().any(|operation| matches!(operation, Op::Duration)),
        };
        let key_of = |input: InputRow| keys.of(input.block.into(), input.event.into());
        Entry::new(&counter.name, fields)
            .detail(&form.group)
            .description(&form.description)
            .words(program::encode(inputs, numbers, operations, key_of))
    }
}

fn former_names(counter: &Counter) -> impl Iterator<Item = Entry<'_, PlainRow>> {
    counter.former_names.iter().map(|name| Entry::new(name, PlainRow {}).detail(&counter.name))
}

fn errata(source: &Generation) -> Vec<Entry<'_, ErratumRow>> {
    let mut entries = Vec::new();
    for counter in &source.counters {
        entries.extend(counter.errata.iter().map(|stated| erratum(None, &counter.name, stated)));
    }
    for (index, block) in unfiltered_blocks(source) {
        for (name, event) in block.events.iter() {
            let block = Some(index as u8);
            entries.extend(event.errata.iter().map(|stated| erratum(block, name, stated)));
        }
    }
    entries
}

fn erratum<'a>(block: Option<u8>, name: &'a str, source: &Erratum) -> Entry<'a, ErratumRow> {
    let fields = ErratumRow { block, kind: source.kind, apis: api_bits(&source.apis) };
    let asics = source.asics.iter().map(|&asic| asic as u32);
    Entry::new(name, fields).detail(&source.description).words(asics)
}

fn asic(source: &Asic) -> Entry<'_, AsicRow> {
    let words =
        |&(constant, value): &(usize, u64)| [constant as u32, value as u32, (value >> 32) as u32];
    let fields = AsicRow { variant: source.variant as u16 };
    Entry::new(&source.name, fields)
        .detail(source.unsupported.clone().unwrap_or_default())
        .words(source.topology.iter().flat_map(words))
}

fn devices((source, asic): (&Asic, u16)) -> impl Iterator<Item = Entry<'_, DeviceRow>> {
    source.devices.iter().map(move |device| {
        let fields = DeviceRow { id: device.id, mask: device.mask, asic };
        let revisions = device.revisions.iter().copied().map(u32::from);
        Entry::new(&device.name, fields).detail(&device.chip).words(revisions)
    })
}
