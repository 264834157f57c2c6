//! Turns rows into the runtime's tables in memory. Its handles borrow for `'static`, so they leak.

use gpu_counters::__private::{
    self as runtime, CatalogTables, GenerationSlot, GenerationTables, Table,
};

use super::{Catalog, Entry, Generation};

pub(crate) fn leak(rows: Catalog) -> gpu_counters::Catalog {
    let slot = |(name, rows): (String, Option<Generation>)| {
        GenerationSlot(name.leak(), rows.map(generation))
    };
    gpu_counters::Catalog::from_tables(Box::leak(Box::new(CatalogTables {
        vendors: table(rows.vendors),
        apis: table(rows.apis),
        constants: table(rows.constants),
        generations: rows.generations.into_iter().map(slot).collect::<Vec<_>>().leak(),
        device_ids: rows.device_ids.leak(),
    })))
}

fn generation(rows: Generation) -> &'static GenerationTables {
    let [single_pattern, multiple_pattern] = rows.patterns.map(|pattern| &*pattern.leak());
    Box::leak(Box::new(GenerationTables {
        name: rows.name.leak(),
        title: rows.title.leak(),
        vendor: rows.vendor,
        single_pattern,
        multiple_pattern,
        staged_event_limit: rows.staged_event_limit,
        apis: table(rows.apis),
        blocks: table(rows.blocks),
        limits: rows.limits.leak(),
        events: table(rows.events),
        counters: table(rows.counters),
        former_names: table(rows.former_names),
        variants: table(rows.variants),
        variant_ids: rows.variant_ids.leak(),
        formulas: table(rows.formulas),
        derived_constants: rows.derived_constants.leak(),
        asics: table(rows.asics),
        asic_constants: rows.asic_constants.leak(),
        devices: table(rows.devices),
        name_index: rows.name_index.leak(),
        registers: rows.registers.and_then(super::registers::Rows::leak),
    }))
}

pub(crate) fn table<R: Copy, const PARTS: usize>(entries: Vec<Entry<R, PARTS>>) -> Table<R, PARTS> {
    let bytes: Vec<u8> = entries.iter().flat_map(|entry| entry.parts.concat()).collect();
    let bytes: &'static [u8] = bytes.leak();
    let (mut rest, mut start) = (bytes, 0);
    let pack = |entry: &Entry<R, PARTS>| {
        let parts =
            entry.parts.each_ref().map(|part| rest.split_off(..part.len()).unwrap_or_default());
        runtime::pack_row(&runtime::Entry(parts, entry.fields), &mut start)
    };
    Table::new(bytes, entries.iter().map(pack).collect::<Vec<_>>().leak())
}
