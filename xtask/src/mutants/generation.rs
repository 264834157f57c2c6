//! A generation, with its checks of meaning and the sizes of its chips.

use gpu_counters_codegen::meaning::Analyzer;
use gpu_counters_codegen::model::{Constant, Constants, Formula, Generation, Model};

pub struct PreparedGeneration<'a> {
    pub model: &'a Generation,
    pub constants: &'a [Constant],
    pub analyzer: Analyzer<'a>,
    /// The constants of each supported chip.
    chips: Vec<Constants<'a>>,
}

impl<'a> PreparedGeneration<'a> {
    /// Prepares every generation of a model.
    pub fn all(model: &'a Model) -> Vec<Self> {
        model.generations.iter().map(|generation| Self::new(&model.constants, generation)).collect()
    }

    fn new(constants: &'a [Constant], model: &'a Generation) -> Self {
        let supported = model.asics.iter().filter(|asic| asic.unsupported.is_none());
        let chips = supported.map(|asic| Constants::new(constants, model, asic.topology.clone()));
        Self { model, constants, analyzer: Analyzer::new(constants, model), chips: chips.collect() }
    }

    /// Returns the largest value that a constant has on any chip, if some chip gives it one.
    pub fn largest_value(&self, constant: usize) -> Option<u64> {
        self.chips.iter().filter_map(|chip| chip.value(constant)).max()
    }

    /// Returns the largest value that a topology formula has on any chip.
    pub fn largest_count(&self, formula: &Formula) -> Option<u32> {
        self.chips.iter().filter_map(|chip| chip.evaluate(formula)).map(|count| count as u32).max()
    }

    /// Finds the next smaller and the next larger constant that count the same kind of thing. These
    /// are the easiest to take for it.
    pub fn neighbours(&self, constant: usize) -> [Option<&'a str>; 2] {
        let Some(own_size) = self.largest_value(constant) else { return [None, None] };
        let mut of_same_kind = Vec::new();
        for (index, other) in self.constants.iter().enumerate() {
            if other.counts == self.constants[constant].counts
                && let Some(size) = self.largest_value(index)
            {
                of_same_kind.push((size, other.name.as_str()));
            }
        }
        let next_smaller = of_same_kind.iter().filter(|(size, _)| *size < own_size).max();
        let next_larger = of_same_kind.iter().filter(|(size, _)| *size > own_size).min();
        [next_smaller, next_larger].map(|neighbour| neighbour.map(|&(_, name)| name))
    }
}
