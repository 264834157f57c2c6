//! The arithmetic of formulas that have been multiplied out.
//!
//! An operation returns `None` where its result would be too large to follow, or is undefined.

use std::ops::Range;

use super::term::{Atom, Term, is_close};

/// Multiplying out can double the terms with each operation, so these limits bound the work. No
/// formula that people write comes near them.
const MAX_TERMS: usize = 256;
const MAX_PAIRS_OF_TERMS: usize = 1024;
const MAX_ATOMS: usize = 16;
const MAX_ATOMS_WITH_DIVISORS: usize = 128;

/// Terms that are added. No two are alike, and none is 0, so the number 0 has no term.
pub(super) type Sum = Vec<Term>;

/// What a part of a formula gives.
#[derive(Clone, Debug)]
pub(super) struct Value {
    /// There is one sum for each branch of `if`, `min` and `max`, since a cap can hide a mistake.
    pub branches: Vec<Sum>,
    pub fidelity: Fidelity,
}

/// How well the branches stand for the value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fidelity {
    /// The value is the one branch.
    Exact,
    /// The value is one of the branches, or what they give with a 0 for some of their parts.
    OneOf,
    /// The branches have the value's unit and scale, but do not bound it.
    Rough,
}

impl Value {
    pub fn number(number: f64) -> Self {
        if number == 0.0 { Self::exactly(Sum::new()) } else { Self::term(Term::number(number)) }
    }

    pub fn term(term: Term) -> Self {
        Self::exactly(vec![term])
    }

    fn exactly(sum: Sum) -> Self {
        Self { branches: vec![sum], fidelity: Fidelity::Exact }
    }

    /// Lists the terms of all branches.
    pub fn terms(&self) -> impl Iterator<Item = &Term> {
        self.branches.iter().flatten()
    }

    /// Lists the terms of all branches, each with its branch.
    pub fn terms_in_sums(&self) -> impl Iterator<Item = (&Sum, &Term)> {
        self.branches.iter().flat_map(|sum| sum.iter().map(move |term| (sum, term)))
    }

    /// Returns its one sum, if it is exactly that.
    pub fn as_exact(&self) -> Option<&Sum> {
        self.branches.first().filter(|_| self.fidelity == Fidelity::Exact)
    }

    pub fn is_measured(&self) -> bool {
        self.terms().any(Term::is_measured)
    }

    /// Lowers its fidelity, unless that is lower already.
    pub fn at_best(mut self, fidelity: Fidelity) -> Self {
        self.fidelity = self.fidelity.max(fidelity);
        self
    }

    /// Says that all its terms stand at one place.
    pub fn placed(mut self, at: &Range<usize>) -> Self {
        for term in self.branches.iter_mut().flatten() {
            term.at = at.clone();
        }
        self
    }

    pub fn negated(&self) -> Self {
        let mut negated = self.clone();
        for term in negated.branches.iter_mut().flatten() {
            term.factor = -term.factor;
        }
        negated
    }

    pub fn plus(&self, other: &Self) -> Option<Self> {
        self.combine(other, |left, right| Some(add_up(left.iter().chain(right).cloned())))
    }

    pub fn times(&self, other: &Self) -> Option<Self> {
        self.combine(other, |left, right| Some(multiply(left, right)))
    }

    pub fn over(&self, other: &Self) -> Option<Self> {
        self.combine(other, divide)
    }

    /// Gives the value of a choice. A branch that is not measured, such as the 0 of `if(c, x, 0)` or
    /// the 1 of `max(x, 1)`, says nothing of the unit, so it is left out.
    pub fn choice(options: [&Self; 2]) -> Option<Self> {
        let is_any_measured = options.iter().any(|option| option.is_measured());
        let mut choice = Self { branches: Vec::new(), fidelity: Fidelity::OneOf };
        for option in options {
            choice = choice.at_best(option.fidelity);
            if option.is_measured() || !is_any_measured {
                choice.branches.extend_from_slice(&option.branches);
            } else if option.terms().next().is_some() {
                choice = choice.at_best(Fidelity::Rough);
            }
        }
        (choice.size() <= MAX_TERMS).then_some(choice)
    }

    /// Applies an operation to each pair of branches, and leaves out those where it is undefined.
    fn combine(&self, other: &Self, operate: impl Fn(&Sum, &Sum) -> Option<Sum>) -> Option<Self> {
        if self.size() * other.size() > MAX_PAIRS_OF_TERMS {
            return None;
        }
        let mut branches = Vec::new();
        for left in &self.branches {
            branches.extend(other.branches.iter().filter_map(|right| operate(left, right)));
        }
        let mut result = Self { branches, fidelity: self.fidelity.max(other.fidelity) };
        if result.branches.len() < self.branches.len() * other.branches.len() {
            result = result.at_best(Fidelity::Rough);
        }
        let can_follow =
            (1..=MAX_TERMS).contains(&result.size()) && result.terms().all(is_within_limits);
        can_follow.then_some(result)
    }

    fn size(&self) -> usize {
        self.branches.iter().map(|sum| sum.len().max(1)).sum()
    }
}

fn is_within_limits(term: &Term) -> bool {
    term.factor.is_normal()
        && term.powers.len() <= MAX_ATOMS
        && atoms_in(term) <= MAX_ATOMS_WITH_DIVISORS
}

/// Counts a term's atoms, each as often as its power says, and with those of its divisors.
fn atoms_in(term: &Term) -> usize {
    let weight = |(atom, power): &(Atom, i32)| {
        let inner = match atom {
            Atom::Divisor(terms) => terms.iter().map(atoms_in).sum(),
            _ => 1,
        };
        inner * power.unsigned_abs() as usize
    };
    term.powers.iter().map(weight).sum()
}

/// Adds terms up, and joins those that are alike.
pub(super) fn add_up(terms: impl Iterator<Item = Term>) -> Sum {
    let mut sum = Sum::new();
    for term in terms {
        match sum.iter().position(|earlier| earlier.is_like(&term)) {
            Some(position) if is_close(sum[position].factor, -term.factor) => {
                sum.remove(position);
            }
            Some(position) => {
                sum[position].factor += term.factor;
                sum[position].fives = sum[position].fives.min(term.fives);
            }
            None => sum.push(term),
        }
    }
    sum
}

fn multiply(left: &[Term], right: &[Term]) -> Sum {
    add_up(left.iter().flat_map(|first| right.iter().map(|second| first.times(second))))
}

fn divide(dividend: &Sum, divisor: &Sum) -> Option<Sum> {
    let leading = divisor.iter().find(|term| term.is_measured()).or(divisor.first())?;
    if divisor.len() == 1 {
        return Some(multiply(dividend, &[leading.inverse()]));
    }
    if let Some(quotient) = exact_quotient(dividend, divisor) {
        return Some(vec![quotient]);
    }
    // The leading factor moves out of the divisor, so that each term shows its whole scale.
    let mut reciprocal = Term { powers: Vec::new(), ..leading.inverse() };
    let scaled = multiply(divisor, std::slice::from_ref(&reciprocal));
    reciprocal.raise(&Atom::Divisor(scaled.into()), -1);
    Some(multiply(dividend, &[reciprocal]))
}

/// Finds the one term that gives the dividend when the divisor is multiplied by it.
fn exact_quotient(dividend: &Sum, divisor: &Sum) -> Option<Term> {
    if dividend.len() != divisor.len() {
        return None;
    }
    let mut candidates = dividend.iter().map(|term| term.times(&divisor[0].inverse()));
    candidates.find(|quotient| divisor.iter().all(|term| dividend.contains(&term.times(quotient))))
}
