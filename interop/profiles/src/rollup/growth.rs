//! Finds the counters whose value a roll-up distorts.
//!
//! Ten equal samples, rolled up, must give one sample's value, as a ratio does, or ten times that
//! value, as a count does. A count that is divided by two others gives a tenth instead.

use gpu_counters::__private::program::UnitRule;
use gpu_counters::{Counter, Formula, Reduction, Rollup, Term};

/// How a value grows with the number of equal samples that are rolled up.
#[derive(Clone, Copy, PartialEq)]
enum Growth {
    /// It reads nothing. Beside a reading it is a bound or a guard, as in `max(busy, 1)`.
    Constant,
    /// It grows with this power of the number.
    Power(i32),
    /// It mixes terms of different powers.
    Mixed,
}

pub fn is_distorted_by_rollup(counter: Counter) -> bool {
    !matches!(growth(counter.formula()), Growth::Constant | Growth::Power(0 | 1))
}

fn growth(formula: Formula) -> Growth {
    let operands: Vec<_> = formula.operands().map(growth).collect();
    match (formula.term(), operands.as_slice()) {
        (Term::Event(input), _) => Growth::Power((input.event().rollup() == Rollup::Sum).into()),
        (Term::Duration, _) => Growth::Power(1),
        (Term::Reduce(Reduction::Count), _) => Growth::Constant,
        (Term::Reduce(_), &[vector]) => vector,
        (Term::Apply(operator), _) => match (operator.unit_rule(), operands.as_slice()) {
            (UnitRule::Product, &[left, right]) => of_product(left, right, 1),
            (UnitRule::Quotient, &[left, right]) => of_product(left, right, -1),
            (UnitRule::Comparison, _) => Growth::Constant,
            (UnitRule::Choice, [_, choices @ ..]) => of_alike(choices),
            _ => of_alike(&operands),
        },
        _ => Growth::Constant,
    }
}

/// `exponent` is that of the right factor.
fn of_product(left: Growth, right: Growth, exponent: i32) -> Growth {
    match (left, right) {
        (Growth::Mixed, _) | (_, Growth::Mixed) => Growth::Mixed,
        (_, Growth::Constant) => left,
        (Growth::Constant, Growth::Power(right)) => Growth::Power(right * exponent),
        (Growth::Power(left), Growth::Power(right)) => {
            Growth::Power(left.saturating_add(right.saturating_mul(exponent)))
        }
    }
}

/// Returns the growth of a sum, a difference or a choice of these terms.
fn of_alike(terms: &[Growth]) -> Growth {
    let mut varying = terms.iter().copied().filter(|&term| term != Growth::Constant);
    let first = varying.next().unwrap_or(Growth::Constant);
    if varying.all(|term| term == first) { first } else { Growth::Mixed }
}

#[cfg(test)]
mod tests {
    use gpu_counters::Catalog;

    use super::*;

    /// The intervals of a recording add up to one long interval, so no mean may stand in for that.
    #[test]
    fn no_counter_of_a_shipped_metric_set_is_distorted() {
        let catalog = Catalog::builtin();
        let mut checked = 0;
        for generation in catalog.generations() {
            for set in generation.metric_sets() {
                let counters = catalog.by_generation(generation.name(), "oa").unwrap();
                for counter in counters.in_metric_set(set).unwrap().public() {
                    assert!(!is_distorted_by_rollup(counter), "{counter} in {set} of {generation}");
                    checked += 1;
                }
            }
        }
        assert!(checked > 0);
    }
}
