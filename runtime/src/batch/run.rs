//! Steps of one kind, which one loop runs without asking each what it does.

use alloc::vec::Vec;

use super::schedule::Slot;
use crate::Operator;
use crate::eval::value::Value;
use crate::tables::operator::MAX_ARITY;

/// What a step computes from its operands `a`, `b` and `c`.
///
/// The commonest pairs of operators are one step, so that the first result need not go through
/// memory. It is rounded all the same.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Single(Operator),
    /// `a + b + c`.
    AddTwice,
    /// `a * b / c`.
    MultiplyThenDivide,
    /// `a / b * c`.
    DivideThenMultiply,
    /// `trunc(a / b)`.
    DivideThenTrunc,
}

impl Kind {
    /// Finds the step that applies `outer` with the result of `inner` as its first operand.
    pub fn of_pair(inner: Operator, outer: Operator) -> Option<Self> {
        match (inner, outer) {
            (Operator::Add, Operator::Add) => Some(Self::AddTwice),
            (Operator::Multiply, Operator::Divide) => Some(Self::MultiplyThenDivide),
            (Operator::Divide, Operator::Multiply) => Some(Self::DivideThenMultiply),
            (Operator::Divide, Operator::Trunc) => Some(Self::DivideThenTrunc),
            _ => None,
        }
    }

    #[inline(always)]
    pub fn apply<V: Value>(self, [a, b, c]: [V; MAX_ARITY]) -> V {
        match self {
            Self::Single(operator) => V::apply(operator, [a, b, c]),
            Self::AddTwice => a.join(Operator::Add, b).join(Operator::Add, c),
            Self::MultiplyThenDivide => a.join(Operator::Multiply, b).join(Operator::Divide, c),
            Self::DivideThenMultiply => a.join(Operator::Divide, b).join(Operator::Multiply, c),
            Self::DivideThenTrunc => {
                V::apply(Operator::Trunc, [a.join(Operator::Divide, b); MAX_ARITY])
            }
        }
    }
}

/// Steps of one kind, whose results go to consecutive slots.
#[derive(Clone)]
pub(super) struct Run {
    pub kind: Kind,
    pub first_target: usize,
    pub operands: Vec<[Slot; MAX_ARITY]>,
}

impl Run {
    /// Visits the target and the operands of each step, in a loop that only this kind has.
    #[inline(always)]
    pub fn for_each(&self, mut visit: impl FnMut(Kind, usize, [usize; MAX_ARITY])) {
        let mut run_as = {
            #[inline(always)]
            |kind| {
                let mut target = self.first_target;
                let mut steps = &self.operands[..];
                while let [[a, b, c], later @ ..] = steps {
                    visit(kind, target, [*a as usize, *b as usize, *c as usize]);
                    (target, steps) = (target + 1, later);
                }
            }
        };
        match self.kind {
            Kind::Single(operator) => operator.specialize(
                #[inline(always)]
                |operator| run_as(Kind::Single(operator)),
            ),
            Kind::AddTwice => run_as(Kind::AddTwice),
            Kind::MultiplyThenDivide => run_as(Kind::MultiplyThenDivide),
            Kind::DivideThenMultiply => run_as(Kind::DivideThenMultiply),
            Kind::DivideThenTrunc => run_as(Kind::DivideThenTrunc),
        }
    }
}
