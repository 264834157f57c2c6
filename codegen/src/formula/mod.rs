//! The formula language as it is written: its tree, its parser and its printer.

#![allow(missing_docs, reason = "none of this is public API")]

mod parse;
mod print;

use std::ops::Range;

pub use gpu_counters::__private::program::Binary;
use gpu_counters::Reduction;
pub use parse::{MAX_BYTES, MAX_DEPTH, SyntaxError, parse};

/// A formula or a part of one. It displays as text that parses to an equal tree; the place in the
/// source does not count in that.
#[derive(Clone, Debug)]
pub struct Expr {
    pub kind: Kind,
    pub at: Range<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    /// Finite and not negative.
    Number(f64),
    /// A constant, a helper or a counter.
    Name(String),
    Event {
        block: String,
        select: Select,
        event: String,
    },
    Negate(Box<Expr>),
    /// `+ - * /`; `min` and `max` are calls.
    Infix(Binary, Box<Expr>, Box<Expr>),
    Call(Function, Vec<Expr>),
}

/// The instances of a block that a formula takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Select {
    All,
    One(u32),
    First(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Function {
    /// With one argument a reduction; `max` and `min` with more work element by element.
    Reduce(Reduction),
    If,
    Ceil,
}

impl Function {
    pub const ALL: [Self; 6] = [
        Self::Reduce(Reduction::Sum),
        Self::Reduce(Reduction::Max),
        Self::Reduce(Reduction::Min),
        Self::Reduce(Reduction::Avg),
        Self::If,
        Self::Ceil,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Reduce(by) => by.name(),
            Self::If => "if",
            Self::Ceil => "ceil",
        }
    }
}

impl From<Kind> for Expr {
    fn from(kind: Kind) -> Self {
        Self { kind, at: 0..0 }
    }
}

impl PartialEq for Expr {
    fn eq(&self, other: &Self) -> bool {
        self.kind == other.kind
    }
}

impl Expr {
    /// The operation on two operands, infix or as a call.
    pub fn binary(op: Binary, left: Self, right: Self) -> Self {
        let call = |by, arguments| Kind::Call(Function::Reduce(by), arguments);
        Self::from(match op {
            Binary::Min => call(Reduction::Min, vec![left, right]),
            Binary::Max => call(Reduction::Max, vec![left, right]),
            _ => Kind::Infix(op, left.into(), right.into()),
        })
    }

    pub fn call(function: Function, arguments: impl Into<Vec<Self>>) -> Self {
        Kind::Call(function, arguments.into()).into()
    }

    pub fn operands(&self) -> Vec<&Self> {
        match &self.kind {
            Kind::Number(_) | Kind::Name(_) | Kind::Event { .. } => Vec::new(),
            Kind::Negate(operand) => vec![operand],
            Kind::Infix(_, left, right) => vec![left, right],
            Kind::Call(_, arguments) => arguments.iter().collect(),
        }
    }

    /// Its numbers, names and events, from left to right.
    pub fn leaves(&self) -> Vec<&Self> {
        match self.operands().as_slice() {
            [] => vec![self],
            operands => operands.iter().flat_map(|operand| operand.leaves()).collect(),
        }
    }
}
