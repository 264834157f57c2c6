//! The least and the greatest value that a formula can give, if its events keep to their annotations.

use gpu_counters::__private::program::{MAX_ARITY, UnitRule};

use super::facts::Facts;
use super::part::Part;
use super::peak;
use super::term::{Atom, Term};
use super::value::Fidelity;
use crate::formula::{Kind, Operator, Reduction};
use crate::model::Symbol;

/// An end is infinite where no bound is known.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Interval {
    pub least: f64,
    pub most: f64,
}

const ZERO: Interval = Interval::point(0.0);
const NOT_NEGATIVE: Interval = Interval { least: 0.0, most: f64::INFINITY };
const ANY: Interval = Interval { least: f64::NEG_INFINITY, most: f64::INFINITY };

impl Interval {
    const fn point(value: f64) -> Self {
        Self { least: value, most: value }
    }

    fn hull(self, other: Self) -> Self {
        Self { least: self.least.min(other.least), most: self.most.max(other.most) }
    }

    fn plus(self, other: Self) -> Self {
        Self { least: self.least + other.least, most: self.most + other.most }
    }

    fn negated(self) -> Self {
        Self { least: -self.most, most: -self.least }
    }

    fn times(self, other: Self) -> Self {
        // No value is infinite, so 0 times an open end is 0.
        let product = |a: f64, b: f64| Self::point(if a == 0.0 || b == 0.0 { 0.0 } else { a * b });
        let with = |end: f64| product(end, other.least).hull(product(end, other.most));
        with(self.least).hull(with(self.most))
    }

    /// Gives the range of `1 / x`, which is 0 where `x` is.
    fn inverse(self) -> Self {
        if self.least > 0.0 || self.most < 0.0 {
            Self { least: 1.0 / self.most, most: 1.0 / self.least }
        } else if self.least == 0.0 {
            NOT_NEGATIVE
        } else {
            ANY
        }
    }
}

/// Returns the range of a part on all the chips of `facts`.
pub(super) fn of_part(facts: &Facts<'_>, part: &Part<'_>) -> Interval {
    let (by_operands, by_terms) = (of_operands(facts, part), of_terms(facts, part));
    // These comparisons also pass over an end that overflow has made NaN.
    let least = by_operands.least.max(by_terms.least);
    let most = by_operands.most.min(by_terms.most);
    // Rounding can put the two ends of a single value in the wrong order.
    Interval { least: least.min(most), most }
}

/// Works the range out step by step, which sees caps but not that two operands belong together.
fn of_operands(facts: &Facts<'_>, part: &Part<'_>) -> Interval {
    let operand = |position: usize| of_part(facts, &part.operands[position]);
    match &part.formula.kind {
        Kind::Number(number) => Interval::point(*number),
        Kind::Leaf(Symbol::Constant { index, .. }) => on_chips(facts, &Atom::Constant(*index)),
        Kind::Leaf(_) | Kind::Reduce(Reduction::Count, _) => NOT_NEGATIVE,
        Kind::Reduce(Reduction::Sum, _) => operand(0).times(NOT_NEGATIVE),
        Kind::Named(..) | Kind::Reduce(..) => operand(0),
        Kind::Apply(operator, _) => match operator {
            Operator::Negate => operand(0).negated(),
            Operator::Add => operand(0).plus(operand(1)),
            Operator::Subtract => operand(0).plus(operand(1).negated()),
            Operator::Multiply => operand(0).times(operand(1)),
            Operator::Divide => operand(0).times(operand(1).inverse()),
            Operator::If => operand(1).hull(operand(2)),
            Operator::Abs => {
                let Interval { least, most } = operand(0);
                Interval { least: least.max(-most).max(0.0), most: most.max(-least) }
            }
            // These never fall when an operand rises, so they map ends to ends.
            Operator::Min | Operator::Max | Operator::Ceil | Operator::Floor | Operator::Trunc => {
                let (mut least, mut most) = ([0.0; MAX_ARITY], [0.0; MAX_ARITY]);
                for position in 0..part.operands.len() {
                    Interval { least: least[position], most: most[position] } = operand(position);
                }
                Interval { least: operator.apply(least), most: operator.apply(most) }
            }
            _ if operator.unit_rule() == UnitRule::Comparison => Interval { least: 0.0, most: 1.0 },
            _ => ANY,
        },
    }
}

