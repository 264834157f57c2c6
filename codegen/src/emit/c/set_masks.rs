//! The masks of metric sets that the rows of one generation refer to.

use std::collections::{BTreeMap, BTreeSet};

use gpu_counters::__private::{GenerationTables, member_rows};

use super::output::{Output, Range, hex, raise, row};

/// The sets in which a counter has one formula.
#[derive(Clone, Copy)]
pub(super) struct FormulaSets {
    pub first_set: usize,
    pub mask: u128,
}

/// It is empty for a generation without sets.
#[derive(Default)]
pub(super) struct SetMasks {
    /// Each mask, after its number of sets. The planner relies on this order.
    sorted: Vec<(u32, u128)>,
    /// The formulas of each counter, by the counter's index. The first set's formula comes first.
    formulas: BTreeMap<usize, Vec<FormulaSets>>,
    all_sets: u128,
}

impl SetMasks {
    pub fn of(tables: &'static GenerationTables) -> Self {
        let Some(set_tables) = tables.sets else { return Self::default() };
        let (mut by_program, mut all_sets) = (BTreeMap::<_, u128>::new(), 0);
        for (set, row) in set_tables.sets.iter().enumerate() {
            all_sets |= 1 << set;
            for &member in row.words() {
                *by_program.entry(member_rows(member)).or_default() |= 1 << set;
            }
        }
        let mut formulas = BTreeMap::<_, Vec<_>>::new();
        for ((counter, _), mask) in by_program {
            let first_set = mask.trailing_zeros() as usize;
            formulas.entry(counter.into()).or_default().push(FormulaSets { first_set, mask });
        }

        let mut masks = BTreeSet::from([all_sets]);
        masks.extend(tables.errata.iter().map(|erratum| erratum.sets).filter(|&sets| sets != 0));
        for of_counter in formulas.values_mut() {
            of_counter.sort_by_key(|formula| formula.first_set);
            masks.extend(of_counter.iter().map(|formula| formula.mask));
            masks.insert(union(of_counter));
        }
        let mut sorted = Vec::from_iter(masks.into_iter().map(sort_key));
        sorted.sort_unstable();
        Self { sorted, formulas, all_sets }
    }

    /// Lists the formulas of the counter with this index.
    pub fn formulas_of(&self, counter: usize) -> &[FormulaSets] {
        self.formulas.get(&counter).map_or(&[], Vec::as_slice)
    }

    /// Returns the row of a mask. As in the runtime's errata, 0 stands for all sets.
    pub fn row(&self, mask: u128) -> usize {
        let wanted = sort_key(if mask == 0 { self.all_sets } else { mask });
        self.sorted.partition_point(|&key| key < wanted)
    }

    /// Returns the row of the mask of all sets that have the counter with this index.
    pub fn row_of_counter(&self, counter: usize) -> usize {
        self.row(union(self.formulas_of(counter)))
    }

    /// Adds the rows.
    pub fn add(&self, out: &mut Output) -> Range {
        raise(&mut out.maxima.set_masks, self.sorted.len());
        let row = |&(_, mask): &(u32, u128)| {
            row! { low: hex(mask as u64), high: hex((mask >> 64) as u64) }
        };
        out.set_tables.set_masks.extend(self.sorted.iter().map(row))
    }
}

fn sort_key(mask: u128) -> (u32, u128) {
    (mask.count_ones(), mask)
}

fn union(formulas: &[FormulaSets]) -> u128 {
    formulas.iter().fold(0, |sets, formula| sets | formula.mask)
}
