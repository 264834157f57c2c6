//! A formula as a tree of parts, each of which has been multiplied out.

use std::ops::Range;

use gpu_counters::__private::program::UnitRule;

use super::facts::Facts;
use super::finding::Place;
use super::term::{Atom, Reading, Taken, Term};
use super::value::{Fidelity, Value, add_up};
use crate::formula::{Kind, Operator, Reduction, Select};
use crate::model::{EventRead, Formula, Symbol};

const NANOSECONDS_PER_SECOND: f64 = 1e9;

pub(super) struct Part<'f> {
    pub formula: &'f Formula,
    /// The helper or counter in whose text it stands, or `None` for the outermost formula.
    owner: Option<&'f str>,
    /// Its bytes in that text.
    at: Range<usize>,
    /// It only decides which branch an `if` takes.
    pub is_in_condition: bool,
    pub value: Value,
    pub operands: Vec<Part<'f>>,
}

impl<'f> Part<'f> {
    pub fn expand(formula: &'f Formula, facts: &Facts<'_>) -> Self {
        let site = Site { owner: None, around: &formula.at, is_in_condition: false };
        Expander { facts, serial: 0 }.part(formula, site)
    }

    /// Walks over itself and every part below it, outermost first and from left to right.
    pub fn parts(&self) -> impl Iterator<Item = &Self> {
        let mut pending = vec![self];
        std::iter::from_fn(move || {
            let part = pending.pop()?;
            pending.extend(part.operands.iter().rev());
            Some(part)
        })
    }

    pub fn place(&self) -> Place {
        Place { owner: self.owner.map(str::to_owned), at: self.at.clone() }
    }

    /// Returns its two operands, if it applies this operator.
    pub fn operands_of(&self, operator: Operator) -> Option<(&Self, &Self)> {
        match self.operands.as_slice() {
            [left, right] if self.formula.operator() == Some(operator) => Some((left, right)),
            _ => None,
        }
    }

