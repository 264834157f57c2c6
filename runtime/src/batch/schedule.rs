//! The steps of a batch, and the registers that their values live in.

use alloc::vec;
use alloc::vec::Vec;

use crate::Reduction;
use crate::tables::program::Binary;

/// The step that gives a value; after [`assign_registers`], the register that holds it.
pub(super) type Value = u32;

/// A part of the list of gathered columns.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    #[inline(always)]
    pub fn of<T>(self, all: &[T]) -> Option<&[T]> {
        all.get(self.start as usize..self.end as usize)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Arithmetic {
    /// The bits of a number.
    Fill(u64),
    Negate(Value),
    Ceil(Value),
    Binary(Binary, Value, Value),
    If(Value, Value, Value),
}

impl Arithmetic {
    pub fn fill(number: f64) -> Self {
        Self::Fill(number.to_bits())
    }
}

#[derive(Clone, Copy)]
pub(super) enum Action {
    Arithmetic(Arithmetic),
    /// The sum, the greatest or the least of columns.
    Reduce(Reduction, Span),
    /// The running sum of signed columns, and the level that carries it between tiles.
    Level(Span, usize),
    Output(Value, usize),
}

impl Action {
    fn for_each_operand(&mut self, visit: impl FnMut(&mut Value)) {
        let operands = match self {
            Self::Output(a, _) | Self::Arithmetic(Arithmetic::Negate(a) | Arithmetic::Ceil(a)) => {
                [Some(a), None, None]
            }
            Self::Arithmetic(Arithmetic::Binary(_, a, b)) => [Some(a), Some(b), None],
            Self::Arithmetic(Arithmetic::If(c, a, b)) => [Some(c), Some(a), Some(b)],
            Self::Arithmetic(Arithmetic::Fill(_)) | Self::Reduce(..) | Self::Level(..) => return,
        };
        operands.into_iter().flatten().for_each(visit);
    }
}

#[derive(Clone, Copy)]
pub(super) struct Step {
    pub action: Action,
    /// Never one of the action's operands.
    pub register: Value,
}

/// Gives each step a register, which is free again after its last reader, and counts them.
pub(super) fn assign_registers(mut actions: Vec<Action>) -> (Vec<Step>, usize) {
    let mut readers = vec![0u32; actions.len()];
    for action in &mut actions {
        action.for_each_operand(|value| readers[*value as usize] += 1);
    }
    let mut steps: Vec<Step> = Vec::with_capacity(actions.len());
    let (mut free, mut count) = (Vec::new(), 0);
    for mut action in actions {
        let register = free.pop().unwrap_or_else(|| {
            count += 1;
            count - 1
        });
        action.for_each_operand(|value| {
            let source = *value as usize;
            *value = steps[source].register;
            readers[source] -= 1;
            if readers[source] == 0 {
                free.push(*value);
            }
        });
        if readers[steps.len()] == 0 {
            free.push(register);
        }
        steps.push(Step { action, register });
    }
    (steps, count as usize)
}
