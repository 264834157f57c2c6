//! Counts a formula's distinct operations, which must fit the runtime's slots.

use std::collections::HashMap;
use std::ops::Range;

use crate::formula::{Kind, Operator, Reduction};
use crate::model::{EventRead, Formula, Symbol};

/// Counts the operations of a formula. A part that comes twice is computed once, and counts once.
pub(super) fn distinct_operations(formula: &Formula) -> usize {
    let mut operations = Operations::default();
    operations.add(formula, None);
    operations.ids.len()
}

/// A block, an event, and the instances on which it is read.
type Input = (usize, usize, Range<u32>);

/// What tells one operation from another. Operands go by their ids.
#[derive(PartialEq, Eq, Hash)]
enum Operation<'a> {
    Number(u64),
    Constant(usize),
    Duration,
    /// An event. As a vector, it is read anew by each reduction, whose id it has.
    Event(Input, Option<usize>),
    ReduceEvent(Reduction, Input),
    /// A reduction of more than a bare event.
    Reduce(&'a Formula),
    Apply(Operator, Vec<usize>),
}

#[derive(Default)]
struct Operations<'a> {
    ids: HashMap<Operation<'a>, usize>,
}

impl<'a> Operations<'a> {
    /// Adds a part and all below it, and returns its id. `reduction` is the nearest one around it.
    fn add(&mut self, part: &'a Formula, reduction: Option<usize>) -> usize {
        let operation = match &part.kind {
            Kind::Named(_, formula) => return self.add(formula, reduction),
            Kind::Number(number) => Operation::Number(number.to_bits()),
            Kind::Leaf(Symbol::Constant { index, .. }) => Operation::Constant(*index),
            Kind::Leaf(Symbol::Duration) => Operation::Duration,
            Kind::Leaf(Symbol::Event(read)) => {
                Operation::Event(input(read), reduction.filter(|_| read.is_vector))
            }
            Kind::Apply(operator, operands) => {
                let ids = operands.iter().map(|operand| self.add(operand, reduction));
                Operation::Apply(*operator, ids.collect())
            }
            Kind::Reduce(by, vector) => match vector.as_event() {
                Some(read) => Operation::ReduceEvent(*by, input(read)),
                // This is the count of a scalar, which is compiled as `if(1, 1, scalar)`.
                None if !vector.is_vector() => {
                    let one = self.id_of(Operation::Number(1f64.to_bits()));
                    Operation::Apply(Operator::If, vec![one, one, self.add(vector, None)])
                }
                None => {
                    let id = self.id_of(Operation::Reduce(part));
                    self.add(vector, Some(id));
                    return id;
                }
            },
        };
        self.id_of(operation)
    }

    fn id_of(&mut self, operation: Operation<'a>) -> usize {
        let next_id = self.ids.len();
        *self.ids.entry(operation).or_insert(next_id)
    }
}

fn input(read: &EventRead) -> Input {
    (read.block, read.event, read.select.range(u32::MAX))
}
