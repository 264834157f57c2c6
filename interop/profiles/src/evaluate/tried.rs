//! What is special about a formula that the user tries, as with `--formula`.
//!
//! The tables write out each counter that a formula names. Here those parts are found again, by
//! comparing them with the counters' own formulas. That tells which operators the user wrote, and
//! where a value of the profiler's can stand in for events that were not collected.

use gpu_counters::{Counter, Formula, Operator, Term};

use super::marks::{Mark, Origin, Value};
use super::reason::Reason;
use crate::rollup::Fidelity;
use crate::sample::{Content, Device};

pub struct Tried {
    /// Whether it has a subtraction outside the counters that it names.
    pub subtracts: bool,
    /// Whether the input has the profiler's value of a counter that it names.
    pub names_given_counter: bool,
    /// This is `None` unless such a value can be used.
    pub composition: Option<Composition>,
}

/// A formula over the values of counters, each of which is found as if it had been asked for.
pub struct Composition {
    root: Node,
    pub parts: Vec<Counter>,
    /// Whether the formula reads a constant outside its parts.
    pub reads_constant: bool,
}

enum Node {
    Number(f64),
    /// The index of a part.
    Part(usize),
    Apply(Operator, Vec<Node>),
}

/// The counters that a formula names, each with its own formula as text.
struct NamedCounters(Vec<(Counter, String)>);

impl NamedCounters {
    /// Lists those that have exactly this formula.
    fn with_formula(&self, formula: Formula) -> Vec<Counter> {
        let text = formula.to_string();
        self.0.iter().filter(|(_, own)| *own == text).map(|&(counter, _)| counter).collect()
    }

    fn has_subtraction_around(&self, formula: Formula) -> bool {
        self.with_formula(formula).is_empty()
            && (formula.term() == Term::Apply(Operator::Subtract)
                || formula.operands().any(|operand| self.has_subtraction_around(operand)))
    }
}

impl Tried {
    pub fn new<'a>(
        counter: Counter,
        names: impl Iterator<Item = &'a String>,
        device: &Device,
    ) -> Self {
        let counters = Vec::from_iter(names.filter_map(|name| device.counters.find_public(name)));
        let is_given = |&named| device.layout.contents.contains(&Content::Given(Some(named)));
        let names_given_counter = counters.iter().any(is_given);
        let with_text = |named: Counter| (named, named.formula().to_string());
        let named = NamedCounters(counters.into_iter().map(with_text).collect());
        let composition = Composition::new(counter.formula(), &named, device);
        Self {
            subtracts: named.has_subtraction_around(counter.formula()),
            names_given_counter,
            composition: composition.filter(|_| names_given_counter),
        }
    }
}

impl Composition {
    fn new(formula: Formula, named: &NamedCounters, device: &Device) -> Option<Self> {
        let mut whole = Self { root: Node::Number(0.0), parts: Vec::new(), reads_constant: false };
        whole.root = whole.add(formula, named, device)?;
        Some(whole)
    }

    /// Returns `None` if the formula reads anything but counters, numbers and constants.
    fn add(&mut self, formula: Formula, named: &NamedCounters, device: &Device) -> Option<Node> {
        match (named.with_formula(formula).as_slice(), formula.term()) {
            (&[counter], _) => {
                self.parts.push(counter);
                Some(Node::Part(self.parts.len() - 1))
            }
            // Two counters have this formula, and the profiler may have given them different values.
            ([_, ..], _) => None,
            (_, Term::Number(number)) => Some(Node::Number(number)),
            (_, Term::Constant(name)) => {
                self.reads_constant = true;
                Some(Node::Number(device.counters.constant(name)? as f64))
            }
            // An f64 cannot hold every mask that `bit` reads.
            (_, Term::Apply(operator)) if operator != Operator::Bit => {
                let operands = formula.operands().map(|operand| self.add(operand, named, device));
                Some(Node::Apply(operator, operands.collect::<Option<_>>()?))
            }
            _ => None,
        }
    }

    /// Returns the value, given one for each of the parts. It carries their marks.
    pub fn combine(&self, part_values: &[Value]) -> Result<Value, Reason> {
        let mut has_divided_by_zero = false;
        let number = self.root.compute(part_values, &mut has_divided_by_zero)?;
        let origin = Origin { spans_passes: false, fidelity: Fidelity::Exact };
        let marks = part_values.iter().fold(0, |marks, part| marks | part.mark_bits());
        let value = Value::of_readings(number, origin).with_mark_bits(marks);
        Ok(value.marked_if(has_divided_by_zero, Mark::DividedByZero))
    }
}

impl Node {
    fn compute(&self, parts: &[Value], has_divided_by_zero: &mut bool) -> Result<f64, Reason> {
        let number = match self {
            Self::Number(number) => *number,
            Self::Part(index) => parts[*index].number(),
            // A division in the branch that is not taken leaves no mark.
            Self::Apply(Operator::If, operands) => {
                let holds = operands[0].compute(parts, has_divided_by_zero)? != 0.0;
                operands[if holds { 1 } else { 2 }].compute(parts, has_divided_by_zero)?
            }
            Self::Apply(operator, operands) => {
                let mut numbers = [0.0; 3];
                for (number, operand) in numbers.iter_mut().zip(operands) {
                    *number = operand.compute(parts, has_divided_by_zero)?;
                }
                *has_divided_by_zero |= *operator == Operator::Divide && numbers[1] == 0.0;
                operator.apply(numbers)
            }
        };
        if number.is_finite() { Ok(number) } else { Err(Reason::NOT_FINITE) }
    }
}
