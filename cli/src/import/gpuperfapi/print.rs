//! A term as a formula of the definition format.

use gpu_counters::Reduction;
use gpu_counters_codegen::formula::{Expr, Operator, Reference, Select};

use super::term::{Function, Lanes, Term};

impl Term {
    pub fn to_expr(&self) -> Expr {
        let parts: Vec<_> = self.parts().iter().map(Self::to_expr).collect();
        let chain = |op, parts: Vec<Expr>| Expr::chain(op, parts).unwrap_or(Expr::number(0.0));
        match *self {
            Self::Number(bits) => Expr::number(f64::from_bits(bits)),
            Self::Constant(name) => Expr::leaf(Reference::Name(name.into())),
            Self::Reading(event, lanes) => {
                let select = match lanes {
                    Lanes::All => Select::All,
                    Lanes::First(count) => Select::First(count),
                    Lanes::One { instance, .. } => Select::One(instance),
                };
                let (block, event) = (event.block().name().into(), event.name().into());
                Expr::leaf(Reference::Event { block, select, event })
            }
            Self::Apply(Function::Fold(Reduction::Sum), _) => chain(Operator::Add, parts),
            Self::Apply(Function::Subtract, _) => chain(Operator::Subtract, parts),
            Self::Apply(Function::Multiply, _) => chain(Operator::Multiply, parts),
            Self::Apply(Function::Divide, _) => chain(Operator::Divide, parts),
            Self::Apply(Function::If, _) => Expr::apply(Operator::If, parts),
            Self::Apply(Function::Fold(by), _) => Expr::apply(by.combiner(), parts),
            Self::Reduce(by, ref vector) => Expr::reduce(by, vector.to_expr()),
        }
    }
}
