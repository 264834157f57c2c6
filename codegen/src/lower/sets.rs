//! The tables of a generation's metric sets.

use gpu_counters::__private::{
    ChoiceRow, FieldRun, LayoutIdRow, LayoutRow, NONE, PlainRow, SetRow, SetTables, member,
};
use indexmap::IndexSet;

use super::formulas::Formulas;
use super::leak::leak_one;
use super::pack::{Entry, table};
use crate::model::{Generation, MetricSets, ReportField, ReportLayout};

/// Collects the programs of the sets' counters.
#[derive(Default)]
pub(super) struct Programs {
    distinct: IndexSet<Vec<u32>>,
    /// Each set, counter and program that go together. They come in the order of the counters.
    uses: Vec<(usize, u16, u16)>,
}

impl Programs {
    /// Gives a counter a program in some sets, and returns the program's row.
    pub fn add(&mut self, counter: usize, sets: &[usize], words: Vec<u32>) -> u16 {
        let (program, _) = self.distinct.insert_full(words);
        self.uses.extend(sets.iter().map(|&set| (set, counter as u16, program as u16)));
        program as u16
    }
}

pub(super) fn lower(
    source: &Generation,
    sets: &MetricSets,
    programs: Programs,
    formulas: &mut Formulas,
) -> &'static SetTables {
    let mut members = vec![Vec::new(); sets.sets.len()];
    for &(set, counter, program) in &programs.uses {
        members[set].push(member(counter, program));
    }
    let (mut set_rows, mut choices, mut lists) = (Vec::new(), Vec::new(), IndexSet::new());
    for (index, (set, members)) in sets.sets.iter().zip(members).enumerate() {
        let fields = SetRow { layout: set.layout as u8 };
        set_rows
            .push(Entry::new(&source.apis[index].name, fields).detail(&set.guid).words(members));
        for choice in &set.registers {
            let (list, _) = lists.insert_full(&choice.list.writes);
            let condition = choice.condition.as_ref().map_or(NONE, |formula| formulas.add(formula));
            let fields = ChoiceRow { set: index as u8, condition, list: list as u16 };
            choices.push(Entry::new(&choice.kind, fields));
        }
    }
    let unnamed = |words| Entry::new("", PlainRow {}).words(words);
    leak_one(SetTables {
        sets: table(set_rows),
        programs: table(programs.distinct.into_iter().map(unnamed)),
        choices: table(choices),
        register_lists: table(lists.into_iter().map(|writes| unnamed(runs_of_writes(writes)))),
        layouts: table(sets.layouts.iter().map(layout)),
        layout_ids: table(sets.layouts.iter().zip(0..).flat_map(layout_ids)),
    })
}

/// Most writes go to the offset of the write before, which a run states once.
fn runs_of_writes(writes: &[(u32, u32)]) -> Vec<u32> {
    let mut words = Vec::new();
    for run in writes.chunk_by(|(first, _), (second, _)| first == second) {
        words.extend([run[0].0, run.len() as u32]);
        words.extend(run.iter().map(|(_, value)| value));
    }
    words
}

fn layout(source: &ReportLayout) -> Entry<'_, LayoutRow> {
    let ReportLayout { size, context_offset, .. } = *source;
    let runs = source.fields.chunk_by(is_followed_by).map(run_of);
    Entry::new(&source.name, LayoutRow { size, block: source.block as u8, context_offset })
        .words(runs.flat_map(FieldRun::encode))
}

fn run_of(fields: &[ReportField]) -> FieldRun {
    let ReportField { event, offset, bits, high_byte } = fields[0];
    FieldRun { first_event: event as u8, count: fields.len() as u8, bits, offset, high_byte }
}

fn is_followed_by(field: &ReportField, next: &ReportField) -> bool {
    let successor = ReportField {
        event: field.event + 1,
        offset: field.offset + run_of(&[*field]).stride() as u16,
        high_byte: field.high_byte.map(|offset| offset + 1),
        bits: field.bits,
    };
    *next == successor
}

fn layout_ids(
    (source, layout): (&ReportLayout, u8),
) -> impl Iterator<Item = Entry<'_, LayoutIdRow>> {
    source
        .ids
        .iter()
        .map(move |(interface, id)| Entry::new(interface, LayoutIdRow { layout, id: *id }))
}
