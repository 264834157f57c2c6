//! The file of one generation.

use gpu_counters::__private::{EventIndex, GenerationTables, NONE, Table};

use super::options::GenerateOptions;
use super::rows::plain;
use super::source::{commented_table, slice, table};
use super::{full_list, limits, registers, sets};
use crate::lower::without_names;
use crate::model::Generation;

pub(super) fn file(
    source: &Generation,
    tables: &'static GenerationTables,
    options: &GenerateOptions,
) -> String {
    let errata = if options.errata { &tables.errata } else { &Table::EMPTY };
    let devices =
        if options.product_names { &tables.devices } else { without_names(&tables.devices) };
    let mut items = vec![
        "use gpu_counters::__private::*;\n".to_owned(),
        root(tables, options),
        table("APIS", &tables.apis, options),
        table("BLOCKS", &tables.blocks, options),
        limits::constant(tables),
        events(tables, options),
        event_index(tables),
        counters(source, tables, options),
        table("FORMER_NAMES", &tables.former_names, options),
        table("ERRATA", errata, options),
        table("VARIANTS", &tables.variants, options),
        table("FORMULAS", &tables.formulas, options),
        asics(tables, options),
        table("DEVICES", devices, options),
    ];
    items.extend(tables.labels.map(|labels| table("LABELS", labels, options)));
    items.extend(sets::items(source, tables, options));
    items.extend(registers::items(tables, options));
    items.extend(full_list::module(tables, options));
    items.join("\n")
}

fn root(tables: &GenerationTables, options: &GenerateOptions) -> String {
    let GenerationTables { name, title, vendor, collection, .. } = tables;
    let single_pattern = tables.single_pattern.escape_ascii();
    let multiple_pattern = tables.multiple_pattern.escape_ascii();
    let staged_event_limit = match tables.staged_event_limit {
        NONE => "NONE".to_owned(),
        constant => constant.to_string(),
    };
    let derived_constants = slice(tables.derived_constants.iter().map(plain));
    let conditions = slice(tables.conditions.iter().map(plain));
    let labels = if tables.labels.is_some() { "Some(&LABELS)" } else { "None" };
    let sets = sets::reference(tables);
    let registers = registers::reference(tables, options);
    let with_all_events = full_list::field(tables, options);
    format!(
        "\
pub(super) static TABLES: GenerationTables = GenerationTables {{
    name: {name:?},
    title: {title:?},
    vendor: {vendor:#x},
    collection: Collection::{collection:?},
    constants: &super::CONSTANTS,
    single_pattern: b\"{single_pattern}\",
    multiple_pattern: b\"{multiple_pattern}\",
    staged_event_limit: {staged_event_limit},
    apis: APIS,
    blocks: BLOCKS,
    limits: LIMITS,
    events: EVENTS,
    event_index: EVENT_INDEX,
    event_lists: &[],
    counters: COUNTERS,
    former_names: FORMER_NAMES,
    labels: {labels},
    errata: ERRATA,
    variants: VARIANTS,
    formulas: FORMULAS,
    derived_constants: {derived_constants},
    conditions: {conditions},
    sets: {sets},
    asics: ASICS,
    devices: DEVICES,
    registers: {registers},
{with_all_events}}};
"
    )
}

/// Lists the index and the name of each block that is no stage filter.
fn unfiltered_blocks(tables: &'static GenerationTables) -> Vec<(usize, &'static str)> {
    let unfiltered = tables.blocks.iter().enumerate().filter(|(_, block)| block.after_base == 0);
    unfiltered.map(|(index, block)| (index, block.name())).collect()
}

fn events(tables: &'static GenerationTables, options: &GenerateOptions) -> String {
    let blocks = unfiltered_blocks(tables);
    let block_beginning_at = |row: usize| {
        // A block with no events begins at the same row as the next, so take the last.
        let found = blocks.iter().rfind(|(index, _)| tables.event_index.first_row(*index) == row);
        found.map(|(_, name)| (*name).to_owned())
    };
    commented_table("const EVENTS", &tables.events, options, block_beginning_at)
}

/// A new event changes `first_rows` and its block's places, so these have short lines of their own.
fn event_index(tables: &'static GenerationTables) -> String {
    let EventIndex { first_rows, first_keys, places } = tables.event_index;
    let blocks = unfiltered_blocks(tables);
    let first_key = |&(index, _): &(usize, &str)| usize::from(first_keys[index]);
    let mut place_lines = String::new();
    for (position, block) in blocks.iter().enumerate() {
        let end = blocks.get(position + 1).map_or(places.len(), first_key);
        place_lines += &format!("// {}\n", block.1);
        place_lines += &number_lines(&places[first_key(block)..end]);
    }
    let (first_rows, first_keys) = (number_lines(first_rows), number_lines(first_keys));
    format!(
        "\
const EVENT_INDEX: EventIndex = EventIndex {{
first_rows: &[
{first_rows}],
places: &[
{place_lines}],
first_keys: &[
{first_keys}],
}};
"
    )
}

fn number_lines(numbers: &[u16]) -> String {
    let line =
        |numbers: &[u16]| String::from_iter(numbers.iter().map(|number| format!("{number},")));
    numbers.chunks(16).map(|chunk| line(chunk) + "\n").collect()
}

/// Puts each counter's formula above it, since nobody can read its program. A counter of metric sets
/// has its programs elsewhere, and gets its condition.
fn counters(
    source: &Generation,
    tables: &'static GenerationTables,
    options: &GenerateOptions,
) -> String {
    let forms = Vec::from_iter(source.counters.iter().flat_map(|counter| &counter.forms));
    let formula_of = |row: usize| match source.sets {
        None => Some(forms.get(row)?.written.expr.to_string()),
        Some(_) => {
            Some(format!("when {}", source.counters.get(row)?.condition.as_ref()?.abridged()))
        }
    };
    commented_table("const COUNTERS", &tables.counters, options, formula_of)
}

fn asics(tables: &'static GenerationTables, options: &GenerateOptions) -> String {
    let stated =
        |(index, value): (usize, u64)| format!("{} = {value}", tables.constant_name(index as u16));
    let constants_of = |row: usize| {
        let constants = Vec::from_iter(tables.asics.get(row)?.constants().map(stated));
        (!constants.is_empty()).then(|| constants.join(", "))
    };
    commented_table("const ASICS", &tables.asics, options, constants_of)
}
