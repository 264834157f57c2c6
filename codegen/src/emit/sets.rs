//! The tables of a generation's metric sets.

use std::collections::HashMap;

use gpu_counters::__private::{GenerationTables, SetTables, member_rows};

use super::options::GenerateOptions;
use super::source::{commented_table, table};
use crate::model::{Generation, MetricSets};

const ROOT: &str = "\
static SET_TABLES: SetTables = SetTables {
    sets: SETS,
    programs: PROGRAMS,
    choices: CHOICES,
    register_lists: REGISTER_LISTS,
    layouts: LAYOUTS,
    layout_ids: LAYOUT_IDS,
};
";

/// Prints the field `sets` of the generation's tables.
pub(super) fn reference(tables: &GenerationTables) -> &'static str {
    if tables.sets.is_some() { "Some(&SET_TABLES)" } else { "None" }
}

/// Prints what [`reference`] refers to.
pub(super) fn items(
    source: &Generation,
    tables: &'static GenerationTables,
    options: &GenerateOptions,
) -> Vec<String> {
    let Some((sets, model)) = tables.sets.zip(source.sets.as_ref()) else { return Vec::new() };
    let (formulas, list_names) = (formulas_of_programs(source, sets), names_of_lists(model, sets));
    let formula_of = |row| formulas.get(&row).cloned();
    let name_of = |row| list_names.get(&row).map(ToString::to_string);
    vec![
        ROOT.to_owned(),
        table("SETS", &sets.sets, options),
        commented_table("const PROGRAMS", &sets.programs, options, formula_of),
        table("CHOICES", &sets.choices, options),
        commented_table("const REGISTER_LISTS", &sets.register_lists, options, name_of),
        table("LAYOUTS", &sets.layouts, options),
        table("LAYOUT_IDS", &sets.layout_ids, options),
    ]
}

/// Returns, for each program, the formula of the first counter that has it.
fn formulas_of_programs(source: &Generation, sets: &'static SetTables) -> HashMap<usize, String> {
    let mut formulas = HashMap::new();
    for (set, row) in sets.sets.iter().enumerate() {
        for (counter, program) in row.words().iter().copied().map(member_rows) {
            let Some(form) = source.counters[usize::from(counter)].form(set) else { continue };
            formulas.entry(program.into()).or_insert_with(|| form.written.expr.to_string());
        }
    }
    formulas
}

fn names_of_lists<'a>(model: &'a MetricSets, sets: &'static SetTables) -> HashMap<usize, &'a str> {
    let choices = model.sets.iter().flat_map(|set| &set.registers).zip(sets.choices.iter());
    choices.map(|(choice, row)| (row.list.into(), choice.list.name.as_str())).collect()
}
