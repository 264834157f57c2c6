//! A generation's table of counters, with their programs.

use gpu_counters::__private::program::{self, InputRow, Op};
use gpu_counters::__private::{CounterRow, LabelRow, SetTables, Table};

use super::conditions::Conditions;
use super::events::Keys;
use super::formulas::Formulas;
use super::leak::leak_one;
use super::pack::{Entry, table, tagged_table};
use super::program::Program;
use super::sets::{self, Programs};
use crate::model::{Counter, Form, Generation};

/// A counter, with the program of each of its forms.
pub(super) struct Compiled<'a> {
    counter: &'a Counter,
    programs: Vec<Program>,
}

impl Compiled<'_> {
    pub fn inputs(&self) -> impl Iterator<Item = &InputRow> {
        self.programs.iter().flat_map(|program| &program.inputs)
    }
}

pub(super) struct CounterTables {
    pub counters: Table<CounterRow>,
    pub labels: Option<&'static Table<LabelRow>>,
    pub sets: Option<&'static SetTables>,
}

pub(super) fn compile<'a>(counters: impl Iterator<Item = &'a Counter>) -> Vec<Compiled<'a>> {
    let compile_forms = |counter: &'a Counter| {
        let programs = counter.forms.iter().map(|form| Program::compile(&form.formula)).collect();
        Compiled { counter, programs }
    };
    counters.map(compile_forms).collect()
}

/// Gives each form of a counter a row. In a generation with metric sets, a counter has one row, and
/// the sets have the programs.
pub(super) fn lower(
    source: &Generation,
    compiled: &[Compiled<'_>],
    keys: &Keys,
    conditions: &Conditions<'_>,
    formulas: &mut Formulas,
) -> CounterTables {
    let words_of = |Program { inputs, numbers, operations }: &Program| {
        let key_of = |input: InputRow| keys.of(input.block.into(), input.event.into());
        Vec::from_iter(program::encode(inputs, numbers, operations, key_of))
    };
    let mut entries = Vec::new();
    let mut programs_of_sets = Programs::default();
    for (index, Compiled { counter, programs }) in compiled.iter().enumerate() {
        let condition = conditions.place_of(counter.condition.as_ref());
        let entry_of = |form, programs| entry(source, counter, form, programs, condition);
        let forms = counter.forms.iter().zip(programs);
        if source.sets.is_none() {
            for (form, program) in forms {
                entries
                    .push(entry_of(form, std::slice::from_ref(program)).words(words_of(program)));
            }
            continue;
        }
        let add = |(form, program): (&Form, _)| {
            programs_of_sets.add(index, &form.apis, words_of(program))
        };
        let rows = Vec::from_iter(forms.map(add));
        entries.push(entry_of(&counter.forms[0], programs).words([rows[0].into()]));
    }
    let sets =
        source.sets.as_ref().map(|sets| sets::lower(source, sets, programs_of_sets, formulas));
    CounterTables { counters: tagged_table(entries), labels: labels(source, compiled), sets }
}

/// Makes a label for each row of the counters, unless all would be blank.
fn labels(source: &Generation, compiled: &[Compiled<'_>]) -> Option<&'static Table<LabelRow>> {
    let rows_per_counter = if source.sets.is_some() { 1 } else { usize::MAX };
    let forms = compiled.iter().flat_map(|one| one.counter.forms.iter().take(rows_per_counter));
    let has_any = forms.clone().any(|form| form.title.is_some() || form.level.is_some());
    let entries = forms.map(|form| {
        Entry::new(form.title.as_deref().unwrap_or_default(), LabelRow { level: form.level })
    });
    has_any.then(|| leak_one(table(entries)))
}

/// Makes the row of a form, without its words. `programs` are those that the row stands for.
fn entry<'a>(
    generation: &Generation,
    counter: &'a Counter,
    form: &'a Form,
    programs: &[Program],
    condition: u8,
) -> Entry<'a, CounterRow> {
    let fields = CounterRow {
        uuid: [(counter.uuid >> 64) as u64, counter.uuid as u64],
        apis: api_bits(generation, &form.apis),
        unit: form.unit,
        trend: form.trend,
        discrete: form.discrete,
        streaming: form.streaming,
        needs_duration: programs.iter().any(|program| program.operations.contains(&Op::Duration)),
        condition,
    };
    Entry::new(&counter.name, fields).detail(&form.group).description(&form.description)
}

/// Returns a bit for each of these APIs. All metric sets belong to the first.
pub(super) fn api_bits(generation: &Generation, apis: &[usize]) -> u16 {
    if generation.sets.is_some() { 1 } else { apis.iter().map(|api| 1 << api).sum() }
}
