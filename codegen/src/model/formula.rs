//! The typed tree of a formula.

use std::sync::Arc;

use gpu_counters::__private::program::InputRow;
use gpu_counters::Reduction;

use super::{Generation, Model};
use crate::formula::{Binary, Expr, Function, Kind, Select};
use crate::lower::Program;

/// A formula with its helpers written out, and compiled.
#[derive(Clone, PartialEq)]
pub struct Formula {
    pub root: Arc<Node>,
    pub program: Program,
}

#[derive(Debug, PartialEq)]
pub enum Node {
    Number(f64),
    Constant(usize),
    /// A canonical event. It is a `vector` where it takes part instance by instance.
    Event {
        block: usize,
        event: usize,
        select: Select,
        vector: bool,
    },
    Negate(Arc<Node>),
    Ceil(Arc<Node>),
    Binary(Binary, Arc<Node>, Arc<Node>),
    If([Arc<Node>; 3]),
    Reduce(Reduction, Arc<Node>),
    /// A helper or a counter, and what it stands for.
    Named(String, Arc<Node>),
}

impl Node {
    pub fn operands(&self) -> Vec<&Self> {
        match self {
            Self::Number(_) | Self::Constant(_) | Self::Event { .. } => Vec::new(),
            Self::Negate(a) | Self::Ceil(a) | Self::Reduce(_, a) | Self::Named(_, a) => vec![a],
            Self::Binary(_, a, b) => vec![a, b],
            Self::If([c, a, b]) => vec![c, a, b],
        }
    }

    /// Of an event, the input of the program that reads it.
    pub fn input(&self) -> Option<InputRow> {
        let Self::Event { block, event, select, .. } = *self else { return None };
        let (start, end) = match select {
            Select::All => (0, InputRow::ALL),
            Select::One(instance) => (instance as u16, instance as u16 + 1),
            Select::First(count) => (0, count as u16),
        };
        Some(InputRow { block: block as u16, event: event as u16, start, end })
    }

    /// What it is, behind any names.
    pub fn unnamed(&self) -> &Self {
        match self {
            Self::Named(_, inner) => inner.unnamed(),
            _ => self,
        }
    }

    /// As a formula with its helpers written out.
    pub fn resolved(&self, model: &Model, generation: &Generation) -> Expr {
        self.to_expr(model, generation, Self::unnamed)
    }

    /// As a formula that names its helpers.
    pub fn abridged(&self, model: &Model, generation: &Generation) -> Expr {
        self.to_expr(model, generation, |node| node)
    }

    fn to_expr(&self, model: &Model, generation: &Generation, view: fn(&Self) -> &Self) -> Expr {
        let named = |node: &Self| node.to_expr(model, generation, view);
        match view(self) {
            Self::Named(name, _) => Kind::Name(name.clone()).into(),
            Self::Number(number) => Kind::Number(*number).into(),
            Self::Constant(index) => Kind::Name(model.constants[*index].name.clone()).into(),
            Self::Event { block, event, select, .. } => {
                let block = &generation.blocks[*block];
                let event = block.event_name(*event).to_owned();
                Kind::Event { block: block.name.clone(), select: *select, event }.into()
            }
            Self::Negate(a) => Kind::Negate(named(a).into()).into(),
            Self::Ceil(a) => Expr::call(Function::Ceil, [named(a)]),
            Self::Binary(op, a, b) => {
                let mut expr = Expr::binary(*op, named(a), named(b));
                // `max(a, b, c)` was folded from the left, and is shown as it was written.
                if let (Self::Binary(inner, ..), Kind::Call(_, arguments)) =
                    (view(a), &mut expr.kind)
                    && let (true, Kind::Call(_, first)) = (inner == op, arguments[0].kind.clone())
                {
                    arguments.splice(..1, first);
                }
                expr
            }
            Self::If([c, a, b]) => Expr::call(Function::If, [named(c), named(a), named(b)]),
            Self::Reduce(by, a) => Expr::call(Function::Reduce(*by), [named(a)]),
        }
    }
}
