//! The file with the full list of a generation's events, and how the generation's file refers to it.
//!
//! The list has a file of its own, so that a build without it does not even read it.

use gpu_counters::__private::GenerationTables;

use super::options::GenerateOptions;
use super::source::{list, table};
use super::{limits, registers};

const WITH_FEATURE: &str = r#"#[cfg(feature = "all-events")]"#;
const WITHOUT_FEATURE: &str = r#"#[cfg(not(feature = "all-events"))]"#;

/// No generation's name has a dot, so no other file has this name.
pub(super) fn file_stem(tables: &GenerationTables) -> String {
    format!("{}.events", tables.name)
}

/// Prints the tables that show the full list.
pub(super) fn file(tables: &'static GenerationTables, options: &GenerateOptions) -> String {
    let registers = registers::reference(tables, options);
    let root = format!(
        "\
use gpu_counters::__private::*;

pub(super) static TABLES: GenerationTables = GenerationTables {{
    limits: LIMITS,
    event_lists: EVENT_LISTS,
    formulas: FORMULAS,
    registers: {registers},
    with_all_events: None,
    ..super::TABLES
}};
"
    );
    let (mut references, mut lists) = (Vec::new(), Vec::new());
    for (block, events) in tables.blocks.iter().zip(tables.event_lists) {
        if events.count() == 0 {
            references.push(format!("Table::EMPTY, // {}", block.name()));
            continue;
        }
        let name = format!("EVENTS_OF_{}", block.name());
        lists.push(table(&name, events, options));
        references.push(name + ",");
    }
    let mut items =
        vec![root, limits::constant(tables), list("EVENT_LISTS", "Table<EventRow>", references)];
    items.extend(lists);
    items.push(table("FORMULAS", &tables.formulas, options));
    items.extend(registers::items(tables, options));
    items.join("\n")
}

/// Prints the module that includes [`file`], for the file of the plain `tables`.
pub(super) fn module(tables: &GenerationTables, options: &GenerateOptions) -> Option<String> {
    let stem = file_stem(tables.with_all_events.filter(|_| options.all_events)?);
    let condition = if options.features { format!("{WITH_FEATURE}\n") } else { String::new() };
    Some(format!(
        "{condition}#[allow(non_upper_case_globals)]\nmod all_events {{\n    include!(\"{stem}.rs\");\n}}\n"
    ))
}

/// Prints the field `with_all_events` of the plain `tables`.
pub(super) fn field(tables: &GenerationTables, options: &GenerateOptions) -> String {
    const WITH: &str = "    with_all_events: Some(&all_events::TABLES),\n";
    const WITHOUT: &str = "    with_all_events: None,\n";
    match (tables.with_all_events.is_some() && options.all_events, options.features) {
        (false, _) => WITHOUT.to_owned(),
        (true, false) => WITH.to_owned(),
        (true, true) => format!("    {WITH_FEATURE}\n{WITH}    {WITHOUT_FEATURE}\n{WITHOUT}"),
    }
}
