//! The values of the topology constants: stated by an ASIC, given by the caller, or derived.

use crate::Generation;
use crate::eval::machine::evaluate_constants;
use crate::tables::limits::CONSTANTS;

/// Constants go by their index in the catalog. Taking it modulo `CONSTANTS` changes nothing, and
/// shows the compiler that no access can panic.
#[derive(Clone)]
pub(crate) struct Topology {
    values: [u64; CONSTANTS],
    is_known: [bool; CONSTANTS],
    /// An ASIC or the caller has stated these, so the generation's formulas leave them alone.
    is_pinned: [bool; CONSTANTS],
}

impl Topology {
    pub(crate) const EMPTY: Self = Self {
        values: [0; CONSTANTS],
        is_known: [false; CONSTANTS],
        is_pinned: [false; CONSTANTS],
    };

    /// Returns the constants that one ASIC states, and those that follow from them.
    pub(crate) fn of_asic(generation: Generation, asic: u16) -> Self {
        let mut topology = Self::EMPTY;
        if let Some(row) = generation.tables.asics.get(asic.into()) {
            row.constants().for_each(|(constant, value)| topology.pin(constant, value));
        }
        topology.derive(generation);
        topology
    }

    /// Forgets the constants on which another ASIC differs. One that neither states stays derived,
    /// so that it follows what the caller supplies. Call [`Self::derive`] afterwards.
    pub(crate) fn keep_agreed(&mut self, generation: Generation, other: &Self) {
        for constant in 0..generation.tables.constants.count().min(CONSTANTS) {
            self.is_pinned[constant] |= other.is_pinned[constant];
            self.is_known[constant] &= self.get(constant) == other.get(constant);
        }
    }

    #[inline]
    pub(crate) fn get(&self, constant: usize) -> Option<u64> {
        self.is_known[constant % CONSTANTS].then_some(self.values[constant % CONSTANTS])
    }

    /// Gives a constant a value that no formula changes. Call [`Self::derive`] afterwards.
    pub(crate) fn pin(&mut self, constant: usize, value: u64) {
        self.is_pinned[constant % CONSTANTS] = true;
        self.store(constant, Some(value));
    }

    fn store(&mut self, constant: usize, value: Option<u64>) {
        self.values[constant % CONSTANTS] = value.unwrap_or(0);
        self.is_known[constant % CONSTANTS] = value.is_some();
    }

    /// Computes each constant that has a formula and is not pinned. One whose formula gives an
    /// impossible value becomes unknown.
    pub(crate) fn derive(&mut self, generation: Generation) {
        for &(constant, formula) in generation.tables.derived_constants {
            let constant = usize::from(constant);
            if self.is_pinned[constant % CONSTANTS] {
                continue;
            }
            let limits = generation.tables.constants.fields(constant);
            let possible = limits.map_or(0..=0, |limits| limits.min..=limits.max);
            let value = self.compute(generation, formula).filter(|value| possible.contains(value));
            self.store(constant, value);
        }
    }

    /// Returns the formula that a constant follows, unless it has none or is pinned.
    pub(crate) fn formula_of(&self, generation: Generation, constant: usize) -> Option<u16> {
        let mut derived = generation.tables.derived_constants.iter();
        let &(_, formula) = derived.find(|&&(index, _)| usize::from(index) == constant)?;
        (!self.is_pinned[constant % CONSTANTS]).then_some(formula)
    }

    /// Returns a formula's value, where its constants are known and it is a whole number.
    pub(crate) fn compute(&self, generation: Generation, formula: u16) -> Option<u64> {
        let value = self.evaluate(generation, formula)?;
        let whole = value as u64;
        (whole as f64 == value).then_some(whole)
    }

    /// Returns a formula's value, where its constants are known.
    pub(crate) fn evaluate(&self, generation: Generation, formula: u16) -> Option<f64> {
        let program = generation.tables.formula(formula)?;
        evaluate_constants(program, |constant| self.get(constant.into()))
    }
}
