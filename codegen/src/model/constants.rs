//! The constants of one chip: those that are stated, and those that follow from them.
//!
//! They are what the runtime computes from the tables. This works on the model, so that a check
//! needs no tables and can tell a missing value from an impossible one.

use gpu_counters::__private::program::{MAX_ARITY, Operator, bit_of};

use super::catalog::Constant;
use super::formula::{Formula, Symbol};
use super::generation::Generation;
use crate::formula::Kind;

pub struct Constants<'a> {
    /// The name and the bounds of each constant of the model.
    pub declared: &'a [Constant],
    pub generation: &'a Generation,
    stated: Vec<(usize, u64)>,
    values: Vec<Option<u64>>,
}

impl<'a> Constants<'a> {
    /// Derives what is not `stated`. A constant whose formula gives an impossible value is unknown.
    pub fn new(
        declared: &'a [Constant],
        generation: &'a Generation,
        stated: Vec<(usize, u64)>,
    ) -> Self {
        let mut values = vec![None; declared.len()];
        for &(constant, value) in &stated {
            values[constant] = Some(value);
        }
        let mut constants = Self { declared, generation, stated, values };
        for (constant, formula) in &generation.topology {
            if !constants.is_stated(*constant) {
                let Constant { min, max, .. } = declared[*constant];
                let value = constants.evaluate(formula).and_then(whole);
                constants.values[*constant] = value.filter(|value| (min..=max).contains(value));
            }
        }
        constants
    }

    pub fn name(&self, constant: usize) -> &'a str {
        &self.declared[constant].name
    }

    pub fn value(&self, constant: usize) -> Option<u64> {
        self.values[constant]
    }

    pub fn is_stated(&self, constant: usize) -> bool {
        self.stated.iter().any(|&(other, _)| other == constant)
    }

    /// Returns the formula that a constant follows, unless it has none or is stated.
    pub fn formula_of(&self, constant: usize) -> Option<&'a Formula> {
        let (_, formula) = self.generation.topology.iter().find(|(other, _)| *other == constant)?;
        (!self.is_stated(constant)).then_some(formula)
    }

    /// Computes a topology formula. Returns `None` where it reads an unknown constant.
    pub fn evaluate(&self, formula: &Formula) -> Option<f64> {
        match &formula.unnamed().kind {
            Kind::Number(number) => Some(*number),
            Kind::Leaf(Symbol::Constant { index, .. }) => Some(self.value(*index)? as f64),
            Kind::Apply(Operator::Bit, operands) => {
                let mask = self.value(operands[0].constants().next()?)?;
                Some(bit_of(mask, self.evaluate(&operands[1])?))
            }
            Kind::Apply(operator, operands) => {
                let mut values = [0.0; MAX_ARITY];
                for (value, operand) in values.iter_mut().zip(operands) {
                    *value = self.evaluate(operand)?;
                }
                Some(operator.apply(values))
            }
            _ => None,
        }
    }
}

/// Returns a value as a whole number, if it is one and is not negative.
pub(crate) fn whole(value: f64) -> Option<u64> {
    let truncated = value as u64;
    (truncated as f64 == value).then_some(truncated)
}
