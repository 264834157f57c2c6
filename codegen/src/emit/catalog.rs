//! The root file: the constants for names, and the catalog.

use std::collections::BTreeSet;

use gpu_counters::__private::{CatalogTables, EXACT, KnownDevice, LAYOUT};

use super::options::GenerateOptions;
use super::rows::hex;
use super::source::{commented_table, list, table};
use crate::lower::alias_table;
use crate::model::Model;

pub(super) fn file(
    model: &Model,
    tables: &'static CatalogTables,
    options: &GenerateOptions,
) -> String {
    let when_stale = format!(
        "these tables are for another release of gpu-counters: run `{}` again",
        options.command
    );
    let api_names = name_constants(model.apis.iter().map(|(name, _)| name));
    let generation_names = name_constants(model.generations.iter().map(|source| &source.name));
    let counter_names = counter_names(model, options);
    let tables = indented(&catalog_items(model, tables, options));
    format!(
        "\
gpu_counters::__private::require_layout!({LAYOUT}, {when_stale:?});

/// The catalog that these tables hold.
pub const CATALOG: gpu_counters::Catalog = gpu_counters::Catalog::from_tables(&tables::TABLES);

/// The names of the APIs.
#[allow(dead_code)]
pub mod api {{
{api_names}}}

/// The names of the generations.
#[allow(dead_code)]
pub mod generation {{
{generation_names}}}

/// The names of the public counters, spelt as they are, so that a misspelt one fails to compile.
#[allow(dead_code, non_upper_case_globals, unused_imports)]
pub mod names {{
    use gpu_counters::CounterName;

{counter_names}}}

#[allow(clippy::all)]
mod tables {{
{tables}}}
"
    )
}

fn indented(text: &str) -> String {
    let indent =
        |line: &str| if line.is_empty() { "\n".to_owned() } else { format!("    {line}\n") };
    text.lines().map(indent).collect()
}

fn name_constants<'a>(names: impl Iterator<Item = &'a String>) -> String {
    let constant = |name: &String| {
        let identifier = name.to_uppercase();
        format!("    /// `{name}`\n    pub const {identifier}: &str = {name:?};\n")
    };
    names.map(constant).collect()
}

/// Former names stay, so that a program which uses one keeps compiling.
fn counter_names(model: &Model, options: &GenerateOptions) -> String {
    let mut names = BTreeSet::new();
    for generation in model.generations.iter().filter(|source| options.includes(&source.name)) {
        for counter in &generation.counters {
            names.insert(&counter.name);
            names.extend(&counter.former_names);
        }
    }
    let constant = |name: &String| {
        // Only a name with no capital can be a keyword, as the checks refuse `Self`.
        let raw = if name.contains(char::is_uppercase) { "" } else { "r#" };
        let value = format!("CounterName({name:?})");
        format!("    /// `{name}`\n    pub const {raw}{name}: CounterName = {value};\n")
    };
    names.into_iter().map(constant).collect()
}

fn catalog_items(
    model: &Model,
    tables: &'static CatalogTables,
    options: &GenerateOptions,
) -> String {
    let root = "\
pub(super) static TABLES: CatalogTables = CatalogTables {
    vendors: VENDORS,
    apis: APIS,
    constants: &CONSTANTS,
    generations: GENERATIONS,
    device_ids: DEVICE_IDS,
    chip_apis: CHIP_APIS,
    aliases: described_table(ALIASES),
};
";
    let aliases = options.aliases_of(model).filter(|_| options.descriptions);
    let items = [
        "use gpu_counters::__private::*;\n".to_owned(),
        root.to_owned(),
        table("VENDORS", &tables.vendors, options),
        table("APIS", &tables.apis, options),
        commented_table("static CONSTANTS", tables.constants, options, |_| None),
        generations(tables, options),
        list("DEVICE_IDS", "KnownDevice", device_ids(tables, options).map(known_device)),
        list("CHIP_APIS", "ChipApi", tables.chip_apis.iter().map(|row| format!("{row:?},"))),
        table("ALIASES", alias_table(aliases), options),
    ];
    items.join("\n")
}

/// Prints a module for each generation that has tables, and the list of all generations.
fn generations(tables: &CatalogTables, options: &GenerateOptions) -> String {
    let (mut modules, mut slots) = (String::new(), Vec::new());
    for name in tables.generations.iter().map(|slot| slot.0) {
        let without_tables = format!("GenerationSlot({name:?}, None),");
        if !options.includes(name) {
            slots.push(without_tables);
            continue;
        }
        if options.features {
            modules += &format!("#[cfg(feature = {name:?})]\n");
            slots.push(format!("#[cfg(not(feature = {name:?}))]"));
            slots.push(without_tables);
            slots.push(format!("#[cfg(feature = {name:?})]"));
        }
        // `include!` finds the file beside this one, also where this one is itself included.
        modules += &format!("mod of_{name} {{\n    include!(\"{name}.rs\");\n}}\n");
        slots.push(format!("GenerationSlot({name:?}, Some(&of_{name}::TABLES)),"));
    }
    modules + "\n" + &list("GENERATIONS", "GenerationSlot", slots)
}

/// Leaves out the devices of an optional vendor that gets no tables, since lookup never asks for them.
pub(super) fn device_ids<'a>(
    tables: &'static CatalogTables,
    options: &'a GenerateOptions,
) -> impl Iterator<Item = &'static KnownDevice> + 'a {
    let with_tables = tables.generations.iter().filter(|slot| options.includes(slot.0));
    let served = BTreeSet::from_iter(with_tables.filter_map(|slot| Some(slot.1?.vendor)));
    let optional = tables.vendors.iter().filter(|vendor| vendor.optional).map(|vendor| vendor.id);
    let left_out = BTreeSet::from_iter(optional.filter(|vendor| !served.contains(vendor)));
    tables.device_ids.iter().filter(move |(vendor, ..)| !left_out.contains(vendor))
}

fn known_device(&(vendor, id, mask, generation): &KnownDevice) -> String {
    let mask = if mask == EXACT { "EXACT".to_owned() } else { hex(mask) };
    format!("({vendor:#x}, {id:#x}, {mask}, {generation}),")
}
