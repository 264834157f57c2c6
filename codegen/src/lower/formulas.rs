//! A generation's table of the formulas that read only constants.

use gpu_counters::__private::{PlainRow, Table, program};
use indexmap::IndexSet;

use super::pack::{Entry, table};
use super::program::Program;
use crate::model::Formula;

/// The programs so far. Each is kept once, however many blocks and constants use it.
#[derive(Clone, Default)]
pub(super) struct Formulas(IndexSet<Vec<u32>>);

impl Formulas {
    /// Returns the row that has the formula.
    pub fn add(&mut self, formula: &Formula) -> u16 {
        let Program { numbers, operations, .. } = Program::compile(formula);
        let words = program::encode(&[], &numbers, &operations, |input| input.event).collect();
        let (row, _) = self.0.insert_full(words);
        row as u16
    }

    pub fn pack(self) -> Table<PlainRow> {
        table(self.0.into_iter().map(|words| Entry::new("", PlainRow {}).words(words)))
    }
}
