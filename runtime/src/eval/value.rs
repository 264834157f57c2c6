//! What an evaluator computes with: a bare number, or one with marks.

use crate::tables::operator::{MAX_ARITY, Operator, UnitRule};

/// A value, and how far it can be trusted.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Checked {
    value: f64,
    divided_by_zero: bool,
    estimate: bool,
}

impl Checked {
    /// Makes a value that is no estimate.
    #[cfg(feature = "alloc")]
    #[inline(always)]
    pub(crate) fn marked(value: f64, divided_by_zero: bool) -> Self {
        Self { value, divided_by_zero, estimate: false }
    }

    /// Returns the value, as [`Counters::evaluate`](crate::Counters::evaluate) gives it.
    pub fn value(self) -> f64 {
        self.value
    }

    /// Tells whether a division by zero went into the value. One in the branch that an `if` did
    /// not take does not count.
    pub fn divided_by_zero(self) -> bool {
        self.divided_by_zero
    }

    /// Tells whether a mean [stood in](crate::Reading::or_estimate) for single instances.
    pub fn is_estimate(self) -> bool {
        self.estimate
    }
}

/// The result of an operation. `f64` drops the marks, so a caller who needs none pays for none.
pub(crate) trait Value: Copy + Default {
    /// Makes a value from a number that may be an estimate.
    fn new(number: f64, estimate: bool) -> Self;

    /// Returns the number with its marks.
    fn checked(self) -> Checked;

    /// Applies an operator. Operands beyond its arity are ignored.
    fn apply(operator: Operator, operands: [Self; MAX_ARITY]) -> Self;

    /// Makes a value without marks.
    #[inline(always)]
    fn exact(number: f64) -> Self {
        Self::new(number, false)
    }

    /// Returns the bare number.
    #[inline(always)]
    fn number(self) -> f64 {
        self.checked().value
    }

    /// Applies an operator of two operands.
    #[inline(always)]
    fn join(self, operator: Operator, other: Self) -> Self {
        Self::apply(operator, [self, other, other])
    }
}

impl Value for f64 {
    #[inline(always)]
    fn new(number: f64, _: bool) -> Self {
        number
    }

    #[inline(always)]
    fn checked(self) -> Checked {
        Checked::exact(self)
    }

    #[inline(always)]
    fn apply(operator: Operator, operands: [Self; MAX_ARITY]) -> Self {
        operator.apply(operands)
    }
}

impl Value for Checked {
    #[inline(always)]
    fn new(value: f64, estimate: bool) -> Self {
        Self { value, divided_by_zero: false, estimate }
    }

    #[inline(always)]
    fn checked(self) -> Checked {
        self
    }

    #[inline(always)]
    fn apply(operator: Operator, [first, second, third]: [Self; MAX_ARITY]) -> Self {
        let rule = operator.unit_rule();
        let is_choice = rule == UnitRule::Choice;
        let mut result =
            Self { value: operator.apply([first.value, second.value, third.value]), ..first };
        result.divided_by_zero |= rule == UnitRule::Quotient && second.value == 0.0;

        // The branch that a choice did not take leaves no mark.
        let uses_second = operator.arity() >= 2 && !(is_choice && first.value == 0.0);
        let uses_third = operator.arity() >= 3 && !(is_choice && first.value != 0.0);
        for (is_used, operand) in [(uses_second, second), (uses_third, third)] {
            result.divided_by_zero |= is_used & operand.divided_by_zero;
            result.estimate |= is_used & operand.estimate;
        }
        result
    }
}
