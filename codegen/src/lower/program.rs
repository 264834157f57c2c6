//! Compiles a checked formula into the runtime's operations.

use std::collections::HashMap;

use gpu_counters::__private::limits;
use gpu_counters::__private::program::{InputRow, MAX_ARITY, Op};
use gpu_counters::{Operator, Reduction};

use crate::formula::Kind;
use crate::model::{EventRead, Formula, Symbol};

/// A formula as the runtime runs it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Program {
    /// The events that it reads.
    pub inputs: Vec<InputRow>,
    /// Each leaves its result in the slot of its own position.
    pub operations: Vec<Op>,
    /// The numbers that do not fit into an operation.
    pub numbers: Vec<f64>,
}

impl Program {
    /// Compiles a formula. The check has made sure that its operations fit the runtime's slots.
    pub fn compile(formula: &Formula) -> Self {
        let mut compiler = Compiler::default();
        compiler.compile(formula);
        compiler.program
    }

    /// Returns the slot that holds each part of a formula, by the part's address. An event right
    /// under a reduction has none.
    #[cfg(feature = "explain")]
    pub fn slots(formula: &Formula) -> HashMap<*const Formula, usize> {
        let mut compiler = Compiler { part_slots: Some(HashMap::new()), ..Compiler::default() };
        compiler.compile(formula);
        compiler.part_slots.unwrap_or_default()
    }

    /// Returns the row that stands for an event among a program's inputs.
    pub fn input_row(read: &EventRead) -> InputRow {
        let instances = read.select.range(InputRow::ALL.into());
        let (start, end) = (instances.start as u16, instances.end as u16);
        InputRow { block: read.block as u16, event: read.event as u16, start, end }
    }
}

#[derive(Default)]
struct Compiler<'a> {
    program: Program,
    /// The slot of each operation outside a body.
    scalar_slots: HashMap<Op, u16>,
    /// The slot of each operation in the body that is being compiled, if one is.
    body_slots: Option<HashMap<Op, u16>>,
    /// The slot of each reduction that has a body.
    reduction_slots: HashMap<&'a Formula, u16>,
    /// The slot of each part of the formula. They are kept only where they are asked for.
    part_slots: Option<HashMap<*const Formula, usize>>,
}

impl<'a> Compiler<'a> {
    /// Compiles a part, and returns its slot.
    fn compile(&mut self, part: &'a Formula) -> u16 {
        let slot = match &part.kind {
            Kind::Named(_, formula) => self.compile(formula),
            Kind::Number(number) => self.number(*number),
            Kind::Leaf(Symbol::Constant { index, .. }) => {
                self.share(Op::Constant { index: *index as u16 })
            }
            Kind::Leaf(Symbol::Duration) => self.share(Op::Duration),
            Kind::Leaf(Symbol::Event(read)) => {
                let input = self.input(read);
                self.share(if read.is_vector { Op::Element { input } } else { Op::Only { input } })
            }
            Kind::Apply(operator, operands) => {
                let mut slots = [0; MAX_ARITY];
                for (slot, operand) in slots.iter_mut().zip(operands) {
                    *slot = self.compile(operand);
                }
                self.share(Op::Apply(*operator, slots))
            }
            Kind::Reduce(by, vector) => match vector.as_event() {
                Some(read) => {
                    let input = self.input(read);
                    self.share(Op::Reduce { by: *by, input })
                }
                None if vector.is_vector() => self.reduction_with_body(part, *by, vector),
                // The check has dropped every other reduction of a scalar.
                None => self.count_of_scalar(vector),
            },
        };
        if let Some(part_slots) = &mut self.part_slots {
            part_slots.insert(part, slot.into());
        }
        slot
    }

    fn number(&mut self, number: f64) -> u16 {
        if number.fract() == 0.0 && number <= Op::MAX_INTEGER.into() {
            return self.share(Op::Integer(number as u32));
        }
        let index = position_or_push(&mut self.program.numbers, number);
        self.share(Op::Number { index })
    }

    fn input(&mut self, read: &EventRead) -> u16 {
        position_or_push(&mut self.program.inputs, Program::input_row(read))
    }

    /// Compiles `if(1, 1, scalar)`. That is 1, and still fails where the scalar cannot be read.
    fn count_of_scalar(&mut self, scalar: &'a Formula) -> u16 {
        let one = self.number(1.0);
        let unused_branch = self.compile(scalar);
        self.share(Op::Apply(Operator::If, [one, one, unused_branch]))
    }

    fn reduction_with_body(
        &mut self,
        reduction: &'a Formula,
        by: Reduction,
        vector: &'a Formula,
    ) -> u16 {
        if let Some(&slot) = self.reduction_slots.get(reduction) {
            return slot;
        }
        self.compile_scalar_parts(vector);
        // The length of the body is known only once it is compiled.
        let slot = self.push(Op::Each { by, body: 0 });
        self.body_slots = Some(HashMap::new());
        let last_slot = self.compile(vector);
        self.body_slots = None;
        self.program.operations[usize::from(slot)] = Op::Each { by, body: last_slot - slot };
        self.reduction_slots.insert(reduction, slot);
        slot
    }

    /// Compiles the parts of a vector that are the same for every instance, so that they stand
    /// before its body and run only once.
    fn compile_scalar_parts(&mut self, part: &'a Formula) {
        if !part.is_vector() {
            self.compile(part);
            return;
        }
        for operand in part.operands() {
            self.compile_scalar_parts(operand);
        }
    }

    /// Returns the slot of an operation, which is added unless its result is at hand.
    fn share(&mut self, op: Op) -> u16 {
        let in_body = self.body_slots.as_ref().and_then(|slots| slots.get(&op));
        if let Some(&slot) = self.scalar_slots.get(&op).or(in_body) {
            return slot;
        }
        let slot = self.push(op);
        self.body_slots.as_mut().unwrap_or(&mut self.scalar_slots).insert(op, slot);
        slot
    }

    fn push(&mut self, op: Op) -> u16 {
        let slot = self.program.operations.len();
        // The check counts operations by rules of its own. If it ever counts too few, a slot would
        // overflow its field in the word and name another slot, which gives a wrong value.
        assert!(
            slot < limits::OPERATIONS,
            "the check let through a formula with too many operations"
        );
        self.program.operations.push(op);
        slot as u16
    }
}

/// Returns the position of an item in a list, to which it is added if it is new.
fn position_or_push<T: PartialEq>(list: &mut Vec<T>, item: T) -> u16 {
    let position = list.iter().position(|listed| *listed == item).unwrap_or(list.len());
    if position == list.len() {
        list.push(item);
    }
    position as u16
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[should_panic(expected = "too many operations")]
    fn a_slot_that_would_overflow_its_field_stops_the_compiler() {
        let mut compiler = Compiler::default();
        for number in 0..=limits::OPERATIONS {
            compiler.number(number as f64);
        }
    }
}
