//! The tables of one generation.

use gpu_counters::__private::{
    ApiRow, AsicRow, BlockRow, ConstantRow, DeviceRow, ErratumRow, GenerationTables, InstanceCount,
    Limits, NONE, PlainRow, Table,
};

use super::conditions::Conditions;
use super::counters::{self, Compiled, CounterTables, api_bits};
use super::events::{self, Keys, unfiltered_blocks};
use super::formulas::Formulas;
use super::leak::{leak, leak_one, leak_text};
use super::pack::{Entry, table};
use super::registers;
use crate::model::{self, Asic, Block, Counter, Erratum, FullList, Generation, Instances};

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
    let is_wanted = |counter: &&Counter| match extent {
        Extent::Whole => true,
        Extent::Only(names) => names.contains(&counter.name.as_str()),
    };
    let compiled = counters::compile(source.counters.iter().filter(is_wanted));
    let inputs = compiled.iter().flat_map(Compiled::inputs);
    let keys = Keys::assign(source, inputs.map(|input| (input.block.into(), input.event.into())));
    let (events, event_index) = events::lower(source, &keys);

    let mut formulas = Formulas::default();
    let derived = source.topology.iter();
    let derived_constants =
        leak(derived.map(|(constant, formula)| (*constant as u16, formulas.add(formula))));
    let stated_limits = limits_by_api(source, &source.blocks);
    let limits = leak(stated_limits.map(|stated| limits(stated.as_ref(), &mut formulas)));
    let registers = source.registers.as_ref().map(|facts| registers::lower(facts, &mut formulas));
    let conditions = Conditions::of(source);
    let condition_formulas = conditions.lower(&mut formulas);
    let CounterTables { counters, labels, sets } =
        counters::lower(source, &compiled, &keys, &conditions, &mut formulas);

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
        apis: table(apis(source)),
        blocks: table(source.all_blocks().iter().enumerate().map(block)),
        limits,
        events,
        event_index,
        event_lists: &[],
        counters,
        former_names: table(source.counters.iter().flat_map(former_names)),
        labels,
        errata: table(errata(source, &conditions)),
        variants: table(
            source.variants.iter().map(|variant| Entry::new(&variant.name, PlainRow {})),
        ),
        formulas: formulas.clone().pack(),
        derived_constants,
        conditions: condition_formulas,
        sets,
        asics: table(source.asics.iter().map(asic)),
        devices: table(source.asics.iter().zip(0..).flat_map(devices)),
        registers,
        with_all_events: None,
    };
    let full_list = source.full_list.as_ref().filter(|_| extent == Extent::Whole);
    tables.with_all_events = full_list.map(|list| with_all_events(source, &tables, list, formulas));
    leak_one(tables)
}

/// Builds the tables that show the full list. They share with `plain` all that the list leaves alone.
fn with_all_events(
    source: &Generation,
    plain: &GenerationTables,
    list: &FullList,
    mut formulas: Formulas,
) -> &'static GenerationTables {
    let stated_limits = limits_by_api(source, &list.blocks);
    let limits = leak(stated_limits.map(|stated| limits(stated.as_ref(), &mut formulas)));
    let registers = list.registers.as_ref().map(|facts| registers::lower(facts, &mut formulas));
    let blocks = list.blocks.iter().zip(&list.events);
    let event_lists = leak(blocks.map(|(block, listed)| events::lower_list(block, listed)));
    let formulas = formulas.pack();
    leak_one(GenerationTables { limits, event_lists, formulas, registers, ..*plain })
}

fn apis(source: &Generation) -> impl Iterator<Item = Entry<'_, ApiRow>> {
    let offered = source.offered_apis().into_iter().zip(&source.apis);
    offered.map(|(name, api)| Entry::new(name, ApiRow { streaming: api.streaming }))
}

/// Lists what each API shows of each block. All metric sets show the same.
fn limits_by_api<'a>(
    source: &Generation,
    blocks: &'a [Block],
) -> impl Iterator<Item = &'a Option<model::Limits>> {
    let api_count = source.offered_apis().len();
    blocks.iter().flat_map(move |block| &block.limits[..api_count])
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

fn former_names(counter: &Counter) -> impl Iterator<Item = Entry<'_, PlainRow>> {
    counter.former_names.iter().map(|name| Entry::new(name, PlainRow {}).detail(&counter.name))
}

fn errata<'a>(source: &'a Generation, conditions: &Conditions<'_>) -> Vec<Entry<'a, ErratumRow>> {
    let row = |block, name, stated| erratum(source, block, name, stated, conditions);
    let mut entries = Vec::new();
    for counter in &source.counters {
        let rows = counter.errata.iter().map(|stated| row(None, &counter.name, stated));
        entries.extend(rows);
    }
    for (index, block) in unfiltered_blocks(source) {
        for (name, event) in block.events.iter() {
            let block = Some(index as u8);
            entries.extend(event.errata.iter().map(|stated| row(block, name, stated)));
        }
    }
    entries
}

fn erratum<'a>(
    generation: &Generation,
    block: Option<u8>,
    name: &'a str,
    source: &Erratum,
    conditions: &Conditions<'_>,
) -> Entry<'a, ErratumRow> {
    let is_in_some_sets = generation.sets.is_some() && source.apis.len() < generation.apis.len();
    let sets = source.apis.iter().filter(|_| is_in_some_sets).map(|set| 1 << set).sum();
    let apis = api_bits(generation, &source.apis);
    let condition = conditions.place_of(source.condition.as_ref());
    let fields = ErratumRow { block, kind: source.kind, apis, sets, condition };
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
