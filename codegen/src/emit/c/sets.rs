//! The metric sets of one generation, and their register lists.

use gpu_counters::__private::{ChoiceRow, Row, SetTables};
use gpu_counters::Generation;
use indexmap::{IndexMap, IndexSet};

use super::events::Events;
use super::layouts;
use super::output::{Output, Range, hex, index, raise, row};

/// Adds a row for each set.
pub(super) fn add(
    out: &mut Output,
    generation: Generation,
    tables: &'static SetTables,
    events: &Events,
) -> Range {
    let first = out.set_tables.metric_set_rows.count();
    let mut layout_rows = IndexMap::new();
    for set in generation.metric_sets() {
        let layout = set.report_layout();
        let add_layout = || layouts::add(out, layout, events);
        let layout_row = *layout_rows.entry(layout.name()).or_insert_with(add_layout);
        let row = row! {
            name: out.texts.offset(set.name()),
            guid: out.texts.offset(set.guid()),
            choices: add_choices(out, tables, set.index()),
            layout: layout_row,
        };
        out.set_tables.metric_set_rows.push(row);
    }
    let sets = out.set_tables.metric_set_rows.since(first);
    raise(&mut out.maxima.metric_sets, sets.count);
    sets
}

fn add_choices(out: &mut Output, tables: &'static SetTables, set: usize) -> Range {
    let first = out.set_tables.choice_rows.count();
    let mut kinds = IndexSet::new();
    for choice in tables.choices.iter().filter(|choice| usize::from(choice.set) == set) {
        kinds.insert(choice.name());
        let row = choice_row(out, tables, choice);
        out.set_tables.choice_rows.push(row);
    }
    raise(&mut out.maxima.register_lists, kinds.len());
    out.set_tables.choice_rows.since(first)
}

fn choice_row(out: &mut Output, tables: &'static SetTables, choice: Row<ChoiceRow>) -> String {
    let runs = tables.register_lists.get(choice.list.into()).map_or(&[][..], Row::words);
    // Many sets and generations share a list, which is stored once.
    let add_words = || out.set_tables.register_words.push_line(runs.iter().copied().map(hex)).first;
    let first_word = *out.register_lists.entry(runs).or_insert_with(add_words);
    row! {
        kind: out.texts.offset(choice.name()),
        first_word: first_word,
        write_count: count_writes(runs),
        condition: index(choice.condition),
    }
}

fn count_writes(mut runs: &[u32]) -> usize {
    let mut writes = 0;
    while let [_offset, count, rest @ ..] = runs {
        writes += *count as usize;
        runs = &rest[*count as usize..];
    }
    writes
}