/// Works the range out from the peaks of the part's terms.
fn of_terms(facts: &Facts<'_>, part: &Part<'_>) -> Interval {
    let of_branches = part.value.branches.iter().map(|sum| of_sum(facts, sum, part.value.fidelity));
    of_branches.reduce(Interval::hull).unwrap_or(ANY)
}

fn of_sum(facts: &Facts<'_>, sum: &[Term], fidelity: Fidelity) -> Interval {
    let ranges = sum.iter().map(|term| of_term(facts, term));
    match fidelity {
        Fidelity::Exact => {
            let mut total = ranges.fold(ZERO, Interval::plus);
            if is_whole_less_part(facts, sum) {
                total.least = total.least.max(0.0);
            }
            total
        }
        // A branch that was left out can make any of the terms 0.
        Fidelity::OneOf => ranges.fold(ZERO, |total, range| total.plus(range.hull(ZERO))),
        Fidelity::Rough => ANY,
    }
}

fn of_term(facts: &Facts<'_>, term: &Term) -> Interval {
    let factor = Interval::point(term.factor);
    if !term.is_measured() {
        let mut product = factor;
        for (atom, power) in &term.powers {
            let range = on_chips(facts, atom);
            let range = if *power < 0 { range.inverse() } else { range };
            product = (0..power.abs()).fold(product, |product, _| product.times(range));
        }
        return product;
    }
    let peaks = peak::of_term(facts, term);
    let is_known_everywhere = match peaks.as_slice() {
        [only] if only.chip.is_none() => true,
        _ => !peaks.is_empty() && peaks.len() == facts.chips.len(),
    };
    if is_known_everywhere && peak::is_bound(facts, term) {
        let greatest = peaks.iter().map(|peak| peak.value).fold(0.0, f64::max);
        return ZERO.hull(Interval::point(greatest.copysign(term.factor)));
    }
    if may_change_sign(term) { ANY } else { factor.times(NOT_NEGATIVE) }
}

fn may_change_sign(term: &Term) -> bool {
    term.powers.iter().any(|(atom, _)| match atom {
        Atom::Divisor(terms) => {
            terms.iter().any(|inner| inner.factor < 0.0 || may_change_sign(inner))
        }
        Atom::Unknown(_) => true,
        _ => false,
    })
}

/// Tells whether the only thing that a sum takes off is a part of something that it adds.
fn is_whole_less_part(facts: &Facts<'_>, sum: &[Term]) -> bool {
    let mut negative = sum.iter().filter(|term| term.factor < 0.0);
    let (Some(taken_off), None) = (negative.next(), negative.next()) else { return false };
    let covers = |added: &Term| {
        let quotient = taken_off.times(&added.inverse());
        let peaks = peak::of_term(facts, &quotient);
        matches!(peaks.as_slice(), [share] if share.chip.is_none() && share.value <= 1.0)
    };
    !sum.iter().any(may_change_sign) && sum.iter().filter(|term| term.factor > 0.0).any(covers)
}

/// Gives the range of an atom that is not measured.
fn on_chips(facts: &Facts<'_>, atom: &Atom) -> Interval {
    let unknown = if matches!(atom, Atom::Divisor(_)) { ANY } else { NOT_NEGATIVE };
    let ranges =
        facts.chips.iter().map(|chip| facts.value_on(chip, atom).map_or(unknown, Interval::point));
    ranges.reduce(Interval::hull).unwrap_or(unknown)
}
