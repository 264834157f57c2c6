//! The values of the topology constants: stated by an ASIC, given by the caller, or derived.

use crate::Generation;
use crate::eval::evaluate_topology;
use crate::tables::limits::CONSTANTS;
use crate::tables::program::Program;

#[derive(Clone)]
pub(crate) struct Topology {
    values: [u64; CONSTANTS],
    /// A bit per constant that has a value.
    known: u64,
    /// A bit per constant that the generation's formula must leave alone.
    pinned: u64,
}

fn bit(constant: usize) -> u64 {
    1 << (constant % CONSTANTS)
}

impl Topology {
    const EMPTY: Self = Self { values: [0; CONSTANTS], known: 0, pinned: 0 };

    pub(crate) fn of_asic(generation: Generation, asic: u16) -> Self {
        let mut topology = Self::EMPTY;
        for &(_, constant, value) in generation.tables.asic_constants.iter().filter(|r| r.0 == asic)
        {
            topology.pin(constant.into(), value);
        }
        topology.derive(generation);
        topology
    }

    /// What these ASICs agree on. A constant that none of them states stays derived, so that it
    /// follows what the caller supplies.
    pub(crate) fn agreed(generation: Generation, asics: impl Iterator<Item = u16>) -> Self {
        let mut each = asics.map(|asic| Self::of_asic(generation, asic));
        let mut agreed = each.next().unwrap_or(Self::EMPTY);
        for other in each {
            agreed.pinned |= other.pinned;
            for constant in 0..CONSTANTS {
                if agreed.get(constant) != other.get(constant) {
                    agreed.known &= !bit(constant);
                }
            }
        }
        agreed.derive(generation);
        agreed
    }

    #[inline]
    pub(crate) fn get(&self, constant: usize) -> Option<u64> {
        (self.known & bit(constant) != 0).then_some(self.values[constant % CONSTANTS])
    }

    /// Call [`Self::derive`] afterwards.
    pub(crate) fn pin(&mut self, constant: usize, value: u64) {
        self.pinned |= bit(constant);
        self.store(constant, Some(value));
    }

    fn store(&mut self, constant: usize, value: Option<u64>) {
        self.values[constant % CONSTANTS] = value.unwrap_or(0);
        self.known = self.known & !bit(constant) | value.map_or(0, |_| bit(constant));
    }

    pub(crate) fn derive(&mut self, generation: Generation) {
        for &(constant, formula) in generation.tables.derived_constants {
            let constant = usize::from(constant);
            if self.pinned & bit(constant) == 0 {
                let range = generation.catalog.tables.constants.get(constant);
                let possible = |value: &u64| range.is_some_and(|r| (r.min..=r.max).contains(value));
                let value = self.compute(generation, formula).filter(possible);
                self.store(constant, value);
            }
        }
    }

    /// A topology formula's value, where its constants are known and it is a whole number.
    pub(crate) fn compute(&self, generation: Generation, formula: u16) -> Option<u64> {
        let value = evaluate_topology(Self::program(generation, formula)?, self)?;
        (value as u64 as f64 == value).then_some(value as u64)
    }

    pub(crate) fn program(generation: Generation, formula: u16) -> Option<Program> {
        let row = generation.tables.formulas.get(formula.into())?;
        Some(Program::new(&[], row.bytes(0), row.bytes(1)))
    }
}