    /// Lists the numbers that it is a multiple of, each with its part.
    pub fn literal_factors(&self) -> Vec<(f64, &Self)> {
        match &self.formula.kind {
            Kind::Number(number) => vec![(*number, self)],
            Kind::Named(..) | Kind::Apply(Operator::Divide, _) => {
                self.operands[0].literal_factors()
            }
            Kind::Apply(Operator::Multiply, _) => {
                self.operands.iter().flat_map(Self::literal_factors).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Lists the numbers that it, or any part below it, divides by.
    pub fn literal_divisors(&self) -> impl Iterator<Item = f64> {
        let divisions = self.parts().filter_map(|part| part.operands_of(Operator::Divide));
        divisions.flat_map(|(_, divisor)| divisor.literal_factors()).map(|(number, _)| number)
    }

    /// Returns the two operands that it adds, compares or chooses between, which must agree.
    pub fn peers(&self) -> Option<(&Self, &Self)> {
        match (self.formula.operator()?.unit_rule(), self.operands.as_slice()) {
            (UnitRule::Comparison, [left, right]) => Some((left, right)),
            // A condition may add anything up, only to see whether any of it happened.
            _ if self.is_in_condition => None,
            (UnitRule::Same, [left, right]) | (UnitRule::Choice, [_, left, right]) => {
                Some((left, right))
            }
            _ => None,
        }
    }
}

/// Where a part stands.
#[derive(Clone, Copy)]
struct Site<'f, 's> {
    owner: Option<&'f str>,
    /// The bytes of the part around it, which stand in where it has none of its own.
    around: &'s Range<usize>,
    is_in_condition: bool,
}

struct Expander<'s, 'a> {
    facts: &'s Facts<'a>,
    /// The last number that was given to an unknown atom or to a reduction.
    serial: u32,
}

impl Expander<'_, '_> {
    fn part<'f>(&mut self, formula: &'f Formula, site: Site<'f, '_>) -> Part<'f> {
        let at = if formula.at.is_empty() { site.around } else { &formula.at };
        let mut operands = Vec::new();
        for (position, operand) in formula.operands().iter().enumerate() {
            let mut inner = Site { around: at, ..site };
            if let Kind::Named(name, _) = &formula.kind {
                inner.owner = Some(name);
            }
            inner.is_in_condition |= position == 0 && formula.operator() == Some(Operator::If);
            operands.push(self.part(operand, inner));
        }

        let value = self.value(formula, &operands).unwrap_or_else(|| self.unknown());
        // The terms of a sum or of a choice keep their own, narrower places.
        let keeps_places = formula.operator().is_some_and(|operator| {
            matches!(operator.unit_rule(), UnitRule::Same | UnitRule::Choice)
        });
        let value = if keeps_places { value } else { value.placed(at) };
        let Site { owner, is_in_condition, .. } = site;
        Part { formula, owner, at: at.clone(), is_in_condition, value, operands }
    }

    fn value(&mut self, formula: &Formula, operands: &[Part<'_>]) -> Option<Value> {
        match &formula.kind {
            Kind::Number(number) => Some(Value::number(*number)),
            Kind::Leaf(symbol) => Some(Value::term(self.leaf(symbol))),
            Kind::Named(..) => Some(operands[0].value.clone()),
            Kind::Reduce(by, vector) => self.reduce(*by, vector, &operands[0].value),
            Kind::Apply(operator, _) if operator.unit_rule() == UnitRule::Comparison => {
                self.compare(operands)
            }
            Kind::Apply(operator, _) => apply(*operator, operands),
        }
    }

    fn leaf(&self, symbol: &Symbol) -> Term {
        match symbol {
            Symbol::Constant { index, .. } => Term::atom(Atom::Constant(*index)),
            Symbol::Duration => {
                Term::number(NANOSECONDS_PER_SECOND).times(&Term::atom(Atom::Seconds))
            }
            Symbol::Event(read) => Term::atom(Atom::Reading(self.reading(read))),
        }
    }

    fn reading(&self, read: &EventRead) -> Reading {
        let in_table = self.facts.fixed_instances(read.block);
        let (taken, slice) = match read.select {
            _ if in_table == Some(1) => (Taken::Only, None),
            Select::One(instance) => (Taken::Instance(instance), None),
            Select::First(1) => (Taken::Instance(0), None),
            Select::First(count) if in_table != Some(count) => (Taken::Each, Some(count)),
            Select::First(_) | Select::All => (Taken::Each, None),
        };
        Reading { block: read.block, event: read.event, taken, slice, reduction: 0 }
    }

    fn reduce(&mut self, by: Reduction, vector: &Formula, operand: &Value) -> Option<Value> {
        let instances = self.instances(vector);
        let taken = match by {
            Reduction::Count => return Some(instances),
            Reduction::Sum | Reduction::Avg => Taken::Mean,
            Reduction::Max => Taken::Max,
            Reduction::Min => Taken::Min,
            _ => return None,
        };
        let is_linear =
            taken == Taken::Mean && operand.as_exact().is_some_and(|sum| sum.iter().all(is_linear));
        let goes_term_by_term = is_linear || vector.unnamed().as_event().is_some();
        let mut reduced = operand.clone();
        let mut reduction = 0;
        if !goes_term_by_term {
            reduced = reduced.at_best(Fidelity::OneOf);
            reduction = self.next_serial();
        }
        for sum in &mut reduced.branches {
            *sum = add_up(sum.iter().map(|term| with_taken(term, taken, reduction)));
        }
        if by == Reduction::Sum { reduced.times(&instances) } else { Some(reduced) }
    }

    fn compare(&mut self, operands: &[Part<'_>]) -> Option<Value> {
        let terms = || operands.iter().flat_map(|operand| operand.value.terms());
        if !terms().any(Term::is_measured) {
            return Value::choice([&Value::number(1.0), &Value::number(0.0)]);
        }
        let is_known = terms().all(|term| self.facts.is_annotated(term));
        is_known.then(|| Value::term(Term::atom(Atom::Outcome(self.next_serial()))))
    }

    /// Gives the number of instances that a vector has.
    fn instances(&self, vector: &Formula) -> Value {
        let is_open = |reading: &Reading| reading.taken == Taken::Each;
        match open_events(vector).into_iter().map(|read| self.reading(read)).find(is_open) {
            Some(reading) => Value::term(Term::atom(self.facts.instances_of(&reading))),
            None => Value::number(1.0),
        }
    }

    fn unknown(&mut self) -> Value {
        Value::term(Term::atom(Atom::Unknown(self.next_serial()))).at_best(Fidelity::Rough)
    }

    fn next_serial(&mut self) -> u32 {
        self.serial += 1;
        self.serial
    }
}

fn apply(operator: Operator, operands: &[Part<'_>]) -> Option<Value> {
    let value = |position: usize| &operands[position].value;
    match operator {
        Operator::Negate => Some(value(0).negated()),
        Operator::Add => value(0).plus(value(1)),
        Operator::Subtract => value(0).plus(&value(1).negated()),
        Operator::Multiply => value(0).times(value(1)),
        Operator::Divide => value(0).over(value(1)),
        Operator::If => Value::choice([value(1), value(2)]),
        Operator::Min | Operator::Max => Value::choice([value(0), value(1)]),
        // Rounding and `abs` keep the unit and the scale.
        _ if operator.unit_rule() == UnitRule::Same && operands.len() == 1 => {
            Some(match value(0).as_exact().map(Vec::as_slice) {
                Some([only]) if only.is_number() => {
                    Value::number(operator.apply([only.factor, 0.0, 0.0]))
                }
                _ => value(0).clone().at_best(Fidelity::Rough),
            })
        }
        _ => None,
    }
}

/// Lists the events of a vector that no reduction within it has closed.
fn open_events(vector: &Formula) -> Vec<&EventRead> {
    match &vector.kind {
        Kind::Leaf(Symbol::Event(read)) => vec![read],
        Kind::Reduce(..) => Vec::new(),
        _ => vector.operands().iter().flat_map(open_events).collect(),
    }
}

/// Tells whether the mean of a term is the term of its readings' means.
fn is_linear(term: &Term) -> bool {
    let mut open = term.readings().into_iter().filter(|(reading, _)| reading.taken == Taken::Each);
    matches!((open.next(), open.next()), (None | Some((_, 1)), None))
}

/// Says of each reading that waits for its reduction how it is taken.
fn with_taken(term: &Term, taken: Taken, reduction: u32) -> Term {
    let mut closed = Term { powers: Vec::new(), ..term.clone() };
    for (atom, power) in &term.powers {
        let atom = match atom {
            Atom::Reading(reading) if reading.taken == Taken::Each => {
                Atom::Reading(Reading { taken, reduction, ..*reading })
            }
            Atom::Divisor(terms) => Atom::Divisor(
                terms.iter().map(|inner| with_taken(inner, taken, reduction)).collect(),
            ),
            other => other.clone(),
        };
        closed.raise(&atom, *power);
    }
    closed
}
